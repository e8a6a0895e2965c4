/* Draws a DrawLists with OpenGL 3.3 core. See view/draw_lists.h for its two canvases. */
#pragma once

#include "view/draw_lists.h"
#include "view/view_options.h"

typedef struct Renderer Renderer;
typedef void (*GlEntry)(void);

/* Needs a current context, and must be freed while that lasts. On failure it returns NULL, and
 * writes the reason into `error`. */
Renderer *renderer_new(GlEntry (*find)(const char *name), char *error, size_t size);
void renderer_free(Renderer *renderer);

/* Draws into the window's back buffer, and returns the number of draw calls. With `only_if_changed`
 * it draws nothing, and returns -1, for the same picture as last time. */
int renderer_draw(Renderer *renderer, const DrawLists *lists, Quality quality,
                  bool only_if_changed);

typedef struct {
    int width, height;
    unsigned char *pixels; /* RGB, the bottom row first; the caller frees them */
} Picture;

/* What was last drawn; call it before the swap. It has no pixels if memory ran out. */
Picture renderer_capture(const Renderer *renderer);

/* The driver's name for the graphics card. */
const char *renderer_device_name(void);

/* Waits for the card to finish, and returns whether OpenGL has reported no error. */
bool renderer_finish(void);
