/* What a frame costs on this machine, in a standard well and in the largest. */
#include "app/app.h"
#include "cli/commands.h"
#include "platform/os/clock.h"
#include "ui/screens/game/play.h"

#include <stb_ds.h>
#include <stdlib.h>

enum { WARM_UP_FRAMES = 20, MICROS_EACH = 2000000, STEP_MICROS = 125000, CLEAR_MICROS = 1000000 };

typedef enum { TRIAL_PLAY, TRIAL_ORBIT, TRIAL_VERSUS, TRIAL_CLEAR, TRIAL_KEY } TrialKind;

typedef struct {
    const char *name;
    Cell well;
    int layers;
    TrialKind kind;
    int wells; /* or 0, for four players in one */
} Trial;

static const Trial TRIALS[] = {
    {"5x5x12, half full", {5, 12, 5}, 6, TRIAL_PLAY, 1},
    {"10x10x24, nearly full", {10, 24, 10}, 21, TRIAL_PLAY, 1},
    {"5x5x12, half full, orbiting", {5, 12, 5}, 6, TRIAL_ORBIT, 1},
    {"10x10x24, nearly full, orbiting", {10, 24, 10}, 21, TRIAL_ORBIT, 1},
    {"Versus, both half full", {5, 12, 5}, 6, TRIAL_VERSUS, 2},
    {"Four wells, all half full", {5, 12, 5}, 6, TRIAL_VERSUS, 4},
    {"Four wells, all orbiting", {5, 12, 5}, 6, TRIAL_ORBIT, 4},
    {"Together, four in one well", {9, 10, 9}, 4, TRIAL_PLAY, 0},
    {"Together, orbiting", {9, 10, 9}, 4, TRIAL_ORBIT, 0},
    {"A four-layer clear each second", {5, 12, 5}, 0, TRIAL_CLEAR, 1},
    {"From a key press to its swap", {5, 12, 5}, 6, TRIAL_KEY, 1},
};

enum { TRIAL_COUNT = sizeof TRIALS / sizeof *TRIALS };

typedef struct {
    const Trial *trial;
    int warm_up_frames; /* still to come */
    int *micros;        /* of each frame measured, as an stb_ds array */
    int frames, most_calls;
    bool key_pressed; /* before this frame */
    int64_t began, frame_began, steps;
    double cpu_before;
} Bench;

/* Each layer has a few holes. */
static Transition open_trial(Services *services, void *context)
{
    Bench *bench = context;
    Cell well = bench->trial->well;
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    rules.start_level = 0;
    int wells = bench->trial->wells;
    rules.team.players = wells ? 0 : MAX_SEATS;
    Mode mode = wells > 1 ? MODE_VERSUS : wells ? MODE_MARATHON : MODE_TOGETHER;
    MatchPlan plan = {.setup = mode_setup(mode, &rules, 1, 0)};
    if (wells > 1) mode_seat_players(&plan.setup, wells);
    if (wells == 2) plan.players[1] = controller_of_skill(SKILL_MEDIUM);
    Transition game = play_new(services, &plan);
    MatchView *view = &((Play *)game.state)->view;
    Match *match = &view->match;
    view->scripted = true;
    ((Play *)game.state)->counts_in = false;
    for (int side = 0; side < view->slot_count; side++) {
        match->wells[side].bot = true;                            /* so that the game is not kept */
        if (view->devices_apart) view->slots[side].device = side; /* as if four pads had joined */
        camera_set_view(&view->slots[side].view.camera, VIEW_CLOSE);
    }
    Rng rng = {1};
    for (int i = 0; i < bench->trial->layers * well.x * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z), i / well.x % well.z};
        if (rng_below(&rng, 10) == 0) continue;
        for (int side = 0; side < match->well_count; side++)
            recorded_fill(&match->wells[side], cell);
    }
    for (int side = 0; side < view->slot_count; side++) {
        well_view_reset(&view->slots[side].view, match->games[side]);
        camera_settle(&view->slots[side].view.camera);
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
           1e3 * cpu / bench->frames, bench->most_calls);
}

static void clear_four_layers(RecordedGame *well)
{
    recorded_replace_piece(well, rules_shape_named(&well->game.rules, "I"));
    recorded_apply(well, COMMAND_TURN_POS_Z);
    Cells ghost = game_ghost(&well->game);
    Cell size = well->game.rules.well;
    for (int i = 0; i < 4 * size.x * size.z; i++) {
        Cell cell = {i % size.x, i / (size.x * size.z), i / size.x % size.z};
        if (!cells_contain(&ghost, cell)) recorded_fill(well, cell);
    }
    recorded_apply(well, COMMAND_DROP);
}

static void press_key(Ui *ui, Action action)
{
    int64_t now = clock_micros();
    Control key =
        bindings_control(input_bindings(&ui->services.input, DEVICE_KEYBOARD), KEYBOARD, action);
    for (int down = 1; down >= 0 && key != CONTROL_NONE; down--)
        ui_feed(ui, &(DeviceEvent){DEVICE_KEY, now, now, key, .down = down});
}

/* The piece is moved or turned eight times a second, as in brisk play. */
static void play_on(Bench *bench, Ui *ui)
{
    static const Command STEPS[] = {COMMAND_MOVE_POS_X, COMMAND_TURN_POS_Y, COMMAND_MOVE_NEG_X,
                                    COMMAND_TURN_POS_Z};
    MatchView *view = screen_stack_match(&ui->screens);
    TrialKind kind = bench->trial->kind;
    for (int side = 0; side < view->slot_count && kind == TRIAL_ORBIT; side++)
        camera_orbit(&view->slots[side].view.camera, 0.01F, 0);
    int64_t period = kind == TRIAL_CLEAR ? CLEAR_MICROS : STEP_MICROS;
    bench->key_pressed = false;
    if (bench->steps * period > bench->frame_began - bench->began ||
        !game_has_piece(view->match.games[0]))
        return;
    bench->key_pressed = kind == TRIAL_KEY;
    if (kind == TRIAL_KEY)
        press_key(ui, bench->steps % 2 ? ACTION_MOVE_LEFT : ACTION_MOVE_RIGHT);
    else if (kind == TRIAL_CLEAR)
        clear_four_layers(&view->match.wells[0]);
    else
        for (int side = 0; side < (view->devices_apart ? view->slot_count : 1); side++)
            match_view_send(view, side, well_command(STEPS[bench->steps % 4]));
    bench->steps++;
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
    bench->frames++;
    if (bench->trial->kind != TRIAL_KEY || bench->key_pressed)
        arrput(bench->micros, (int)(now - bench->frame_began));
    bench->most_calls = int_max(bench->most_calls, app->draw_calls);
    bench->frame_began = now;
    if (now - bench->began < MICROS_EACH || arrlen(bench->micros) == 0) {
        play_on(bench, &app->ui);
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
