/* Lines and flat faces in world space, projected and drawn with draw2d. Widths are in pixels. */
#pragma once

#include "view/draw2d.h"

void draw3d_line(Canvas *canvas, const Projection *projection, vec3s from, vec3s to, float width,
                 Colour colour);

/* A parallelogram, given by a corner and two sides: filled, or as an outline. */
void draw3d_face(Canvas *canvas, const Projection *projection, vec3s corner, vec3s a, vec3s b,
                 Colour colour);
void draw3d_frame(Canvas *canvas, const Projection *projection, vec3s corner, vec3s a, vec3s b,
                  float width, Colour colour);

/* A face that fades to nothing along `b`. */
void draw3d_fade(Canvas *canvas, const Projection *projection, vec3s corner, vec3s a, vec3s b,
                 Colour colour);
