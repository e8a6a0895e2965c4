/* What a frame costs on this machine, in a standard well and in the largest. */
#include "app/app.h"
#include "cli/commands.h"
#include "platform/os/clock.h"

#include <stdlib.h>

enum { WARM_UP_FRAMES = 20, MOST_FRAMES = 100000, MICROS_EACH = 2000000, STEP_MICROS = 125000 };

typedef struct {
    const char *name;
    Cell well;
    int layers;
    bool orbit;
} Trial;

static const Trial TRIALS[] = {
    {"5x5x12, half full", {5, 12, 5}, 6, false},
    {"10x10x24, nearly full", {10, 24, 10}, 21, false},
    {"5x5x12, half full, orbiting", {5, 12, 5}, 6, true},
    {"10x10x24, nearly full, orbiting", {10, 24, 10}, 21, true},
};

/* Each layer has a few holes. No piece ever locks, so the game is not kept. */
static void set_up(Ui *ui, const Trial *trial)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = trial->well;
    rules.start_level = 0;
    play_start(ui, &(Plan){.setup = mode_setup(MODE_MARATHON, &rules, 1, 0)});
    Rng rng = {1};
    Cell well = trial->well;
    for (int i = 0; i < trial->layers * well.x * well.z; i++)
        if (rng_below(&rng, 10) > 0)
            recorded_fill(&ui->play.match,
                          (Cell){i % well.x, i / (well.x * well.z), i / well.x % well.z});
}

static int compare_times(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* The piece is moved or turned eight times a second, as in brisk play. */
static bool measure(App *app, const Trial *trial)
{
    static const Command STEPS[] = {COMMAND_MOVE_POS_X, COMMAND_TURN_POS_Y, COMMAND_MOVE_NEG_X,
                                    COMMAND_TURN_POS_Z};
    static int micros[MOST_FRAMES];
    Seat *seat = &app->ui.play.seats[0];
    set_up(&app->ui, trial);
    for (int i = 0; i < WARM_UP_FRAMES; i++) app_frame(app);

    int frames = 0;
    int most_calls = 0;
    int64_t steps = 0;
    int64_t began = clock_micros();
    double cpu = clock_cpu_seconds();
    for (int64_t now = began; now - began < MICROS_EACH && frames < MOST_FRAMES; frames++) {
        if (steps * STEP_MICROS <= now - began) recorded_apply(seat->match, STEPS[steps++ % 4]);
        if (trial->orbit) camera_orbit(&seat->view.camera, 0.01F, 0);
        if (!app_frame(app) || !ui_screen(&app->ui)->running) return false;
        renderer_finish();
        micros[frames] = (int)(clock_micros() - now);
        now += micros[frames];
        most_calls = int_max(most_calls, app->draw_calls);
    }
    cpu = clock_cpu_seconds() - cpu;
    qsort(micros, (size_t)frames, sizeof *micros, compare_times);
    int median = micros[frames / 2];
    int slow = micros[frames * 99 / 100];
    printf("%-32s %9.2f %9.2f %9.2f %11d\n", trial->name, median / 1e3, slow / 1e3,
           1e3 * cpu / frames, most_calls);
    return fflush(stdout) == 0;
}

static int begin(App *app)
{
    set_up(&app->ui, &TRIALS[0]);
    return EXIT_OK;
}

static int run(App *app)
{
    app_frame(app);
    printf("%s, %dx%d\n%-32s %9s %9s %9s %11s\n", renderer_device_name(), app->lists.width,
           app->lists.height, "Milliseconds a frame", "median", "99%", "CPU mean", "draw calls");
    for (size_t i = 0; i < sizeof TRIALS / sizeof *TRIALS; i++)
        if (!measure(app, &TRIALS[i]))
            return fail(EXIT_FAILED, "the benchmark was interrupted; keep its window in front");
    return EXIT_OK;
}

int cmd_bench(const Options *options)
{
    Options uncapped = *options;
    uncapped.fps = 0;
    if (uncapped.size[0] == NOT_GIVEN && !uncapped.fullscreen) {
        uncapped.size[0] = 1280;
        uncapped.size[1] = 720;
    }
    return app_main(&uncapped, begin, run);
}
