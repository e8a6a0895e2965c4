/* The figures of play, in a strip under the well. */
#include "ui/hud/figure_text.h"
#include "ui/hud/parts.h"

static const float WIDEST = 900; /* in units */

void hud_figures(UiFrame *frame, const Figures *figures, Rect *area)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    float margin = layout_margin(layout);
    Rect strip = rect_narrowed(rect_pad(*area, margin, 0), WIDEST * u);
    bool roomy = strip.w >= WIDEST * u - 1;
    int columns = int_clamp((int)(strip.w / (124 * u)), 1, FIGURE_COUNT);
    int rows = (FIGURE_COUNT + columns - 1) / columns;
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
    float height = (float)rows * text_line_height(style) + hud_padding(layout);
    if (height > 0.2F * area->h) return;
    strip.y = rect_cut_bottom(area, height + margin).y;
    strip.h = height;
    frame_draw_panel(frame, strip);
    strip = rect_pad(strip, 0, hud_padding(layout) / 2);
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        char number[NUMBER_TEXT_SIZE];
        char text[2 * NUMBER_TEXT_SIZE];
        figure_text(number, figures, figure);
        if (roomy)
            SET_TEXT(text, "%s %s", FIGURE_NAMES[figure].label, number);
        else
            SET_TEXT(text, "%s %s", number, FIGURE_NAMES[figure].caption);
        text_draw(&layout->lists->live, rect_middle(rect_cell(strip, columns, rows, (int)figure)),
                  style, text);
    }
}
