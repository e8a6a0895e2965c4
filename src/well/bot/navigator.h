/* A choice for the present piece, and the way there from wherever the piece is by now.
 * The pilot, the hint and the untimed bot are each a guide with a different use of its path. */
#pragma once

#include "well/bot/placements.h"
#include "well/bot/planner.h"
#include "well/bot/route.h"

/* What one tick or frame may spend: under 2 ms. */
enum { NODES_PER_SLICE = 40000 };

typedef enum { NAVIGATOR_THINKING, NAVIGATOR_READY, NAVIGATOR_OUT_OF_REACH } NavigatorState;

typedef struct {
    Planner planner;
    Route route;
    const Evaluation *evaluation; /* the tuner's candidate, or NULL for the tuned one */
    VisibleState planned;         /* as it was when planning began */
    bool started, chosen;
    Choice choice;
    Cells target; /* once chosen */
} Navigator;

/* Returns NULL if memory ran out. It allocates nothing more; release it with free. */
Navigator *navigator_new(Skill skill, uint64_t seed);

/* Forgets the present choice, and draws from that seed from now on. */
void navigator_reset(Navigator *navigator, Skill skill, uint64_t seed);

/* Thinks on, afresh if the piece or the stack has changed. When it is ready, `path` is a shortest
 * one to the target, and works from this sight if no time passes. */
NavigatorState navigator_follow(Navigator *navigator, const VisibleState *visible,
                                NodeCount *budget, Path *path);

/* The same, but it chooses again whenever the target is out of reach. Returns whether it is ready.
 */
bool navigator_follow_or_replan(Navigator *navigator, const VisibleState *visible,
                                NodeCount *budget, Path *path);

/* Thinks to the end, however long that takes. */
void navigator_decide(Navigator *navigator, const VisibleState *visible, Path *path);

/* Plays one piece with no time passing, and then waits out any clear. The game must have a piece.
 */
void navigator_play_piece(Navigator *navigator, Game *game);

/* Whether the skill would hold before it plans, only to have a piece in the slot. */
bool navigator_holds_blind(const Navigator *navigator, const VisibleState *visible);
