/* Versus: match/modes/duel.h, with a result between the rounds. */
#include "match/game_type.h"
#include "match/modes/duel.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Duel duel;

    /* The next round is set up before the last one's result is shown, so that it is on disk. */
    bool between_rounds;
    RoundOutcome last_outcome;
    RecordedGame last_wells[DUEL_SIDES];
} Versus;

static void start(Match *match, bool resumed)
{
    Duel *duel = &((Versus *)match->state)->duel;
    *duel = resumed ? duel_resume(match->wells)
                    : duel_start(match->wells, &match->plan.setup, match->plan.players[1]);
    match->plan.players[1] = duel->rival;
    if (resumed) match->plan.aims[1] = players_rival_aim(duel->rival);
}

static bool has_next_round(const Duel *duel)
{
    return duel->outcome != ROUND_IN_PLAY && duel_winner(duel) < 0;
}

static bool set_up_next_round(Match *match, Versus *versus)
{
    if (versus->duel.outcome == ROUND_IN_PLAY) return false;
    versus->between_rounds = true;
    versus->last_outcome = versus->duel.outcome;
    for (int side = 0; side < DUEL_SIDES; side++) {
        recorded_move(&versus->last_wells[side], &match->wells[side]);
        match_show_well(match, side, &versus->last_wells[side]);
    }
    duel_next_round(&versus->duel);
    return true;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    Versus *versus = match->state;
    if (versus->between_rounds) {
        if (command.verb != VERB_BEGIN_ROUND) return false;
        versus->between_rounds = false;
        match_reset_players(match);
        return true;
    }
    if (command.verb == VERB_NEXT_ROUND) return set_up_next_round(match, versus);
    if (command.verb == VERB_WELL) return duel_apply(&versus->duel, player, command.command);
    return plain_apply(match, player, command);
}

static void tick(Match *match)
{
    Versus *versus = match->state;
    if (!versus->between_rounds) duel_tick(&versus->duel);
}

static void status(const Match *match, MatchStatus *status)
{
    const Duel *duel = &((const Versus *)match->state)->duel;
    status->has_rival = true;
    status->has_next_round = has_next_round(duel);
    memcpy(status->wins, duel->wins, sizeof status->wins);
}

static void result(const Match *match, MatchResult *result)
{
    const Versus *versus = match->state;
    const int *wins = versus->duel.wins;
    RoundOutcome outcome = versus->between_rounds ? versus->last_outcome : versus->duel.outcome;
    bool goes_on = versus->between_rounds || has_next_round(&versus->duel);
    int winner = outcome == ROUND_DRAWN ? -1 : outcome == ROUND_TO_SECOND;
    *result = (MatchResult){
        outcome == ROUND_IN_PLAY ? "Match ended" : players_winner(match->plan.players, winner),
        .winner = outcome == ROUND_IN_PLAY ? 0 : winner + 1, .summary = SUMMARY_SIDES,
        .options = {goes_on ? OPTION_NEXT_ROUND : OPTION_REMATCH, OPTION_WATCH, OPTION_REVIEW,
                    OPTION_TITLE}};
    snprintf(result->text, sizeof result->text,
             goes_on ? "The match stands at %d – %d" : "The match ends %d – %d", wins[0], wins[1]);
}

static void free_last_round(Match *match)
{
    Versus *versus = match->state;
    for (int side = 0; side < DUEL_SIDES; side++) recorded_free(&versus->last_wells[side]);
}

const GameType VERSUS_TYPE = {.wells = DUEL_SIDES,
                              .state_size = sizeof(Versus),
                              .has_fit = true,
                              .has_retry = true,
                              .has_rounds = true,
                              .pause_options = {OPTION_RESTART},
                              .start = start,
                              .apply = apply,
                              .tick = tick,
                              .status = status,
                              .result = result,
                              .free = free_last_round};
