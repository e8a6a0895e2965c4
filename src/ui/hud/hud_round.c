/* Shares the window among the wells of a round. */
#include "ui/hud/parts.h"

/* In units. */
static const float LEAST_HALF = 400, LEAST_STRIP = 92;

static const float STRIP_SHARE = 0.18F, PARTY_STRIP_SHARE = 0.25F,
                   DOUBLE_STRIP_SHARE = 0.32F; /* of a wide window */

/* As many columns as give the largest wells. A last row that is short has wider cells. */
static Rect grid_cell(Rect area, int count, int index)
{
    int columns = 1;
    float best = 0;
    for (int across = 1; across <= count; across++) {
        int down = (count + across - 1) / across;
        float size = fminf(area.w / (float)across, 1.25F * area.h / (float)down);
        if (size <= best || (count <= MAX_SEATS && count % across)) continue;
        best = size;
        columns = across;
    }
    int rows = (count + columns - 1) / columns;
    int row = index / columns;
    return rect_cell(rect_cell(area, 1, rows, row), int_clamp(count - row * columns, 1, columns), 1,
                     index % columns);
}

/* For a mouse or a finger, a press on a rival's well makes it the target. */
static void offer_as_target(UiFrame *frame, const MatchView *view, int player, Rect cell)
{
    int own = match_view_slot_of(view, DEVICE_KEYBOARD);
    if (view->slot_count > 2 && frame->input->pointer && own >= 0 &&
        view->match.plan.players[own] == PERSON && fminf(cell.w, cell.h) >= frame->layout.target &&
        well_set_has(referee_targets(view->match.referee, own), player))
        frame_add_hotspot(frame, (Hotspot){cell, ACTION_TARGET, -1, player});
}

static void draw_in(UiFrame *frame, Hud hud, int player, Rect cell, HudKind kind)
{
    hud.player = player;
    frame_clip(frame, cell);
    hud_draw(frame, hud, cell, kind);
    if (hud.in_play) offer_as_target(frame, hud.view, player, cell);
}

/* The only person has the usual display, and the others a strip beside it. */
static void draw_with_strip(UiFrame *frame, Hud hud, Rect area)
{
    int count = hud.view->slot_count;
    int own = match_view_own_slot(hud.view);
    Rect strip = {0};
    float share = count > MAX_SEATS                          ? DOUBLE_STRIP_SHARE
                  : count > 2 || hud.view->match.plan.client ? PARTY_STRIP_SHARE
                                                             : STRIP_SHARE;
    if (area.w > area.h)
        strip = rect_cut_right(&area, fmaxf(share * area.w, LEAST_STRIP * frame->layout.unit));
    else
        hud.rival = &strip;
    draw_in(frame, hud, own, area, HUD_RIVAL);
    hud.rival = NULL;
    hud.has_banner = false;
    int columns = count > MAX_SEATS && 2.5F * strip.w > strip.h ? 2 : 1;
    int rows = (count - 1 + columns - 1) / columns;
    for (int player = 0; player < count; player++)
        if (player != own)
            draw_in(frame, hud, player, rect_cell(strip, columns, rows, player - (player > own)),
                    HUD_SEAT);
}

static void draw_grid(UiFrame *frame, Hud hud, Rect area, HudKind kind, bool small)
{
    const Layout *layout = &frame->layout;
    const MatchView *view = hud.view;
    if (hud.has_banner) {
        Rect room = rect_inset(area, layout_margin(layout));
        hud_banner(frame, &hud, &room);
        rect_cut_top(&area, room.y - layout_margin(layout) - area.y);
    }
    hud.has_banner = false;
    /* The cards would be under a menu, or under those of the screen for joining. */
    bool covered =
        view->slots[0].view.bare ||
        (kind == HUD_NONE && (frame->input->context == INPUT_CAPTURE ||
                              (view->slot_count > MAX_SEATS && area.w < 480 * layout->unit) ||
                              area.w * area.h >= layout->content.w * layout->content.h));
    int first = view->match.plan.client ? match_view_own_slot(view) : 0;
    for (int player = 0; player < view->slot_count; player++) {
        bool steered = kind == HUD_RIVAL && view->match.plan.players[player] == PERSON &&
                       !match_view_is_out(view, player);
        bool studied = kind == HUD_WATCHER && view->slot_count == 2 && !small;
        int place = player == first ? 0 : player + (player < first);
        draw_in(frame, hud, player, grid_cell(area, view->slot_count, place),
                covered              ? HUD_NONE
                : steered || studied ? kind
                                     : HUD_SEAT);
    }
}

/* Such a well goes on under a menu, so it keeps all the room that there is. */
static bool plays_online(const MatchView *view)
{
    return view->match.plan.client && match_count_people(&view->match) &&
           !match_ended(&view->match) && !match_view_only_bots_left(view);
}

void hud_draw_round(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    const Layout *layout = &frame->layout;
    const MatchView *view = hud.view;
    bool small =
        layout_is_small(layout) || fmaxf(area.w, area.h) < 2.3F * LEAST_HALF * layout->unit;
    Rect mascot_boxes[MAX_PLAYERS] = {{0}};
    hud.mascot_boxes = mascot_boxes;
    hud.in_play = kind == HUD_RIVAL;
    if (hud.in_play && match_count_people(&view->match) == 1 &&
        (small || view->slot_count > 2 || view->match.plan.client) &&
        !match_view_only_bots_left(view))
        draw_with_strip(frame, hud, area);
    else if (kind == HUD_NONE && plays_online(view))
        draw_in(frame, hud, match_view_own_slot(view), area, kind);
    else
        draw_grid(frame, hud, area, kind, small);
    frame_clip(frame, area);
    if (kind != HUD_NONE) hud_attacks(frame, view);
    for (int player = 0; player < view->slot_count; player++)
        if (mascot_boxes[player].w > 0) hud_mascots(frame, view, player, mascot_boxes[player]);
}
