/* Versus: two Matches with the same pieces on one clock, over the rounds of a best of three.
 *
 * Each round is a new pair of Matches, and each replays alone. The recording of side 0 also holds
 * the score and the commands of side 1, so that this one file brings the whole duel back:
 *
 *     duel_start(&duel, &setup, rival);  store_begin(store, &duel.sides[0]);
 *     or  store_continue(store, path, &duel.sides[0]);  duel_resume(&duel);
 *     each frame: duel_apply for each command;  duel_pass_time(&duel, micros);  store_sync(store);
 *     once `outcome` is set:  store_leave(store);  duel_next_round(&duel);  store_begin(...);
 *
 * To leave between rounds, begin the next one first. A Duel starts as {0}. */
#pragma once

#include "replay/recorded_game.h"
#include "well/bot/skill.h"

enum { DUEL_SIDES = 2, DUEL_WINS = 2, MAX_RIVAL = UINT8_MAX, MAX_ROUND = UINT8_MAX };

/* Replays store these numbers. */
enum { RIVAL_PERSON = 0 };

static inline int duel_bot_rival(Skill skill)
{
    return (int)skill + 1;
}

static inline Skill duel_rival_skill(int rival)
{
    return (Skill)int_clamp(rival - 1, 0, SKILL_BEST);
}

typedef enum { ROUND_IN_PLAY, ROUND_TO_FIRST, ROUND_TO_SECOND, ROUND_DRAWN } RoundOutcome;

typedef struct {
    /* Their listeners last from round to round. Leave their own sources empty, and use these. */
    RecordedGame sides[DUEL_SIDES];
    CommandSource sources[DUEL_SIDES]; /* set them at any time; reset a pilot for each round */

    int rival; /* who plays side 1: RIVAL_PERSON or a duel_bot_rival; it is only kept */
    int round; /* from 1; a drawn round counts for neither side */
    int wins[DUEL_SIDES];
    RoundOutcome outcome;
    int64_t owed;
} Duel;

void duel_start(Duel *duel, const Setup *setup, int rival);

/* Rebuilds the rest of a duel from `sides[0]`, which has just been resumed. Listeners and sources
 * are set afterwards. Returns false if memory ran out. */
bool duel_resume(Duel *duel);

/* After an outcome: the next round, with other pieces. After a duel_winner it is the rematch. */
void duel_next_round(Duel *duel);

void duel_free(Duel *duel);

/* In place of recorded_apply. */
bool duel_apply(Duel *duel, int side, Command command);

/* Both wells tick, and only then is rubble exchanged and the round judged. */
void duel_tick(Duel *duel);
void duel_pass_time(Duel *duel, int64_t micros);

/* The side that has won the best of three, or -1. */
int duel_winner(const Duel *duel);
