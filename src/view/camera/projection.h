/* Projects world space onto the screen, in framebuffer pixels from the top left. */
#pragma once

#include "view/rect.h"
#include "view/space.h"

typedef struct {
    vec3s eye, right, up, back;
    float focal;              /* pixels for one unit, at a distance of one */
    float centre_x, centre_y; /* where the line of sight meets the screen */
    int parallel;             /* no perspective: `focal` holds at any distance */
} Projection;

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
