/* People take their wells or seats by pressing a button, and may first choose a profile, a mascot
 * and a colour. */
#include "match/together/together.h"
#include "ui/players/party.h"
#include "ui/screens/game/join_cards.h"
#include "ui/screens/screens.h"

static bool is_taken(const Services *services, const Joining *joining, int player, int profile)
{
    for (int other = 0; other < joining->play->view.slot_count; other++)
        if (other != player && join_profile_shown(services, joining, other) == profile) return true;
    return false;
}

/* Skips the profiles that the other players have. */
static void step_profile(const Services *services, Joining *joining, int player, int step)
{
    int last = services->profiles.count;
    int next = join_profile_shown(services, joining, player);
    do next = int_wrap(next + step, last + 1);
    while (next != GUEST && next != last && is_taken(services, joining, player, next));
    joining->shown[player] = next;
    joining->choosing[player] = true;
}

static void keep_choosing(const Services *services, Joining *joining, int player)
{
    joining->shown[player] = join_profile_shown(services, joining, player);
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

/* Steps to the next colour or mascot that nobody else has. A look is stored with a profile, so this
 * first confirms the profile on show. */
static void step_look(Services *services, Joining *joining, int player, bool colour, int step)
{
    const MatchView *view = &joining->play->view;
    const RoundTerms *terms = match_terms(&view->match);
    if (join_profile_shown(services, joining, player) == services->profiles.count) return;
    if (joining->choosing[player]) confirm_profile(services, joining, player);
    const int *now = colour ? terms->colours : terms->mascots;
    int next = now[player];
    for (bool taken = true; taken;) {
        next = int_wrap(next + step, colour ? PLAYER_COLOUR_COUNT : MASCOT_COUNT);
        taken = false;
        for (int other = 0; other < view->slot_count; other++)
            taken |=
                other != player && now[other] == next && view->slots[other].device != DEVICE_NOBODY;
    }
    PlayerLook *look = party_look(services, view->slots[player].device);
    *(colour ? &look->colour : &look->mascot) = next + 1;
    keep_choosing(services, joining, player);
}

static int count_joined(const MatchView *view)
{
    int count = 0;
    for (int well = 0; well < view->slot_count; well++)
        count += view->slots[well].device != DEVICE_NOBODY;
    return count;
}

/* Once the match has begun, they only stand in. */
static Transition seat_bots(Play *play)
{
    MatchView *view = &play->view;
    for (int well; count_joined(view) > 0 && (well = match_view_empty_slot(view)) >= 0;) {
        view->match.plan.stand_ins |= !play_may_sign(play) << well;
        Skill skill = match_shares_well(&view->match) ? PARTNER_SKILL : SKILL_EASY;
        if (!match_view_hand_over(view, well, controller_of_skill(skill))) break;
    }
    return STAY;
}

/* In a match that has begun, moves the device to the next person's well, and changes places with
 * whoever is there. Returns that well. */
static int change_wells(Joining *joining, int player, int step)
{
    MatchView *view = &joining->play->view;
    int next = player;
    do next = int_wrap(next + step, view->slot_count);
    while (view->match.plan.players[next] != PERSON);
    Device device = view->slots[player].device;
    view->slots[player].device = view->slots[next].device;
    view->slots[next].device = device;
    joining->choosing[player] = joining->choosing[next] = false;
    return next;
}

/* The D-pad and the bumpers choose. Returns false for any other control. */
static bool choose(Services *services, Joining *joining, int *player, Action action)
{
    int step =
        action == ACTION_MENU_LEFT || action == ACTION_MENU_UP || action == ACTION_MENU_PREVIOUS
            ? -1
            : 1;
    bool across = action == ACTION_MENU_LEFT || action == ACTION_MENU_RIGHT;
    bool upright = action == ACTION_MENU_UP || action == ACTION_MENU_DOWN;
    bool bumper = action == ACTION_MENU_PREVIOUS || action == ACTION_MENU_NEXT;
    if (across) {
        step_profile(services, joining, *player, step);
    } else if ((upright || bumper) && play_may_sign(joining->play)) {
        step_look(services, joining, *player, bumper, step);
    } else if (upright) {
        *player = change_wells(joining, *player, step);
        keep_choosing(services, joining, *player);
    } else {
        return false;
    }
    return true;
}

/* A pad's buttons for Back and for bots join like any other, until that pad has joined. Then Back
 * gives up its well. If somebody else is there, it takes a second Back to leave the game. */
static Transition take(const ScreenCall *call)
{
    Joining *joining = call->state;
    Services *services = call->services;
    MatchView *view = &joining->play->view;
    const Intent *intent = call->intent;
    if (intent->action == ACTION_MENU_BACK) return GO(GO_TO_TITLE);
    if (intent->action == ACTION_MENU_MORE) return seat_bots(joining->play);
    if (intent->action != ACTION_CAPTURED && intent->action != ACTION_TAP) return GO(GO_IGNORED);

    Device device = intent->device;
    int player = match_view_slot_of(view, device);
    Action in_menu = input_menu_action(&services->input, device,
                                       bindings_menu_action(device_kind(device), intent->control));
    if (device == DEVICE_KEYBOARD && intent->control == KEY_ESCAPE) return GO(GO_TO_TITLE);
    bool backs = device != DEVICE_KEYBOARD && in_menu == ACTION_MENU_BACK;
    if (backs && joining->backing_out[device]) return GO(GO_TO_TITLE);
    joining->backing_out[device] = backs && (player >= 0 || party_well_for(view, device) < 0);
    if (backs && player >= 0) {
        if (count_joined(view) == 1) return GO(GO_TO_TITLE);
        view->slots[player].device = DEVICE_NOBODY;
        services_cue(services, CUE_MENU_BACK);
        return STAY;
    }
    if (player >= 0 && in_menu == ACTION_MENU_MORE) return seat_bots(joining->play);
    if (player < 0) player = party_well_for(view, device);
    if (player < 0) return STAY;
    view->slots[player].device = device;
    if (device != DEVICE_KEYBOARD) pad_copies_trust(&services->gamepads.copies, device);

    bool chose = choose(services, joining, &player, in_menu);
    party_show_cheer(&view->party, player);
    services_cue(services, chose ? CUE_MENU_MOVE : CUE_MENU_ACCEPT);
    services_trace(services, player, NULL, true);
    Transition next =
        !chose && joining->choosing[player] ? confirm_profile(services, joining, player) : STAY;
    if (!play_may_sign(joining->play)) return next;
    play_sign(joining->play);
    /* In one well a colour tells whose piece is whose, so a latecomer must not take it. */
    if (match_shares_well(&view->match)) party_keep_looks(view);
    return next;
}

static Transition update(const ScreenCall *call)
{
    Joining *joining = call->state;
    bool ready = match_view_empty_slot(&joining->play->view) < 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        joining->choosing[i] &= joining->play->view.slots[i].device != DEVICE_NOBODY;
        ready &= !joining->choosing[i];
    }
    if (!ready) return STAY;
    if (play_may_sign(joining->play))
        play_sign(joining->play);
    else
        party_keep_looks(&joining->play->view);
    return play_resume(joining->play);
}

static const Screen JOIN_SCREEN = {
    "join",          INPUT_CAPTURE,    .state_size = sizeof(Joining), .hides_hud = true,
    .take = take,    .update = update, .draw = join_draw_cards,       .bar = join_draw_buttons,
    .bar_units = 380};

Transition join_open(Play *play)
{
    for (int well = 0; well < play->view.slot_count; well++)
        play->view.slots[well].view.piece_hidden = true; /* the mascots stand there */
    return push_screen(&JOIN_SCREEN, &(Joining){.play = play});
}
