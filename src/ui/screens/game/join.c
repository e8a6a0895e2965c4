/* Two players take their wells by pressing a button, and may first choose their profiles. */
#include "ui/screens/items.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"
#include "view/draw/draw2d.h"

typedef struct {
    Play *play;
    bool choosing[MAX_PLAYERS]; /* has a well, but is not ready */
    int shown[MAX_PLAYERS];     /* while choosing: a profile or, one past the last, "New profile" */
} Joining;

/* -1 for an empty well. */
static int profile_shown(const Services *services, const Joining *joining, int player)
{
    Device device = joining->play->view.slots[player].device;
    if (device == DEVICE_NOBODY) return -1;
    return joining->choosing[player] ? joining->shown[player]
                                     : services->profiles.of_device[device];
}

/* Skips the profile that the other player has. */
static void step_profile(const Services *services, Joining *joining, int player, int step)
{
    int last = services->profiles.count;
    int next = profile_shown(services, joining, player);
    do next = int_wrap(next + step, last + 1);
    while (next != GUEST && next != last && next == profile_shown(services, joining, !player));
    joining->shown[player] = next;
    joining->choosing[player] = true;
}

/* Only now is the choice remembered for the device. */
static Transition confirm_profile(Services *services, Joining *joining, int player)
{
    Device device = joining->play->view.slots[player].device;
    if (joining->shown[player] == services->profiles.count)
        return name_entry_open(services, device, GUEST);
    profiles_choose(&services->profiles, device, joining->shown[player]);
    services_apply_profiles(services);
    joining->choosing[player] = false;
    return STAY;
}

/* The pad's button for Back joins like any other. It means Back only once that pad has joined. */
static Transition take(const ScreenCall *call)
{
    Joining *joining = call->state;
    Services *services = call->services;
    MatchView *view = &joining->play->view;
    const Intent *intent = call->intent;
    if (intent->action == ACTION_MENU_BACK) return GO(GO_TO_TITLE);
    if (intent->action != ACTION_CAPTURED && intent->action != ACTION_TAP) return GO(GO_IGNORED);

    Device device = intent->device;
    int player = match_view_slot_of(view, device);
    Action in_menu = input_menu_action(&services->input, device,
                                       bindings_menu_action(device_kind(device), intent->control));
    if (device == DEVICE_KEYBOARD ? intent->control == KEY_ESCAPE
                                  : player >= 0 && in_menu == ACTION_MENU_BACK)
        return GO(GO_TO_TITLE);
    if (player < 0) player = match_view_empty_slot(view);
    if (player < 0) return STAY;
    view->slots[player].device = device;
    if (device != DEVICE_KEYBOARD) pad_copies_trust(&services->gamepads.copies, device);

    bool steps = in_menu == ACTION_MENU_LEFT || in_menu == ACTION_MENU_RIGHT;
    if (steps) step_profile(services, joining, player, in_menu == ACTION_MENU_LEFT ? -1 : 1);
    services_cue(services, steps ? CUE_MENU_MOVE : CUE_MENU_ACCEPT);
    services_trace(services, player, NULL, true);
    return !steps && joining->choosing[player] ? confirm_profile(services, joining, player) : STAY;
}

static Transition update(const ScreenCall *call)
{
    Joining *joining = call->state;
    bool ready = true;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        bool joined = joining->play->view.slots[i].device != DEVICE_NOBODY;
        joining->choosing[i] &= joined;
        ready &= joined && !joining->choosing[i];
    }
    if (!ready) return STAY;
    const RecordedGame *well = &joining->play->view.match.wells[0];
    if (!well->played && !store_keeps_game(call->services->store)) play_sign(joining->play);
    return play_resume(joining->play);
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

/* Returns the height. */
static float write_card(const UiFrame *frame, const ScreenView *view, int player, Rect room)
{
    const Joining *joining = view->state;
    const MatchView *match = &joining->play->view;
    const Services *services = view->services;
    const Layout *layout = &frame->layout;
    Device device = match->slots[player].device;
    float top = room.y;
    TextStyle heading = layout_type(layout, TYPE_STRONG, ALIGN_CENTRE);
    if (device == DEVICE_NOBODY) {
        layout_write(layout, &room, heading, "Press to join");
        layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_CENTRE),
                     keyboard_is_free(match) ? "Any key, or any button on a pad."
                                             : "Any button on a pad. The keyboard is taken.");
        return room.y - top;
    }
    int profile = profile_shown(services, joining, player);
    bool is_new = profile == services->profiles.count;
    heading.may_cut = true;
    layout_write(layout, &room, heading,
                 is_new ? "New profile…" : items_profile_name(services, profile));
    Prompts prompts = frame_prompts(frame, device);
    if (joining->choosing[player])
        write_prompt(&prompts, &room, ACTION_MENU_ACCEPT, 1, is_new ? "Name it" : "That's me");
    else
        layout_write(layout, &room,
                     layout_tinted(layout, TYPE_BODY, ALIGN_CENTRE, layout->theme->accent),
                     "Ready");
    write_prompt(&prompts, &room, ACTION_MENU_LEFT, 2, "Someone else");
    return room.y - top;
}

static void draw_cards(UiFrame *frame, const ScreenView *view)
{
    const Joining *joining = view->state;
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Rect card = rect_narrowed(frame->viewports[player], 300 * u);
        frame_mute(frame, true);
        float height = write_card(frame, view, player, rect_inset(card, 10 * u));
        frame_mute(frame, false);
        card = rect_pad(card, 0, (card.h - height) / 2 - 10 * u);
        bool lit =
            joining->choosing[player] || player == match_view_empty_slot(&joining->play->view);
        draw2d_round_rect(&layout->lists->live, rect_inset(card, -2 * u), 14 * u,
                          lit ? layout->theme->accent : layout->theme->plinth);
        layout_card(layout, &layout->lists->live, card, 1);
        write_card(frame, view, player, rect_inset(card, 10 * u));
    }
}

/* It is not shown to a pad whose Back would join. */
static float draw_back(UiFrame *frame, const ScreenView *view, Rect room)
{
    Device last = frame->input->last_device;
    if (last != DEVICE_KEYBOARD &&
        match_view_slot_of(&((const Joining *)view->state)->play->view, last) < 0)
        return 0;
    ButtonRow row = {.align = ALIGN_CENTRE};
    button_row_add(&row, "Back", ACTION_MENU_BACK);
    return button_row_draw(frame, &row, room);
}

static const Screen JOIN_SCREEN = {"join",
                                   INPUT_CAPTURE,
                                   .state_size = sizeof(Joining),
                                   .hides_hud = true,
                                   .take = take,
                                   .update = update,
                                   .draw = draw_cards,
                                   .bar = draw_back,
                                   .bar_units = 190};

Transition join_open(Play *play)
{
    return push_screen(&JOIN_SCREEN, &(Joining){.play = play});
}
