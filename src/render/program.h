/* The shader programs, built from the files in shaders/. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum { UNIT_ATLAS, UNIT_TILES, UNIT_STILL_DEPTH } TextureUnit;

/* A uniform that a program lacks is -1, which GL ignores. */
typedef struct {
    GLuint id;
    GLint size, flip, feather, matrix, eye, right;
    GLint top, bottom, halo, halo_shape;
} Program;

/* `live` is for the live canvas. On failure, writes the driver's complaint into `error`. */
bool program_build(Program *program, const unsigned char *vertex, const unsigned char *fragment,
                   bool live, char *error, size_t size);
