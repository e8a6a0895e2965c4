/* Draws a canvas of the HUD: shapes, text and miniatures. */
#pragma once

#include "render/covers.h"
#include "render/painter.h"

/* Draws what lies in the painter's `part`, except what is wholly inside one of `skipped`. `scratch`
 * is an stb_ds array, and blending must be on. */
void canvas_pass_draw(Painter *painter, const Canvas *canvas, const Covers *skipped,
                      Vertex **scratch);
