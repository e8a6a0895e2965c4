#include "app/screenshot.h"

#include <stb_image_write.h>
#include <stdlib.h>

static void write_file(void *context, void *bytes, int size)
{
    Screenshot *shot = context;
    shot->result = storage_create(shot->path, bytes, (size_t)size, shot->made);
}

static void encode(void *context)
{
    Screenshot *shot = context;
    const Picture *picture = &shot->picture;
    stbi_flip_vertically_on_write(1);
    stbi_write_png_to_func(write_file, shot, picture->width, picture->height, 3, picture->pixels,
                           picture->width * 3);
}

static void report(Screenshot *shot, Ui *ui)
{
    free(shot->picture.pixels);
    if (shot->result.kind == ERROR_NONE)
        ui_tell(ui, "Saved %s", shot->made);
    else
        ui_problem(ui, "Could not save the screenshot %s: %s", shot->path, shot->result.cause);
}

void screenshot_take(Screenshot *shot, Ui *ui, const Renderer *renderer)
{
    screenshot_collect(shot, ui, true);
    char name[DATE_SIZE];
    paths_join(shot->path, ui->data_folder,
               clock_format_date(name, "screenshots/%Y%m%d-%H%M%S.png", clock_now_ms()));
    shot->result = (Error){ERROR_FAILED, "out of memory"};
    shot->picture = renderer_capture(renderer);
    shot->started = shot->picture.pixels;
    if (shot->started)
        job_start(&shot->job, encode, shot);
    else
        report(shot, ui);
}

void screenshot_collect(Screenshot *shot, Ui *ui, bool wait)
{
    if (!shot->started || (!wait && job_busy(&shot->job))) return;
    job_wait(&shot->job);
    shot->started = false;
    report(shot, ui);
}
