/* What players in a shared well earn by working together. */
#pragma once

#include "well/paint_grid.h"
#include "well/score_state.h"

typedef struct {
    /* Counts, for goals and results. */
    int layers; /* cleared with cubes of every player in them */
    int drops;  /* that all made together, and that buried no gap */
    int relays; /* clears made by another player than the clear before */

    SeatSet finisher; /* of the last clear */

    /* The drops that have come since `first_drop`, within `TeamRules.drop_ticks`. */
    SeatSet dropped;
    int64_t first_drop;
    bool buried;
} Teamwork;

/* Who has dropped so lately that a drop now would count as made with theirs. */
SeatSet teamwork_waiting(const Teamwork *teamwork, const Rules *rules, int64_t tick);

/* Records a hard drop. Returns how many partners it was made together with. */
int teamwork_drop(Teamwork *teamwork, const Rules *rules, int64_t tick, int seat, SeatSet taken,
                  bool buries);

/* The players who have a cube in that layer. */
SeatSet teamwork_helpers(const PaintGrid *paint, const Grid *grid, int y);

/* The lowest layer that is nearly full, has no cube of that seat's, and is still open to one. -1 if
 * there is none. */
int teamwork_wanting_layer(const PaintGrid *paint, const Grid *grid, int seat);

/* Records a clear, while its layers are still in the grid. Returns those that all have filled. */
LayerMask teamwork_clear(Teamwork *teamwork, const PaintGrid *paint, const Grid *grid,
                         LayerMask full, int seat, SeatSet taken);
