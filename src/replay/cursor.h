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
    int well;                /* whose steps it plays */
    size_t block, block_end; /* the block being read, without its checksum */
    size_t at;               /* the next step */
    size_t end;              /* of the last block of steps */
    int waited;              /* ticks already played of the next step, if that is a wait */
} ReplayCursor;

/* The replay's set-up must be valid. In a round this follows the first well alone, and takes its
 * word for what the others did: replay/round_cursor.h checks them all. */
void replay_cursor_init(ReplayCursor *cursor, const Replay *replay);
void replay_cursor_init_well(ReplayCursor *cursor, const Replay *replay, int well);

/* Gives undo steps somewhere to keep positions. Call it straight after replay_cursor_init, unless
 * using replay_cursor_run. The store must outlive the cursor and its copies. */
void replay_cursor_use_history(ReplayCursor *cursor, HistoryStore *store);

/* Counts ticks and actions together, since many pieces may lock within one tick. */
static inline int64_t replay_cursor_place(const ReplayCursor *cursor)
{
    return cursor->ticks + cursor->actions;
}

/* Gives the step that replay_cursor_advance would play. Returns false at the end, or on an error.
 */
bool replay_cursor_peek(ReplayCursor *cursor, Step *step);

/* Plays one tick or action. Returns false at the end, or on an error. */
bool replay_cursor_advance(ReplayCursor *cursor, Events *events);

/* Plays all the steps, straight after replay_cursor_init. */
Error replay_cursor_run(ReplayCursor *cursor);

/* Stops the cursor with the error for a step that cannot be right. Returns false. */
bool replay_cursor_refuse(ReplayCursor *cursor);
