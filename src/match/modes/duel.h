/* The rules of Versus: two wells with the same pieces on one clock, over a best of three rounds.
 *
 * Each round starts both wells afresh, and is one replay. The recording of side 0 also holds the
 * score and the commands of side 1, so that this one file brings the whole duel back. */
#pragma once

#include "match/players.h"
#include "replay/recorded_game.h"

enum { DUEL_SIDES = MAX_PLAYERS, DUEL_WINS = 2, MAX_ROUND = UINT8_MAX };

typedef enum { ROUND_IN_PLAY, ROUND_TO_FIRST, ROUND_TO_SECOND, ROUND_DRAWN } RoundOutcome;

typedef struct {
    RecordedGame *sides; /* two, which the caller owns; their listeners last from round to round */
    Controller rival;    /* of side 1; it is only recorded here */
    int round;           /* from 1; a drawn round counts for neither side */
    int wins[DUEL_SIDES];
    RoundOutcome outcome;
} Duel;

/* Takes so many layers off the top of the first well or, if negative, the second. No well becomes
 * lower than MIN_HEIGHT. */
void duel_handicap(Setup *setup, int layers);

/* Frees whatever the sides held. */
Duel duel_start(RecordedGame sides[DUEL_SIDES], const Setup *setup, Controller rival);

/* Rebuilds the rest of a duel from `sides[0]`, which has just been resumed. */
Duel duel_resume(RecordedGame sides[DUEL_SIDES]);

/* Who played side 1, from the number in the replay's STEP_ROUND. */
Controller duel_recorded_rival(const Replay *replay, int stored);

/* Once a round has ended, starts the next with a new seed, or a rematch if the duel is won. */
void duel_next_round(Duel *duel);

/* Use this instead of recorded_apply, so that side 1 is recorded too. */
bool duel_apply(Duel *duel, int side, Command command);

/* Both wells tick, and only then is rubble exchanged and the round judged. */
void duel_tick(Duel *duel);

/* The side that has won the best of three, or -1. */
int duel_winner(const Duel *duel);
