/* Small pictures made of cubes, on a canvas. */
#pragma once

#include "view/draw/draw_lists.h"

/* A box of cells, fitted to a part of the screen and seen from the right, above and in front. */
typedef struct {
    Projection projection;
    vec3s origin;
    float scale;
} Diorama;

/* The angles are in degrees. Dioramas with the same angles share a draw call. */
Diorama diorama_new(Cell size, Rect box, float yaw, float pitch);

/* For canvas_cube. Rising coordinates go from far to near, so add the cubes in that order. */
Cube diorama_cube(const Diorama *diorama, Cell cell, Colour colour);
