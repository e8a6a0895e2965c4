/* Writes a replay into memory as the game goes. RecordedGame is the way in.
 *
 * The bytes up to `committed` are whole blocks and never change again, so they can be appended to a
 * file as they come. Adding a seal (the block with the result) makes them a complete replay. */
#pragma once

#include "replay/replay.h"
#include "replay/step.h"

typedef struct {
    Bytes bytes;
    size_t committed;
    int64_t ticks;
    int waited; /* the last of those ticks, not yet written */
    int flags;  /* as last written */
} Recording;

/* Reserves room for hours of play, so that a frame allocates nothing. */
void recording_init(Recording *recording, const Setup *setup);

/* For a round's other wells. It only holds steps until recording_take_in, and is never committed.
 */
void recording_init_for_well(Recording *recording);

/* Moves that well's steps into the recording, which must be committed, as a block of their own. */
void recording_take_in(Recording *recording, Recording *from, int well);

/* Copies the start of a replay: whole blocks up to `block`, then the open block up to `end`. */
void recording_adopt(Recording *recording, const uint8_t *file, size_t block, size_t end);

/* Writes the recording again under another set-up, which must give the same game. Call it before
 * any of it is saved. The steps of any well that the set-up lacks are dropped. */
void recording_change_setup(Recording *recording, const Setup *setup);

void recording_add(Recording *recording, Step step);
void recording_tick(Recording *recording);

/* Closes the open block, if it holds anything. */
void recording_commit(Recording *recording);

/* Closes the open block for now only, and returns where it ends. Those bytes can be saved after the
 * committed ones, until the next step changes them. */
size_t recording_draft(Recording *recording);

/* Whether the open block is long enough to be closed without waiting for a lock. */
bool recording_overdue(const Recording *recording);

/* Whether one more step might take the replay past a limit, with the steps of so many other
 * wells still to take in. */
bool recording_full(const Recording *recording, int other_wells);

/* A valid replay again, under a set-up that gives the same game. The caller frees it. */
Bytes recording_rewrite(const Replay *replay, const Setup *setup, bool sealed);

/* Appends a seal to `file`, which holds the committed bytes of a recording. */
void recording_seal(Bytes *file, const Result *result);
