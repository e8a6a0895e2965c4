/* Projects world space onto the screen, in framebuffer pixels from the top left. */
#pragma once

#include "view/space.h"

typedef struct {
    float x, y, w, h;
} Rect;

typedef struct {
    float x, y;
} Point;

typedef struct {
    vec3s eye, right, up, back;
    float focal;              /* pixels for one unit, at a distance of one */
    float centre_x, centre_y; /* where the line of sight meets the screen */
    int parallel;             /* no perspective: `focal` holds at any distance */
} Projection;

static inline Point at(float x, float y)
{
    return (Point){x, y};
}

static inline bool rect_contains(Rect rect, float x, float y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

/* One cell of a grid over the rectangle, counted along its rows. */
static inline Rect rect_cell(Rect rect, int columns, int rows, int index)
{
    int row = index / columns;
    float w = rect.w / (float)columns;
    float h = rect.h / (float)rows;
    return (Rect){rect.x + (float)(index % columns) * w, rect.y + (float)row * h, w, h};
}

/* A projection at the origin that looks down by `pitch`, from the side that `yaw` gives: 0 is +z,
 * and it grows anticlockwise seen from above. The axes come from the angles, so no pitch can flip
 * them. */
Projection projection_aimed(float yaw, float pitch);

Point project_point(const Projection *projection, vec3s point);

/* Whether the eye is on the side of a plane that its normal points to. */
bool projection_sees_front(const Projection *projection, vec3s point, vec3s normal);

/* The pixels that one unit covers there. */
float projection_scale(const Projection *projection, vec3s point);

/* World space to clip space, for a framebuffer of that size. */
mat4s projection_matrix(const Projection *projection, int width, int height);
