/* An Area is a bitboard: a set of cells on the 14x14 board, which lies in the plane y = 0. Column a
 * is x = 0, and row 1 is the nearest, z = 13. */
#pragma once

#include "well/cell.h"

enum { CORNERS_SIZE = 14, AREA_WORDS = 4, AREA_LANE = 16 };

/* Each word holds four rows in lanes of 16 bits. Row z is lane z / 4 of word z % 4, so that its
 * neighbouring rows are in the same lane of the neighbouring words. `(Area){0}` is empty. */
typedef struct {
    uint64_t words[AREA_WORDS];
} Area;

#define AREA_BOARD                                                                                 \
    ((Area){{0x3FFF3FFF3FFF3FFF, 0x3FFF3FFF3FFF3FFF, 0x3FFF3FFF3FFF, 0x3FFF3FFF3FFF}})

static inline bool area_on_board(Cell c)
{
    return c.y == 0 && c.x >= 0 && c.x < CORNERS_SIZE && c.z >= 0 && c.z < CORNERS_SIZE;
}

static inline uint64_t area_bit(Cell c)
{
    return (uint64_t)1 << (c.z / AREA_WORDS * AREA_LANE + c.x);
}

/* Safe for any cell, even off the board. */
static inline bool area_has(Area area, Cell cell)
{
    return area_on_board(cell) && (area.words[cell.z % AREA_WORDS] & area_bit(cell));
}

/* The cells must be on the board. */
static inline Area area_of(const Cells *cells)
{
    Area area = {0};
    for (int i = 0; i < cells->count; i++)
        area.words[cells->at[i].z % AREA_WORDS] |= area_bit(cells->at[i]);
    return area;
}

static inline Area area_union(Area a, Area b)
{
    for (int i = 0; i < AREA_WORDS; i++) a.words[i] |= b.words[i];
    return a;
}

static inline Area area_intersection(Area a, Area b)
{
    for (int i = 0; i < AREA_WORDS; i++) a.words[i] &= b.words[i];
    return a;
}

static inline Area area_without(Area a, Area b)
{
    for (int i = 0; i < AREA_WORDS; i++) a.words[i] &= ~b.words[i];
    return a;
}

static inline bool area_empty(Area a)
{
    return !(a.words[0] | a.words[1] | a.words[2] | a.words[3]);
}

static inline bool area_overlaps(Area a, Area b)
{
    return !area_empty(area_intersection(a, b));
}

/* The next four may set bits beyond the board's edge, so intersect their result with another
 * area. */

/* The cells to the left and right of these. */
static inline Area area_beside(Area a)
{
    for (int i = 0; i < AREA_WORDS; i++) a.words[i] = a.words[i] << 1 | a.words[i] >> 1;
    return a;
}

/* The cells in front of and behind these. */
static inline Area area_front_and_back(Area a)
{
    const uint64_t *w = a.words;
    return (Area){{w[3] << AREA_LANE | w[1], w[0] | w[2], w[1] | w[3], w[2] | w[0] >> AREA_LANE}};
}

/* These cells, and those that share an edge with one. */
static inline Area area_grown(Area a)
{
    return area_union(a, area_union(area_beside(a), area_front_and_back(a)));
}

static inline Area area_diagonals(Area a)
{
    return area_beside(area_front_and_back(a));
}

/* How many bits are set in each group of four. */
static inline uint64_t area_nibble_counts(uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555;
    return (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
}

static inline int area_count(Area a)
{
    uint64_t bytes = 0;
    for (int i = 0; i < 2; i++) {
        uint64_t nibbles = area_nibble_counts(a.words[i]) + area_nibble_counts(a.words[i + 2]);
        bytes += (nibbles & 0x0F0F0F0F0F0F0F0F) + (nibbles >> 4 & 0x0F0F0F0F0F0F0F0F);
    }
    return (int)(bytes * 0x0101010101010101 >> 56);
}

/* Removes one cell from the area and gives it in `cell`. Returns false if the area is empty. */
static inline bool area_take(Area *area, Cell *cell)
{
    for (int i = 0; i < AREA_WORDS; i++) {
        uint64_t word = area->words[i];
        if (!word) continue;
        area->words[i] &= word - 1;
        int bit = area_count((Area){{~word & (word - 1)}});
        *cell = (Cell){bit % AREA_LANE, 0, bit / AREA_LANE * AREA_WORDS + i};
        return true;
    }
    return false;
}

/* The cells c for which c + offset is in the area. The offset's x and z run from 0 to 4. The result
 * may have bits beyond the board's edge. */
static inline Area area_shifted_back(Area area, Cell offset)
{
    Area seen;
    for (int i = 0; i < AREA_WORDS; i++) {
        int row = i + offset.z;
        seen.words[i] = area.words[row % AREA_WORDS] >> (row / AREA_WORDS * AREA_LANE + offset.x);
    }
    return seen;
}
