/* The plinth, walls and grid lines that the well and the Corners board share. */
#pragma once

#include "view/draw_lists.h"
#include "view/theme.h"

/* A wall, seen from inside the well. */
typedef struct {
    Cell corner, along, inward;
    int length;
} Wall;

void board_walls(Cell well, Wall walls[4]);

/* How brightly a side is lit, from 0 to 1. As for cubes, the light comes from the player's left. */
float board_light(const Projection *projection, vec3s normal);

void board_plinth(Canvas *canvas, const Projection *projection, const Theme *theme, Cell well,
                  float pixel);

/* The lines round the cells of a rectangle, whose sides each run along one axis. */
void board_grid(Canvas *canvas, const Projection *projection, vec3s corner, Cell a, Cell b,
                float width, Colour colour);

/* Sorts the coordinates 0 to count - 1 from farthest to nearest to the eye. Cubes drawn in that
 * order along every axis overlap correctly. */
void board_order(int *order, int count, float eye);
