#include "app/app.h"

#include "app/fail.h"
#include "input/gamepad/rumble.h"
#include "platform/os/clock.h"
#include "platform/os/signals.h"
#include "platform/os/sound_log.h"
#include "platform/os/system_fonts.h"
#include "platform/window.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void apply_options(const void *context, Settings *settings)
{
    const Options *options = context;
    if (options->size[0] != NOT_GIVEN) {
        settings->window = (Place){UNPLACED, UNPLACED, options->size[0], options->size[1]};
        settings->display.fullscreen = false;
    }
    if (options->fullscreen) settings->display.fullscreen = true;
    if (options->quality != NOT_GIVEN) settings->view.quality = (int)options->quality;
    if (options->fps > 0) settings->display.frame_cap = (int)options->fps;
    if (options->fps == 0) settings->display.vsync = false;
}

/* Whether an option, and not the player, has put the window where it is. */
static bool placed_by_option(const App *app)
{
    return app->options->size[0] != NOT_GIVEN ||
           (app->options->fullscreen && app->display.fullscreen);
}

static int frame_rate(const App *app)
{
    if (app->options->fps == 0) return 0;
    if (app->display.frame_cap) return app->display.frame_cap;
    return app->refresh_rate + app->display.vsync; /* a hair faster, so that working vsync leads */
}

static void follow_display_settings(App *app)
{
    const DisplayOptions *wanted = &app->ui.settings.display;
    if (wanted->fullscreen != app->display.fullscreen) window_set_fullscreen(wanted->fullscreen);
    if (wanted->vsync != app->display.vsync) window_set_vsync(wanted->vsync);
    app->display = *wanted;
}

static void play_sound(App *app)
{
    Ui *ui = &app->ui;
    const Volumes *volumes = &ui->settings.volumes;
    const Game *game = ui_seat(ui, DEVICE_ANY)->game;
    if (app->frames == 1) app->audio = audio_open(); /* the first frame does not wait for it */
    audio_set_volumes(app->audio, volumes->master, volumes->effects, volumes->music);
    for (int i = 0; i < ui->cues.count; i++) audio_play(app->audio, ui->cues.at[i]);
    ui->cues.count = 0;
    bool music = ui_screen(ui)->running && !(game && game->phase == PHASE_OVER);
    audio_update(app->audio, (AudioScene){music, game ? game->scoring.level : 1});
}

/* Returns whether there was anything new to show. */
static bool draw(App *app, bool exposed)
{
    Ui *ui = &app->ui;
    int width = 0;
    int height = 0;
    window_framebuffer_size(&width, &height);
    if (width <= 0 || height <= 0) return false;

    draw_lists_begin(&app->lists, width, height);
    ui_draw(ui, &app->lists);
    bool always = ui_screen(ui)->running || exposed || ui->wants_screenshot;
    app->draw_calls =
        renderer_draw(app->renderer, &app->lists, (Quality)ui->settings.view.quality, !always);
    if (app->draw_calls < 0) return false;
    if (ui->wants_screenshot) screenshot_take(&app->screenshot, ui, app->renderer);
    ui->wants_screenshot = false;
    window_swap();
    return true;
}

bool app_frame(App *app)
{
    window_wait(app->pacer.due, app->pacer.asleep);
    bool exposed = false;
    for (DeviceEvent event; window_next_event(&event);) {
        exposed |= event.kind == DEVICE_EXPOSED;
        if (event.kind == DEVICE_EXPOSED || event.kind == DEVICE_FOCUS)
            app->refresh_rate = window_refresh_rate();
        ui_feed(&app->ui, &event);
    }
    ui_update(&app->ui, clock_micros());
    screenshot_collect(&app->screenshot, &app->ui, false);
    follow_display_settings(app);
    play_sound(app);
    bool drew = draw(app, exposed);
    app->frames++;
    pacer_plan(&app->pacer, clock_micros(), frame_rate(app), drew);
    return !app->ui.wants_quit && !window_should_close() && !signals_quit_requested();
}

static int open_files(App *app)
{
    const Options *options = app->options;
    if (options->trace) {
        app->trace = (Trace){&app->ui, fopen(options->trace, "w"), 0};
        if (!app->trace.file)
            return fail(EXIT_FAILED, "cannot trace to %s: %s", options->trace, strerror(errno));
        app->ui.tracer = (Tracer){trace_note, &app->trace};
    }
    Error result = options->record ? store_record(app->ui.store, options->record) : SUCCESS;
    return result.kind == ERROR_NONE
               ? EXIT_OK
               : fail(EXIT_FAILED, "cannot record to %s: %s", options->record, result.cause);
}

static int run_in_window(App *app, int (*begin)(App *app), int (*run)(App *app))
{
    Settings *settings = &app->ui.settings;
    char error[512];
    app->renderer = renderer_new(window_gl_function, error, sizeof error);
    if (!app->renderer) return fail(EXIT_FAILED, "cannot draw with OpenGL 3.3: %s", error);
    app->display = settings->display;
    app->refresh_rate = window_refresh_rate();
    window_set_vsync(app->display.vsync);
    draw_lists_init(&app->lists);
    app->lists.font.finder = system_fonts_find;

    app->ui.now = clock_micros();
    int status = open_files(app);
    if (status == EXIT_OK) status = begin(app);
    if (status == EXIT_OK) status = run(app);
    if (!placed_by_option(app)) settings->window = window_placement();
    if (!renderer_finish()) status = fail(EXIT_FAILED, "OpenGL reported an error while drawing");
    screenshot_collect(&app->screenshot, &app->ui, true);
    audio_close(app->audio);
    rumble_close();
    renderer_free(app->renderer);
    return status;
}

int app_main(const Options *options, int (*begin)(App *app), int (*run)(App *app))
{
    App *app = calloc(1, sizeof *app);
    if (!app || !ui_init(&app->ui, window_devices(), apply_options, options)) {
        free(app);
        return fail(EXIT_FAILED, "out of memory");
    }
    app->options = options;
    Settings *settings = &app->ui.settings;
    signals_catch_quit();
    sound_log_silence();

    const char *problem = window_open(&(WindowDesc){.title = "Wellfall",
                                                    .placement = settings->window,
                                                    .exact_size = options->size[0] != NOT_GIVEN,
                                                    .fullscreen = settings->display.fullscreen});
    int status = problem ? fail(EXIT_FAILED, "%s", problem) : run_in_window(app, begin, run);
    if (!ui_free(&app->ui)) status = EXIT_FAILED;
    if (!problem) window_close();
    system_fonts_close();
    if (app->trace.file) fclose(app->trace.file);
    if (app->trace.error)
        status =
            fail(EXIT_FAILED, "cannot trace to %s: %s", options->trace, strerror(app->trace.error));
    free(app);
    return status;
}
