#include "ui/widgets/menu_draw.h"

#include "base/numbers.h"
#include "ui/widgets/button_row.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/menu_row.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/title_menu.h"
#include "view/draw/draw2d.h"

#include <string.h>

/* In units. */
static const float NARROW = 400, WIDE = 560, HEAD_PANE = 440, LIST_PANE = 340, MAP = 1180,
                   TALLEST = 1200, LEAST_FREE = 150;

enum { ITEMS_MEASURED = 24 }; /* of a long list, for the room that their help needs */

typedef struct {
    const Menu *menu;
    Cursor cursor;
    bool with_head, with_help;
} List;

static Rect text_part(const Layout *layout, Rect rect)
{
    return rect_pad(rect, ROW_PADDING * layout->unit, 0);
}

static void write_item_heading(const Layout *layout, Rect *room, const Item *item)
{
    layout_write_pair(layout, room, layout_type(layout, TYPE_STRONG, ALIGN_LEFT), item->label,
                      layout_tinted(layout, TYPE_BODY, ALIGN_RIGHT,
                                    item->marked ? layout->theme->text : layout->theme->text_dim),
                      item->value);
    layout_write(layout, room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), item->help);
}

/* It has the same height for every item, so that the map stays put. */
static float draw_map_head(UiFrame *frame, const Menu *menu, int focus, Rect room)
{
    float height = 0;
    bool was_muted = frame_mute(frame, true);
    for (int i = 0; i < menu->added; i++) {
        Rect rest = room;
        write_item_heading(&frame->layout, &rest, &menu->items[i]);
        height = fmaxf(height, rest.y - room.y);
    }
    frame_mute(frame, was_muted);
    write_item_heading(&frame->layout, &room, &menu->items[focus]);
    return height + 6 * frame->layout.unit;
}

static float draw_head(UiFrame *frame, const List *list, Rect room)
{
    const Layout *layout = &frame->layout;
    const Menu *menu = list->menu;
    float u = layout->unit;
    float top = room.y;
    room = text_part(layout, room);
    if (menu->style == MENU_MAP) return draw_map_head(frame, menu, list->cursor.focus, room);
    TextStyle title = layout_type(layout, TYPE_NUMBER, ALIGN_LEFT);
    if (layout_is_small(layout) ||
        text_widest_word(&layout->lists->font, title, menu->title) > room.w)
        title = layout_shrunk(layout, title, menu->title, room.w);
    title.size = fmaxf(title.size, layout_type(layout, TYPE_STRONG, ALIGN_LEFT).size);
    title.may_cut = menu->title_has_name;
    layout_write(layout, &room, title, menu->title);
    rect_cut_top(&room, 4 * u);
    TextStyle text = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    text.may_cut = true; /* it may name a file or a pad */
    layout_write(layout, &room, text, menu->text);
    rect_cut_top(&room, (*menu->text ? 10.0F : 2.0F) * u);
    if (menu->header) room.y += menu->header(frame, menu->owner, room);
    return room.y - top;
}

static float draw_row(UiFrame *frame, const void *context, int row, Rect room)
{
    const List *list = context;
    const Menu *menu = list->menu;
    if (list->with_head && row-- == 0) return draw_head(frame, list, room);
    if (menu->style == MENU_CARDS) return cards_draw(frame, menu, list->cursor.focus, room);
    if (menu->body) return menu->body(frame, menu, list->cursor.focus, room);
    if (menu->picture) return menu_tiles_draw(frame, menu, list->cursor.focus, row, room);
    return menu_row_draw(frame, menu, &list->cursor, row, list->with_help, room);
}

static Rows rows_of(const UiFrame *frame, const List *list, float width)
{
    const Menu *menu = list->menu;
    int focus = list->cursor.focus;
    Rows rows = {menu->count, focus, draw_row, list};
    if (menu->picture) {
        int across = menu_tiles_across(&frame->layout, width);
        rows.count = (menu->count + across - 1) / across;
        rows.focused = focus / across;
    } else if (menu->body || menu->style == MENU_CARDS) {
        rows.count = 1;
        rows.focused = 0;
    }
    rows.count += list->with_head;
    rows.focused += list->with_head;
    /* A pointer needs no focus, and should see the head first. */
    if ((focus < 0 && !menu->body) || (focus <= 0 && frame_has_pointer(frame))) rows.focused = -1;
    return rows;
}

/* Back is first, so that it stays put while the other prompts come and go. The others are hidden
 * from a pointer, because moving it to them would change the focus. */
static ButtonRow buttons_of(const UiFrame *frame, const Menu *menu, const Item *item)
{
    ButtonRow row = {0};
    if (menu->mouse_only) return row;
    const char *back = menu->back_label ? menu->back_label : "Back";
    for (int i = 0; i < menu->added && frame_has_pointer(frame); i++)
        if (strcmp(menu->items[i].label, back) == 0) back = ""; /* a pointer has that item */
    if (*back) button_row_add(&row, back, ACTION_MENU_BACK);
    if (menu->style == MENU_MAP && item->clear)
        button_row_add(&row, menu->clear_label, ACTION_MENU_CLEAR);
    if (frame_has_pointer(frame)) return row;
    if (item->act || item->opens)
        button_row_add_group(&row,
                             (LabelledActions){item->kind == ITEM_BUTTON ? "Select" : "Change",
                                               ACTION_MENU_ACCEPT, 1},
                             ACTION_NONE);
    if (item->clear && menu->style != MENU_MAP)
        button_row_add_group(&row, (LabelledActions){menu->clear_label, ACTION_MENU_CLEAR, 1},
                             ACTION_NONE);
    return row;
}

/* The most that any item needs, so that the panel keeps its size as the focus moves. */
static void measure_foot(UiFrame *frame, const List *list, float width, float *help, float *buttons)
{
    const Layout *layout = &frame->layout;
    const Menu *menu = list->menu;
    Rect room = text_part(layout, (Rect){.w = width});
    Item fullest = {ITEM_BUTTON, .act = NULL};
    *help = 0;
    for (int i = -1; i < int_min(menu->count, int_max(menu->added, ITEMS_MEASURED)); i++) {
        if (i < 0 && list->cursor.focus < 0) continue;
        Item item = menu_item(menu, i < 0 ? list->cursor.focus : i);
        if (item.act) fullest.act = item.act;
        if (item.opens) fullest.opens = item.opens;
        if (item.clear) fullest.clear = item.clear;
        if (item.kind != ITEM_BUTTON) fullest.kind = item.kind;
        *help = fmaxf(*help, text_height(&layout->lists->font, room.w,
                                         layout_type(layout, TYPE_SMALL, ALIGN_LEFT), item.help));
    }
    if (*help > 0) *help += 8 * layout->unit;
    if (menu->style == MENU_MAP || frame_is_touched(frame)) *help = 0;
    ButtonRow row = buttons_of(frame, menu, &fullest);
    *buttons = button_row_draw(frame, &row, (Rect){.w = width - ROW_PADDING * layout->unit});
}

/* In one column of that width, from the top of `room`. Returns whether it all fits. */
static bool place_column(UiFrame *frame, List list, Rect room, MenuPlaces *places)
{
    float help = 0;
    float buttons = 0;
    measure_foot(frame, &list, room.w, &help, &buttons);
    if (help > 0.2F * room.h) help = 0;
    list.with_help = help == 0;
    float head = list.with_head ? draw_head(frame, &list, room) : 0;
    float most = room.h - help - buttons;
    list.with_head = false;
    Rows rows = rows_of(frame, &list, room.w);
    float all = head + scroller_height(frame, &rows, room.w, most + 1);
    places->panel = room;
    bool head_stays = head > 0 && (all <= most || head <= 0.4F * most);
    if (head_stays) places->head = rect_cut_top(&room, head);
    places->list = rect_cut_top(&room, fminf(all, most) - (head_stays ? head : 0));
    places->help = help > 0 ? rect_cut_top(&room, help) : (Rect){0};
    places->buttons = rect_cut_top(&room, buttons);
    places->panel.h = room.y - places->panel.y;
    return all <= most;
}

/* A tall header goes beside the items, where that saves it from scrolling. */
static void place_in_two_panes(UiFrame *frame, List list, Rect room, MenuPlaces *places)
{
    float u = frame->layout.unit;
    room.w = fminf(room.w, (HEAD_PANE + LIST_PANE) * u);
    Rect panel = room;
    Rect head = rect_cut_left(&room, room.w * HEAD_PANE / (HEAD_PANE + LIST_PANE));
    head.h = draw_head(frame, &list, head);
    if (room.w < 250 * u || head.h > room.h) return;
    *places = (MenuPlaces){0};
    list.with_head = false;
    place_column(frame, list, room, places);
    panel.h = fmaxf(places->panel.h, head.h);
    places->panel = panel;
    places->head = head;
}

static float wanted_width(const Menu *menu)
{
    if (menu->style == MENU_MAP) return MAP;
    return menu->style == MENU_CARDS ? CARDS_UNITS_WIDE : menu->wide ? WIDE : NARROW;
}

static Rect free_space(const Layout *layout, Rect panel, bool low_down)
{
    Rect free = layout->content;
    if (low_down)
        free.h = panel.y;
    else
        rect_cut_left(&free, panel.x + panel.w - free.x);
    return fminf(free.w, free.h) < LEAST_FREE * layout->unit ? layout->content : free;
}

MenuPlaces menu_places(UiFrame *frame, const Menu *menu, Cursor cursor)
{
    if (menu->style == MENU_TITLE) return title_menu_places(frame, menu);
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    bool small = layout_is_small(layout);
    float side = (small ? 6.0F : 12.0F) * u;
    float above = (small ? 8.0F : 18.0F) * u;
    Rect all = rect_inset(layout->content, layout_margin(layout));
    Rect room = {all.x + side, above, all.w - 2 * side, fminf(all.h, TALLEST * u) - above - side};
    Rect column = room;
    if (room.w > (wanted_width(menu) + (layout_is_portrait(layout) ? 160.0F : 40.0F)) * u)
        column.w = wanted_width(menu) * u - 2 * side;

    MenuPlaces places = {0};
    List list = {menu, cursor, .with_head = true};
    frame_mute(frame, true);
    if (!place_column(frame, list, column, &places) && menu->header && places.head.w == 0 &&
        !layout_is_portrait(layout))
        place_in_two_panes(frame, list, room, &places);
    frame_mute(frame, false);

    /* In a tall window it is near the thumbs. */
    bool low_down = layout_is_portrait(layout) || menu->style == MENU_MAP;
    places.panel = (Rect){all.x, 0, places.panel.w + 2 * side, places.panel.h + above + side};
    Point spare = at(all.w - places.panel.w, all.h - places.panel.h);
    Point shift = at(rintf(low_down ? spare.x / 2 : fmaxf(spare.x - 520 * u, 0) / 5),
                     rintf(all.y + (low_down ? spare.y : spare.y / 2)));
    Rect *parts[] = {&places.panel, &places.head, &places.list, &places.help, &places.buttons};
    for (size_t i = 0; i < sizeof parts / sizeof(Rect *); i++) {
        parts[i]->x += shift.x;
        parts[i]->y += shift.y;
    }
    places.free = free_space(layout, places.panel, low_down);
    return places;
}

static void draw_panel(UiFrame *frame, Rect panel)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    draw2d_round_rect(canvas, rect_inset(panel, -u), 17 * u,
                      colour_mix(layout->theme->panel, layout->theme->grid, 0.2F));
    draw2d_round_rect(canvas, panel, 16 * u, theme_card(layout->theme));
    frame_add_panel(frame, panel);
}

void menu_draw(UiFrame *frame, const Menu *menu, Cursor cursor, const MenuPlaces *places)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    Item item = cursor.focus >= 0 ? menu_item(menu, cursor.focus) : (Item){0};
    if (menu->style == MENU_TITLE) {
        title_menu_draw(frame, menu, cursor.focus, places);
    } else {
        List list = {menu, cursor, places->head.w == 0, places->help.w == 0};
        draw_panel(frame, places->panel);
        if (!list.with_head) draw_head(frame, &list, places->head);
        Rows rows = rows_of(frame, &list, places->list.w);
        scroller_draw(frame, &rows, places->list);
        ButtonRow buttons = buttons_of(frame, menu, &item);
        button_row_draw(frame, &buttons, rect_pad(places->buttons, ROW_PADDING * u / 2, 0));
    }
    if (places->help.w == 0 || menu->mouse_only) return;
    TextStyle help = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    if (item.marked && item.kind == ITEM_BINDING) help.colour = layout->theme->warning;
    text_wrap(&layout->lists->live, rect_pad(places->help, ROW_PADDING * u, 6 * u), help,
              item.help);
}
