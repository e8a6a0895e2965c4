/* The Handling page, with a small well in which to try it. */
#include "ui/players/piece_control.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"

/* A small well of small pieces, so that a clear soon comes. It is never saved. */
static void start_trial(MatchView *trial)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){4, 8, 4};
    rules.set = SET_FLAT;
    match_start(&trial->match,
                &(MatchPlan){.setup = mode_setup(MODE_MARATHON, &rules, clock_seed(), 0),
                             .unrecorded = true});
    match_view_reset(trial);
}

static Transition open_page(const ScreenCall *call)
{
    MatchView *trial = call->state;
    match_view_init(trial, call->services, ROLE_PLAYED);
    trial->scripted = true;
    start_trial(trial);
    return STAY;
}

typedef struct {
    MatchView *trial;
} Trying;

static void stop_trying(void *state)
{
    services_apply_profiles(((Trying *)state)->trial->services);
}

static Transition take(const ScreenCall *call)
{
    if (call->intent->action == ACTION_PAUSE) return GO(GO_POP);
    return piece_control_take(((Trying *)call->state)->trial, call->intent) ? STAY : GO(GO_IGNORED);
}

/* Whoever tries it plays as the profile that is being edited. */
static Transition play(const ScreenCall *call)
{
    const Settings *edited = services_edited(call->services, NULL);
    for (Device device = 0; device < DEVICE_COUNT; device++)
        call->services->input.controls[device] =
            (DeviceControls){&edited->handling, edited->bindings};
    MatchView *trial = ((Trying *)call->state)->trial;
    if (match_ended(&trial->match)) start_trial(trial);
    match_pass_time(&trial->match, call->micros, 1);
    piece_control_update(trial);
    return STAY;
}

/* The prompt takes up its space even while hidden, so that the rows do not move. */
static float draw_switch(UiFrame *frame, const ScreenView *view, Rect room)
{
    bool trying = view->services->input.context == INPUT_PLAY;
    ButtonRow row = {0};
    button_row_add(&row, trying ? "Stop trying" : "Try it", ACTION_PAUSE);
    /* Escape pauses too, but in a menu it goes back. */
    if (trying || frame->input->last_device != DEVICE_KEYBOARD)
        return button_row_draw(frame, &row, room);
    return frame->layout.target;
}

static void add_settings(const ScreenView *view, Menu *menu)
{
    menu->title = SECTION_NAMES[SECTION_HANDLING].label;
    menu->wide = true;
    menu->header = draw_switch;
    items_section(view->services, menu, SECTION_HANDLING);
}

/* The values stay where they were, and the mouse can still change them. */
static void build_trying(const ScreenView *view, Menu *menu)
{
    add_settings(view, menu);
    menu_add(menu, ITEM_HEADING, "", "", NULL, 0);
    menu->mouse_only = true;
}

static const Screen TRYING_SCREEN = {
    "handling-trial",      INPUT_PLAY,          .running = true, .state_size = sizeof(Trying),
    .deep_controls = true, .take = take,        .update = play,  .interrupt = close_screen,
    .close = stop_trying,  .menu = build_trying};

static Transition try_it(const ScreenCall *call)
{
    return push_screen(&TRYING_SCREEN, &(Trying){.trial = call->state});
}

/* Start goes to the well and back, from any row. */
static Transition take_on_page(const ScreenCall *call)
{
    return call->intent->action == ACTION_PAUSE ? try_it(call) : GO(GO_IGNORED);
}

static void build(const ScreenView *view, Menu *menu)
{
    add_settings(view, menu);
    menu_add_button(menu, "try-it", "Try it", try_it,
                    "Play in the well beside this page. Nothing is saved.");
}

const Screen HANDLING_SCREEN = {
    "settings-page",   INPUT_MENU,           .state_size = sizeof(MatchView),
    .open = open_page, .take = take_on_page, .menu = build,
    .has_match = true};
