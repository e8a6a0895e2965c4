/* The fast search for where a piece can lock: a flood over lanes, slides and kicks included.
 * It finds what placements.h finds for a piece that has restarts enough. */
#pragma once

#include "well/bot/space.h"

typedef struct {
    Space space;
    LayerMask reached[MAX_LANES];
    FacingSet unsettled; /* may gain from their neighbours */
    FacingSet partial;   /* have poses that are not reached */
    int cursor;
} Reach;

/* The places to lock, by lane. Only a first twin's lanes have any, so that each is distinct. */
typedef struct {
    LayerMask at[MAX_LANES];
} Landings;

void reach_begin(Reach *reach, const Body *body, const Stack *stack, Spot start);
bool reach_flood(Reach *reach, Nodes *nodes);

/* Once the flood is done. */
void reach_landings(const Reach *reach, Landings *landings);

/* Steps through the landings: `for (Walk walk = {0}; landings_next(...);)` gives each `spot`. */
typedef struct {
    Spot spot;
    int lane; /* one past the spot's */
    int next_facing, next_facing_lane;
    LayerMask heights;
} Walk;

static inline bool landings_next(const Landings *landings, const Body *body, Walk *walk)
{
    Spot *spot = &walk->spot;
    while (!walk->heights) {
        if (walk->lane == body->lane_count) return false;
        if (++spot->x == body->facings[spot->facing].span_x) {
            spot->x = 0;
            spot->z++;
        }
        for (; walk->lane == walk->next_facing_lane; spot->x = spot->z = 0) {
            spot->facing = (uint8_t)walk->next_facing++;
            walk->next_facing_lane += facing_lane_count(&body->facings[spot->facing]);
        }
        walk->heights = landings->at[walk->lane++];
    }
    spot->y = (uint8_t)bits_lowest(walk->heights);
    walk->heights &= walk->heights - 1;
    return true;
}
