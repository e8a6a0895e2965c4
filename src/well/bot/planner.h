/* Chooses where the piece should go, by a beam search through the previews and the hold slot.
 *
 * A ply places one more piece. Each entry in the beam is extended with every shortlisted landing,
 * with and without a hold, and the cheapest results become the next beam. */
#pragma once

#include "well/bot/evaluation/evaluation.h"
#include "well/bot/evaluation/feat.h"
#include "well/bot/skill.h"
#include "well/bot/visible_state.h"

typedef struct {
    bool hold; /* hold first; the landing is then for the piece that the hold brings */
    PackedPose landing;
} Choice;

/* One sequence of placements, up to the current ply. */
typedef struct {
    Choice first;
    int cost;
    Shape held;
    int dealt;      /* pieces taken from the queue */
    int tucks;      /* placements under an overhang */
    int move_costs; /* the total over its placements */
    Feat feat;
    int feat_costs; /* the total over its placements */

    int parent; /* the entry that this one extends, by `shape` at `landing` */
    Shape shape;
    PackedPose landing;
} BeamEntry;

typedef struct {
    BodyCache bodies;
    Reach reach;
    Landings landings;
    Landings excluded; /* landings of the current piece to avoid */
    bool any_excluded;
    bool shared;     /* the well is, and the next two apply to the current piece */
    Columns avoided; /* unless it can land nowhere else */
    Cell home;       /* of two places that are as good, it takes the one nearer to this */

    const SkillTraits *traits;
    Evaluation evaluation;
    int tuck_cost; /* added for each tuck; 0 unless the caller sets it */
    Rng rng;
    Shape queue[1 + MAX_PREVIEW];
    int queue_length;
    PackedPose start;
    bool hold_now, hold_later;
    int width, depth;

    int ply;
    int branch; /* 2 * the index of the entry being extended, + 1 if with a hold */
    bool flooding;
    NodeCount spent, ply_spent;
    int beam_count, candidate_count;
    BeamEntry beam[MAX_BEAM], candidates[MAX_BEAM]; /* the best first */
    Bitboard stacks[2][MAX_BEAM];                   /* for each beam entry; plies alternate */
} Planner;

/* The planner must be zeroed before the first call. */
void planner_init(Planner *planner, Skill skill, uint64_t seed);

/* Starts a plan. A quick plan considers only the current piece, with no previews or hold. */
void planner_begin(Planner *planner, const VisibleState *visible, const Evaluation *evaluation,
                   bool quick);

/* Returns true once it has a choice. It always finds one, even if every landing loses. */
bool planner_think(Planner *planner, NodeCount *budget, Choice *choice);

/* Stops quick plans from choosing this landing, until the exclusions are cleared. */
void planner_exclude(Planner *planner, const Body *body, PackedPose landing);
void planner_clear_exclusions(Planner *planner);
