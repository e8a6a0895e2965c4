#include "ui/widgets/cards.h"

#include "view/draw/draw2d.h"
#include "view/draw/emblems.h"

static const float NARROWEST = 190, HEADING = 30, GAP = 4, EMBLEM = 68; /* in units */

void card_draw_back(UiFrame *frame, Rect cell, int index, bool focused)
{
    const Theme *theme = frame->layout.theme;
    Canvas *canvas = &frame->layout.lists->still;
    float u = frame->layout.unit;
    Rect card = rect_inset(cell, GAP * u);
    draw2d_round_rect(canvas, rect_inset(card, focused ? -2.5F * u : -u), 13 * u,
                      focused ? theme->accent : colour_mix(theme->panel, theme->grid, 0.18F));
    draw2d_round_rect(canvas, card, 12 * u,
                      colour_mix(theme->panel, theme->accent, focused ? 0.16F : 0));
    if (focused) frame->focus = cell;
    if (index >= 0) frame_add_hotspot(frame, (Hotspot){cell, ACTION_MENU_ACCEPT, index, 0});
}

static float emblem_width(const Layout *layout, float width)
{
    return fminf(EMBLEM * layout->unit, 0.28F * width);
}

static Rect words_of(const Layout *layout, Rect cell)
{
    Rect words = rect_pad(cell, 2 * GAP * layout->unit, 0);
    rect_cut_left(&words, emblem_width(layout, cell.w));
    return words;
}

static float words_height(const Layout *layout, const Item *item, float width)
{
    Font *font = &layout->lists->font;
    return text_height(font, width, layout_type(layout, TYPE_STRONG, ALIGN_LEFT), item->label) +
           text_height(font, width, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), item->value);
}

float card_height(const Layout *layout, const Item *item, float width)
{
    return fmaxf(words_height(layout, item, words_of(layout, (Rect){.w = width}).w) +
                     4 * GAP * layout->unit,
                 layout_target(layout, 63));
}

void card_draw(UiFrame *frame, const Item *item, int index, bool focused, Rect cell)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    card_draw_back(frame, cell, index, focused);
    if (canvas->muted) return;
    Rect words = words_of(layout, cell);
    TextStyle value = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    if (item->marked) value.colour = layout->theme->hint;
    words.y += (cell.h - words_height(layout, item, words.w)) / 2;
    words.y += text_wrap(canvas, words, layout_type(layout, TYPE_STRONG, ALIGN_LEFT), item->label);
    text_wrap(canvas, words, value, item->value);
    Rect emblem = {cell.x + GAP * u, cell.y, emblem_width(layout, cell.w) + GAP * u, cell.h};
    emblem_draw(&layout->lists->live, layout->theme, item->emblem, rect_pad(emblem, 8 * u, 10 * u));
}

/* The columns that do not fit side by side go in further bands. */
float cards_draw(UiFrame *frame, const Menu *menu, int focus, Rect room)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    int columns = menu->items[menu->added - 1].column;
    int across = columns;
    while (across > 1 && room.w < (float)across * NARROWEST * u) across /= 2;
    float width = room.w / (float)across;
    float height = layout_is_small(layout) ? 0 : 84 * u;
    for (const Item *item = menu->items; item < menu->items + menu->added; item++)
        if (item->kind != ITEM_HEADING) height = fmaxf(height, card_height(layout, item, width));

    float bottom = room.y;
    float band_top = room.y;
    Rect column = {0};
    for (int i = 0; i < menu->added; i++) {
        const Item *item = &menu->items[i];
        if (i == 0 || item->column != item[-1].column) {
            int place = (item->column - 1) % across;
            if (place == 0) band_top = bottom;
            column = (Rect){room.x + (float)place * width, band_top, width, 0};
        }
        if (item->kind == ITEM_HEADING)
            text_wrap(&layout->lists->still,
                      rect_pad(rect_cut_top(&column, HEADING * u), 2 * GAP * u, 2 * GAP * u),
                      layout_type(layout, TYPE_CAPTION, ALIGN_LEFT), item->label);
        else
            card_draw(frame, item, i, i == focus, rect_cut_top(&column, height));
        bottom = fmaxf(bottom, column.y);
    }
    return bottom - room.y;
}
