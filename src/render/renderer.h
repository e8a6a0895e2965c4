/* Draws a DrawLists in four passes: shadows, the 3D scenes, bloom and the HUD. It uses only what
 * OpenGL 3.3 core and WebGL 2 both have. See docs/contributing/rendering.md. */
#pragma once

#include "render/governor.h"
#include "view/draw/draw_lists.h"
#include "view/view_options.h"

typedef struct Renderer Renderer;
typedef void (*GlEntry)(void);

/* Needs a current context, and must be freed while that lasts. Returns NULL without OpenGL 3.3. */
Renderer *renderer_new(GlEntry (*find)(const char *name));
void renderer_free(Renderer *renderer);

/* Draws into the window's back buffer, and returns the number of draw calls. With `only_if_changed`
 * it draws nothing, and returns -1, for the same picture as last time. */
int renderer_draw(Renderer *renderer, const DrawLists *lists, const ViewOptions *options,
                  bool only_if_changed);

/* Sets what the `auto` quality draws. The default is not rich, and has no limit on pixels. */
void renderer_set_detail(Renderer *renderer, Detail detail);

/* Waits until the GPU has finished, and makes the next frame redraw everything. */
void renderer_start_afresh(Renderer *renderer);

/* Only waits until the GPU has finished. */
void renderer_wait(const Renderer *renderer);

/* What the driver said of a shader that it could not build, or NULL. */
const char *renderer_problem(const Renderer *renderer);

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
