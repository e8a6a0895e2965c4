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

bool screenshot_take(Screenshot *shot, Services *services, const Renderer *renderer)
{
    if (shot->started) return false;
    char name[DATE_SIZE];
    paths_join(shot->path, store_data_folder(services->store),
               clock_format_date(name, "screenshots/%Y%m%d-%H%M%S.png", clock_now_ms()));
    shot->result = (Error){ERROR_FAILED, "out of memory"};
    shot->picture = renderer_capture(renderer);
    shot->started = true;
    if (shot->picture.pixels) job_start(&shot->job, encode, shot);
    return true;
}

void screenshot_collect(Screenshot *shot, Services *services)
{
    if (!shot->started || job_busy(&shot->job)) return;
    shot->started = false;
    free(shot->picture.pixels);
    if (shot->result.kind == ERROR_NONE)
        services_tell(services, "Saved %s", shot->made);
    else
        services_problem(services, "Could not save the screenshot %s: %s", shot->path,
                         shot->result.cause);
}
