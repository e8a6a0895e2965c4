/* A 3D scene, as lists of cubes and faces in world space. Nothing in the lists is projected, sorted
 * or culled: the renderer does that.
 *
 * The renderer caches its picture of the still lists until they or the view change, so put whatever
 * moves in the live lists. Live things do not hide each other, and cast no shadow. */
#pragma once

#include "view/camera/projection.h"
#include "view/colour.h"

#include <stb_ds.h>

/* Cube and Face have no padding, so that lists can be compared as bytes. */
typedef struct {
    vec3s centre, size;
    float rotation[4]; /* a quaternion */
    Colour colour;
    Colour edge;         /* of a line round the polycube; solid cubes have none */
    uint32_t neighbours; /* NEIGHBOUR bits, for hidden faces and ambient occlusion */
    uint8_t glow;        /* how much light and shade are washed out */
    uint8_t pattern;     /* from 1 to PALETTE_SIZE, or 0 for none */
    uint8_t through;     /* if live: how strongly it shows, dim and dashed, through a solid cube */
    uint8_t edge_gap;    /* the share of each edge that is left out, which leaves corner brackets */
    uint8_t frame;       /* if see-through: the share of a side taken by a bold line on each edge */
    int8_t order;        /* if see-through: a higher one is drawn on top, at any distance */
    uint8_t unused[2];
} Cube;

/* The bit for a cube at that offset, each part from -1 to 1, in the cube's own frame. */
#define NEIGHBOUR(x, y, z) (UINT32_C(1) << (13 + (x) + 9 * (y) + 3 * (z)))

enum {
    FACE_ONE_SIDED = 1 << 0, /* it is seen only from the side of a × b */
    FACE_GRID = 1 << 1,      /* it has a line at every cell, and not only round its edge */
};

/* A flat rectangle from `corner` along `a` and `b`. With a `b` of zero it is a line. */
typedef struct {
    vec3s corner, a, b;
    Colour fill, line;
    float line_width; /* in fine lines: see SceneView */
    uint8_t fade;     /* the share of `b`, at its far end, over which it fades to nothing */
    uint8_t blur;     /* of its edge, as a share of a cell */
    uint8_t flags;
    uint8_t through; /* if live: its opacity where a solid cube hides it */
} Face;

/* What the cubes seem to be made of. Each number is a change from the plain look, which is {0}. */
typedef struct {
    float bevel; /* more width, as a share of a side */
    float seam;  /* lightens the seams; at 1 they are gone, and above that they shine */
    float gloss; /* more rim light, or at -1 none */
    float inset; /* darkens a panel in the middle of each face, or lightens it; only at high quality
                  */
    float warmth; /* of the key light: toward amber or, if negative, toward blue */
} CubeMaterial;

/* Where a well stands in the scenery. */
typedef struct {
    vec3s origin;                /* of the voxels, in cells */
    float voxel;                 /* its size in cells, or 0 if there is no scenery */
    vec3s clear_low, clear_high; /* in voxels: whatever would hide this box is cut away */
    float opaque_top;            /* in voxels: up to here the far walls hide what is behind them */
    int shows_landmark;          /* the clear box is round the landmark, or moving there */
} SceneryAnchor;

static inline vec3s anchor_to_cells(const SceneryAnchor *anchor, vec3s voxels)
{
    return v3_along(anchor->origin, voxels, anchor->voxel);
}

static inline vec3s anchor_to_voxels(const SceneryAnchor *anchor, vec3s cells)
{
    return glms_vec3_divs(glms_vec3_sub(cells, anchor->origin), anchor->voxel);
}

typedef struct {
    Projection projection;
    Rect clip;
    float fine_line; /* its width in pixels */
    float dim_below; /* solid cubes darken with depth below this height */
    CubeMaterial material;
    SceneryAnchor anchor;
} SceneView;

/* The lists are stb_ds arrays. */
typedef struct {
    SceneView view;
    Cube *solid, *glass;
    Face *walls; /* behind all the rest */
    Face *faces;
    Cube *live_cubes;
    Face *live_faces;
} Scene;

/* Empties an stb_ds array, and keeps its memory. */
#define ARRAY_CLEAR(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)

/* An upright cube of full size. */
Cube cube_at(vec3s centre, Colour colour);

Face face_filled(vec3s corner, vec3s a, vec3s b, Colour fill);
Face face_outline(vec3s corner, vec3s a, vec3s b, float width, Colour line);
Face face_line(vec3s from, vec3s to, float width, Colour line);

/* A level square about a point. */
Face face_tile(vec3s centre, float side, Colour fill);

/* Makes room for any well, so that the lists do not grow in the middle of a game. */
void scene_init(Scene *scene);

/* Empties the lists, and keeps their memory. */
void scene_clear(Scene *scene);
void scene_free(Scene *scene);
