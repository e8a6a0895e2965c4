/* Every distinct set of cells where the piece can lock, each with a shortest path.
 *
 * This is the reference: a plain breadth-first search over the core's move function and lock
 * timer, which assumes nothing else about the rules. The bot uses the faster reach.h and route.h,
 * which are tested against it. */
#pragma once

#include "well/bot/visible_state.h"

enum { MAX_PATH_COMMANDS = 256 };

typedef struct {
    int count;
    Command at[MAX_PATH_COMMANDS];
} Path;

typedef struct {
    Cells cells;
    int visit; /* where its path ends */
} Placement;

typedef struct {
    int count;
    Placement *at; /* those with shorter paths first */
    struct Visit *visits;
} Placements;

/* Narrows a search to moves and turns that do not lock the piece, and that keep its pivot within
 * `radius` of the centre along x and z. Both are in doubled coordinates. */
typedef struct {
    Cell centre;
    int radius;
    int longest; /* of the paths, less the drop */
} PlacementLimits;

/* `tether` may be NULL. Returns false if memory ran out, and there is then nothing to free. */
bool placements_find(Placements *placements, const VisibleState *visible,
                     const PlacementLimits *limits);
void placements_free(Placements *placements);

/* The index of the placement with those cells, or -1. */
int placements_index(const Placements *placements, const Cells *cells);

/* Ends with a drop, unless its last step locks the piece for want of a restart. */
void placements_path(const Placements *placements, int index, Path *path);
