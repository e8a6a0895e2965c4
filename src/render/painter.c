#include "render/painter.h"

#include <stb_image.h>
#include <stdio.h>

extern const unsigned char BACKDROP_VERT[], BACKDROP_FRAG[], QUAD_VERT[], QUAD_FRAG[], CUBE_VERT[],
    CUBE_FRAG[], CUBE_PNG[];
extern const size_t CUBE_PNG_SIZE;

enum { QUAD_INDICES = 6, FACES_DRAWN = 3, TILE_LEVELS = 4 };

/* GL takes a buffer offset as a pointer. */
static const void *offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

static GLuint new_texture(TextureUnit unit, GLint minify)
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

/* Makes the next mipmap in place. glGenerateMipmap would cost a software renderer 90 ms of
 * compiling at every start. */
static void halve(stbi_uc *pixels, int width, int height)
{
    for (int i = 0; i < width * height; i++) {
        int row = i / (2 * width);
        const stbi_uc *from = &pixels[8 * row * width + i % (2 * width) / 4 * 8 + i % 4];
        pixels[i] = (stbi_uc)((from[0] + from[4] + from[4 * width] + from[4 * width + 4] + 2) / 4);
    }
}

static bool load_textures(Painter *painter)
{
    painter->atlas = new_texture(UNIT_ATLAS, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);

    int width = 0;
    int height = 0;
    stbi_uc *pixels = stbi_load_from_memory(CUBE_PNG, (int)CUBE_PNG_SIZE, &width, &height, NULL, 4);
    if (!pixels) return false;
    painter->tiles = new_texture(UNIT_TILES, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, TILE_LEVELS - 1);
    for (int level = 0; level < TILE_LEVELS; level++, width /= 2, height /= 2) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels);
        halve(pixels, width, height);
    }
    stbi_image_free(pixels);
    return true;
}

/* Two triangles for each run of four vertices. Cubes use the first three runs. */
static void fill_indices(void)
{
    static const int CORNERS[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(GLushort) * QUAD_INDICES * MAX_QUADS, NULL,
                 GL_STATIC_DRAW);
    GLushort *indices = glMapBuffer(GL_ELEMENT_ARRAY_BUFFER, GL_WRITE_ONLY);
    for (int i = 0; indices && i < QUAD_INDICES * MAX_QUADS; i++)
        indices[i] = (GLushort)(i / QUAD_INDICES * 4 + CORNERS[i % QUAD_INDICES]);
    glUnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
}

static GLuint new_layout(const Painter *painter, GLuint attributes, GLuint divisor)
{
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, painter->indices);
    for (GLuint i = 0; i < attributes; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, divisor);
    }
    return layout;
}

static void make_layouts(Painter *painter)
{
    glGenBuffers(1, &painter->indices);
    glGenBuffers(1, &painter->vertices);
    glGenBuffers(1, &painter->instances);
    painter->no_layout = new_layout(painter, 0, 0);
    painter->cube_layout = new_layout(painter, 5, 1);
    painter->quad_layout = new_layout(painter, 5, 0);
    fill_indices();

    const GLsizei stride = sizeof(Vertex);
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertices);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, offset(offsetof(Vertex, at)));
    glVertexAttribPointer(1, 2, GL_UNSIGNED_SHORT, GL_FALSE, stride, offset(offsetof(Vertex, u)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          offset(offsetof(Vertex, colour)));
    glVertexAttribPointer(3, 1, GL_FLOAT, GL_FALSE, stride, offset(offsetof(Vertex, through)));
    glVertexAttribPointer(4, 4, GL_FLOAT, GL_FALSE, stride, offset(offsetof(Vertex, outside)));
}

/* OpenGL 3.3 cannot start at a later instance, so the attributes start there instead. */
static void point_at_cube(int first)
{
    const GLsizei stride = sizeof(Cube);
    size_t base = (size_t)first * sizeof(Cube);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, offset(base + offsetof(Cube, centre)));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride,
                          offset(base + offsetof(Cube, rotation)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          offset(base + offsetof(Cube, colour)));
    glVertexAttribIPointer(3, 1, GL_UNSIGNED_INT, stride,
                           offset(base + offsetof(Cube, neighbours)));
    glVertexAttribPointer(4, 4, GL_UNSIGNED_BYTE, GL_FALSE, stride,
                          offset(base + offsetof(Cube, glow)));
}

bool painter_init(Painter *painter, char *error, size_t size)
{
    if (!program_build(&painter->backdrop, BACKDROP_VERT, BACKDROP_FRAG, false, error, size))
        return false;
    for (int live = 0; live < 2; live++)
        if (!program_build(&painter->quads[live], QUAD_VERT, QUAD_FRAG, live, error, size) ||
            !program_build(&painter->cubes[live], CUBE_VERT, CUBE_FRAG, live, error, size))
            return false;
    make_layouts(painter);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (load_textures(painter)) return true;
    snprintf(error, size, "%s", stbi_failure_reason());
    return false;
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

static void set_colour(GLint uniform, Colour colour)
{
    glUniform3f(uniform, (float)colour.r / 255, (float)colour.g / 255, (float)colour.b / 255);
}

void painter_backdrop(Painter *painter, const DrawLists *lists)
{
    const Program *program = &painter->backdrop;
    glUseProgram(program->id);
    set_colour(program->top, lists->backdrop.top);
    set_colour(program->bottom, lists->backdrop.bottom);
    set_colour(program->halo, lists->backdrop.halo);
    glUniform2f(program->halo_shape, lists->backdrop.halo_x,
                (float)lists->width / (float)lists->height);
    glBindVertexArray(painter->no_layout);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    painter->draw_calls++;
}

static void draw_cubes(const Painter *painter, const Program *program, const DrawLists *lists,
                       const Batch *batch)
{
    const Projection *projection = &batch->projection;
    mat4s matrix = projection_matrix(projection, lists->width, lists->height);
    vec3s eye = projection->parallel ? projection->back : projection->eye;
    glUniformMatrix4fv(program->matrix, 1, GL_FALSE, matrix.raw[0]);
    glUniform4f(program->eye, eye.x, eye.y, eye.z, projection->parallel ? 0.0F : 1.0F);
    glUniform3fv(program->right, 1, projection->right.raw);
    glBindVertexArray(painter->cube_layout);
    point_at_cube(batch->first);
    glDrawElementsInstanced(GL_TRIANGLES, FACES_DRAWN * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL,
                            batch->count);
}

/* Opaque cubes are already sorted, so they only write depth. See-through cubes only test it. */
static void set_depth_use(const Batch *batch, bool live)
{
    if (live || batch->kind == BATCH_QUADS || batch->projection.parallel) {
        glDisable(GL_DEPTH_TEST);
        return;
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(batch->kind == BATCH_GLASS ? GL_LESS : GL_ALWAYS);
    glDepthMask(batch->kind != BATCH_GLASS);
}

static void set_clip(Rect clip, int height, bool live)
{
    GLint top = (GLint)clip.y;
    glScissor((GLint)clip.x, live ? height - top - (GLint)clip.h : top, (GLsizei)clip.w,
              (GLsizei)clip.h);
}

void painter_canvas(Painter *painter, const DrawLists *lists, bool live, float feather)
{
    const Canvas *canvas = live ? &lists->live : &lists->still;
    glBindBuffer(GL_ARRAY_BUFFER, painter->vertices);
    glBufferData(GL_ARRAY_BUFFER, canvas->quad_count * 4 * (GLsizeiptr)sizeof(Vertex),
                 canvas->vertices, GL_STREAM_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, painter->instances);
    glBufferData(GL_ARRAY_BUFFER, canvas->cube_count * (GLsizeiptr)sizeof(Cube), canvas->cubes,
                 GL_STREAM_DRAW);

    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    for (const Batch *batch = canvas->batches; batch < canvas->batches + canvas->batch_count;
         batch++) {
        const Program *program =
            batch->kind == BATCH_QUADS ? &painter->quads[live] : &painter->cubes[live];
        glUseProgram(program->id);
        glUniform2f(program->size, (float)lists->width, (float)lists->height);
        glUniform1f(program->flip, live ? 1.0F : -1.0F);
        glUniform1f(program->feather, batch->kind == BATCH_GLASS ? 0 : feather);
        set_depth_use(batch, live);
        set_clip(batch->clip, lists->height, live);
        if (batch->kind == BATCH_QUADS) {
            glBindVertexArray(painter->quad_layout);
            glDrawElements(GL_TRIANGLES, batch->count * QUAD_INDICES, GL_UNSIGNED_SHORT,
                           offset((size_t)batch->first * QUAD_INDICES * sizeof(GLushort)));
        } else {
            draw_cubes(painter, program, lists, batch);
        }
        painter->draw_calls++;
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
}
