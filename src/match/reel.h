/* A place in a replay, and the game as it stood there. It only runs forward, a tick or a command
 * at a time, and checks the game against the file as it goes. To come back, keep a copy. */
#ifndef WELLFALL_MATCH_REEL_H
#define WELLFALL_MATCH_REEL_H

#include "match/replay.h"
#include "match/stats.h"
#include "match/step.h"

typedef struct {
    Game game;
    Heights heights;
    History history;
    int marks;
    Step played;            /* the last; for a tick, the wait that it was part of */
    int64_t ticks, actions; /* played so far: an action is a command or a set-up step */

    const uint8_t *file;
    size_t block, block_end; /* the block being read, less its tail */
    size_t at;               /* the next step */
    size_t end;              /* of the last block of steps */
    int waited;              /* ticks of the next step, a wait, that have passed already */
} Reel;

/* The replay must have a sound set-up. */
void reel_init(Reel *reel, const Replay *replay);

/* Straight after reel_init, for a reel that will be advanced step by step: undo needs somewhere to
 * keep positions. The store must outlive the reel and its copies. */
void reel_lend_store(Reel *reel, HistoryStore *store);

typedef enum { NEXT_TICK, NEXT_ACTION, NEXT_NOTHING } ReelNext;

/* What reel_advance would play. It gives NEXT_NOTHING at the end, or on a fault, which it puts in
 * `diagnosis`. */
ReelNext reel_peek(Reel *reel, Diagnosis *diagnosis);

/* Plays one tick or action. Returns false at the end, or on a fault, which it puts in `diagnosis`.
 */
bool reel_advance(Reel *reel, Events *events, Diagnosis *diagnosis);

/* Plays all the steps, straight after reel_init. */
Diagnosis reel_run(Reel *reel);

/* Whether a reel at its end has come to the result that the replay states. */
Diagnosis reel_check_result(const Reel *reel, const Result *stated);

/* Plays a replay that opened without fault from start to end, and compares the result. */
Diagnosis reel_verify(Reel *reel, const Replay *replay);

#endif
