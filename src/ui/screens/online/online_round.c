/* A round that a server judges, with its count-in and its menu. Time is the server's, so nothing
 * here pauses it, and ui/room_follower.h passes that time whichever screen is on top. */
#include "base/memory.h"
#include "match/modes/online.h"
#include "ui/players/learning.h"
#include "ui/players/piece_control.h"
#include "ui/screens/game/count_in.h"
#include "ui/screens/online/room_items.h"
#include "ui/widgets/button_row.h"

enum { RESULTS_AFTER_MICROS = 1500000, COUNT_MICROS = 1000000 };

typedef struct {
    const MatchView *view;
    int shown;
} OnlineCount;

static int64_t micros_to_start(const Services *services)
{
    const ClientRound *round = &services->visit.client.round;
    return round->has_clock ? -client_round_clock(round, services->now) : 0;
}

static void build_menu(const ScreenView *view, Menu *menu)
{
    menu->title = "Menu";
    SET_TEXT(menu->text, "There is no pause online. The round goes on.");
    menu_add_button(menu, "resume", "Back to the round", close_screen, "");
    room_items_add_play(view->services, menu);
    room_items_add_say(menu);
    menu_add_link(menu, "settings", "Settings", &SETTINGS_SCREEN, "");
    menu_add_link(menu, "controls", "Controls", &CONTROLS_SCREEN, "");
    menu_add_button(menu, "leave", "Leave", room_items_leave, "");
}

static Transition close_on_pause(const ScreenCall *call)
{
    return GO(call->intent->action == ACTION_PAUSE ? GO_POP : GO_IGNORED);
}

static Transition close_at_end(const ScreenCall *call)
{
    return call->services->visit.client.round.ended ? GO(GO_POP) : STAY;
}

static const Screen ROUND_MENU_SCREEN = {"pause", INPUT_MENU, .take = close_on_pause,
                                         .update = close_at_end, .menu = build_menu};

static Transition open_menu_on_pause(const ScreenCall *call)
{
    return call->intent->action == ACTION_PAUSE
               ? (Transition){GO_PUSH, .screen = &ROUND_MENU_SCREEN}
               : GO(GO_IGNORED);
}

static Transition count_down(const ScreenCall *call)
{
    OnlineCount *count = call->state;
    int number = (int)((micros_to_start(call->services) + COUNT_MICROS - 1) / COUNT_MICROS);
    if (number <= 0) return GO(GO_POP);
    number = int_min(number, COUNT_FROM);
    if (number != count->shown) cues_add(&call->services->cues, (Cue){CUE_COUNT_IN, 0, number});
    count->shown = number;
    return STAY;
}

static void draw_count(UiFrame *frame, const ScreenView *view)
{
    const OnlineCount *count = view->state;
    count_in_draw(frame, count->view, count->shown,
                  fminf((float)micros_to_start(view->services) / (COUNT_FROM * COUNT_MICROS), 1));
}

static const Screen COUNT_SCREEN = {"count-in",           INPUT_PLAY,
                                    .running = true,      .state_size = sizeof(OnlineCount),
                                    .show = count_down,   .take = open_menu_on_pause,
                                    .update = count_down, .draw = draw_count};

static Transition show(const ScreenCall *call)
{
    return micros_to_start(call->services) > 0
               ? push_screen(&COUNT_SCREEN, &(OnlineCount){.view = call->state})
               : STAY;
}

/* They have no well, or have been out for long enough to have let go of Drop. */
static bool only_looks_on(const MatchView *view)
{
    return !match_ended(&view->match) &&
           (!match_count_people(&view->match) || match_view_only_bots_left(view));
}

static Transition take(const ScreenCall *call)
{
    MatchView *view = call->state;
    const Intent *intent = call->intent;
    if (intent->action == ACTION_PAUSE && !match_ended(&view->match))
        return open_menu_on_pause(call);
    if (only_looks_on(view) && intent->action == ACTION_HARD_DROP && !intent->repeat)
        visit_send(call->services, (Request){REQUEST_EMOTE, .value = EMOTE_CHEER});
    if (!match_count_people(&view->match)) return GO(GO_IGNORED);
    if (!match_offers_help(&view->match) && !intent->repeat &&
        (intent->action == ACTION_HINT || intent->action == ACTION_FIT))
        services_tell(call->services, "A quick match has no Hint or Fit.");
    learning_note(call->services, intent);
    return piece_control_take(view, intent) ? STAY : GO(GO_IGNORED);
}

static Transition update(const ScreenCall *call)
{
    Play *play = call->state;
    piece_control_update(&play->view);
    if (!match_ended(&play->view.match)) return STAY;
    play->since_ending += call->micros + call->stalled_micros;
    return play->since_ending >= RESULTS_AFTER_MICROS ? online_results_open(play) : STAY;
}

static const char *what_is_next(const Client *client)
{
    const MemberState *self = client_self(client);
    if (client->round.well != NO_WELL) return "You are out. The others play on.";
    return self && self->seated ? "You are watching, and play the next round."
                                : "You are watching.";
}

static float draw_bar(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Layout *layout = &frame->layout;
    float top = room.y;
    if (!only_looks_on(view->state)) return 0;
    layout_write(layout, &room,
                 layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text),
                 what_is_next(&view->services->visit.client));
    ButtonRow row = {.align = ALIGN_CENTRE};
    button_row_add(&row, "Cheer", ACTION_HARD_DROP);
    button_row_add(&row, "Menu", ACTION_PAUSE);
    return room.y - top + button_row_draw(frame, &row, room);
}

static void remember_camera(void *state)
{
    match_view_remember_camera(state);
}

const Screen ONLINE_ROUND_SCREEN = {
    "game",           INPUT_PLAY,       .running = true,          .show = show,
    .take = take,     .update = update, .close = remember_camera, .bar = draw_bar,
    .bar_units = 420, .has_match = true};

/* What has been played already makes no sound and no motion. */
void online_round_restart(Play *play)
{
    MatchView *view = &play->view;
    Client *client = &view->services->visit.client;
    MatchListener listener = view->match.listener;
    view->match.listener = (MatchListener){0};
    online_start(&view->match, client, players_rival_aim(client->plan.appearance.controller));
    view->match.listener = listener;
    match_view_reset(view);
    play->since_ending = 0;
}

Transition online_round_open(Services *services)
{
    Play *play = NEW(Play);
    match_view_init(&play->view, services, ROLE_PLAYED);
    online_round_restart(play);
    return (Transition){GO_PUSH, &ONLINE_ROUND_SCREEN, .state = play};
}
