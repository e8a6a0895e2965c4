/* A link's QR code, on a white square. */
#pragma once

#include "net/protocol.h"
#include "view/draw/draw2d.h"

/* The side nearest to `wanted` at which each module is whole pixels, or 0 if it has no code. */
float qr_code_side(const QrLink *link, float wanted);

/* At the top of `room`, whose width is such a side. */
void qr_code_draw(Canvas *canvas, const QrLink *link, Rect room);
