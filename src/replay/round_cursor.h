/* A position in a whole replay: a cursor for each of its wells, which is one unless it is a round,
 * and the referee who checks them against each other. To go back, keep a copy. */
#pragma once

#include "replay/cursor.h"
#include "replay/referee.h"

typedef struct {
    int count;
    Referee referee; /* in a round */
    ReplayCursor wells[MAX_WELLS];
} RoundCursor;

/* The replay's set-up must be valid. */
void round_cursor_init(RoundCursor *cursor, const Replay *replay);

/* The well whose step comes next, with that step. It is the one that is furthest behind, among
 * those that the referee lets play. Returns NO_WELL at the end, or on an error. */
int round_cursor_next(RoundCursor *cursor, Step *step);

/* Plays one tick or action of that well, which the referee must allow. Returns false on an error.
 */
bool round_cursor_advance(RoundCursor *cursor, int well, Events *events);

/* The sum of the wells' replay_cursor_place. */
int64_t round_cursor_place(const RoundCursor *cursor);

/* Plays all the steps, straight after round_cursor_init. */
Error round_cursor_run(RoundCursor *cursor);

/* The result as far as it has got, with no date. */
Result round_cursor_result(const RoundCursor *cursor, Ending ending);

/* For a cursor that has stopped: returns its error, or else compares its result with `stated`. */
Error round_cursor_check_result(const RoundCursor *cursor, const Result *stated);

/* Plays a valid replay from start to end, and checks its result. */
Error round_cursor_verify(RoundCursor *cursor, const Replay *replay);

/* The same, for a caller that wants only the first well's cursor. */
Error replay_verify(ReplayCursor *first, const Replay *replay);
