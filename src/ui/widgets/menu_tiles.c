#include "base/numbers.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/menu_row.h"
#include "view/draw/draw2d.h"

static const float NARROWEST = 124, PICTURE = 84; /* in units */

int menu_tiles_across(const Layout *layout, float width)
{
    return int_max((int)(width / (NARROWEST * layout->unit)), 1);
}

static void draw_tick(const Layout *layout, Point centre, bool full)
{
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    Point bend = at(centre.x - 1.2F * u, centre.y + 3.2F * u);
    draw2d_disc(canvas, centre, 9 * u, full ? layout->theme->accent : layout->theme->text_dim);
    draw2d_line(canvas, at(centre.x - 4.4F * u, centre.y), bend, 2 * u, layout->theme->sky_top);
    draw2d_line(canvas, bend, at(centre.x + 4.6F * u, centre.y - 3.4F * u), 2 * u,
                layout->theme->sky_top);
}

float menu_tiles_draw(UiFrame *frame, const Menu *menu, int focus, int row, Rect room)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    int across = frame->across = menu_tiles_across(layout, room.w);
    int first = row * across;
    int count = int_min(menu->count - first, across);
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
    style.may_cut = true; /* a puzzle may be anyone's */
    float label = 0;
    for (int i = 0; i < count; i++)
        label = fmaxf(label, text_height(canvas->font, room.w / (float)across - 16 * u, style,
                                         menu_item(menu, first + i).label));
    room.h = (PICTURE + 8) * u + label;

    for (int i = 0; i < count && !canvas->muted; i++) {
        Item item = menu_item(menu, first + i);
        Rect cell = rect_cell(room, across, 1, i);
        card_draw_back(frame, cell, first + i, first + i == focus);
        if (item.value[0])
            draw_tick(layout, at(cell.x + cell.w - 17 * u, cell.y + 17 * u), item.marked);
        Rect picture = rect_cut_top(&cell, PICTURE * u);
        menu->picture(
            frame, menu->owner, &item,
            (Rect){picture.x + 22 * u, picture.y + 12 * u, picture.w - 44 * u, picture.h - 14 * u});
        text_wrap(canvas, rect_pad(cell, 8 * u, 0), style, item.label);
    }
    return room.h;
}
