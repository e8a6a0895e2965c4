/* A World as the renderer takes it. Each well stands in this scenery, and sees it through its own
 * camera. Its unit is one voxel, whose size in cells depends on the well. */
#pragma once

#include "view/draw/life.h"
#include "view/draw/scene.h"
#include "view/draw/voxels.h"

enum {
    WELL_VOXELS = 25, /* across the longer side of any well */
    CLEAR_MARGIN = 2, /* voxels round the well that are kept in sight too */
    BEYOND_SCALE = 4, /* a voxel of the far land is this many times as large */
};

typedef struct {
    Colour top, horizon, bottom; /* the far land fades into the horizon's colour */
    Colour sun;
    float sun_degrees; /* its radius */
    float stars;       /* their brightness, from 0 to 1 */
} Sky;

typedef struct {
    Colour sun, shade; /* each multiplies a cube's own colour, and 128 leaves that as it is */
    float slope;       /* the sun's rise for each step along -x: 0.3 to 2 */
    float haze_voxels; /* the distance at which the haze hides about half */
} Daylight;

/* The sea, sand or cloud that runs out to the horizon. From underneath it is not seen. */
typedef struct {
    Colour near, far; /* as in a palette, so they may be water; {0} for none */
    float level;
    float mist; /* the height of the band above it in which things fade out */
} Ground;

typedef struct {
    const Colour *palette;
    Sky sky;
    Daylight light;
    Ground ground;
    int floor;         /* the height at which the well stands */
    int keel;          /* under this height the land tapers in, and is hidden from above */
    float water_level; /* the top of the water that mirrors the world */
} SceneryLook;

/* Colours of a palette, from 0xRRGGBB: one that gives light, and one that reflects. */
#define WITH_ALPHA(rgb, alpha)                                                                     \
    {                                                                                              \
        (rgb) >> 16, (rgb) >> 8 & 255, (rgb)&255, alpha                                            \
    }
#define LAMP(rgb) WITH_ALPHA(rgb, 0)
#define WET(rgb) WITH_ALPHA(rgb, 128)

static inline bool colour_is_lamp(Colour colour)
{
    return colour.a == 0;
}

static inline bool colour_is_wet(Colour colour)
{
    return colour.a == 128;
}

static inline bool ground_exists(const Ground *ground)
{
    return ground->near.a != 0;
}

static inline bool ground_is_over(const Ground *ground, vec3s eye)
{
    return ground_exists(ground) && eye.y < ground->level;
}

/* It lies on the same side as the wells' key light: on the left of the first view. */
static inline vec3s daylight_toward_sun(const Daylight *light)
{
    return glms_vec3_normalize(v3(-1, light->slope, 0.4F));
}

/* A patch of the sky, by the directions of its corners. Later ones are laid over earlier ones. */
typedef struct {
    vec3s corners[4];
    Colour colours[4];
} SkyQuad;

/* Where the camera goes when it leaves the well for the landmark. */
typedef struct {
    float amount; /* from 0, at the well, to 1 */
    float yaw, pitch;
    vec3s low, high; /* of what it frames, and keeps clear */
} Showcase;

/* It has no padding, so that it can be compared as bytes. */
typedef struct {
    const SceneryLook *look; /* NULL for no scenery */
    const Voxels *land, *landmark, *beyond;
    const SkyQuad *sky; /* an stb_ds array */
    int land_version;   /* changes with the look, the land, the far land or the sky */
    int landmark_version;
    vec3s landmark_offset;

    vec3s wave_light; /* of a ring that runs out from the well */
    float wave_radius;
    float lamp_glow, danger; /* from 0 to 1 */
    Showcase showcase;

    /* Changes to the fields from here on do not redraw the cached picture of the land. */
    const Life *life;
    int life_version;
    float seconds;   /* for the ripples on water */
    vec3s building;  /* where cleared cubes fly to */
    int takes_cubes; /* whether they do */
} Scenery;

/* Places a well of that size in the scenery, scaled so that `span` cells are WELL_VOXELS. Any
 * scenery that would hide it, up to `height`, is cut away. */
SceneryAnchor scenery_anchor(const Scenery *scenery, Cell well, int span, float height);

/* The well's own projection, blended toward a view of the landmark by the showcase's amount. */
Projection scenery_aim(const Scenery *scenery, const SceneryAnchor *anchor, Projection projection,
                       Rect viewport);
