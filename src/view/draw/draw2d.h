/* Flat shapes with smooth edges. Lengths are in pixels, and angles in radians clockwise from the
 * right. */
#pragma once

#include "view/draw/draw_lists.h"

enum { MAX_POLYGON = 40 };

/* These two snap to whole pixels. */
void draw2d_rect(Canvas *canvas, Rect rect, Colour colour);
void draw2d_round_rect(Canvas *canvas, Rect rect, float radius, Colour colour);

/* The first two corners have one colour and the last two the other. Its edges are not smoothed. */
void draw2d_gradient(Canvas *canvas, const Point corners[4], Colour first, Colour last);

/* The polygon must be convex. Its points may wind either way. */
void draw2d_polygon(Canvas *canvas, const Point *points, int count, Colour colour);

void draw2d_line(Canvas *canvas, Point from, Point to, float width, Colour colour);
void draw2d_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void draw2d_arc(Canvas *canvas, Point centre, float radius, float from, float to, float width,
                Colour colour);

/* A head whose point is at `tip`, on a shaft that comes from `from`. */
void draw2d_arrowhead(Canvas *canvas, Point from, Point tip, float size, Colour colour);
void draw2d_cross(Canvas *canvas, Point centre, float reach, float width, Colour colour);
