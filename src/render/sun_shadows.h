/* The shadows that the land and a well's stack cast in the sun, as a depth map. */
#pragma once

#include "render/painter.h"

/* It starts as {0}. */
typedef struct {
    GLuint framebuffer, texture;
    mat4s matrix; /* from voxels to the map's clip space */
    vec3s toward_sun;
} SunShadows;

/* Clears the map and binds it. Returns the sun's view, for culling. */
Projection sun_shadows_begin(SunShadows *shadows, const Daylight *light);

/* Makes painter_mesh draw into the map. */
void sun_shadows_use_for_mesh(const SunShadows *shadows, Painter *painter, vec3s offset);
void sun_shadows_add_cubes(const SunShadows *shadows, Painter *painter, const Scene *scene);

/* Lets that program read the map. Call sun_shadows_release before drawing into it again. */
void sun_shadows_use(const SunShadows *shadows, GLuint program);
void sun_shadows_release(void);
