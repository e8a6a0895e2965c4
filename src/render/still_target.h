/* The framebuffer that caches the still canvas: colour to copy to the window, and depth for the
 * live canvas to look up.
 *
 * It is stored upside down, and in the window's byte order. Mesa's software renderer then copies it
 * as plain memory, twenty times faster than it would draw it. */
#pragma once

#include <glad/gl.h>
#include <stdbool.h>

typedef struct {
    int width, height;
    int wanted_samples, samples; /* 0 without multisampling */
    GLuint framebuffer, colour, depth;
    GLuint sampled_framebuffer, sampled[2];
} StillTarget;

/* Returns true if the target had to be made anew, and so holds no picture. */
bool still_target_fit(StillTarget *target, int width, int height, int samples);
void still_target_free(StillTarget *target);

void still_target_begin(const StillTarget *target);
void still_target_end(const StillTarget *target);

/* Leaves the window bound for drawing and reading. */
void still_target_copy_to_window(const StillTarget *target);
