/* The climber: a figure of one cell that walks on the settled cubes, and never above the rim. */
#pragma once

#include "well/piece.h"

#define FIRST_FACING ((Cell){0, 0, 1})

typedef struct {
    Pose pose;    /* the pivot is its cell's centre, and its own +z is the way that it faces */
    bool steered; /* it has the controls, and the piece waits above the rim */

    /* A step takes it to its new cell at once, and then lasts so many ticks more. */
    int ticks_left;
    bool walk_waits, switch_waits; /* pressed meanwhile; they are made in this order */
    Command next_walk;
} Climber;

/* Upright in that cell, facing along a horizontal unit step. */
Pose climber_pose(Cell cell, Cell facing);

static inline Cell climber_cell(const Climber *climber)
{
    Cell pivot = climber->pose.pivot;
    return (Cell){pivot.x / 2, pivot.y / 2, pivot.z / 2};
}

/* Where a figure comes to rest if it is let go in that free cell. */
Cell climber_fall(const Grid *grid, Cell cell);

/* Where one step leads: up one cube if there is headroom, or down any number. A step that cannot
 * be made leads to `from`. */
Cell climber_step(const Grid *grid, Cell from, Cell step);

/* Whether one of the cubes lies right on top of one of the figures. */
bool cubes_rest_on_actors(const Cells *actors, const Cells *cubes);
