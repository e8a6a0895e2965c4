/* Chooses where the piece should go: a beam search through the previews and the hold slot. */
#pragma once

#include "well/bot/evaluation.h"
#include "well/bot/skill.h"
#include "well/bot/visible_state.h"

typedef struct {
    bool hold; /* first, so that the landing is for the piece which that brings */
    PackedPose landing;
} Choice;

/* One way to play the pieces so far. */
typedef struct {
    Choice first;
    int cost;
    Shape held;
    int dealt; /* pieces taken from the queue */

    int parent; /* in the beam, and what was added to its stack */
    Shape shape;
    PackedPose landing;
} BeamEntry;

typedef struct {
    BodyCache bodies;
    Reach reach;
    Landings landings;
    Landings excluded; /* of the present piece */
    bool any_excluded;

    const SkillTraits *traits;
    Evaluation evaluation;
    Rng rng;
    Shape queue[1 + MAX_PREVIEW];
    int queue_length;
    PackedPose start;
    bool hold_now, hold_later;
    int width, depth;

    int ply;
    int branch; /* twice the line being extended, and one more with a hold */
    bool flooding;
    NodeCount spent, ply_spent;
    int beam_count, candidate_count;
    BeamEntry beam[MAX_BEAM], candidates[MAX_BEAM]; /* the best first */
    Bitboard stacks[2][MAX_BEAM];                   /* of the beam, by the ply's parity */
} Planner;

/* The planner must be zeroed before. */
void planner_init(Planner *planner, Skill skill, uint64_t seed);

/* A hasty plan is for the present piece alone. */
void planner_begin(Planner *planner, const VisibleState *visible, const Evaluation *evaluation,
                   bool quick);

/* There is always a choice in the end, even if every one loses. */
bool planner_think(Planner *planner, NodeCount *budget, Choice *choice);

/* Keeps hasty plans off a landing of the present piece, until all are unbarred. */
void planner_exclude(Planner *planner, const Body *body, PackedPose landing);
void planner_clear_exclusions(Planner *planner);
