/* The subcommands that open a window: the title, `play` and `replay`. */
#include "app/app.h"
#include "cli/commands.h"
#include "cli/room_plan.h"
#include "match/race.h"
#include "store/files/corners_saves.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/online/online_screens.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"

#include <string.h>

static Transition open_title(Services *services, void *unused)
{
    (void)unused;
    return welcome_or_title(services);
}

static Transition open_room(Services *services, void *plan)
{
    return online_enter(services, plan, true);
}

static int play_online(const Options *options)
{
    ClientPlan plan = room_plan(options);
    if (options->bot) plan.appearance.controller = controller_of_skill(options_skill(options));
    return app_run(&options->app, (AppScript){open_room, .context = &plan});
}

int cmd_title(const Options *options)
{
    if (options->room) return play_online(options);
    return app_run(&options->app, (AppScript){.first_screen = open_title});
}

static Transition open_mode(Services *services, void *mode)
{
    return mode_screens(*(Mode *)mode)->open(services);
}

static Transition open_game(Services *services, void *plan)
{
    return play_chosen(services, plan);
}

/* The file is read first, so that a bad one is reported even where there is no display. */
static int race(const Options *options)
{
    Playback against = {0};
    Error error = replay_file_watch(options->against, &against);
    const char *problem = error.kind ? error.cause : race_problem(&against.replay.setup);
    int status = problem ? fail(EXIT_FAILED, "%s: %s", options->against, problem) : EXIT_OK;
    if (!problem) {
        MatchPlan plan = race_plan(&against);
        plan.players[0] = options->bot ? controller_of_skill(options_skill(options)) : PERSON;
        plan.aims[0] = options_aim(options);
        status = app_run(&options->app, (AppScript){open_game, .context = &plan});
    }
    playback_free(&against);
    return status;
}

/* Without --bots, any option that names the bot gives it every place but the first. */
static int count_people(const Options *options, const Setup *setup)
{
    int players = int_max(setup->round.wells, setup->rules.team.players);
    if (options->bots != NOT_GIVEN) return players - (int)options->bots;
    bool names_bot = options->bot || options->skill != NOT_GIVEN || options->aim != NOT_GIVEN;
    return names_bot ? 1 : players;
}

int cmd_play(const Options *options)
{
    if (options->room) return play_online(options);
    if (options->against) return race(options);
    Mode mode = options_mode(options);
    const GameType *type = MODES[mode].type;
    if (options_leave_game_open(options))
        return app_run(&options->app, (AppScript){open_mode, .context = &mode});
    if (options->bot && type->wells == 1 && !type->has_bot)
        return fail(EXIT_WRONG_CALL, "the bot cannot take the %s; leave out --bot",
                    MODES[mode].name);

    bool shared = mode == MODE_TOGETHER;
    MatchPlan plan = {.setup = options_setup(options),
                      .players = {options->bot && type->wells < 2 && !shared
                                      ? controller_of_skill(options_skill(options))
                                      : PERSON},
                      .aims = {options_aim(options)},
                      .same_seed = options->seed != NOT_GIVEN,
                      .puzzle = options->puzzle};
    /* In Corners the rival is always the engine. */
    if (type->wells != 1 || shared)
        options_seat_bots(options, &plan, type->wells ? count_people(options, &plan.setup) : 1);
    return app_run(&options->app, (AppScript){open_game, .context = &plan});
}

static Transition open_replay(Services *services, void *context)
{
    Playback *playback = context;
    Transition transition = viewer_open(services, playback, NULL);
    *playback = (Playback){0};
    return transition;
}

static Transition open_fetched(Services *services, void *id)
{
    (void)services;
    return fetched_game_open(id, "");
}

static Transition open_corners(Services *services, void *path)
{
    return play_continue(services, *(const char **)path);
}

/* The file is read first, so that a bad one is reported even where there is no display. */
int cmd_replay(const Options *options)
{
    const char *path = options->file;
    if (!path) return fail(EXIT_WRONG_CALL, "replay needs a FILE");
    ServerAddress server;
    char id[REPLAY_ID_SIZE];
    if (strstr(path, "://") && short_link_parse(&server, id, path)) {
        AppOptions app = options->app;
        app.server = server.origin;
        return app_run(&app, (AppScript){open_fetched, .context = id});
    }
    CornersFile file = {0};
    Playback playback = {0};
    bool corners = corners_save_named(path);
    Error error = corners ? corners_load(&file, path) : replay_file_watch(path, &playback);
    corners_file_free(&file);
    if (error.kind) return fail(EXIT_FAILED, "%s: %s", path, error.cause);
    int status = app_run(&options->app, corners ? (AppScript){open_corners, .context = &path}
                                                : (AppScript){open_replay, .context = &playback});
    playback_free(&playback);
    return status;
}
