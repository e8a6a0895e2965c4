/* Small pictures made of cubes, on a canvas. */
#pragma once

#include "view/draw_lists.h"
#include "view/theme.h"

/* A box of cells, fitted to a part of the screen and seen from the right, above and in front. */
typedef struct {
    Projection projection;
    vec3s origin;
    float scale;
} Thumbnail;

/* The angles are in degrees. Thumbnails with the same angles share a draw call. */
Thumbnail thumbnail_new(Cell size, Rect box, float yaw, float pitch);

/* For canvas_cube. Rising coordinates go from far to near, so add the cubes in that order. */
Cube thumbnail_cube(const Thumbnail *thumbnail, Cell cell, Colour colour);

/* A puzzle as it starts. */
void thumbnail_draw(Canvas *canvas, const Theme *theme, const Rules *rules, Rect box);
