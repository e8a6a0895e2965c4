/* Places on the screen, in framebuffer pixels from the top left. */
#pragma once

#include <cglm/util.h>
#include <stdbool.h>

/* An empty one has no width. */
typedef struct {
    float x, y, w, h;
} Rect;

typedef struct {
    float x, y;
} Point;

static inline Point at(float x, float y)
{
    return (Point){x, y};
}

static inline Point rect_middle(Rect rect)
{
    return at(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

static inline bool rect_contains(Rect rect, float x, float y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static inline Rect rect_pad(Rect rect, float sides, float ends)
{
    return (Rect){rect.x + sides, rect.y + ends, rect.w - 2 * sides, rect.h - 2 * ends};
}

static inline Rect rect_inset(Rect rect, float by)
{
    return rect_pad(rect, by, by);
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    float x = glm_max(a.x, b.x);
    float y = glm_max(a.y, b.y);
    Rect overlap = {x, y, glm_min(a.x + a.w, b.x + b.w) - x, glm_min(a.y + a.h, b.y + b.h) - y};
    return overlap.w > 0 && overlap.h > 0 ? overlap : (Rect){0};
}

/* One cell of a grid over the rectangle, counted along its rows. */
static inline Rect rect_cell(Rect rect, int columns, int rows, int index)
{
    int row = index / columns;
    float w = rect.w / (float)columns;
    float h = rect.h / (float)rows;
    return (Rect){rect.x + (float)(index % columns) * w, rect.y + (float)row * h, w, h};
}

/* No wider than that, about the same middle. */
static inline Rect rect_narrowed(Rect rect, float width)
{
    return rect_pad(rect, glm_max(rect.w - width, 0) / 2, 0);
}

/* Each of these cuts a strip off one side, and returns it. */
static inline Rect rect_cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->h -= height;
    return (Rect){rect->x, rect->y - height, rect->w, height};
}

static inline Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->h -= height;
    return (Rect){rect->x, rect->y + rect->h, rect->w, height};
}

static inline Rect rect_cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->w -= width;
    return (Rect){rect->x - width, rect->y, width, rect->h};
}

static inline Rect rect_cut_right(Rect *rect, float width)
{
    rect->w -= width;
    return (Rect){rect->x + rect->w, rect->y, width, rect->h};
}
