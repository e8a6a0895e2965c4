/* What cubes stand on and between, for the well and for the Corners table alike. */
#pragma once

#include "view/draw_lists.h"
#include "view/theme.h"

/* A wall, seen from inside the well. */
typedef struct {
    Cell corner, along, inward;
    int length;
} Wall;

void board_walls(Cell well, Wall walls[4]);

/* From 0 to 1: more for a side that is turned toward the player's left, as the cubes are lit. */
float board_light(const Projection *projection, vec3s normal);

void board_plinth(Canvas *canvas, const Projection *projection, const Theme *theme, Cell well,
                  float pixel);

/* The lines round the cells of a rectangle, whose sides each run along one axis. */
void board_grid(Canvas *canvas, const Projection *projection, vec3s corner, Cell a, Cell b,
                float width, Colour colour);

/* The coordinates from 0 to count - 1, from the farthest from the eye to the nearest. Cubes that
 * are painted in that order along every axis hide each other rightly. */
void board_order(int *order, int count, float eye);
