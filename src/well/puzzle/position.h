/* The solver's view of a puzzle between two pieces. Instead of the climber's cell, a Position holds
 * every cell that the climber could walk to, so walking never branches the search. */
#pragma once

#include "well/bot/search/bitboard.h"
#include "well/game.h"

typedef struct {
    LayerMask columns[MAX_AREA]; /* a set of cells, laid out as in a Bitboard */
} Region;

static inline int column_of(Cell well, Cell cell)
{
    return cell.z * well.x + cell.x;
}

static inline bool region_has(const Region *region, Cell well, Cell cell)
{
    return region->columns[column_of(well, cell)] >> cell.y & 1;
}

static inline void region_add(Region *region, Cell well, Cell cell)
{
    region->columns[column_of(well, cell)] |= (LayerMask)1 << cell.y;
}

static inline void region_remove(Region *region, Cell well, Cell cell)
{
    region->columns[column_of(well, cell)] &= ~((LayerMask)1 << cell.y);
}

/* What stays the same throughout a search. */
typedef struct {
    Goal goal;
    bool has_climber, keeps_layers; /* copied from GOALS, for the inner loops */
    Region allowed; /* where cubes may lie: the starting cubes and the target, or else anywhere */
    Shape pieces[MAX_LISTED_PIECES];  /* in reverse order */
    int cubes[MAX_LISTED_PIECES + 1]; /* cubes[n] is the number of cubes in the last n pieces */
    Pose first_pose;                  /* where the current piece starts from */
} Problem;

typedef struct {
    Bitboard stack;
    int left;   /* pieces still to place */
    int layers; /* cleared so far */
    Cell flag;
    Region climber_cells; /* every cell that the climber can walk to */
} Position;

typedef enum { POSITION_OPEN, POSITION_WON, POSITION_LOST } PositionStatus;

/* Reads a game, which must be a puzzle and not busy. Unused fields are zeroed, so that results can
 * be compared. */
void position_of(Position *position, Problem *problem, const Game *game);

/* A won position may still need the walk to the flag. An open one is not yet known to be lost. */
PositionStatus position_status(const Position *position, const Problem *problem);

/* Locks a piece while the climber waits in any of `climber_cells`, clears full layers, and finds
 * where the climber can walk afterwards. */
void position_after(Position *after, const Position *before, const Problem *problem,
                    const Cells *cells, const Region *climber_cells);

/* Move ordering: open positions with a lower rank are searched first. */
int position_rank(const Position *position, const Problem *problem);

uint64_t position_hash(const Position *position, const Problem *problem);

/* Writes the settled cubes, plus the flag and `climber` (which may be NULL) if the goal has
 * them. */
void position_obstacles(Bitboard *obstacles, const Position *position, const Problem *problem,
                        const Cell *climber);
