/* OpenGL 3.3 through glad or, in a browser, WebGL 2. All that differs between them is here. */
#pragma once

#include <stdbool.h>

/* BLITS_SLOWLY: SwiftShader, which a browser falls back on, takes about 10 ms to blit a window,
 * and far less to copy a texture or to draw one. With Mesa it is the other way round. */
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#define BLITS_SLOWLY true
#define GLSL_HEADER                                                                                \
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
#else
#include <glad/gl.h>
#define BLITS_SLOWLY false
#define GLSL_HEADER "#version 330 core\n"
#endif

/* Needs a current context, and is called again for a new one. Returns false if that is too old. */
bool gl_load(void (*(*find)(const char *name))(void));

/* The driver's name for the graphics card. */
const char *gl_device_name(void);

/* The texture format that copies to the window fastest, or 0 if that is GL_RGBA. It is always 0 in
 * WebGL, which has no other. */
GLenum gl_window_order(void);

/* Whether the driver has taken the context away, and all calls now fail. */
bool gl_context_lost(void);
