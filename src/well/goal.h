/* Goals: what wins a game. A new kind needs a row of GOALS and a case of game_progress, both in
 * goal.c. A goal for puzzles also needs a row in well/puzzle/solver_goals.c. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Replays store these numbers, so only append. */
typedef enum {
    GOAL_NONE,   /* play goes on until the well overflows */
    GOAL_LAYERS, /* clear `amount` layers */
    GOAL_TICKS,  /* survive for `amount` ticks */
    GOAL_RUBBLE, /* clear `amount` layers of the starting rubble */
    GOAL_EMPTY,  /* empty the well; `amount` is 1 */
    GOAL_BUILD,  /* fill the `amount` cells of the target, and no others */
    GOAL_FLAG,   /* walk the climber to the flag; `amount` is 1 */
    GOAL_SCORE,  /* score `amount` points */

    /* These count `amount` clears of one sort. */
    GOAL_DOUBLES, /* of two layers or more */
    GOAL_QUADS,   /* of four or more */
    GOAL_SPINS,
    GOAL_COMBOS, /* made straight after another */
    GOAL_SWEEPS, /* that empty the well */

    /* These are the counts of Teamwork. */
    GOAL_TEAM_LAYERS,
    GOAL_TEAM_DROPS,
    GOAL_RELAYS,
    GOAL_COUNT,
} GoalKind;

typedef struct {
    GoalKind kind;
    int amount;
} Goal;

typedef struct {
    const char *name;        /* in JSON */
    const char *puzzle_word; /* after "goal:" in a puzzle file; NULL if no puzzle can have it */
    bool puzzle_only;
    bool counts_layers; /* `amount` is a number of layers, and the game records Splits */
    bool has_target;    /* there are cells to fill: `Scenario.target` */
    bool has_climber;   /* there is a climber and a flag */
    bool keeps_layers;  /* full layers do not clear */
    bool counts_clears; /* `amount` is a number of clears of one sort */
    bool needs_team;
} GoalInfo;

extern const GoalInfo GOALS[GOAL_COUNT];

enum { MAX_SPLITS = 20 };

/* Split times: `ticks[i]` is the tick at which the progress reached i + 1. */
typedef struct {
    int count;
    int64_t ticks[MAX_SPLITS];
} Splits;
