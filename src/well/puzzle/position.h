/* A puzzle between two pieces, as the search sees it: columns of bits, and for the climber not one
 * cell but every cell that it could have walked to. So a walk is never a move of its own. */
#pragma once

#include "well/bot/bitboard.h"
#include "well/game.h"

typedef struct {
    LayerMask columns[MAX_AREA]; /* as in a Stack */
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
    Shape pieces[MAX_LISTED_PIECES];  /* the last first */
    int cubes[MAX_LISTED_PIECES + 1]; /* in the last so many pieces */
    Pose first_pose;                  /* from which the piece now in the air sets out */
} Problem;

typedef struct {
    Bitboard stack;
    int left;   /* pieces */
    int layers; /* cleared so far */
    Cell flag;
    Region climber_cells; /* of the climber */
} Position;

typedef enum { POSITION_OPEN, POSITION_WON, POSITION_LOST } PositionStatus;

/* The game must be a puzzle, and not busy. Both are written in full, so that they can be compared.
 */
void position_of(Position *position, Problem *problem, const Game *game);

/* A won position may still need the walk to the flag. An open one may be lost all the same. */
PositionStatus position_status(const Position *position, const Problem *problem);

/* Locks a piece while the climber is in any one of `stands`, clears, and lets the climber walk. */
void position_after(Position *after, const Position *before, const Problem *problem,
                    const Cells *cells, const Region *climber_cells);

/* Of an open position; the lower, the sooner it is worth a try. */
int position_rank(const Position *position, const Problem *problem);

uint64_t position_hash(const Position *position, const Problem *problem);

/* The cubes, the flag if there is one, and the climber unless that is NULL. */
void position_obstacles(Bitboard *obstacles, const Position *position, const Problem *problem,
                        const Cell *climber);
