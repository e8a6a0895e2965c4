#include "match/together/together.h"

#include "match/together/partners.h"

#include <stdio.h>

enum { POINTING_TICKS = 4 * TICKS_PER_SECOND };

static void choose_seat(RecordedGame *well, int seat)
{
    if (well->game.active != seat) recorded_act(well, (Step){STEP_SEAT, {seat}});
}

static bool sit(RecordedGame *well, int seat, Controller controller, Gravity gravity)
{
    choose_seat(well, seat);
    return recorded_act(well, controller == EMPTY_SEAT ? (Step){.kind = STEP_LEAVE}
                                                       : (Step){STEP_SIT, {controller, gravity}});
}

/* A replay of bots alone is played on from its first seat. */
void together_start(Match *match, bool resumed)
{
    const MatchPlan *plan = &match->plan;
    for (int seat = 0; !resumed && seat < plan->setup.rules.team.players; seat++)
        if (plan->players[seat] != PERSON)
            sit(match->wells, seat, plan->players[seat], GRAVITY_USUAL);
        else if (plan->gravities[seat] != GRAVITY_USUAL)
            sit(match->wells, seat, PERSON, plan->gravities[seat]);
    if (!resumed) return;
    const Game *game = &match->wells->game;
    match_show_seats(match, game, NULL);
    if (!players_count_people(plan->players, MAX_SEATS))
        sit(match->wells, well_set_first(game_taken_seats(game)), PERSON, GRAVITY_USUAL);
}

/* It is saved at once, so that Continue seats the same players. */
static bool change_seat(Match *match, int seat, Controller controller, Gravity gravity)
{
    Controller before = match->plan.players[seat];
    if (!sit(match->wells, seat, controller, gravity)) return false;
    if (controller != before) match_set_controller(match, seat, controller);
    recorded_commit(match->wells);
    return true;
}

static bool point(Match *match, int seat)
{
    if (!game_has_piece(match->games[seat])) return false;
    match->players[seat].pointed = game_ghost(match->games[seat]);
    match->players[seat].pointed_until = match->tick + POINTING_TICKS;
    return true;
}

Cells together_pointed(const Match *match, int player)
{
    const MatchPlayer *own = &match->players[player];
    bool stands = match->tick < own->pointed_until &&
                  grid_fits(&match->games[player]->grid, &own->pointed, (Cell){0});
    return stands ? own->pointed : (Cells){0};
}

bool together_apply(Match *match, int player, MatchCommand command)
{
    Controller controller = match->plan.players[player];
    if (command.verb == VERB_SIT)
        return change_seat(match, player, (Controller)command.value,
                           controller == EMPTY_SEAT ? GRAVITY_USUAL
                                                    : match->plan.gravities[player]);
    if (controller == EMPTY_SEAT) return false;
    if (command.verb == VERB_GRAVITY)
        return change_seat(match, player, controller, (Gravity)command.value);
    if (command.verb == VERB_POINT) return point(match, player);
    choose_seat(match->wells, player);
    return plain_apply(match, player, command);
}

void together_tick(Match *match)
{
    partners_play(match);
    recorded_tick(match->wells);
}

int together_seat_for_newcomer(const Match *match)
{
    int bot = -1;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (match->plan.players[seat] == EMPTY_SEAT) return seat;
        if (match->plan.players[seat] != PERSON) bot = seat;
    }
    return bot;
}

/* The next game is for those who are there now, in the first seats. Stand-ins step down. */
void together_restart(MatchPlan *plan, uint64_t seed, int64_t date_ms)
{
    (void)seed;
    (void)date_ms;
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (plan->players[seat] == EMPTY_SEAT) continue;
        plan->gravities[count] = plan->gravities[seat];
        plan->players[count++] = well_set_has(plan->stand_ins, seat) ? PERSON : plan->players[seat];
    }
    plan->stand_ins = 0;
    mode_seat_players(&plan->setup, count);
}

bool together_allows_step(const Setup *setup, const ReplayCursor *cursor)
{
    (void)setup;
    StepKind kind = cursor->played.kind;
    return kind == STEP_WAIT || kind == STEP_COMMAND || (kind >= STEP_SEAT && kind <= STEP_LEAVE);
}

static void describe(const Setup *setup, GameWords *words)
{
    snprintf(words->table, sizeof words->table, "Together · %d players", setup->rules.team.players);
}

static void result(const Match *match, MatchResult *result)
{
    *result = (MatchResult){match->given_up ? "Game ended" : "Game over", .summary = SUMMARY_SOLO,
                            .options = {OPTION_PLAY_AGAIN, OPTION_OTHER_DEAL, OPTION_WATCH,
                                        OPTION_SCORES, OPTION_TITLE}};
}

const GameType TOGETHER_TYPE = {AS_ANY_TEAM,
                                .has_bot = true,
                                .has_fit = true,
                                .has_retry = true,
                                .pause_options = {OPTION_SEATS, OPTION_RESTART},
                                .result = result,
                                .describe = describe};
