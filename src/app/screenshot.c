#include "app/screenshot.h"

static void write_png(void *context, void *bytes, int size)
{
    Ui *ui = context;
    char name[DATE_SIZE];
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    char made[PATH_SIZE];
    paths_data(folder, "screenshots");
    paths_join(path, folder, library_date(name, "wellfall-%Y%m%d-%H%M%S.png", library_now_ms()));
    FileResult result = files_create(path, bytes, (size_t)size, made);
    if (result.status == FILE_OK)
        ui_tell(ui, "Saved %s", made);
    else
        ui_problem(ui, "Could not save the screenshot in %s: %s", folder, result.cause);
}

void screenshot_save(Ui *ui, const Renderer *renderer)
{
    if (!renderer_capture(renderer, write_png, ui))
        ui_problem(ui, "Could not take a screenshot: out of memory");
}
