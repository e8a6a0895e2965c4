/* A position in a replay, with the game as it stood there. It moves only forward, one tick or
 * action at a time, and checks the game against the file as it goes. To go back, keep a copy. */
#pragma once

#include "replay/replay.h"
#include "replay/stats.h"

typedef struct {
    Game game;
    Stats stats;
    History history;
    int flags;
    Error error;       /* why it stopped, if not at the end */
    Step played;       /* the latest step; for a tick, the wait that it belongs to */
    ClearResult clear; /* since the latest command began; it has no layers if nothing cleared */
    int64_t ticks, actions; /* played so far: an action is a command or a set-up step */

    const uint8_t *file;
    size_t block, block_end; /* the block being read, without its checksum */
    size_t at;               /* the next step */
    size_t end;              /* of the last block of steps */
    int waited;              /* ticks already played of the next step, if that is a wait */
} ReplayCursor;

/* The replay's set-up must be valid. */
void replay_cursor_init(ReplayCursor *cursor, const Replay *replay);

/* Gives undo steps somewhere to keep positions. Call it straight after replay_cursor_init, unless
 * using replay_cursor_run. The store must outlive the cursor and its copies. */
void replay_cursor_use_history(ReplayCursor *cursor, HistoryStore *store);

/* Counts ticks and actions together, since many pieces may lock within one tick. */
static inline int64_t replay_cursor_place(const ReplayCursor *cursor)
{
    return cursor->ticks + cursor->actions;
}

typedef enum { NEXT_TICK, NEXT_ACTION, NEXT_NOTHING } ReplayNext;

/* What replay_cursor_advance would play: NEXT_NOTHING at the end, or on an error. */
ReplayNext replay_cursor_peek(ReplayCursor *cursor);

/* Plays one tick or action. Returns false at the end, or on an error. */
bool replay_cursor_advance(ReplayCursor *cursor, Events *events);

/* Plays all the steps, straight after replay_cursor_init. */
Error replay_cursor_run(ReplayCursor *cursor);

/* For a cursor that has stopped: returns its error, or else compares its game with `stated`. */
Error replay_cursor_check_result(const ReplayCursor *cursor, const Result *stated);

/* Plays a valid replay from start to end, and checks its result. */
Error replay_cursor_verify(ReplayCursor *cursor, const Replay *replay);
