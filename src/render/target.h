/* A render target. All are stored upside down: Mesa's software renderer can then copy one to the
 * window as plain memory, twenty times faster than it would draw it. */
#pragma once

#include "render/gl.h"
#include "view/camera/projection.h"

#include <stdbool.h>

typedef struct {
    int width, height;
    int samples;   /* 0 without multisampling, when the colour is a texture */
    int has_depth; /* of its own */
    GLenum order;  /* 0, or gl_window_order for that fast copy */
} TargetShape;

/* It starts as {0}. */
typedef struct {
    TargetShape shape;
    GLuint framebuffer, texture;
    GLuint sampled_colour, depth; /* renderbuffers */
} Target;

/* Returns true if the target had to be made anew, and so holds no picture. */
bool target_fit(Target *target, TargetShape shape);
void target_free(Target *target);

/* Whether the driver can multisample colour and depth with that many samples. */
bool target_can_multisample(int samples);

/* A texture may be larger than its target. This is the share in use, for a side of that length. */
float target_used_share(int side);

/* Lets `target` test against the depth of `owner`. */
void target_share_depth(const Target *target, const Target *owner);

void target_bind(const Target *target);

/* Binds its texture to UNIT_SOURCE. Pass NULL afterwards: it may be drawn into next. */
void target_use_as_source(const Target *target);

/* Copies or resolves a part of the buffers in the mask, and leaves `to` bound. */
void target_copy(const Target *from, const Target *to, Rect part, GLbitfield mask);

/* Leaves the window bound for drawing and reading. */
void target_copy_to_window(const Target *from);
