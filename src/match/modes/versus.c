/* Versus: a series of rounds, with a result between them. */
#include "match/modes/versus.h"

#include "match/modes/series.h"
#include "replay/round.h"

typedef struct {
    /* The next round is set up before the last one's result is shown, so that it is on disk. */
    bool between_rounds;
    RecordedGame last_wells[MAX_WELLS];
} Versus;

/* The replay says who plays each well, so the plan's players go into its terms. */
static void begin_round(Match *match, Setup setup)
{
    RecordedGame *wells = match->wells;
    for (int well = 0; well < setup.round.wells; well++) {
        if (well_set_has(match->plan.stand_ins, well)) match->plan.players[well] = PERSON;
        setup.round.controllers[well] = match->plan.players[well];
    }
    match->plan.stand_ins = 0;
    recorded_free(wells);
    (match->plan.unrecorded ? recorded_start_unrecorded : recorded_start)(wells, &setup);
    round_start(wells);
    wells[0].carried = setup.round.number > 1;
    recorded_commit(wells);
}

void versus_start(Match *match, bool resumed)
{
    MatchPlan *plan = &match->plan;
    if (!resumed) begin_round(match, plan->setup);
    plan->setup = match->wells[0].setup;
    for (int well = 0; resumed && well < plan->setup.round.wells; well++) {
        plan->players[well] = plan->setup.round.controllers[well];
        plan->aims[well] = players_rival_aim(plan->players[well]);
    }
}

bool versus_apply(Match *match, int player, MatchCommand command)
{
    if (command.verb != VERB_TARGET) return plain_apply(match, player, command);
    return round_choose_target(&match->wells[player], (int)command.value);
}

void versus_tick(Match *match)
{
    if (!match_ended(match)) round_tick(match->wells);
}

static bool set_up_next_round(Match *match, Versus *versus)
{
    if (!referee_finished(match->referee)) return false;
    Setup next = series_next_round(&match->wells[0].setup, match->referee);
    if (series_score(match->referee).champions) next = mode_renewed(&next);
    versus->between_rounds = true;
    for (int well = 0; well < match->well_count; well++) {
        recorded_move(&versus->last_wells[well], &match->wells[well]);
        match_show_well(match, well, &versus->last_wells[well]);
    }
    begin_round(match, next);
    return true;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    Versus *versus = match->state;
    if (!versus->between_rounds)
        return command.verb == VERB_NEXT_ROUND ? set_up_next_round(match, versus)
                                               : versus_apply(match, player, command);
    if (command.verb != VERB_BEGIN_ROUND) return false;
    versus->between_rounds = false;
    match->plan.setup.round = match->wells[0].setup.round;
    match_reset_players(match);
    return true;
}

static void tick(Match *match)
{
    if (!((Versus *)match->state)->between_rounds) versus_tick(match);
}

static void restart(MatchPlan *plan, uint64_t seed, int64_t date_ms)
{
    (void)seed;
    (void)date_ms;
    series_restart(&plan->setup.round);
}

static void status(const Match *match, MatchStatus *status)
{
    status->has_next_round = referee_finished(match->wells[0].referee) &&
                             !series_score(match->wells[0].referee).champions;
}

/* The screen names the winners. */
static void result(const Match *match, MatchResult *result)
{
    SeriesScore score = series_score(match->referee);
    bool finished = referee_finished(match->referee);
    *result =
        (MatchResult){!finished       ? "Match ended"
                      : score.winners ? "Round won"
                                      : "A draw",
                      .winner = well_set_first(score.winners) + 1, .summary = SUMMARY_ROUND,
                      .options = {finished && !score.champions ? OPTION_NEXT_ROUND : OPTION_REMATCH,
                                  OPTION_FIGURES, OPTION_WATCH, OPTION_TITLE}};
    if (match->well_count > 2 && match_count_people(match) > 1) return;
    result->options[3] = OPTION_REVIEW; /* it covers only the first well */
    result->options[4] = OPTION_TITLE;
}

static void free_last_round(Match *match)
{
    Versus *versus = match->state;
    for (int well = 0; well < MAX_WELLS; well++) recorded_free(&versus->last_wells[well]);
}

const GameType VERSUS_TYPE = {.wells = MAX_WELLS,
                              .state_size = sizeof(Versus),
                              .has_bot = true,
                              .has_fit = true,
                              .has_retry = true,
                              .has_rounds = true,
                              .pause_options = {OPTION_RESTART},
                              .start = versus_start,
                              .apply = apply,
                              .tick = tick,
                              .restart = restart,
                              .status = status,
                              .result = result,
                              .free = free_last_round};
