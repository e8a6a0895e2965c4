#include "ui/widgets/layout.h"

#include "view/draw/draw2d.h"

enum { MOST_UNITS_WIDE = 1360, LEAST_TEXT_POINTS = 12, TARGET_POINTS = 44, TARGET_UNITS = 39 };

Layout layout_new(DrawLists *lists, const ViewOptions *options, float scale)
{
    float width = (float)lists->width;
    float height = (float)lists->height;
    float short_side = fminf(width, height);
    /* A small window reflows instead of shrinking: at 0.75 the smallest text is 12 points. */
    float unit = fmaxf(fminf(height / 720, width / 880),
                       glm_clamp(short_side / 440, 0.75F * scale, 0.9F * scale));
    unit *= (float)options->ui_scale / 100;
    unit =
        fminf(unit, fminf(short_side / LEAST_SHORT_SIDE, fmaxf(width, height) / LEAST_LONG_SIDE));
    float used = fminf(width, fmaxf(MOST_UNITS_WIDE * unit, 1.8F * height));
    return (Layout){lists,
                    &THEMES[options->theme],
                    unit,
                    {0, 0, width, height},
                    {(width - used) / 2, 0, used, height},
                    fmaxf(fminf(TARGET_POINTS * scale, short_side / 7), TARGET_UNITS * unit),
                    fminf(LEAST_TEXT_POINTS * scale, 16 * unit)};
}

TextStyle layout_type(const Layout *layout, TypeRole role, Align align)
{
    static const TextStyle STYLES[] = {
        [TYPE_CAPTION] = {.size = 16, .weight = FONT_BOLD},
        [TYPE_SMALL] = {.size = 16},
        [TYPE_BODY] = {.size = 20},
        [TYPE_STRONG] = {.size = 20, .weight = FONT_BOLD},
        [TYPE_NUMBER] = {.size = 30, .weight = FONT_BOLD},
        [TYPE_LOGO] = {.size = 52, .weight = FONT_BOLD, .spacing = -0.02F},
    };
    TextStyle style = STYLES[role];
    style.size *= layout->unit;
    style.align = align;
    style.colour = role <= TYPE_SMALL ? layout->theme->text_dim : layout->theme->text;
    return style;
}

TextStyle layout_tinted(const Layout *layout, TypeRole role, Align align, Colour colour)
{
    TextStyle style = layout_type(layout, role, align);
    style.colour = colour;
    return style;
}

/* It steps through the sizes that are in use anyway, so that the font's atlas does not fill. */
TextStyle layout_shrunk(const Layout *layout, TextStyle style, const char *text, float width)
{
    for (TypeRole role = TYPE_BODY; role >= TYPE_SMALL; role--)
        if (text_width(&layout->lists->font, style, text) > width)
            style.size = fminf(style.size, layout_type(layout, role, ALIGN_LEFT).size);
    return style;
}

void layout_write(const Layout *layout, Rect *room, TextStyle style, const char *text)
{
    rect_cut_top(room, text_wrap(&layout->lists->live, *room, style, text));
}

void layout_write_pair(const Layout *layout, Rect *room, TextStyle first_style, const char *first,
                       TextStyle second_style, const char *second)
{
    Canvas *canvas = &layout->lists->live;
    float needed = text_width(canvas->font, first_style, first) + 8 * layout->unit +
                   text_width(canvas->font, second_style, second);
    first_style.align = second_style.align = ALIGN_LEFT;
    if (needed > room->w) {
        layout_write(layout, room, first_style, first);
        layout_write(layout, room, layout_shrunk(layout, second_style, second, room->w), second);
        return;
    }
    Rect line =
        rect_cut_top(room, fmaxf(text_line_height(first_style), text_line_height(second_style)));
    second_style.align = ALIGN_RIGHT;
    text_draw(canvas, at(line.x, line.y + line.h / 2), first_style, first);
    text_draw(canvas, at(line.x + line.w, line.y + line.h / 2), second_style, second);
}

void layout_card(const Layout *layout, Canvas *canvas, Rect rect, float opacity)
{
    draw2d_round_rect(canvas, rect, 12 * layout->unit, colour_faded(layout->theme->panel, opacity));
}

void layout_bar(const Layout *layout, Canvas *canvas, Rect rect, float fill)
{
    rect.h = fmaxf(4 * layout->unit, 2);
    draw2d_rect(canvas, rect, colour_faded(layout->theme->text_dim, 0.22F));
    rect.w *= glm_clamp_zo(fill);
    draw2d_rect(canvas, rect, layout->theme->accent);
}
