#include "render/painter.h"

#include "base/memory.h"
#include "render/damage.h"

#include <stb_image.h>

extern const unsigned char PATTERNS_PNG[];
extern const size_t PATTERNS_PNG_SIZE;

enum { QUAD_INDICES = 6, FACES_DRAWN = 3, PATTERN_LEVELS = 4 };

typedef struct {
    GLint size;
    GLenum type;
    GLboolean normalised;
    size_t offset;
} Attribute;

#define FLOATS(type, field, count)                                                                 \
    {                                                                                              \
        count, GL_FLOAT, GL_FALSE, offsetof(type, field)                                           \
    }
#define BYTES(type, field, normalised)                                                             \
    {                                                                                              \
        4, GL_UNSIGNED_BYTE, normalised, offsetof(type, field)                                     \
    }

static const Attribute QUAD[] = {FLOATS(Vertex, at, 2),
                                 {2, GL_UNSIGNED_SHORT, GL_FALSE, offsetof(Vertex, u)},
                                 BYTES(Vertex, colour, GL_TRUE),
                                 FLOATS(Vertex, outside, 4)};
static const Attribute CUBE[] = {
    FLOATS(Cube, centre, 3),     FLOATS(Cube, size, 3),
    FLOATS(Cube, rotation, 4),   BYTES(Cube, colour, GL_TRUE),
    BYTES(Cube, edge, GL_TRUE),  {1, GL_UNSIGNED_INT, GL_FALSE, offsetof(Cube, neighbours)},
    BYTES(Cube, glow, GL_FALSE), BYTES(Cube, frame, GL_TRUE)};
static const Attribute FACE[] = {FLOATS(Face, corner, 3),    FLOATS(Face, a, 3),
                                 FLOATS(Face, b, 3),         BYTES(Face, fill, GL_TRUE),
                                 BYTES(Face, line, GL_TRUE), FLOATS(Face, line_width, 1),
                                 BYTES(Face, fade, GL_FALSE)};

static const Attribute SCENERY[] = {FLOATS(SceneryVertex, at, 3),
                                    BYTES(SceneryVertex, colour, GL_TRUE),
                                    BYTES(SceneryVertex, sun, GL_FALSE)};

/* Points the attributes of the bound layout at the bound buffer. */
static void point_at(const Attribute *attributes, int count, GLsizei stride, GLuint divisor)
{
    for (GLuint i = 0; i < (GLuint)count; i++) {
        const Attribute *each = &attributes[i];
        const void *offset = (const void *)each->offset; /* NOLINT(performance-no-int-to-ptr) */
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, divisor);
        if (each->type == GL_UNSIGNED_INT)
            glVertexAttribIPointer(i, each->size, each->type, stride, offset);
        else
            glVertexAttribPointer(i, each->size, each->type, each->normalised, stride, offset);
    }
}

static GLuint new_layout(GLuint indices)
{
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    return layout;
}

/* Two triangles for each run of four vertices. A cube uses the first three runs. */
static void fill_indices(void)
{
    static const int CORNERS[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    size_t size = sizeof(GLushort) * QUAD_INDICES * MAX_QUADS;
    GLushort *indices = allocate(size);
    for (int i = 0; i < QUAD_INDICES * MAX_QUADS; i++)
        indices[i] = (GLushort)(i / QUAD_INDICES * 4 + CORNERS[i % QUAD_INDICES]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)size, indices, GL_STATIC_DRAW);
    free(indices);
}

GLuint painter_new_texture(TextureUnit unit, GLint minify)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minify);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

/* Only when patterns are first used, since mipmaps cost a software renderer 90 ms to make. */
static void load_patterns(Painter *painter)
{
    int width = 0;
    int height = 0;
    stbi_uc *pixels =
        stbi_load_from_memory(PATTERNS_PNG, (int)PATTERNS_PNG_SIZE, &width, &height, NULL, 1);
    painter->patterns = painter_new_texture(UNIT_PATTERNS, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, PATTERN_LEVELS - 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    stbi_image_free(pixels);
}

void painter_init(Painter *painter)
{
    glGenBuffers(1, &painter->indices);
    glGenBuffers(1, &painter->stream);
    glBindBuffer(GL_ARRAY_BUFFER, painter->stream);
    painter->no_layout = new_layout(painter->indices);
    fill_indices();
    painter->cube_layout = new_layout(painter->indices);
    point_at(CUBE, COUNT_OF(CUBE), sizeof(Cube), 1);
    painter->face_layout = new_layout(painter->indices);
    point_at(FACE, COUNT_OF(FACE), sizeof(Face), 1);
    painter->quad_layout = new_layout(painter->indices);
    point_at(QUAD, COUNT_OF(QUAD), sizeof(Vertex), 0);

    painter->atlas = painter_new_texture(UNIT_ATLAS, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

bool painter_take_font(Painter *painter, const Font *font)
{
    if (painter->atlas_version == font->version) return false;
    painter->atlas_version = font->version;
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, ATLAS_SIDE, font->shelf_y + font->shelf_height, GL_RED,
                    GL_UNSIGNED_BYTE, font->atlas);
    return true;
}

static int scaled(const Painter *painter, float pixels)
{
    return (int)ceilf(pixels * painter->scale);
}

TargetShape painter_shape(const Painter *painter, bool has_depth)
{
    return (TargetShape){scaled(painter, (float)painter->width),
                         scaled(painter, (float)painter->height), .has_depth = has_depth};
}

void painter_clip(const Painter *painter, Rect clip)
{
    clip = rect_overlap(clip, painter->part);
    int left = scaled(painter, floorf(clip.x));
    int top = scaled(painter, floorf(clip.y));
    glScissor(left, top, scaled(painter, floorf(clip.x + clip.w)) - left,
              scaled(painter, floorf(clip.y + clip.h)) - top);
}

GLuint painter_use(Painter *painter, ProgramKind kind, int variant, const SceneView *view)
{
    if (kind == PROGRAM_CUBE && painter->with_patterns) {
        if (!painter->patterns) load_patterns(painter);
        variant |= WITH_PATTERNS;
    }
    GLuint program = program_use(&painter->programs, kind, variant);
    painter_clip(painter, view->clip);
    TargetShape shape = painter_shape(painter, false);
    program_set2(program, "u_size", (float)shape.width, (float)shape.height);
    if (kind == PROGRAM_QUAD) return program;

    const Projection *projection = &view->projection;
    mat4s matrix = projection_matrix(projection, painter->width, painter->height);
    vec4s eye =
        projection->parallel ? glms_vec4(projection->back, 0) : glms_vec4(projection->eye, 1);
    glUniformMatrix4fv(glGetUniformLocation(program, "u_matrix"), 1, GL_FALSE, matrix.raw[0]);
    glUniform4fv(glGetUniformLocation(program, "u_eye"), 1, eye.raw);
    glUniform3fv(glGetUniformLocation(program, "u_right"), 1, projection->right.raw);
    glUniform3fv(glGetUniformLocation(program, "u_up"), 1, projection->up.raw);
    program_set(program, "u_fine_line", view->fine_line * painter->scale);
    program_set(program, "u_dim_below", view->dim_below);
    const CubeMaterial *material = &view->material;
    program_set4(program, "u_material",
                 (vec4s){{1 / (0.1F + material->bevel), 0.5F * (1 - material->seam),
                          1 + material->gloss, material->inset}});
    program_set(program, "u_warmth", material->warmth);
    program_set(program, "u_feather", 1);
    program_set(program, "u_hidden", 0);
    return program;
}

static void stream(Painter *painter, const void *items, size_t size)
{
    glBindBuffer(GL_ARRAY_BUFFER, painter->stream);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, items, GL_STREAM_DRAW);
}

static void draw(Painter *painter, GLuint layout, size_t quads, size_t instances)
{
    glBindVertexArray(layout);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)quads * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)instances);
    painter->draw_calls++;
}

void painter_send_mesh(MeshBuffers *mesh, const SceneryVertex *vertices, size_t count)
{
    if (!mesh->layout) {
        glGenBuffers(1, &mesh->vertices);
        glGenBuffers(1, &mesh->indices);
        glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
        mesh->layout = new_layout(mesh->indices);
        point_at(SCENERY, COUNT_OF(SCENERY), sizeof(SceneryVertex), 0);
    }
    glBindBuffer(GL_ARRAY_BUFFER, mesh->vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *vertices), vertices,
                 GL_DYNAMIC_DRAW);
}

void painter_mesh(Painter *painter, const MeshBuffers *mesh, const uint32_t *indices, size_t count)
{
    if (count == 0) return;
    glBindVertexArray(mesh->layout);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices,
                 GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, NULL);
    painter->draw_calls++;
}

void painter_cubes(Painter *painter, const Cube *cubes, size_t count)
{
    if (count == 0) return;
    stream(painter, cubes, count * sizeof *cubes);
    draw(painter, painter->cube_layout, FACES_DRAWN, count);
}

void painter_faces(Painter *painter, const Face *faces, size_t count)
{
    if (count == 0) return;
    stream(painter, faces, count * sizeof *faces);
    draw(painter, painter->face_layout, 1, count);
}

void painter_quads(Painter *painter, const Vertex *vertices, size_t count)
{
    if (count == 0) return;
    stream(painter, vertices, 4 * count * sizeof *vertices);
    draw(painter, painter->quad_layout, count, 1);
}

void painter_fill(Painter *painter)
{
    glBindVertexArray(painter->no_layout);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    painter->draw_calls++;
}
