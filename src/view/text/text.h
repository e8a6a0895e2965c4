/* UTF-8 text on a canvas. A line is placed by the middle of its capitals. */
#pragma once

#include "view/draw/draw_lists.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* in pixels */
    Colour colour;
    FontWeight weight;
    Align align;
    float spacing;   /* added between letters, as a share of the size */
    float max_width; /* if not 0, a longer line is cut short with an ellipsis */
    bool may_cut;    /* cutting is no layout fault, as for a name that is not ours */
} TextStyle;

/* Whether it would be drawn as it is, with none of the stand-ins of cluster.h. */
bool text_can_draw(Font *font, const char *text);

float text_width(Font *font, TextStyle style, const char *text);

/* Returns the width. */
float text_draw(Canvas *canvas, Point where, TextStyle style, const char *text);

float text_line_height(TextStyle style);

/* Breaks the text into lines as wide as the box, from its top down, and returns their height. */
float text_wrap(Canvas *canvas, Rect box, TextStyle style, const char *text);

/* The same, midway between the box's top and bottom. */
void text_wrap_centred(Canvas *canvas, Rect box, TextStyle style, const char *text);

/* What text_wrap would return. */
float text_height(Font *font, float width, TextStyle style, const char *text);

/* The least width in which text_wrap splits no word. */
float text_widest_word(Font *font, TextStyle style, const char *text);
