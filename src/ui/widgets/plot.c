#include "ui/widgets/plot.h"

#include "view/draw/draw2d.h"

enum { DASHES = 30 };

static Point point_of(const Plot *plot, Rect area, int index)
{
    float across = plot->count > 1 ? (float)index / (float)(plot->count - 1) : 0.5F;
    float up = glm_clamp(plot->values[index] / fmaxf(plot->top, 1e-3F), 0, 1.08F);
    return at(area.x + across * area.w, area.y + (1 - up) * area.h);
}

float plot_draw(const Layout *layout, Rect rect, const Plot *plot)
{
    Canvas *canvas = &layout->lists->live;
    const Theme *theme = layout->theme;
    float u = layout->unit;
    TextStyle top = layout_type(layout, TYPE_SMALL, ALIGN_RIGHT);
    Rect caption = rect;
    caption.w -= text_draw(canvas, at(rect.x + rect.w, rect.y + text_line_height(top) / 2), top,
                           plot->top_label) +
                 8 * u;
    float heading =
        text_wrap(canvas, caption, layout_type(layout, TYPE_CAPTION, ALIGN_LEFT), plot->caption);

    Rect area = {rect.x, rect.y + heading + 6 * u, rect.w, plot->units * u};
    float floor = area.y + area.h;
    Colour faint = colour_faded(theme->text_dim, 0.45F);
    for (int i = 0; i < DASHES; i++)
        draw2d_rect(
            canvas,
            (Rect){area.x + area.w * (float)i / DASHES, area.y, area.w / DASHES / 2, fmaxf(u, 1)},
            faint);
    draw2d_rect(canvas, (Rect){area.x, floor, area.w, fmaxf(u, 1)}, faint);

    Colour tint = colour_faded(theme->accent, 0.16F);
    for (int i = 1; i < plot->count; i++) {
        Point a = point_of(plot, area, i - 1);
        Point b = point_of(plot, area, i);
        draw2d_gradient(canvas, (Point[]){a, b, at(b.x, floor), at(a.x, floor)}, tint, tint);
        draw2d_line(canvas, a, b, 1.6F * u, theme->accent);
    }
    if (plot->count == 1) draw2d_disc(canvas, point_of(plot, area, 0), 4 * u, theme->text);
    return floor + 8 * u - rect.y;
}
