/* What every pass draws with: the programs, the textures, and a vertex layout for each kind of
 * list. Each draw function is one draw call into whatever target is bound. */
#pragma once

#include "render/program.h"
#include "render/scenery_mesh.h"
#include "render/target.h"
#include "view/draw/draw_lists.h"

typedef struct {
    Programs programs;
    GLuint quad_layout, cube_layout, face_layout, no_layout;
    GLuint indices, stream;
    GLuint atlas, patterns;
    unsigned atlas_version;

    int width, height; /* of the frame */
    Rect part;         /* the part of the frame that is being redrawn */
    float scale;       /* the bound target's size over the frame's */
    bool with_patterns;
    int draw_calls; /* counts up */
} Painter;

void painter_init(Painter *painter);

/* The shape of a target that holds the frame at the present scale. */
TargetShape painter_shape(const Painter *painter, bool has_depth);

/* It is left bound to that unit. */
GLuint painter_new_texture(TextureUnit unit, GLint minify);

/* Uploads the atlas if it has changed, and returns whether it had. */
bool painter_take_font(Painter *painter, const Font *font);

/* Sets the scissor to the overlap of `clip` and the painter's `part`. */
void painter_clip(const Painter *painter, Rect clip);

/* Binds a program, and sets its uniforms for the view. */
GLuint painter_use(Painter *painter, ProgramKind kind, int variant, const SceneView *view);

void painter_cubes(Painter *painter, const Cube *cubes, size_t count);
void painter_faces(Painter *painter, const Face *faces, size_t count);
void painter_quads(Painter *painter, const Vertex *vertices, size_t count);

/* A mesh on the graphics card. It starts as {0}. */
typedef struct {
    GLuint layout, vertices, indices;
} MeshBuffers;

void painter_send_mesh(MeshBuffers *mesh, const SceneryVertex *vertices, size_t count);
void painter_mesh(Painter *painter, const MeshBuffers *mesh, const uint32_t *indices, size_t count);

/* Runs the program in use on every pixel. */
void painter_fill(Painter *painter);
