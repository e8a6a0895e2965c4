/* The landscape of one frame, as the renderer takes it. It has a camera of its own and is drawn
 * before the wells, so it can never hide one. Its unit is one voxel. */
#pragma once

#include "view/colour.h"
#include "view/projection.h"
#include "view/voxels.h"

/* It is fixed in the window. Places are in heights of the window, from the middle of its top. */
typedef struct {
    Colour top, horizon, bottom;
    Colour sun;
    float sun_x, sun_y, sun_radius;
    float planet; /* 1 shades the sun's disc as a banded ball */
    float stars, aurora;
    Colour ridge;                   /* of the far silhouettes; its alpha is their strength */
    float ridge_height, ridge_step; /* the most that they rise, and the width of a step */
    float ridge_roughness;          /* 1 gives each step a height of its own */
} Sky;

typedef struct {
    Colour sun, shade; /* each multiplies a cube's own colour, and 128 leaves that as it is */
    Cell toward_sun;   /* x and z from -1 to 1, and y 1 or 2 */
    float haze;        /* the share of the sky's colour in the farthest cubes */
} Daylight;

/* A colour of the palette that gives light, from 0xRRGGBB. */
#define LAMP(rgb)                                                                                  \
    {                                                                                              \
        (rgb) >> 16, (rgb) >> 8 & 255, (rgb)&255, 0                                                \
    }

static inline bool colour_is_lamp(Colour colour)
{
    return colour.a == 0;
}

/* It has no padding, so that it can be compared as bytes. */
typedef struct {
    const Voxels *voxels; /* NULL for none */
    const Colour *palette;
    const Sky *sky;
    const Daylight *light;
    int version; /* changes whenever the voxels do */

    Projection projection;
    float voxel_cells; /* if not 0, it is in the well's own space at this scale, and can hide it */
    float wave_radius, wave_light; /* a ring of light that runs out from the middle */
    float lamp_glow, danger;       /* from 0 to 1 */
    float calm;                    /* how far it fades into the sky behind the well */
    float calm_reach;              /* in voxels */
} Scenery;
