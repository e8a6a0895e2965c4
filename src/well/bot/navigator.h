/* A Navigator chooses a target for the current piece (planner.h), and finds a path to it from
 * wherever the piece now is (route.h). It has no notion of time. The real-time Bot, the Hint and
 * untimed play are each built on one. */
#pragma once

#include "well/bot/planner.h"
#include "well/bot/search/placements.h"
#include "well/bot/search/route.h"

/* The budget for one tick or frame, which takes under 2 ms. */
enum { NODES_PER_SLICE = 40000 };

typedef enum { NAVIGATOR_THINKING, NAVIGATOR_READY, NAVIGATOR_OUT_OF_REACH } NavigatorState;

typedef struct {
    Planner planner;
    Route route;
    BotAim aim;                   /* for the caller to set; a reset keeps it */
    const Evaluation *evaluation; /* the tuner's candidate, or NULL for the tuned one */
    VisibleState planned;         /* the game when planning began */
    bool started, chosen;
    Choice choice;
    Cells target; /* valid if `chosen` */
    Grid routed;  /* the obstacles that the route goes round */
} Navigator;

/* Makes the only allocation that a Navigator needs. Release it with free. */
Navigator *navigator_new(Skill skill, uint64_t seed);

/* Forgets the current target, and reseeds the random choices. */
void navigator_reset(Navigator *navigator, Skill skill, uint64_t seed);

/* Continues thinking, or starts again if the piece or the stack has changed. With NAVIGATOR_READY,
 * `path` is a shortest path to the target, valid as long as no time passes. */
NavigatorState navigator_follow(Navigator *navigator, const VisibleState *visible,
                                NodeCount *budget, Path *path);

/* Like navigator_follow, but picks a new target if this one is out of reach. Returns true if
 * ready. */
bool navigator_follow_or_replan(Navigator *navigator, const VisibleState *visible,
                                NodeCount *budget, Path *path);

/* Thinks until it has a path, with no budget. It fails only if other pieces shut this one in. */
bool navigator_decide(Navigator *navigator, const VisibleState *visible, Path *path);

/* Plays the current piece in zero ticks, then ticks through any clear. There must be a piece. */
void navigator_play_piece(Navigator *navigator, Game *game);

/* Whether to hold before planning. With no previews, this is how the hold slot first gets
 * filled. */
bool navigator_holds_blind(const Navigator *navigator, const VisibleState *visible);
