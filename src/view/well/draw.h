/* The steps of well_view_draw. Only this folder uses them. */
#pragma once

#include "view/well/well_view.h"

/* A wall, seen from inside the well: `along` × up points inward. */
typedef struct {
    vec3s corner, along, inward;
    float length;
} Wall;

Wall well_wall(const WellDrawContext *context, int index);

/* Where the walls end in the picture: at the rim or, in the close view, perhaps below it. */
float well_drawn_height(const WellDrawContext *context);

/* A line round the well at that height, `spread` outside its walls. */
void draw_ring(const WellDrawContext *context, float y, float spread, float width, Colour colour);

/* The NEIGHBOUR bits of a cell. With `on_floor`, everything below layer 0 counts as a cube. */
uint32_t grid_neighbours(const Grid *grid, Cell cell, bool on_floor);

void draw_well(const WellDrawContext *context);
void draw_stack(const WellDrawContext *context);
void draw_target(const WellDrawContext *context);
void draw_climber_and_flag(const WellDrawContext *context);
void draw_landing(const WellDrawContext *context);
void draw_hint(const WellDrawContext *context);
void draw_aim(const WellDrawContext *context);
void draw_piece(const WellDrawContext *context);
void draw_effects(const WellDrawContext *context);
