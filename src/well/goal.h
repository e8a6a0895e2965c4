/* What wins a game, and the time at which each part of it was done. */
#pragma once

#include <stdint.h>

/* Replays store these numbers, so kinds are only ever appended: a line here, and a case in
 * game_progress. */
typedef enum {
    GOAL_NONE,   /* play goes on until the well overflows */
    GOAL_LAYERS, /* clear so many */
    GOAL_TICKS,  /* last so long */
    GOAL_RUBBLE, /* clear so many layers of the rubble that the game starts with */
    GOAL_EMPTY,  /* empty the well; the amount is 1 */
    GOAL_BUILD,  /* fill the target's cells, which are so many, and no others */
    GOAL_FLAG,   /* walk the climber to the flag; the amount is 1 */
    GOAL_COUNT,
} GoalKind;

extern const char *const GOAL_NAMES[GOAL_COUNT];

typedef struct {
    GoalKind kind;
    int amount;
} Goal;

enum { MAX_SPLITS = 16 };

/* `ticks[i]` is when the progress toward a goal of layers or rubble came to i + 1. */
typedef struct {
    int count;
    int64_t ticks[MAX_SPLITS];
} Splits;
