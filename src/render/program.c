#include "render/program.h"

#include "view/font.h"

extern const unsigned char VISIBILITY_GLSL[];

_Static_assert(ATLAS_SIDE == 1024, "quad.vert divides by this");

static bool attach(GLuint program, GLenum view, const unsigned char *source, bool live, char *error,
                   size_t size)
{
    const char *parts[] = {"#version 330 core\n", live ? "#define LIVE\n" : "",
                           view == GL_FRAGMENT_SHADER ? (const char *)VISIBILITY_GLSL : "",
                           (const char *)source};
    GLuint shader = glCreateShader(view);
    glShaderSource(shader, 4, parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) glGetShaderInfoLog(shader, (GLsizei)size, NULL, error);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

bool program_build(Program *program, const unsigned char *vertex, const unsigned char *fragment,
                   bool live, char *error, size_t size)
{
    GLuint id = glCreateProgram();
    program->id = id;
    if (!attach(id, GL_VERTEX_SHADER, vertex, live, error, size) ||
        !attach(id, GL_FRAGMENT_SHADER, fragment, live, error, size))
        return false;
    glLinkProgram(id);
    GLint linked = 0;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (!linked) {
        glGetProgramInfoLog(id, (GLsizei)size, NULL, error);
        return false;
    }

    glUseProgram(id);
    glUniform1i(glGetUniformLocation(id, "u_atlas"), UNIT_ATLAS);
    glUniform1i(glGetUniformLocation(id, "u_tiles"), UNIT_TILES);
    glUniform1i(glGetUniformLocation(id, "u_still_depth"), UNIT_STILL_DEPTH);
    *program = (Program){
        .id = id,
        .size = glGetUniformLocation(id, "u_size"),
        .flip = glGetUniformLocation(id, "u_flip"),
        .feather = glGetUniformLocation(id, "u_feather"),
        .matrix = glGetUniformLocation(id, "u_matrix"),
        .eye = glGetUniformLocation(id, "u_eye"),
        .right = glGetUniformLocation(id, "u_right"),
        .top = glGetUniformLocation(id, "u_top"),
        .bottom = glGetUniformLocation(id, "u_bottom"),
        .halo = glGetUniformLocation(id, "u_halo"),
        .halo_shape = glGetUniformLocation(id, "u_halo_shape"),
    };
    return true;
}
