/* The steps of well_view_draw. Only this folder uses them. */
#pragma once

#include "view/well/well_view.h"

/* The drawing order of live cubes. Hints and targets have 0, and so lie over the ghost. Nothing
 * lies over the piece, except the frame of another's piece or ghost that it hides. */
enum { ORDER_GAP = -2, ORDER_GHOST, ORDER_OUTLINE = 1, ORDER_PIECE, ORDER_HIDDEN };

/* A wall, seen from inside the well: `along` × up points inward. */
typedef struct {
    vec3s corner, along, inward;
    float length;
} Wall;

Wall well_wall(const WellDrawContext *context, int index);

/* Where the walls end in the picture: at the rim or, in the close view, perhaps below it. */
float well_drawn_height(const WellDrawContext *context);

/* From 0, rising to 1 as the rim comes into the picture. */
float well_rim_shown(const WellDrawContext *context);

/* The foot of the well's upright edge that is farthest to the left (-1) or right (1) on screen. */
vec3s well_side_corner(const WellDrawContext *context, int side);

/* A corner of a ring round the well at that height, `spread` outside its walls. Indexes wrap. */
vec3s well_ring_corner(const WellDrawContext *context, int index, float y, float spread);

/* Whether to warn that a drop now would end the game. */
static inline bool shows_fatal(const WellDrawContext *context)
{
    return context->forecast.fatal && !context->view->bare;
}

/* The piece's own, or red while its drop is fatal, unless the colour tells whose it is. */
Colour piece_colour(const WellDrawContext *context);

/* From 0, rising to 1 as a cube at `centre` comes between the eye and the point. */
float cube_covers(const WellDrawContext *context, vec3s centre, vec3s point);

/* The same for the piece and those cells. */
float piece_covers(const WellDrawContext *context, const Cells *cells);

/* Just above the piece, on the screen. */
Point piece_top(const WellDrawContext *context);

/* How much of the lock delay has run. */
float lock_progress(const Game *game);

/* A small cube in the middle of a cell where the piece should go. */
Cube mark_core(vec3s centre, Colour colour);

/* The NEIGHBOUR bits of a cell. With `on_floor`, everything below layer 0 counts as a cube. */
uint32_t grid_neighbours(const Grid *grid, Cell cell, bool on_floor);

void draw_well(const WellDrawContext *context);
void draw_rim(const WellDrawContext *context);
void draw_incoming(const WellDrawContext *context);
void draw_stack(const WellDrawContext *context);
void draw_target(const WellDrawContext *context);
void draw_climber_and_flag(const WellDrawContext *context);
void draw_landing(const WellDrawContext *context);
void draw_hint(const WellDrawContext *context);
void draw_aim(const WellDrawContext *context);
void draw_piece(const WellDrawContext *context);
void draw_badge(const WellDrawContext *context);
void draw_pointed(const WellDrawContext *context);
void draw_meetings(const WellDrawContext seats[MAX_SEATS]);
void draw_effects(const WellDrawContext *context);
