/* Sizes and text styles. Lengths are in units; one unit is one pixel in a 1280x720 window. */
#pragma once

#include "base/format.h"
#include "view/text/text.h"
#include "view/theme.h"

#include <stdio.h>

#define SET_TEXT(array, ...) snprintf((array), sizeof(array), __VA_ARGS__)

typedef struct {
    DrawLists *lists;
    const Theme *theme;
    float unit;
    Rect window;
    Rect content;     /* the part to use, which is centred in a very wide window */
    float target;     /* the least size of a thing to press, in pixels */
    float least_text; /* for lettering that is part of a picture, in pixels */
} Layout;

typedef enum { TYPE_CAPTION, TYPE_SMALL, TYPE_BODY, TYPE_STRONG, TYPE_NUMBER, TYPE_LOGO } TypeRole;

/* The window's sides are never fewer units than this: a phone of 320x480 at the largest text. */
enum { LEAST_SHORT_SIDE = 284, LEAST_LONG_SIDE = 426 };

/* `scale` is the pixels to a point. */
Layout layout_new(DrawLists *lists, const ViewOptions *options, float scale);

static inline bool layout_is_portrait(const Layout *layout)
{
    return layout->content.h > 1.2F * layout->content.w;
}

static inline bool layout_same_size(const Layout *a, const Layout *b)
{
    return a->unit == b->unit && a->window.w == b->window.w && a->window.h == b->window.h;
}

/* Either side is short, as on a phone. */
static inline bool layout_is_small(const Layout *layout)
{
    return fminf(layout->content.w, layout->content.h) < 520 * layout->unit;
}

/* Between the window's edge and what is in it. */
static inline float layout_margin(const Layout *layout)
{
    return (layout_is_small(layout) ? 6.0F : 16.0F) * layout->unit;
}

/* So many units, or more if that would be too small to press. */
static inline float layout_target(const Layout *layout, float units)
{
    return fmaxf(units * layout->unit, layout->target);
}

TextStyle layout_type(const Layout *layout, TypeRole role, Align align);

/* The same in another colour. */
TextStyle layout_tinted(const Layout *layout, TypeRole role, Align align, Colour colour);

/* Smaller if one line of it would be wider than that, but never smaller than TYPE_SMALL. */
TextStyle layout_shrunk(const Layout *layout, TextStyle style, const char *text, float width);

/* Wraps text at the top of `room`, and cuts its height off that. */
void layout_write(const Layout *layout, Rect *room, TextStyle style, const char *text);

/* Two texts on one line, at its two ends, or else one under the other. */
void layout_write_pair(const Layout *layout, Rect *room, TextStyle first_style, const char *first,
                       TextStyle second_style, const char *second);

/* A rounded panel behind a group of things. */
void layout_card(const Layout *layout, Canvas *canvas, Rect rect, float opacity);

/* A thin bar along the top of `rect`, filled from 0 to 1. */
void layout_bar(const Layout *layout, Canvas *canvas, Rect rect, float fill);
