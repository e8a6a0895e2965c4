/* Finds every distinct set of cells where the piece can lock, each with a shortest path.
 *
 * This is the reference search: breadth-first over piece_step and the lock timer, with no other
 * assumption about the rules. The bot uses the faster reach.h and route.h, which are tested against
 * it. */
#pragma once

#include "well/bot/visible_state.h"

enum { MAX_PATH_COMMANDS = 256 };

typedef struct {
    int count;
    Command at[MAX_PATH_COMMANDS];
} Path;

typedef struct {
    Cells cells;
    int visit; /* index of the visit where its path ends */
} Placement;

typedef struct {
    int count;
    Placement *at; /* those with shorter paths first */
    struct Visit *visits;
} Placements;

/* Limits a search to moves and turns that do not lock the piece, and that keep its pivot within
 * `radius` of `centre` along x and z. Both are in doubled coordinates. */
typedef struct {
    Cell centre;
    int radius;
    int longest; /* the most commands in a path, not counting the drop */
    bool no_turns;
    bool on_others; /* also lists where a drop would stop on another's piece */
} PlacementLimits;

/* `limits` may be NULL. Release the result with placements_free. */
void placements_find(Placements *placements, const VisibleState *visible,
                     const PlacementLimits *limits);
void placements_free(Placements *placements);

/* The index of the placement with those cells, or -1. */
int placements_index(const Placements *placements, const Cells *cells);

/* The path ends with a drop, unless its last step locks the piece because no restarts are left. */
void placements_path(const Placements *placements, int index, Path *path);
