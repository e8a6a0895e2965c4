/* One frame, as lists for the renderer: quads in screen space, and cubes in world space.
 *
 * Everything is drawn in the order in which it is added, so add far things first. A frame has two
 * canvases. The renderer caches the picture of `still`, and redraws it only when its lists change.
 * `live` is drawn over that every frame. Where a still cube hides a live quad or cube, the live
 * one's `through` gives its opacity. */
#pragma once

#include "view/colour.h"
#include "view/font.h"
#include "view/projection.h"

enum { MAX_QUADS = 16384, MAX_CUBE_INSTANCES = 8192, MAX_BATCHES = 32 };

/* Vertex and Cube have no padding, so that lists can be compared as bytes. */
typedef struct {
    Point at;
    uint16_t u, v; /* in the font's atlas, in texels */
    Colour colour;
    float through;
    float outside[4]; /* pixels outside each of four edges; alpha fades to 0 at 1 */
} Vertex;

typedef struct {
    vec3s centre;
    float size;
    float rotation[4]; /* a quaternion */
    Colour colour;
    uint32_t neighbours; /* see NEIGHBOUR: they hide faces, and darken creases */
    uint8_t glow;        /* how much light and shade are washed out */
    uint8_t pattern;     /* from 1 to PALETTE_SIZE, or 0 for none */
    uint8_t through;
    uint8_t squash; /* the share of its height that is removed */
} Cube;

/* The bit for a cube at that offset, each part from -1 to 1, in the cube's own frame. */
#define NEIGHBOUR(x, y, z) (UINT32_C(1) << (13 + (x) + 9 * (y) + 3 * (z)))

typedef enum {
    BATCH_QUADS,
    BATCH_CUBES,
    BATCH_GLASS, /* see-through cubes, which go behind the solid ones and hide nothing */
} BatchKind;

/* One draw call. */
typedef struct {
    BatchKind kind;
    int first, count;
    Rect clip;
    Projection projection;
} Batch;

typedef struct {
    Font *font;
    Rect clip;     /* for what is added from now on */
    float through; /* likewise, for quads */
    int batch_count, quad_count, cube_count;
    Batch batches[MAX_BATCHES];
    Vertex vertices[4 * MAX_QUADS];
    Cube cubes[MAX_CUBE_INSTANCES];
} Canvas;

typedef struct {
    Colour top, bottom, halo;
    float halo_x; /* across the window, from 0 to 1 */
} Backdrop;

/* Several megabytes, mostly never touched. Allocate it zeroed, and call draw_lists_init. */
typedef struct {
    int width, height;
    Backdrop backdrop;
    Canvas still, live;
    Font font;
} DrawLists;

void draw_lists_init(DrawLists *lists);
void draw_lists_begin(DrawLists *lists, int width, int height);

/* The corners go round the quad. A full canvas drops what does not fit. */
void canvas_quad(Canvas *canvas, const Vertex corners[4]);
void canvas_cube(Canvas *canvas, BatchKind kind, const Projection *projection, const Cube *cube);

/* Copies the lists into `copy`. Returns false if they were already the same. */
bool canvas_copy_if_changed(Canvas *copy, const Canvas *canvas);
