/* The three ways into the window: the title, a game and a replay. */
#include "app/app.h"
#include "cli/commands.h"
#include "cli/skill_option.h"
#include "ui/corners_play.h"

static int run(App *app)
{
    while (app_frame(app)) continue;
    return EXIT_OK;
}

static int begin_title(App *app)
{
    title_open(&app->ui);
    return EXIT_OK;
}

int cmd_title(const Options *options)
{
    return app_main(options, begin_title, run);
}

static Plan plan;

static int begin_game(App *app)
{
    const Options *options = app->options;
    Host host = MODES[options_mode(options)].host;
    if (host == HOST_CORNERS) {
        int players[CORNERS_SIDES] = {plan.bot ? (int)plan.skill : CORNERS_PERSON, (int)plan.skill};
        return corners_open_game(&app->ui, players, plan.setup.seed) ? EXIT_OK : EXIT_FAILED;
    }
    if (host == HOST_PUZZLE && !options->puzzle_file) {
        title_open(&app->ui);
        puzzles_open(&app->ui);
        return EXIT_OK;
    }
    play_start(&app->ui, &plan);
    return EXIT_OK;
}

int cmd_play(const Options *options)
{
    plan = (Plan){.setup = options_setup(options),
                  .same_seed = options->seed != NOT_GIVEN,
                  .puzzle = options->puzzle,
                  .bot = options->bot ||
                         (options->skill && MODES[options_mode(options)].host == HOST_DUEL)};
    if (plan.bot && MODES[options_mode(options)].host == HOST_TUTORIAL)
        return fail(EXIT_WRONG_CALL, "the bot cannot take the tutorial; leave out --bot");
    int status = skill_option(options, &plan.skill);
    return status == EXIT_OK ? app_main(options, begin_game, run) : status;
}

static Playback playback;

static int begin_replay(App *app)
{
    replay_open_playback(&app->ui, &playback);
    playback = (Playback){0};
    return EXIT_OK;
}

static int begin_corners(App *app)
{
    return corners_open_file(&app->ui, app->options->file) ? EXIT_OK : EXIT_FAILED;
}

/* The file is read first, so that a bad one is told as such even where there is no display. */
int cmd_replay(const Options *options)
{
    if (!options->file) return fail(EXIT_WRONG_CALL, "replay needs a FILE");
    CornersFile file = {0};
    bool corners = corners_save_named(options->file);
    Error error =
        corners ? corners_load(&file, options->file) : replay_file_watch(options->file, &playback);
    corners_file_free(&file);
    if (error.kind) return fail(EXIT_FAILED, "%s: %s", options->file, error.cause);
    int status = app_main(options, corners ? begin_corners : begin_replay, run);
    playback_free(&playback);
    return status;
}
