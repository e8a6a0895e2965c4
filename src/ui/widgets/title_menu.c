#include "ui/widgets/title_menu.h"

#include "ui/widgets/cards.h"
#include "ui/widgets/menu_row.h"
#include "ui/widgets/scroller.h"
#include "view/draw/draw2d.h"
#include "view/draw/emblems.h"

/* In units. */
static const float COLUMN = 500, TWO_BARS = 620, LEAST_LOGO = 44, LINK = 48, LEAST_WELL = 150;

static const char TAGLINE[] = "Falling blocks, in three dimensions";

typedef struct {
    const Menu *menu;
    int focus;
} TitleMenu;

/* In a low window they stand in two columns. */
static void draw_bars(UiFrame *frame, const TitleMenu *title, Rect *room)
{
    const Layout *layout = &frame->layout;
    const Item *items = title->menu->items;
    int count = menu_count_bars(title->menu);
    int across = frame->across =
        room->w >= (TWO_BARS - 1) * layout->unit && !layout_is_portrait(layout) ? 2 : 1;
    int rows = (count + across - 1) / across;
    for (int row = 0; row < rows; row++) {
        float height = 0;
        for (int i = row; i < count; i += rows)
            height = fmaxf(height, card_height(layout, &items[i], room->w / (float)across));
        Rect line = rect_cut_top(room, height);
        for (int i = row; i < count; i += rows)
            card_draw(frame, &items[i], i, i == title->focus, rect_cell(line, across, 1, i / rows));
    }
}

static void draw_links(UiFrame *frame, const TitleMenu *title, Rect *room)
{
    const Layout *layout = &frame->layout;
    const Menu *menu = title->menu;
    int first = menu_count_bars(menu);
    if (first == menu->added) return;
    int columns = menu->items[menu->added - 1].column;
    int rows = (menu->added - first + columns - 1) / columns;
    Rect grid = rect_cut_top(room, (float)rows * layout_target(layout, LINK));
    for (int i = first; i < menu->added; i++) {
        const Item *item = &menu->items[i];
        Rect cell = rect_cell(grid, columns, rows,
                              menu_place_in_column(menu, i) * columns + item->column - 1);
        card_draw_back(frame, cell, i, i == title->focus);
        TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
        text_wrap_centred(&layout->lists->still, rect_pad(cell, 6 * layout->unit, 0), style,
                          item->label);
    }
}

static float draw_choices(UiFrame *frame, const void *context, int row, Rect room)
{
    (void)row;
    const TitleMenu *title = context;
    float top = room.y;
    if (title->menu->header) room.y += title->menu->header(frame, title->menu->owner, room);
    draw_bars(frame, title, &room);
    draw_links(frame, title, &room);
    return room.y - top;
}

static float help_height(const UiFrame *frame, const Menu *menu, float width)
{
    const Layout *layout = &frame->layout;
    float height = 0;
    for (int i = 0; i < menu->added && !frame_is_touched(frame); i++)
        height = fmaxf(height,
                       6 * layout->unit + text_height(&layout->lists->font,
                                                      width - 2 * ROW_PADDING * layout->unit,
                                                      layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                                                      menu->items[i].help));
    return height;
}

/* In a low window the logo gives up height, and then the help goes, before the choices scroll. */
MenuPlaces title_menu_places(UiFrame *frame, const Menu *menu)
{
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    bool portrait = layout_is_portrait(layout);
    Rect all = rect_inset(layout->content, layout_margin(layout));
    Rect room = portrait ? rect_narrowed(all, 640 * u) : all;
    bool two_bars = layout_is_small(layout) && all.w >= TWO_BARS * u && menu_count_bars(menu) > 0;
    if (!portrait) {
        room.w =
            fminf(all.w, two_bars ? TWO_BARS * u : glm_clamp(0.5F * all.w, 400 * u, COLUMN * u));
        room.x += fmaxf(all.w - 900 * u, 0) / 8;
    }
    Rows rows = {1, -1, draw_choices, &(TitleMenu){menu, -1}};
    float list = scroller_height(frame, &rows, room.w, room.h - LEAST_LOGO * u);
    float help = help_height(frame, menu, room.w);
    if (list + help + LEAST_LOGO * u > room.h) help = 0;
    float head = fminf(room.h - list - help, fminf(room.w, COLUMN * u) / LOGO_ASPECT + 44 * u);
    float spare = room.h - head - list - help;

    MenuPlaces places = {.free = layout->content};
    rect_cut_top(&room, portrait ? 0 : rintf(spare / 2));
    places.head = rect_cut_top(&room, head);
    Rect between = rect_cut_top(&room, portrait ? spare : 0);
    places.list = rect_cut_top(&room, list);
    if (help > 0) places.help = rect_cut_top(&room, help);
    if (portrait)
        places.free = (Rect){0, between.y, layout->window.w, between.h - 4 * u};
    else
        rect_cut_left(&places.free, room.x + room.w + 16 * u - places.free.x);
    if (fminf(places.free.w, places.free.h) < LEAST_WELL * u) places.free = layout->content;
    return places;
}

/* The menu stands on a card that runs to the window's edges, and leaves only the well's place. */
static void draw_backing(const Layout *layout, Rect well)
{
    Canvas *canvas = &layout->lists->backing;
    Colour card = theme_card(layout->theme);
    Rect window = layout->window;
    if (well.w == layout->content.w && well.h == layout->content.h) {
        draw2d_rect(canvas, window, card);
    } else if (!layout->lists->scenery.look) {
        return;
    } else if (layout_is_portrait(layout)) {
        draw2d_rect(canvas, rect_cut_top(&window, well.y), card);
        draw2d_rect(canvas, rect_cut_bottom(&window, window.h - well.h), card);
    } else {
        draw2d_rect(canvas, rect_cut_left(&window, well.x), card);
    }
}

static void draw_logo(const Layout *layout, Rect head)
{
    float u = layout->unit;
    head = rect_pad(head, 4 * u, 2 * u);
    TextStyle tagline = layout_tinted(layout, TYPE_BODY, ALIGN_LEFT, layout->theme->text_dim);
    tagline = layout_shrunk(layout, tagline, TAGLINE, head.w);
    if (head.h >= 96 * u && text_width(&layout->lists->font, tagline, TAGLINE) <= head.w)
        text_wrap_centred(&layout->lists->still, rect_cut_bottom(&head, 40 * u), tagline, TAGLINE);
    logo_draw(&layout->lists->live, layout->theme, at(head.x, head.y),
              fminf(head.w, head.h * LOGO_ASPECT));
}

void title_menu_draw(UiFrame *frame, const Menu *menu, int focus, const MenuPlaces *places)
{
    draw_backing(&frame->layout, places->free);
    draw_logo(&frame->layout, places->head);
    scroller_draw(frame, &(Rows){1, focus < 0 ? -1 : 0, draw_choices, &(TitleMenu){menu, focus}},
                  places->list);
}
