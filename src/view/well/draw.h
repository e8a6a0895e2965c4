/* The steps of well_view_draw, in order. Only this folder uses them. */
#pragma once

#include "view/board_geometry.h"
#include "view/well/well_view.h"

/* The walls whose inside faces the eye: the two far ones, or from above all four. */
int well_far_walls(const WellDrawContext *context, Wall walls[4]);

/* On the still canvas. */
void draw_well(const WellDrawContext *context);
void draw_stack(const WellDrawContext *context);

/* On the live canvas, flat things first so that they share a draw call. */
void draw_rim(const WellDrawContext *context);
void draw_flat_effects(const WellDrawContext *context);
void draw_target(const WellDrawContext *context);
void draw_flag(const WellDrawContext *context);
void draw_climber_mark(const WellDrawContext *context);
void draw_landing(const WellDrawContext *context);
void draw_cube_effects(const WellDrawContext *context);
void draw_climber(const WellDrawContext *context);
void draw_piece(const WellDrawContext *context);

/* A line round the well at that height. */
void draw_ring(const WellDrawContext *context, float y, float width, Colour colour);
