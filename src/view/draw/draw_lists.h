/* One frame, as lists for the renderer: a backdrop or scenery, a Scene for each well, and over
 * those the canvases of the HUD and the menus.
 *
 * A canvas is in screen space, and is drawn in the order in which things are added. `live` is drawn
 * over `still`. A canvas takes a new draw call at each change between cubes and quads, so putting
 * them on different canvases saves calls. */
#pragma once

#include "view/draw/scene.h"
#include "view/draw/scenery.h"
#include "view/text/font.h"

enum { MAX_QUADS = 16384, MAX_CUBE_INSTANCES = 8192, MAX_BATCHES = 32, MAX_SCENES = 8 };

/* It has no padding, so that lists can be compared as bytes. */
typedef struct {
    Point at;
    uint16_t u, v; /* in the font's atlas, in texels */
    Colour colour;
    float outside[4]; /* pixels outside each of four edges; alpha fades to 0 at 1 */
} Vertex;

typedef enum { BATCH_QUADS, BATCH_CUBES } BatchKind;

/* One draw call. */
typedef struct {
    BatchKind kind;
    int first, count;
    Rect clip;
    Projection projection; /* for cubes: a parallel one */
} Batch;

typedef struct {
    Font *font;
    Rect clip;           /* for what is added from now on */
    bool muted;          /* nothing is added, so that drawing only measures */
    int cut_lines;       /* of text that did not fit its width */
    int stand_ins;       /* for characters that cannot be drawn */
    float smallest_text; /* in pixels */
    int batch_count, quad_count, cube_count;
    Batch batches[MAX_BATCHES];
    Vertex vertices[4 * MAX_QUADS];
    Cube cubes[MAX_CUBE_INSTANCES];
} Canvas;

typedef struct {
    Colour top, bottom, halo;
} Backdrop;

/* Several megabytes, mostly never touched. Allocate it zeroed, and call draw_lists_init. */
typedef struct {
    int width, height;
    Backdrop backdrop; /* if there is no scenery */
    Scenery scenery;
    CubeMaterial material; /* for the scenes that are added from now on */
    int scene_count;
    Scene scenes[MAX_SCENES];
    bool has_patterns; /* some cubes have them, whatever the options say */
    Canvas backing;    /* the cards that the HUD stands on */
    Canvas still, live;
    Font font;
} DrawLists;

/* True unless it is a glyph, or has edges for the shader to smooth. */
static inline bool quad_is_plain(const Vertex corners[4])
{
    return corners[0].u == corners[2].u && corners[0].outside[0] == 0 && corners[2].outside[0] == 0;
}

void draw_lists_init(DrawLists *lists);
void draw_lists_free(DrawLists *lists);
void draw_lists_begin(DrawLists *lists, int width, int height);

/* Adds an empty scene, with the still canvas's present clip. */
Scene *draw_lists_add_scene(DrawLists *lists, const Projection *projection, Rect viewport);

/* The part of the window that the scenery fills behind that scene. Together the parts fill all of
 * it. */
Rect draw_lists_area(const DrawLists *lists, int scene);

/* The corners go round the quad. A full canvas drops what does not fit. */
void canvas_quad(Canvas *canvas, const Vertex corners[4]);
void canvas_cube(Canvas *canvas, const Projection *projection, const Cube *cube);

/* Copies only as much as is in use. */
void canvas_copy(Canvas *copy, const Canvas *canvas);
