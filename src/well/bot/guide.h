/* A choice for the present piece, and the way there from wherever the piece is by now.
 * The pilot, the hint and the untimed bot are each a guide with a different use of its path. */
#pragma once

#include "well/bot/placements.h"
#include "well/bot/planner.h"
#include "well/bot/route.h"

/* What one tick or frame may spend: under 2 ms. */
enum { NODES_PER_SLICE = 40000 };

typedef enum { GUIDE_THINKING, GUIDE_READY, GUIDE_OUT_OF_REACH } GuideState;

typedef struct {
    Planner planner;
    Route route;
    const Evaluation *evaluation; /* the tuner's candidate, or NULL for the tuned one */
    VisibleState turn;            /* as it was when planning began */
    bool started, chosen;
    Choice choice;
    Cells target; /* once chosen */
} Guide;

/* Returns NULL if memory ran out. It allocates nothing more; release it with free. */
Guide *guide_new(Skill skill, uint64_t seed);

/* Forgets the present choice, and draws from that seed from now on. */
void guide_reset(Guide *guide, Skill skill, uint64_t seed);

/* Thinks on, afresh if the piece or the stack has changed. When it is ready, `path` is a shortest
 * one to the target, and works from this sight if no time passes. */
GuideState guide_follow(Guide *guide, const VisibleState *visible, Nodes *nodes, Path *path);

/* The same, but it chooses again whenever the target is out of reach. Returns whether it is ready.
 */
bool guide_pursue(Guide *guide, const VisibleState *visible, Nodes *nodes, Path *path);

/* Thinks to the end, however long that takes. */
void guide_decide(Guide *guide, const VisibleState *visible, Path *path);

/* Plays one piece with no time passing, and then waits out any clear. The game must have a piece.
 */
void guide_play_piece(Guide *guide, Game *game);

/* Whether the skill would hold before it plans, only to have a piece in the slot. */
bool guide_holds_blind(const Guide *guide, const VisibleState *visible);
