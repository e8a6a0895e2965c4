/* What every pass draws with: the programs, the textures, and a vertex layout for each kind of
 * list. Each draw function is one draw call into whatever target is bound. */
#pragma once

#include "render/program.h"
#include "render/scenery_mesh.h"
#include "view/draw_lists.h"

typedef struct {
    Programs programs;
    GLuint quad_layout, cube_layout, face_layout, scenery_layout, no_layout;
    GLuint indices, stream, scenery;
    GLuint atlas, patterns;
    unsigned atlas_version;

    int width, height; /* of the frame */
    Rect part;         /* of it, to which drawing is confined */
    bool with_patterns;
    int draw_calls; /* counts up */
} Painter;

void painter_init(Painter *painter);

/* Uploads the atlas if it has changed, and returns whether it had. */
bool painter_take_font(Painter *painter, const Font *font);

/* Uses a program, and tells it of the view. */
GLuint painter_use(Painter *painter, ProgramKind kind, int variant, const WorldView *view);

void painter_cubes(Painter *painter, const Cube *cubes, size_t count);
void painter_faces(Painter *painter, const Face *faces, size_t count);
void painter_quads(Painter *painter, const Vertex *vertices, size_t count);

/* The scenery's quads are sent once, and then drawn by ranges. Any past MAX_QUADS are left out. */
void painter_send_scenery(const Painter *painter, const SceneryVertex *vertices, size_t count);
void painter_scenery(Painter *painter, int first, int end);

/* Runs the program in use on every pixel. */
void painter_fill(Painter *painter);
