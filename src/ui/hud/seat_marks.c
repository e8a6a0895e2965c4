#include "ui/hud/seat_marks.h"

#include "view/draw/draw2d.h"

static const float PIP_STEP = 19; /* in units */

void seat_draw_plate(const Layout *layout, Canvas *canvas, Rect plate, Colour colour,
                     const char *name)
{
    float u = layout->unit;
    TextStyle style = layout_tinted(layout, TYPE_STRONG, ALIGN_CENTRE, layout->theme->sky_top);
    style = layout_shrunk(layout, style, name, plate.w - 10 * u);
    style.max_width = plate.w - 10 * u;
    style.may_cut = true;
    draw2d_round_rect(canvas, plate, 8 * u, colour);
    text_draw(canvas, rect_middle(plate), style, name);
}

float seat_wins_width(const Layout *layout, int needed)
{
    return (float)needed * PIP_STEP * layout->unit;
}

void seat_draw_wins(const Layout *layout, Canvas *canvas, Rect box, int wins, int needed,
                    Colour colour)
{
    float step = fminf(PIP_STEP * layout->unit, box.w / (float)needed);
    for (int i = 0; i < needed; i++) {
        Point centre = at(rect_middle(box).x + step * ((float)i + 0.5F - (float)needed / 2),
                          rect_middle(box).y);
        if (i < wins)
            draw2d_disc(canvas, centre, 0.4F * step, colour);
        else
            draw2d_arc(canvas, centre, 0.33F * step, 0, 2 * GLM_PIf, 0.1F * step,
                       colour_faded(colour, 0.7F));
    }
}
