/* A place in a replay, and the game as it stood there. It only runs forward, a tick or a command
 * at a time, and checks the game against the file as it goes. To come back, keep a copy. */
#pragma once

#include "replay/replay.h"
#include "replay/stats.h"
#include "replay/step.h"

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
} ReplayCursor;

/* The replay must have a sound set-up. */
void replay_cursor_init(ReplayCursor *cursor, const Replay *replay);

/* Straight after replay_cursor_init, for a reel that will be advanced step by step: undo needs
 * somewhere to keep positions. The store must outlive the reel and its copies. */
void replay_cursor_use_history(ReplayCursor *cursor, HistoryStore *store);

typedef enum { NEXT_TICK, NEXT_ACTION, NEXT_NOTHING } ReplayNext;

/* What replay_cursor_advance would play. It gives NEXT_NOTHING at the end, or on a fault, which it
 * puts in `diagnosis`. */
ReplayNext replay_cursor_peek(ReplayCursor *cursor, Error *error);

/* Plays one tick or action. Returns false at the end, or on a fault, which it puts in `diagnosis`.
 */
bool replay_cursor_advance(ReplayCursor *cursor, Events *events, Error *error);

/* Plays all the steps, straight after replay_cursor_init. */
Error replay_cursor_run(ReplayCursor *cursor);

/* Whether a reel at its end has come to the result that the replay states. */
Error replay_cursor_check_result(const ReplayCursor *cursor, const Result *stated);

/* Plays a replay that opened without fault from start to end, and compares the result. */
Error replay_cursor_verify(ReplayCursor *cursor, const Replay *replay);
