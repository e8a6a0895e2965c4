/* Paints a canvas into whatever framebuffer is bound: one draw call for each batch. */
#ifndef WELLFALL_RENDER_PAINTER_H
#define WELLFALL_RENDER_PAINTER_H

#include "render/program.h"
#include "view/scene.h"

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

void painter_backdrop(Painter *painter, const Scene *scene);

/* `feather` is the width of a cube's smoothed edge, in pixels. */
void painter_canvas(Painter *painter, const Scene *scene, bool live, float feather);

#endif
