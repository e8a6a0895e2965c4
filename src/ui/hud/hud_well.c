/* Draws a well with its parts. */
#include "ui/hud/hud_layout.h"
#include "ui/players/help_price.h"

/* What is left of the room under a panel that reaches into it. */
static Rect room_under(const Hud *hud, Rect room, Rect panel)
{
    if (rect_overlap(room, panel).w > 0)
        rect_cut_top(&room, panel.y + panel.h + hud_gap(hud->layout) - room.y);
    return room;
}

static Rect room_over(const Hud *hud, Rect room, Rect panel)
{
    if (rect_overlap(room, panel).w > 0) room.h = panel.y - hud_gap(hud->layout) - room.y;
    return room;
}

static void draw_name(const Hud *hud, Rect line)
{
    const Layout *layout = hud->layout;
    TextStyle style = layout_type(layout, TYPE_STRONG, ALIGN_CENTRE);
    if (match_compared(&hud->view->match) && hud->player) style.colour = layout->theme->accent;
    float padding = hud_padding(layout);
    style = layout_shrunk(layout, style, hud_name(hud), line.w - 2 * padding);
    style.max_width = line.w - 2 * padding;
    style.may_cut = true;
    Rect card =
        rect_narrowed(line, text_width(&layout->lists->font, style, hud_name(hud)) + 2 * padding);
    frame_draw_panel(hud->ui_frame, card);
    text_draw(&layout->lists->live, rect_middle(card), style, hud_name(hud));
}

/* The maps move up, out of the way of an open More. */
static Rect room_for_maps(const Hud *hud, const HudPlaces *places, Rect area)
{
    Rect room = places->maps;
    if (!hud->pointer || !hud->slot->more_open) return room;
    bool was_muted = frame_mute(hud->ui_frame, true);
    Rect more = hud_buttons(hud, places->buttons, area);
    frame_mute(hud->ui_frame, was_muted);
    return room_over(hud, room, more);
}

static void draw_parts(const Hud *hud, HudKind kind, HudPlaces places, Rect area)
{
    const Match *match = &hud->view->match;
    if (hud->has_name) draw_name(hud, places.name);
    if (hud->has_hold && !(hud->status.untaught & TEACH_HOLD)) hud_hold(hud, places.hold);
    if (!(hud->status.untaught & TEACH_HOLD) && !hud->status.waiting) hud_next(hud, places.next);
    if (match->referee && match->shown_type->has_rounds) {
        Rect card = hud_seat(hud, places.goal);
        places.maps = room_over(hud, places.maps, card);
        places.guides = room_over(hud, places.guides, card);
    } else if (!match->shown_type->is_unscored && !match_compared(match)) {
        Rect goal = hud_goal(hud, places.goal);
        places.maps = room_under(hud, places.maps, goal);
        places.guides = room_under(hud, places.guides, goal);
    }
    if ((hud->context.aids.layer_maps && !hud->status.hides_maps && !hud_is_crowded(hud)) ||
        hud->status.points_at_maps)
        hud_maps(hud, room_for_maps(hud, &places, area));
    if (hud->has_turn_guide) hud_turn_guide(hud, &places.guides);
    /* Whoever comes by a link may never have played. */
    bool reminds = kind == HUD_PLAYER || (kind == HUD_RIVAL && match->plan.client);
    if (reminds && !hud->status.title) hud_legend(hud, &places.guides);
    if (hud->has_compass) hud_compass(hud, places.corner);
    Rect said = hud_messages(hud, places.messages);
    if (hud->pointer) {
        hud_tray(hud, &places.tray);
        if (hud->pointer == POINTER_TOUCH) hud_drop(hud, places.drop);
        hud_buttons(hud, places.buttons, area);
    }
    if (match_shares_well(match) && !hud->slot->more_open) hud_name_tags(hud, said);
    if (kind != HUD_WATCHER && !help_price_warning(hud->view)) hud_all_controls(hud, area);
    hud_draw_miniatures(hud);
}

void hud_prepare(UiFrame *frame, Hud *hud, HudKind kind)
{
    const MatchView *view = hud->view;
    const Aids *aids = &view->services->settings.view.aids;
    const Game *game = hud->context.game;
    hud->layout = &frame->layout;
    hud->style = well_style(&game->rules);
    hud->context.look = well_look(&game->rules);
    hud->ui_frame = frame;
    hud->is_steered = (kind == HUD_PLAYER || hud->in_play) &&
                      hud->player < view->match.player_count &&
                      view->match.plan.players[hud->player] == PERSON;
    bool steered = hud->is_steered && kind != HUD_SEAT;
    hud->takes_clicks = steered && match_view_slot_of(view, DEVICE_KEYBOARD) == hud->player;
    hud->pointer = hud->takes_clicks ? frame->input->pointer : POINTER_NONE;
    bool guided = steered && !hud->pointer && !hud_is_crowded(hud) && hud->context.look->depth_aids;
    hud->has_hold = game->rules.hold;
    hud->has_compass = guided && aids->compass;
    hud->has_turn_guide =
        guided && aids->turn_guide && (~hud->status.untaught & (TEACH_TIP | TEACH_SPIN));

    bool own_device = view->devices_apart && hud->slot->device != DEVICE_NOBODY;
    hud->device = own_device ? hud->slot->device : frame->input->last_device;
    hud->prompts = frame_prompts(frame, hud->device);
    hud->scheme = (TurnScheme)input_handling(frame->input, hud->device)->turn_scheme;
    hud->frame = steering_screen_frame(&hud->slot->steering);
}

static void draw_shared_scene(Hud *hud, Rect drawn)
{
    SeatPicture seats[MAX_SEATS];
    match_view_seat_pictures(hud->view, seats);
    hud->context = well_view_draw_shared(seats, hud->player, hud->layout->lists, drawn, hud->tops);
}

void hud_draw_scene(Hud *hud, Rect viewport)
{
    const MatchView *view = hud->view;
    bool shared = match_shares_well(&view->match);
    Rect window = hud->layout->window;
    for (int i = 0; i < view->slot_count; i++)
        if (shared || i == hud->player) hud->ui_frame->viewports[i] = viewport;
    Rect drawn = match_view_wells(view) > 2 /* so many would glide across each other */
                     ? viewport
                     : viewport_to_draw(&hud->slot->viewport, viewport, window);
    if (shared && !hud->hidden)
        draw_shared_scene(hud, drawn);
    else
        hud->context =
            well_view_draw(&hud->slot->view, hud->context.game, hud->layout->lists, drawn);
    if (drawn.x != viewport.x) /* it is gliding in from outside its part of the window */
        hud->context.scene->view.clip = window;
}

static void draw_well(UiFrame *frame, Hud hud, const Game *game, Rect area, HudKind kind)
{
    const MatchView *view = hud.view;
    hud.context.game = game;
    hud_prepare(frame, &hud, kind);
    HudPlaces places = {.viewport = rect_inset(area, 8 * hud.layout->unit)};
    if (kind == HUD_SEAT)
        places = hud_place_seat(&hud, area);
    else if (kind != HUD_NONE)
        places = hud_place_parts(&hud, area);
    hud_draw_scene(&hud, places.viewport);
    if (kind == HUD_NONE) return;

    hud.miniatures = &(Miniatures){0};
    Rect seat = {0};
    if (kind == HUD_SEAT)
        seat = hud_seat(&hud, places.goal);
    else
        draw_parts(&hud, hud.is_steered ? kind : HUD_WATCHER, places, area);
    if (view->match.referee && view->match.shown_type->has_rounds)
        hud_knockout(&hud, area, places.viewport, seat);
}

/* The empty well, with no piece anywhere. */
static void draw_hidden_well(UiFrame *frame, Hud hud, Game game, Rect area, HudKind kind)
{
    game.grid = grid_empty(game.grid.size);
    Seat *seat = &game.seats[game.active];
    seat->phase = PHASE_CLEARING;
    seat->hold.shape = SHAPE_NONE;
    for (int i = 0; i < MAX_PREVIEW; i++) seat->dealer.next[i] = SHAPE_NONE;
    PlayerSlot slot = *hud.slot;
    well_view_reset(&slot.view, &game);
    camera_settle(&slot.view.camera); /* its framing would tell of the stack */
    hud.slot = &slot;
    draw_well(frame, hud, &game, area, kind);
}

void hud_draw(UiFrame *frame, Hud hud, Rect area, HudKind kind)
{
    const Game *game = hud.view->match.games[hud.player];
    const Figures *figures = hud.view->match.figures[hud.player];
    bool wanted = kind == HUD_WATCHER
                      ? !layout_is_small(&frame->layout)
                      : hud.view->services->settings.figures &&
                            (kind == HUD_PLAYER || (kind == HUD_RIVAL && !hud_is_crowded(&hud)));
    hud.slot = &hud.view->slots[hud.player];
    if (wanted && figures && !hud.view->match.shown_type->is_unscored)
        hud_figures(frame, figures, &area);
    if (hud.hidden)
        draw_hidden_well(frame, hud, *game, area, kind);
    else
        draw_well(frame, hud, game, area, kind);
}
