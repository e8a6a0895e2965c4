/* The rules of the tutorial: it sets up each lesson in one well, and judges each drop. The game is
 * won after the last lesson of its course, which the set-up's `before_stage` names. */
#pragma once

#include "match/tutorial/lessons.h"
#include "replay/recorded_game.h"

typedef enum { LESSON_TRYING, LESSON_PASSED, LESSON_MISSED } LessonState;

/* Marks in the well that come and go with the landing. */
typedef enum { LANDING_PLAIN, LANDING_BURIES, LANDING_CLEARS, LANDING_MARK_COUNT } LandingMark;

typedef struct {
    RecordedGame *recorded;
    int lesson; /* in LESSONS */
    LessonState state;
    Cells target; /* where the piece must land; none between lessons */
    int awaited;  /* TEACH_ORBIT or TEACH_XRAY; drops are refused until it is used */

    int placed;        /* pieces placed in this lesson */
    LayerMask cleared; /* the layers that those pieces cleared */
    int64_t judged_at;

    LandingMark explained;                   /* the mark that is being explained now */
    int explained_ticks[LANDING_MARK_COUNT]; /* so far, in all the lessons */
} Tutorial;

/* Begins the course's first lesson or, in a resumed game, the one that it was left in. */
void tutorial_begin(Tutorial *tutorial, RecordedGame *recorded);

/* Returns false if the command was refused. The tutorial refuses any command between lessons, a
 * drop while something is `awaited`, and a hold before its lesson. */
bool tutorial_apply(Tutorial *tutorial, Command command);

/* The lesson that follows this one in the course, or LESSON_COUNT. */
int tutorial_next_lesson(const Tutorial *tutorial);

/* What the lesson asks for now. */
const char *tutorial_sentence(const Tutorial *tutorial);

/* Reports that the player has orbited, or used X-ray. Call it at any time. */
void tutorial_looked(Tutorial *tutorial, Teach done);

/* Call after each tick. Shortly after a pass it starts the next lesson, and after a miss it
 * restarts this one. Returns whether it did either. */
bool tutorial_update(Tutorial *tutorial);

void tutorial_retry(Tutorial *tutorial);
void tutorial_skip(Tutorial *tutorial);
