/* Draws the top screen from back to front: the match, the menu, its own overlay, and toasts. */
#include "base/memory.h"
#include "ui/hud/match_hud.h"
#include "ui/screens/online/online_screens.h"
#include "ui/ui.h"
#include "ui/widgets/menu_draw.h"
#include "view/draw/draw2d.h"

/* The camera is away at the landmark, so only the first well is drawn, and with no HUD. */
static void draw_showcase(UiFrame *frame, const MatchView *view, Rect area)
{
    WellView bare = view->slots[0].view;
    bare.bare = true;
    bare.piece_hidden |= match_shares_well(&view->match);
    frame->viewports[0] = area;
    well_view_draw(&bare, view->match.games[0], frame->layout.lists,
                   viewport_to_draw(&view->slots[0].viewport, area, frame->layout.window));
}

/* A line parts the wells' views of the world. It runs along the edges of each but the first. */
static void draw_dividers(const Layout *layout)
{
    DrawLists *lists = layout->lists;
    float half = rintf(2.5F * layout->unit);
    for (int scene = 1; scene < lists->scene_count && lists->scenery.look; scene++) {
        Rect area = draw_lists_area(lists, scene);
        Rect out = rect_inset(area, -half);
        Rect sides[] = {{out.x, out.y, out.w, 2 * half},
                        {out.x, area.y + area.h - half, out.w, 2 * half},
                        {out.x, out.y, 2 * half, out.h},
                        {area.x + area.w - half, out.y, 2 * half, out.h}};
        bool inside[] = {area.y > 0, area.y + area.h<layout->window.h - 1, area.x> 0,
                         area.x + area.w < layout->window.w - 1};
        for (int i = 0; i < COUNT_OF(sides); i++)
            if (inside[i]) draw2d_rect(&lists->backing, sides[i], theme_card(layout->theme));
    }
}

/* At the bottom of the window, and no wider than it needs. Returns the height that it takes. */
static float draw_bar(UiFrame *frame, const OpenScreen *open)
{
    const Layout *layout = &frame->layout;
    float padding = (layout_is_small(layout) ? 6.0F : 12.0F) * layout->unit;
    Rect all = rect_inset(layout->content, layout_margin(layout));
    Rect card = rect_narrowed(all, open->screen->bar_units * layout->unit);
    bool was_muted = frame_mute(frame, true);
    float height = open->screen->bar(frame, &open->view, rect_inset(card, padding));
    frame_mute(frame, was_muted);
    if (height == 0) return 0;
    card = rect_cut_bottom(&card, height + 2 * padding);
    frame_draw_overlay(frame, card);
    open->screen->bar(frame, &open->view, rect_inset(card, padding));
    return layout->window.h - card.y;
}

/* What there is to say of an online visit stays among them for as long as it holds. */
static void draw_toasts(const Ui *ui, const Layout *layout)
{
    const Services *services = &ui->services;
    Toasts toasts = services->toasts;
    char status[ITEM_TEXT_SIZE];
    online_status(services, ui->screens.at[0].match, ui_screen(ui) == &LOBBY_SCREEN, status);
    if (*status) toasts_add(&toasts, services->visit.client.status == CLIENT_RECONNECTING, status);
    toasts_draw(&toasts, layout, services->input.pointer != POINTER_NONE);
}

UiFrame ui_draw(const Ui *ui, DrawLists *lists)
{
    const Services *services = &ui->services;
    const OpenScreen *top = screen_stack_top(&ui->screens);
    const OpenScreen *backdrop = screen_stack_backdrop(&ui->screens);
    UiFrame frame = {.layout = layout_new(lists, &services->settings.view, services->input.scale),
                     .input = &services->input,
                     .devices = services->devices,
                     .glyphs = services->settings.glyphs,
                     .last_pad = services->gamepads.last_used,
                     .pointing = ui->pointing,
                     .scrolling = ui->scrolling,
                     .scroll = top->cursor.scroll};
    const Layout *layout = &frame.layout;
    Menu menu;
    Cursor cursor;
    bool has_menu = screen_stack_menu(&ui->screens, &menu, &cursor);
    MenuPlaces places = has_menu ? menu_places(&frame, &menu, cursor) : (MenuPlaces){0};

    const MatchView *view = screen_stack_match(&ui->screens);
    bool bare = view->slots[0].view.bare;
    Rect area = has_menu ? places.free : layout->content;
    if (top->screen->bar && !bare) {
        frame_mute(&frame, true);
        area.h -= draw_bar(&frame, top);
        frame_mute(&frame, false);
    }
    lists->backdrop =
        (Backdrop){layout->theme->sky_top, layout->theme->sky_bottom, layout->theme->halo};
    if (!top->screen->covers) {
        world_view_draw(ui->world.view, lists, &services->settings.view);
        const OpenScreen *staged = top;
        while (staged > backdrop && !staged->screen->scene) staged--;
        if (staged->screen->scene)
            staged->screen->scene(&frame, &staged->view, area);
        else if (lists->scenery.look && ui->world.view->wish.showcase && view->match.games[0])
            draw_showcase(&frame, view, area);
        else
            match_hud_draw(&frame, view, area, has_menu || bare || top->screen->hides_hud,
                           top != backdrop);
        frame_clip(&frame, layout->window);
        draw_dividers(layout);
    }

    frame_clip(&frame, layout->window);
    if (has_menu) menu_draw(&frame, &menu, cursor, &places);
    if (top->screen->draw) top->screen->draw(&frame, &top->view);
    if (top->screen->bar) draw_bar(&frame, top);
    if (!bare || !services->wants_screenshot) draw_toasts(ui, layout);
    return frame;
}

void ui_keep_frame(Ui *ui, const UiFrame *frame)
{
    MatchView *view = screen_stack_match(&ui->screens);
    Cursor *cursor = screen_stack_call(&ui->screens).cursor;
    bool resized = !layout_same_size(&frame->layout, &ui->services.frame.layout);
    view->banner_room = resized ? 0 : fmaxf(view->banner_room, frame->banner_room);
    ui->services.frame = *frame;
    cursor->scroll = frame->scroll;
    cursor->scroll.free &= !resized; /* so that the focus comes back into sight */
    cursor->across = frame->across;
    for (int i = 0; i < view->slot_count && frame->viewports[i].w > 0; i++)
        viewport_keep(&view->slots[i].viewport, frame->viewports[i], frame->layout.window);
}
