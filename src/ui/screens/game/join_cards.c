#include "ui/screens/game/join_cards.h"

#include "ui/hud/seat_marks.h"
#include "ui/players/player_label.h"
#include "ui/screens/items.h"
#include "ui/widgets/button_row.h"
#include "view/draw/draw2d.h"

int join_profile_shown(const Services *services, const Joining *joining, int player)
{
    Device device = joining->play->view.slots[player].device;
    if (device == DEVICE_NOBODY) return -1;
    return joining->choosing[player] ? joining->shown[player]
                                     : services->profiles.of_device[device];
}

/* Whether the keyboard, and so the mouse, is still free to join. */
static bool keyboard_is_free(const MatchView *match)
{
    return match_view_slot_of(match, DEVICE_KEYBOARD) < 0;
}

static void write_prompt(const Prompts *prompts, Rect *room, Action first, int count,
                         const char *label)
{
    float width = prompt_labelled(prompts, NULL, at(0, 0), first, count, label);
    Point middle = rect_middle(rect_cut_top(room, 1.25F * prompts->height));
    prompt_labelled(prompts, &prompts->layout->lists->live, at(middle.x - width / 2, middle.y),
                    first, count, label);
}

/* Returns the height. A brief card has no more than it must. */
static float write_card(const UiFrame *frame, const ScreenView *view, int player, Rect room,
                        bool brief)
{
    const Joining *joining = view->state;
    const MatchView *match = &joining->play->view;
    const Services *services = view->services;
    const Layout *layout = &frame->layout;
    Device device = match->slots[player].device;
    float top = room.y;
    bool is_bot = match->match.plan.players[player] != PERSON;
    int profile = join_profile_shown(services, joining, player);
    bool is_new = profile == services->profiles.count;
    const char *name = is_new                    ? "New profile…"
                       : profile > GUEST         ? items_profile_name(services, profile)
                       : device == DEVICE_NOBODY ? player_label(match, player)
                                                 : players_seat_name(player);
    seat_draw_plate(layout, &layout->lists->live, rect_cut_top(&room, SEAT_PLATE * layout->unit),
                    player_colour(match_colour(&match->match, player)), name);
    rect_cut_top(&room, 4 * layout->unit);
    const RoundTerms *terms = match_terms(&match->match);
    int partner = well_set_first(round_team_of(terms, player) & ~(1 << player));
    if (partner >= 0) {
        char text[ITEM_TEXT_SIZE];
        TextStyle style =
            layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, player_colour(terms->colours[partner]));
        SET_TEXT(text, "With %s", player_label(match, partner));
        style.max_width = room.w;
        style.may_cut = true;
        if (!brief)
            text_draw(&layout->lists->live,
                      rect_middle(rect_cut_top(&room, text_line_height(style))), style, text);
    }
    TextStyle state = layout_type(layout, brief ? TYPE_SMALL : TYPE_STRONG, ALIGN_CENTRE);
    if (device == DEVICE_NOBODY && match_view_is_out(match, player)) {
        layout_write(layout, &room, state, "Out of this round");
        return room.y - top;
    }
    if (device == DEVICE_NOBODY && !is_bot) {
        layout_write(layout, &room, state, "Press to join");
        if (!brief)
            layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_CENTRE),
                         keyboard_is_free(match) ? "Any key, or any button on a pad."
                                                 : "Any button on a pad. The keyboard is taken.");
        if (!brief && play_may_sign(joining->play))
            layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_CENTRE),
                         "Up or down picks a mascot first.");
        return room.y - top;
    }
    Prompts prompts = frame_prompts(frame, is_bot ? DEVICE_KEYBOARD : device);
    state.colour = layout->theme->accent;
    if (joining->choosing[player])
        write_prompt(&prompts, &room, ACTION_MENU_ACCEPT, 1, is_new ? "Name it" : "That's me");
    else
        layout_write(layout, &room, state, "Ready");
    if (is_bot || brief) return room.y - top;
    write_prompt(&prompts, &room, ACTION_MENU_LEFT, 2, "Profile");
    if (!play_may_sign(joining->play))
        write_prompt(&prompts, &room, ACTION_MENU_UP, 2,
                     match_shares_well(&match->match) ? "Another seat" : "Another well");
    if (!play_may_sign(joining->play) || is_new) return room.y - top;
    write_prompt(&prompts, &room, ACTION_MENU_UP, 2, "Mascot");
    write_prompt(&prompts, &room, ACTION_MENU_PREVIOUS, 2, "Colour");
    return room.y - top;
}

static float measure_card(UiFrame *frame, const ScreenView *view, int player, Rect room, bool brief)
{
    frame_mute(frame, true);
    float height = write_card(frame, view, player, room, brief);
    frame_mute(frame, false);
    return height;
}

/* The mascot stands on the card. An empty well has one only if it shows whose well that is. */
static void draw_card(UiFrame *frame, const ScreenView *view, int player, Rect room)
{
    const Joining *joining = view->state;
    const MatchView *match = &joining->play->view;
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    Rect card = rect_narrowed(room, 270 * u);
    bool brief =
        card.w < 230 * u ||
        measure_card(frame, view, player, rect_inset(card, 8 * u), false) + 16 * u > room.h;
    float height = measure_card(frame, view, player, rect_inset(card, 8 * u), brief) + 16 * u;
    float mascot = glm_clamp(room.h - height, 0, 150 * u);
    card = (Rect){card.x, room.y + (room.h - height + mascot) / 2, card.w, height};
    bool lit = joining->choosing[player] || player == match_view_empty_slot(match);
    draw2d_round_rect(&layout->lists->live, rect_inset(card, -2 * u), 14 * u,
                      lit ? layout->theme->accent : layout->theme->plinth);
    layout_card(layout, &layout->lists->live, card, 1);
    write_card(frame, view, player, rect_inset(card, 8 * u), brief);
    bool empty =
        match->slots[player].device == DEVICE_NOBODY && match->match.plan.players[player] == PERSON;
    if (mascot >= 36 * u && (!empty || !play_may_sign(joining->play)))
        mascot_draw(&layout->lists->live,
                    party_show_mascot(&match->party, &match->match, player, false,
                                      view->services->settings.view.reduced_motion),
                    at(rect_middle(card).x, card.y - 4 * u), 0.9F * mascot);
}

/* They share the one well's room: in a row if that is wide enough, and otherwise in pairs. */
static void draw_team_cards(UiFrame *frame, const ScreenView *view, const Match *match)
{
    SeatSet taken = game_taken_seats(match->games[0]);
    int count = seat_set_count(taken);
    float u = frame->layout.unit;
    Rect room = frame->viewports[0];
    int across = room.w >= (float)count * 240 * u || room.w > 1.8F * room.h ? count : 2;
    room = rect_narrowed(room, (float)across * 300 * u);
    for (int seat = 0, place = 0; seat < MAX_SEATS; seat++)
        if (seat_set_has(taken, seat))
            draw_card(
                frame, view, seat,
                rect_inset(rect_cell(room, across, (count + across - 1) / across, place++), 4 * u));
}

void join_draw_cards(UiFrame *frame, const ScreenView *view)
{
    const Layout *layout = &frame->layout;
    draw2d_rect(&layout->lists->still, layout->window, colour_faded(layout->theme->sky_top, 0.55F));
    const MatchView *match = &((const Joining *)view->state)->play->view;
    if (match_shares_well(&match->match)) {
        draw_team_cards(frame, view, &match->match);
        return;
    }
    for (int player = 0; player < match->slot_count; player++)
        draw_card(frame, view, player, frame->viewports[player]);
}

/* It is not shown to a pad whose buttons would join. */
float join_draw_buttons(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Joining *joining = view->state;
    const MatchView *match = &joining->play->view;
    Device last = frame->input->last_device;
    bool joined = match_view_slot_of(match, last) >= 0;
    if (last != DEVICE_KEYBOARD && !joined && !joining->backing_out[last]) return 0;
    ButtonRow row = {.align = ALIGN_CENTRE};
    button_row_add(&row, "Back", ACTION_MENU_BACK);
    if (joined && match_view_empty_slot(match) >= 0)
        button_row_add(&row, "Bots for the rest", ACTION_MENU_MORE);
    return button_row_draw(frame, &row, room);
}
