/* The fast search for where a piece can lock: a flood fill over lanes (body.h), including slides
 * and kicks. It ignores the lock timer, and otherwise finds the same places as placements.h.
 *
 * Call reach_begin, then reach_flood until it returns true, then reach_landings. */
#pragma once

#include "well/bot/search/space.h"

typedef struct {
    Space space;
    LayerMask reached[MAX_LANES];
    RotationSet dirty;      /* a neighbouring rotation has grown, so these may grow too */
    RotationSet incomplete; /* these still have free poses that are not reached */
    int cursor;
} Reach;

/* The poses where the piece can lock, by lane. Only canonical rotations have any, so no two
 * landings cover the same cells. */
typedef struct {
    LayerMask at[MAX_LANES];
} Landings;

void reach_begin(Reach *reach, const Body *body, const Bitboard *stack, PackedPose start);
bool reach_flood(Reach *reach, NodeCount *budget);

/* Once the flood is done. */
void reach_landings(const Reach *reach, Landings *landings);

/* All three steps at once, with no budget. Returns the nodes spent. */
NodeCount reach_find_landings(Reach *reach, const Body *body, const Bitboard *stack,
                              PackedPose start, Landings *landings);

/* Iterates over the landings: `for (LandingIterator it = {0}; landings_next(..., &it);)` visits
 * each as `it.pose`. */
typedef struct {
    PackedPose pose;
    int lane; /* the pose's lane + 1 */
    int next_rotation, next_rotation_lane;
    LayerMask heights;
} LandingIterator;

static inline bool landings_next(const Landings *landings, const Body *body,
                                 LandingIterator *iterator)
{
    PackedPose *pose = &iterator->pose;
    while (!iterator->heights) {
        if (iterator->lane == body->lane_count) return false;
        if (++pose->x == body->rotations[pose->rotation].span_x) {
            pose->x = 0;
            pose->z++;
        }
        for (; iterator->lane == iterator->next_rotation_lane; pose->x = pose->z = 0) {
            pose->rotation = (uint8_t)iterator->next_rotation++;
            iterator->next_rotation_lane += rotation_lane_count(&body->rotations[pose->rotation]);
        }
        iterator->heights = landings->at[iterator->lane++];
    }
    pose->y = (uint8_t)bits_lowest(iterator->heights);
    iterator->heights &= iterator->heights - 1;
    return true;
}
