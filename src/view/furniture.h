/* What cubes stand on and between, for the well and for the Corners table alike. */
#ifndef WELLFALL_VIEW_FURNITURE_H
#define WELLFALL_VIEW_FURNITURE_H

#include "view/scene.h"
#include "view/theme.h"

/* A wall, seen from inside the well. */
typedef struct {
    Cell corner, along, inward;
    int length;
} Wall;

void furniture_walls(Cell well, Wall walls[4]);

/* From 0 to 1: more for a side that is turned toward the player's left, as the cubes are lit. */
float furniture_light(const Lens *lens, vec3s normal);

void furniture_plinth(Canvas *canvas, const Lens *lens, const Theme *theme, Cell well, float pixel);

/* The lines round the cells of a rectangle, whose sides each run along one axis. */
void furniture_grid(Canvas *canvas, const Lens *lens, vec3s corner, Cell a, Cell b, float width,
                    Colour colour);

/* The coordinates from 0 to count - 1, from the farthest from the eye to the nearest. Cubes that
 * are painted in that order along every axis hide each other rightly. */
void furniture_order(int *order, int count, float eye);

#endif
