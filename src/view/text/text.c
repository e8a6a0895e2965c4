#include "view/text/text.h"

#include "view/text/cluster.h"

#include <string.h>

enum { ELLIPSIS = 0x2026 };

static const float CAPITAL_HEIGHT = 0.727F, LINE_HEIGHT = 1.3F;

static const Glyph *glyph_of(Font *font, const TextStyle *style, uint32_t character)
{
    return font_glyph(font, style->weight, int_max((int)lroundf(style->size), 1), character);
}

static float advance(const TextStyle *style, const Glyph *glyph)
{
    return glyph->advance + style->spacing * style->size;
}

/* Returns the end of as much as fits in the limit, and its width. */
static const char *measure(Font *font, const TextStyle *style, const char *text, const char *end,
                           float limit, float *width)
{
    for (*width = 0; text < end;) {
        const char *after = text;
        Cluster cluster = cluster_next(font, &after, end);
        float step = 0;
        for (int i = 0; i < cluster.count; i++)
            step += advance(style, glyph_of(font, style, cluster.characters[i]));
        if (*width + step > limit + 0.01F) break;
        *width += step;
        text = after;
    }
    return text;
}

static void put_glyph(Canvas *canvas, Point pen, Colour colour, const Glyph *glyph)
{
    if (glyph->texels_high == 0) return;
    float left = pen.x + glyph->left;
    float top = pen.y + glyph->top;
    float right = left + glyph->width;
    float bottom = top + glyph->texels_high;
    uint16_t u = (uint16_t)(glyph->u + glyph->texels_wide);
    uint16_t v = (uint16_t)(glyph->v + glyph->texels_high);
    canvas_quad(canvas, (Vertex[]){{at(left, top), glyph->u, glyph->v, colour, {0}},
                                   {at(right, top), u, glyph->v, colour, {0}},
                                   {at(right, bottom), u, v, colour, {0}},
                                   {at(left, bottom), glyph->u, v, colour, {0}}});
}

static float draw_span(Canvas *canvas, Point where, const TextStyle *style, const char *text,
                       const char *end)
{
    Font *font = canvas->font;
    float limit = style->max_width > 0 ? style->max_width : INFINITY;
    float width = 0;
    const Glyph *ellipsis = NULL;
    if (measure(font, style, text, end, limit, &width) < end) {
        ellipsis = glyph_of(font, style, ELLIPSIS);
        end = measure(font, style, text, end, limit - ellipsis->advance, &width);
        width += ellipsis->advance;
    }
    if (canvas->muted || !*text) return width;
    canvas->cut_lines += ellipsis && !style->may_cut;
    canvas->smallest_text = fminf(canvas->smallest_text, rintf(style->size));
    Point pen = at(rintf(where.x - width * (float)style->align / 2),
                   rintf(where.y + style->size * CAPITAL_HEIGHT / 2));
    while (text < end) {
        Cluster cluster = cluster_next(font, &text, end);
        canvas->stand_ins += cluster.stands_in;
        for (int i = 0; i < cluster.count; i++) {
            const Glyph *glyph = glyph_of(font, style, cluster.characters[i]);
            put_glyph(canvas, pen, style->colour, glyph);
            pen.x += advance(style, glyph);
        }
    }
    if (ellipsis) put_glyph(canvas, pen, style->colour, ellipsis);
    return width;
}

bool text_can_draw(Font *font, const char *text)
{
    for (const char *end = text + strlen(text); text < end;)
        if (cluster_next(font, &text, end).stands_in) return false;
    return true;
}

float text_width(Font *font, TextStyle style, const char *text)
{
    float width = 0;
    measure(font, &style, text, text + strlen(text), INFINITY, &width);
    return width;
}

float text_draw(Canvas *canvas, Point where, TextStyle style, const char *text)
{
    return draw_span(canvas, where, &style, text, text + strlen(text));
}

float text_line_height(TextStyle style)
{
    return style.size * LINE_HEIGHT;
}

/* A dot between two parts is left out where the line breaks. With no canvas it only measures. */
static float wrap(Canvas *canvas, Font *font, Rect box, TextStyle style, const char *text)
{
    static const char DOT[] = "· ";
    const size_t dot = strlen(DOT);
    const char *end = text + strlen(text);
    float line = text_line_height(style);
    Point where = at(box.x + box.w * (float)style.align / 2, box.y + line / 2);
    float height = 0;
    style.max_width = 0;
    while (text < end) {
        float width = 0;
        const char *cut = measure(font, &style, text, end, box.w, &width);
        const char *space = cut;
        while (cut < end && space > text && *space != ' ') space--;
        if (canvas && !canvas->muted) canvas->cut_lines += space == text && !style.may_cut;
        if (cut == text) break;
        if (space > text) cut = space;
        bool ends_in_dot = (size_t)(cut - text) > dot && strncmp(cut + 1 - dot, DOT, dot) == 0;
        if (canvas)
            draw_span(canvas, at(where.x, where.y + height), &style, text,
                      ends_in_dot ? cut - dot : cut);
        height += line;
        text = cut + strspn(cut, " ");
        if (strncmp(text, DOT, dot) == 0) text += dot;
    }
    return height;
}

float text_wrap(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    return wrap(canvas->muted ? NULL : canvas, canvas->font, box, style, text);
}

float text_height(Font *font, float width, TextStyle style, const char *text)
{
    return wrap(NULL, font, (Rect){.w = width}, style, text);
}

void text_wrap_centred(Canvas *canvas, Rect box, TextStyle style, const char *text)
{
    if (canvas->muted) return;
    box.y += (box.h - text_height(canvas->font, box.w, style, text)) / 2;
    text_wrap(canvas, box, style, text);
}

float text_widest_word(Font *font, TextStyle style, const char *text)
{
    float widest = 0;
    while (*text) {
        const char *end = text + strcspn(text, " ");
        float width = 0;
        measure(font, &style, text, end, INFINITY, &width);
        widest = fmaxf(widest, width);
        text = end + strspn(end, " ");
    }
    return widest;
}
