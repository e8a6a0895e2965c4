/* Paints a canvas into whatever framebuffer is bound: one draw call for each batch. */
#pragma once

#include "render/program.h"
#include "view/draw_lists.h"

typedef struct {
    Program backdrop, quads[2], cubes[2]; /* the pairs are indexed by `live` */
    GLuint quad_layout, cube_layout, no_layout;
    GLuint indices, vertices, instances;
    GLuint atlas, tiles;
    unsigned atlas_version;
    int draw_calls; /* counts up */
} Painter;

bool painter_init(Painter *painter, char *error, size_t size);

/* Uploads the atlas if it has changed, and returns whether it had. */
bool painter_take_font(Painter *painter, const Font *font);

void painter_backdrop(Painter *painter, const DrawLists *lists);

/* `feather` is the width of a cube's smoothed edge, in pixels. */
void painter_canvas(Painter *painter, const DrawLists *lists, bool live, float feather);
