/* The parts of a stage's picture, in the order in which stage_draw paints them. */
#ifndef WELLFALL_VIEW_DRAW_H
#define WELLFALL_VIEW_DRAW_H

#include "view/furniture.h"
#include "view/stage.h"

/* The walls whose inside faces the eye: the two far ones, or from above all four. */
int far_walls(const Shot *shot, Wall walls[4]);

/* On the still canvas. */
void draw_well(const Shot *shot);
void draw_stack(const Shot *shot);

/* On the live canvas, flat things first so that they share a draw call. */
void draw_rim(const Shot *shot);
void draw_flat_effects(const Shot *shot);
void draw_target(const Shot *shot);
void draw_flag(const Shot *shot);
void draw_climber_mark(const Shot *shot);
void draw_landing(const Shot *shot);
void draw_cube_effects(const Shot *shot);
void draw_climber(const Shot *shot);
void draw_piece(const Shot *shot);

/* A line round the well at that height. */
void draw_ring(const Shot *shot, float y, float width, Colour colour);

#endif
