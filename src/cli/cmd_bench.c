/* What a frame costs on this machine, in a standard well and in the largest. */
#include "app/app.h"
#include "cli/commands.h"
#include "platform/os/clock.h"
#include "ui/screens/play.h"

#include <stb_ds.h>
#include <stdlib.h>

enum { WARM_UP_FRAMES = 20, MICROS_EACH = 2000000, STEP_MICROS = 125000 };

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

enum { TRIAL_COUNT = sizeof TRIALS / sizeof *TRIALS };

typedef struct {
    const Trial *trial;
    int warm_up_frames; /* still to come */
    int *micros;        /* of each frame measured, as an stb_ds array */
    int most_calls;
    int64_t began, frame_began, steps;
    double cpu_before;
} Bench;

/* Each layer has a few holes. No piece ever locks, so the game is not kept. */
static Transition open_trial(Services *services, void *context)
{
    Bench *bench = context;
    Cell well = bench->trial->well;
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    rules.start_level = 0;
    Transition game =
        play_new(services, &(MatchPlan){.setup = mode_setup(MODE_MARATHON, &rules, 1, 0)});
    Match *match = &((Play *)game.state)->view.match;
    Rng rng = {1};
    for (int i = 0; i < bench->trial->layers * well.x * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z), i / well.x % well.z};
        if (rng_below(&rng, 10) > 0) recorded_fill(&match->wells[0], cell);
    }
    arrfree(bench->micros);
    *bench = (Bench){bench->trial, .warm_up_frames = WARM_UP_FRAMES};
    return game;
}

static int compare_times(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_trial(Bench *bench)
{
    size_t frames = arrlenu(bench->micros);
    double cpu = clock_cpu_seconds() - bench->cpu_before;
    qsort(bench->micros, frames, sizeof *bench->micros, compare_times);
    int median = bench->micros[frames / 2];
    int slow = bench->micros[frames * 99 / 100];
    printf("%-32s %9.2f %9.2f %9.2f %11d\n", bench->trial->name, median / 1e3, slow / 1e3,
           1e3 * cpu / (double)frames, bench->most_calls);
}

/* The piece is moved or turned eight times a second, as in brisk play. */
static void play_on(Bench *bench, MatchView *view)
{
    static const Command STEPS[] = {COMMAND_MOVE_POS_X, COMMAND_TURN_POS_Y, COMMAND_MOVE_NEG_X,
                                    COMMAND_TURN_POS_Z};
    if (bench->steps * STEP_MICROS <= bench->frame_began - bench->began)
        recorded_apply(&view->match.wells[0], STEPS[bench->steps++ % 4]);
    if (bench->trial->orbit) camera_orbit(&view->slots[0].view.camera, 0.01F, 0);
}

/* Measures the frame that has just been drawn, and sets up the next. */
static bool between_frames(App *app, void *context)
{
    Bench *bench = context;
    if (app->frames == 1)
        printf("%s, %dx%d\n%-32s %9s %9s %9s %11s\n", renderer_device_name(), app->lists.width,
               app->lists.height, "Milliseconds a frame", "median", "99%", "CPU mean",
               "draw calls");
    renderer_finish();
    int64_t now = clock_micros();
    if (bench->warm_up_frames > 0) {
        bench->warm_up_frames--;
        bench->began = bench->frame_began = now;
        bench->cpu_before = clock_cpu_seconds();
        return true;
    }
    if (!ui_screen(&app->ui)->running) return false;
    arrput(bench->micros, (int)(now - bench->frame_began));
    bench->most_calls = int_max(bench->most_calls, app->draw_calls);
    bench->frame_began = now;
    if (now - bench->began < MICROS_EACH) {
        play_on(bench, screen_stack_match(&app->ui.screens));
        return true;
    }
    print_trial(bench);
    if (fflush(stdout) != 0 || ++bench->trial == TRIALS + TRIAL_COUNT) return false;
    screen_stack_follow(&app->ui.screens, open_trial(&app->ui.services, bench));
    return true;
}

int cmd_bench(const Options *options)
{
    AppOptions uncapped = options->app;
    uncapped.fps = 0;
    if (uncapped.size[0] == NOT_GIVEN && !uncapped.fullscreen) {
        uncapped.size[0] = 1280;
        uncapped.size[1] = 720;
    }
    Bench bench = {.trial = TRIALS};
    int status = app_run(&uncapped, (AppScript){open_trial, between_frames, &bench});
    arrfree(bench.micros);
    if (status == EXIT_OK && bench.trial < TRIALS + TRIAL_COUNT)
        return fail(EXIT_FAILED, "the benchmark was interrupted; keep its window in front");
    return status;
}
