#include "ui/widgets/cards.h"

#include "view/draw2d.h"
#include "view/emblems.h"

/* In units. */
static const float CARD_WIDTH = 182, CARD_HEIGHT = 150, HEADING = 28, GAP = 5;

typedef struct {
    int across, bands; /* in a tall window the columns wrap into bands */
    int rows;          /* of cards in a band */
} CardGrid;

static CardGrid grid_of(const Layout *layout, const Menu *menu)
{
    int columns = 1;
    int rows = 1;
    for (int i = 0; i < menu->added; i++) {
        columns = int_max(columns, menu->items[i].column);
        rows = int_max(rows, menu_place_in_column(menu, i) + 1);
    }
    int bands = layout_is_portrait(layout) ? 2 : 1;
    return (CardGrid){(columns + bands - 1) / bands, bands, rows};
}

vec2s cards_size(const Layout *layout, const Menu *menu)
{
    CardGrid grid = grid_of(layout, menu);
    return (vec2s){{(float)(grid.across * grid.bands * grid.bands) * CARD_WIDTH,
                    (float)grid.bands * (HEADING + (float)grid.rows * CARD_HEIGHT)}};
}

void card_draw_back(const Layout *layout, Rect card, bool focused)
{
    const Theme *theme = layout->theme;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    draw2d_round_rect(canvas, rect_inset(card, focused ? -2 * u : -u), 13 * u,
                      focused ? theme->accent : colour_mix(theme->panel, theme->grid, 0.18F));
    draw2d_round_rect(canvas, card, 12 * u,
                      colour_mix(theme->panel, theme->accent, focused ? 0.16F : 0));
}

/* A wide card has its emblem at the left, and words that grow with its height. */
Rect card_draw(UiFrame *frame, const Item *item, int index, bool focused, Rect card)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    card_draw_back(layout, card, focused);
    frame_add_hotspot(frame, (Hotspot){card, ACTION_MENU_ACCEPT, index, 0});

    bool wide = card.w > 2 * card.h && card.w > CARD_WIDTH * u;
    float side = fminf(1.15F * card.h, 0.42F * card.w);
    float scale = !wide || card.h < 54 * u ? 1 : card.h < 72 * u ? 1.1F : 1.4F;
    TextStyle label = layout_type(layout, TYPE_BODY, wide ? ALIGN_LEFT : ALIGN_CENTRE);
    TextStyle value = layout_type(layout, TYPE_SMALL, label.align);
    label.weight = FONT_BOLD;
    label.size *= scale;
    value.size *= scale;
    label.max_width = value.max_width = card.w - (wide ? side : 0) - 10 * u;
    if (item->marked) value.colour = layout->theme->hint;

    Point words = wide ? at(card.x + side + 2 * u, card.y + card.h / 2)
                       : at(card.x + card.w / 2, card.y + card.h - 25 * u);
    text_draw(canvas, at(words.x, words.y - 9.5F * scale * u), label, item->label);
    text_draw(canvas, at(words.x, words.y + 10.5F * scale * u), value, item->value);
    return wide ? rect_inset((Rect){card.x, card.y, side, card.h}, 0.11F * card.h)
                : rect_inset((Rect){card.x, card.y, card.w, card.h - 40 * u}, 7 * u);
}

void cards_draw(UiFrame *frame, const Menu *menu, int focus, Rect area)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    CardGrid grid = grid_of(layout, menu);
    Rect emblems[MAX_ITEMS] = {0};
    for (int i = 0; i < menu->added; i++) {
        const Item *item = &menu->items[i];
        int band = (item->column - 1) / grid.across;
        Rect rect = {.w = area.w / (float)grid.across, .h = area.h / (float)grid.bands};
        rect.x = area.x + (float)((item->column - 1) % grid.across) * rect.w;
        rect.y = area.y + (float)band * rect.h;
        if (item->kind == ITEM_HEADING) {
            TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_CENTRE);
            if (grid.bands > 1) style.size *= 1.4F;
            text_draw(canvas, at(rect.x + rect.w / 2, rect.y + 16 * u), style, item->label);
            continue;
        }
        rect.h = (rect.h - HEADING * u) / (float)grid.rows;
        rect.y += HEADING * u + (float)menu_place_in_column(menu, i) * rect.h;
        emblems[i] = card_draw(frame, item, i, i == focus, rect_inset(rect, GAP * u));
    }
    for (int i = 0; i < menu->added; i++)
        if (menu->items[i].kind != ITEM_HEADING)
            emblem_draw(canvas, layout->theme, menu->items[i].emblem, emblems[i]);
}
