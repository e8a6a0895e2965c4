/* The climber of Climb puzzles: a character, one cell in size, that walks on the settled cubes and
 * stays below the rim. The climber and its flag are together called the actors. */
#pragma once

#include "well/piece.h"

#define FIRST_FACING ((Cell){0, 0, 1})

typedef struct {
    Pose pose;    /* the pivot is the centre of its cell; it faces along its own +z */
    bool steered; /* the player controls it, while the piece waits above the rim */

    /* A step moves the climber to its new cell at once, then keeps it busy for this many ticks. */
    int ticks_left;
    bool walk_waits, switch_waits; /* pressed during a step; the walk happens first */
    Command next_walk;
} Climber;

/* The pose of a climber standing in `cell`. `facing` is a horizontal unit vector. */
Pose climber_pose(Cell cell, Cell facing);

static inline Cell climber_cell(const Climber *climber)
{
    Cell pivot = climber->pose.pivot;
    return (Cell){pivot.x / 2, pivot.y / 2, pivot.z / 2};
}

/* Where an actor comes to rest if it is released in this empty cell. */
Cell climber_fall(const Grid *grid, Cell cell);

/* The cell that one step leads to: up one cube if there is headroom, or down any distance. Returns
 * `from` if the step is blocked. */
Cell climber_step(const Grid *grid, Cell from, Cell step);

/* Whether any of the cubes lies directly on top of an actor. */
bool cubes_rest_on_actors(const Cells *actors, const Cells *cubes);
