/* Covers are the large opaque rectangles of the HUD. Nothing needs to be drawn behind them. */
#pragma once

#include "view/draw/draw_lists.h"

enum { MAX_COVERS = 24 };

/* In whole pixels. */
typedef struct {
    int count;
    Rect at[MAX_COVERS];
} Covers;

Covers covers_of(const Canvas *canvas, Rect window);

/* Whether any one cover contains all the points. */
bool covers_hold(const Covers *covers, const Point *points, int count);
