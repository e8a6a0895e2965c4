/* Integer vectors. Space is right-handed with y up; y = 0 lies on the floor of the well. */
#pragma once

#include "base/hash.h"
#include "base/numbers.h"

#include <stdbool.h>

enum { MAX_CUBES = 5 };

typedef struct {
    int x, y, z;
} Cell;

/* The cells of one polycube (a shape made of cubes). */
typedef struct {
    int count;
    Cell at[MAX_CUBES];
} Cells;

/* Both corners are inclusive. */
typedef struct {
    Cell min, max;
} Box;

#define CELL_UP ((Cell){0, 1, 0})
#define CELL_DOWN ((Cell){0, -1, 0})

static inline Cell cell_add(Cell a, Cell b)
{
    return (Cell){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Cell cell_sub(Cell a, Cell b)
{
    return (Cell){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Cell cell_scale(Cell a, int factor)
{
    return (Cell){a.x * factor, a.y * factor, a.z * factor};
}

static inline int cell_dot(Cell a, Cell b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Cell cell_cross(Cell a, Cell b)
{
    return (Cell){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

Box cells_box(const Cells *cells);
Cells cells_shifted(const Cells *cells, Cell offset);
bool cells_contain(const Cells *cells, Cell cell);

/* The same cells, in any order. */
bool cells_equal(const Cells *a, const Cells *b);

/* Whether the two share a cell or a face. */
bool cells_touch(const Cells *a, const Cells *b);

/* How many cells the box spans along each axis. */
Cell box_size(Box box);

static inline uint64_t hash_cell(uint64_t hash, Cell cell)
{
    return hash_mix(hash, (uint64_t)cell.x << 16 | (uint64_t)cell.y << 8 | (uint64_t)cell.z);
}
