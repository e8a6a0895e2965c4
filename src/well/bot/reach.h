/* The fast search for where a piece can lock: a flood over lanes, slides and kicks included.
 * It finds what placements.h finds for a piece that has restarts enough. */
#pragma once

#include "well/bot/space.h"

typedef struct {
    Space space;
    LayerMask reached[MAX_LANES];
    RotationSet dirty;      /* may gain from their neighbours */
    RotationSet incomplete; /* have poses that are not reached */
    int cursor;
} Reach;

/* The places to lock, by lane. Only a first twin's lanes have any, so that each is distinct. */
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

/* Steps through the landings: `for (Walk walk = {0}; landings_next(...);)` gives each `spot`. */
typedef struct {
    PackedPose pose;
    int lane; /* one past the spot's */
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
