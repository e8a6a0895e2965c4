/* A menu's items as a grid of pictures. */
#include "ui/widgets/menu_draw.h"
#include "view/draw2d.h"

static void draw_tick(const Layout *layout, Point centre, bool full)
{
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    Point bend = at(centre.x - 1.2F * u, centre.y + 3.2F * u);
    draw2d_disc(canvas, centre, 9 * u, full ? layout->theme->accent : layout->theme->text_dim);
    draw2d_line(canvas, at(centre.x - 4.4F * u, centre.y), bend, 2 * u, layout->theme->sky_top);
    draw2d_line(canvas, bend, at(centre.x + 4.6F * u, centre.y - 3.4F * u), 2 * u,
                layout->theme->sky_top);
}

void menu_draw_tiles(UiFrame *frame, const Menu *menu, Cursor *cursor, Rect area)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    int columns = menu->columns;
    int rows = int_max((int)(area.h / (TILE_UNITS * u) + 0.1F), 1);
    int focus_row = int_max(cursor->focus, 0) / columns;
    cursor->first_shown = int_clamp(cursor->first_shown, focus_row + 1 - rows, focus_row);
    int first = cursor->first_shown * columns;
    int count = int_min(menu->count - first, rows * columns);

    /* The pictures come last, so that they share a draw call. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            Item made = menu_item(menu, first + i);
            const Item *item = &made;
            int row = i / columns;
            Rect tile = rect_inset((Rect){area.x + (float)(i % columns) * area.w / (float)columns,
                                          area.y + (float)row * area.h / (float)rows,
                                          area.w / (float)columns, area.h / (float)rows},
                                   4 * u);
            if (pass == 1) {
                menu->picture(
                    frame, menu->owner, item,
                    (Rect){tile.x + 16 * u, tile.y + 9 * u, tile.w - 32 * u, tile.h - 36 * u});
                continue;
            }
            bool focused = first + i == cursor->focus;
            if (focused)
                draw2d_round_rect(canvas, rect_inset(tile, -2 * u), 14 * u, layout->theme->accent);
            layout_card(layout, canvas, tile, 1);
            TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_CENTRE);
            style.max_width = tile.w - 6 * u;
            if (focused) style.colour = layout->theme->text;
            text_draw(canvas, at(tile.x + tile.w / 2, tile.y + tile.h - 14 * u), style,
                      item->label);
            if (item->value[0])
                draw_tick(layout, at(tile.x + tile.w - 13 * u, tile.y + 13 * u), item->marked);
            frame_add_hotspot(frame, (Hotspot){tile, ACTION_MENU_ACCEPT, first + i, 0});
        }
    }
}
