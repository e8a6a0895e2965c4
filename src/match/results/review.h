/* The review of a recorded game: the placements that cost the most, by the coach's measure. */
#pragma once

#include "replay/cursor.h"
#include "well/bot/help/coach.h"

enum { REVIEW_SIZE = 3 };

typedef struct {
    int piece;     /* counted from 1 */
    int64_t place; /* in the replay, where that piece appeared */
    int64_t time_ms;
    CoachReason reason;
    int cost;
    Piece played, better; /* each on its landing */
} Mistake;

typedef struct {
    int count;
    Mistake at[REVIEW_SIZE]; /* the costliest first */
} Review;

/* Puzzles and lessons have goals that the coach knows nothing of. */
bool review_suits(const Setup *setup);

/* A review under way. It searches once for each piece, so a window runs it as a job. */
typedef struct {
    Review found;
    const Setup *setup;
    ReplayCursor cursor;
    ReplayCursor start; /* where the cursor's piece appeared */
} Reviewer;

/* The replay must outlive the reviewer. */
void reviewer_start(Reviewer *reviewer, const Replay *replay);

/* Reviews one more piece. Returns false once there is none left. */
bool reviewer_step(Reviewer *reviewer);

void reviewer_free(Reviewer *reviewer);
