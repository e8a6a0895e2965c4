#include "cli/room_plan.h"

#include "app/fail.h"
#include "base/words.h"
#include "match/modes/series.h"
#include "net/room_options.h"

/* Returns false if --room names no room. A link names its server too. */
static bool read_room(const char *room, ClientPlan *plan)
{
    plan->entry = words_equal(room, "new")     ? ENTRY_NEW
                  : words_equal(room, "quick") ? ENTRY_QUICK
                                               : ENTRY_CODE;
    if (plan->entry != ENTRY_CODE || room_code_parse(plan->code, room)) return true;
    return !server_address_parse(&plan->server, room, plan->code).kind && *plan->code;
}

int room_check_server(const Options *options)
{
    ServerAddress address;
    const char *server = options->app.server;
    Error error = server ? server_address_parse(&address, server, NULL) : SUCCESS;
    if (error.kind) return fail(EXIT_WRONG_CALL, "--server %.80s: %s", server, error.cause);
    if (options->room && !read_room(options->room, &(ClientPlan){0}))
        return fail(
            EXIT_WRONG_CALL,
            "--room takes new, quick, a code of six or seven letters, or a link, not '%.60s'",
            options->room);
    return EXIT_OK;
}

int room_check_options(const Options *options, int groups)
{
    Mode mode = options_mode(options);
    bool has_window = groups & TAKES_WINDOW;
    const char *odd = options->seed != NOT_GIVEN              ? "--seed, as the server deals"
                      : options->handicap                     ? "--handicap, which its host sets"
                      : options->against                      ? "--against"
                      : options->app.record && has_window     ? "--record; every round is kept"
                      : options->teams && mode == MODE_SPRINT ? "--teams in a race"
                                                              : NULL;
    if (mode != MODE_VERSUS && mode != MODE_SPRINT)
        return fail(EXIT_WRONG_CALL, "a room plays versus, or sprint as a race, not --mode %s",
                    MODES[mode].name);
    if (odd) return fail(EXIT_WRONG_CALL, "a room takes no %s", odd);
    if (options->goal > LONGEST_RACE)
        return fail(EXIT_WRONG_CALL, "a race is to %d layers at most", LONGEST_RACE);
    if (!has_window && !*room_plan(options).server.origin)
        return fail(EXIT_WRONG_CALL, "--room needs --server URL");
    return EXIT_OK;
}

ClientPlan room_plan(const Options *options)
{
    ClientPlan plan = {.bots = options->bots == NOT_GIVEN ? 0 : (int)options->bots,
                       .bot_controller = controller_of_skill(options_skill(options))};
    if (options->app.server) server_address_parse(&plan.server, options->app.server, NULL);
    read_room(options->room, &plan);
    Rules rules = options_setup(options).rules;
    plan.options = room_options_of(&rules, options->first_to == NOT_GIVEN ? USUAL_WINS_NEEDED
                                                                          : (int)options->first_to);
    plan.options.race_layers = rules.goal.amount;
    plan.options.balances = (int)options->balance;
    plan.options.teams = (int)options->teams;
    plan.options.least_players = options->players != NOT_GIVEN ? (int)options->players
                                 : options->teams              ? MAX_SEATS
                                                               : 0;
    return plan;
}
