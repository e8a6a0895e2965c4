/* Takes each event and intent to whoever should have it, and lets time pass. */
#include "ui/ui.h"

#include "ui/dropped_file.h"
#include "ui/players/camera_control.h"
#include "ui/players/lost_pad.h"
#include "ui/players/piece_control.h"
#include "ui/players/rankings.h"
#include "ui/players/visit.h"
#include "ui/room_follower.h"
#include "ui/screens/screens.h"

#include <string.h>

/* A frame that is later than this has stalled, and the picture does not rush to catch up. */
enum { LATEST_FRAME_MICROS = 250000 };

const Screen *ui_screen(const Ui *ui)
{
    return screen_stack_top(&ui->screens)->screen;
}

bool ui_in_play(const Ui *ui)
{
    const OpenScreen *top = screen_stack_top(&ui->screens);
    return top->screen->running || (top->screen->playing && top->screen->playing(top->state));
}

bool ui_focused_item(const Ui *ui, Item *item)
{
    Menu menu;
    Cursor cursor;
    if (!screen_stack_menu(&ui->screens, &menu, &cursor) || cursor.focus < 0) return false;
    *item = menu_item(&menu, cursor.focus);
    return true;
}

/* Calls a hook or an action of the top screen, if there is one, and goes where it says. */
static TransitionKind run(Ui *ui, ScreenAction *action, ScreenCall call)
{
    Transition transition = action ? action(&call) : GO(GO_IGNORED);
    screen_stack_follow(&ui->screens, transition);
    return transition.kind;
}

static void interrupt(Ui *ui)
{
    run(ui, ui_screen(ui)->interrupt, screen_stack_call(&ui->screens));
}

static void pass_time(Ui *ui, int64_t now, bool before_press)
{
    Services *services = &ui->services;
    if (now <= services->now && before_press) return;
    if (now < services->now) now = services->now;
    ScreenCall call = screen_stack_call(&ui->screens);
    int frame_cap = services->settings.display.frame_cap;
    int64_t longest = LATEST_FRAME_MICROS + (frame_cap ? 1000000 / frame_cap : 0);
    call.micros = now - services->now < longest ? now - services->now : longest;
    call.before_press = before_press;
    call.stalled_micros = now - services->now - call.micros;
    services->now = now;

    const OpenScreen *backdrop = screen_stack_backdrop(&ui->screens);
    MatchView *view = screen_stack_match(&ui->screens);
    ui->camera_moving |= camera_control_pass_time(view, (float)call.micros * 1e-6F);
    toasts_update(&services->toasts, (float)call.micros * 1e-6F);
    scroll_pass_time(&call.cursor->scroll, (float)call.micros * 1e-6F);
    if (backdrop->screen->run_match)
        backdrop->screen->run_match(
            &(ScreenCall){services, backdrop->state, .micros = call.micros});
    room_follower_pass_time(&ui->screens, now);
    match_view_pass_time(view, call.micros);
    run(ui, ui_screen(ui)->update, call);
}

/* The screen is asked first, then its menu, and last the camera. */
static void deliver(Ui *ui, const Intent *intent)
{
    ScreenCall call = screen_stack_call(&ui->screens);
    call.intent = intent;
    if (run(ui, ui_screen(ui)->take, call) != GO_IGNORED) return;

    Menu menu;
    bool has_menu = screen_stack_menu(&ui->screens, &menu, call.cursor);
    MenuResponse response =
        has_menu ? menu_handle(&menu, call.cursor, intent, &ui->services.cues) : (MenuResponse){0};
    call.argument = response.argument;
    call.step = response.step;
    if (response.opens) {
        screen_stack_follow(&ui->screens, (Transition){GO_PUSH, .screen = response.opens});
    } else if (response.taken) {
        run(ui, response.act, call);
    } else if (intent->action == ACTION_MENU_BACK && ui->screens.depth > 1) {
        services_cue(&ui->services, CUE_MENU_BACK);
        run(ui, has_menu && menu.back ? menu.back : close_screen, call);
    } else {
        ui->camera_moving |= camera_control_take(screen_stack_match(&ui->screens), intent);
    }
}

static PointerTarget target_at(void *context, float x, float y)
{
    Ui *ui = context;
    if (frame_covers(&ui->services.frame, x, y)) return ON_WIDGET;
    return ui_screen(ui)->running && piece_control_covers(screen_stack_match(&ui->screens), x, y)
               ? ON_WELL
               : ON_SCENE;
}

/* A press that began on one screen does nothing on the next. */
static void deliver_grab(Ui *ui, const Intent *intent)
{
    if (ui->grabbed_on != ui->screens.changes) ui->grabs = (Grabs){0};
    ui->grabbed_on = ui->screens.changes;
    ui->pointing = true;
    ui->scrolling = false;
    Intent meant =
        grabs_take(&ui->grabs, &ui->services.frame, screen_stack_call(&ui->screens).cursor, intent);
    if (meant.action != ACTION_NONE) deliver(ui, &meant);
}

/* Over a menu the mouse and its wheel move the focus. Over any other panel the wheel zooms. */
static void deliver_pointer(Ui *ui, Intent intent)
{
    const UiFrame *frame = &ui->services.frame;
    bool hovers =
        intent.pointer == POINTER_MOUSE && !intent.zooms && frame_covers(frame, intent.x, intent.y);
    if (hovers && intent.action == ACTION_POINT) {
        const Hotspot *spot = frame_hotspot_at(frame, intent.x, intent.y);
        if (spot) grabs_focus(screen_stack_call(&ui->screens).cursor, spot);
        ui->pointing = true;
        ui->scrolling = false;
    }
    if (hovers && intent.action == ACTION_WHEEL && ui->services.input.context != INPUT_PLAY) {
        if (!intent.notch) return;
        ui->pointing = false;
        ui->scrolling = intent.repeat = true;
        intent.action = intent.notch > 0 ? ACTION_MENU_UP : ACTION_MENU_DOWN;
    }
    intent.zooms |= hovers;
    deliver(ui, &intent);
}

/* Time passes up to the intent first, so that it acts on the game as that stood then. */
static void route(Ui *ui, const Intent *intent)
{
    Services *services = &ui->services;
    InputContext pressed_in = services->input.context;
    pass_time(ui, intent->time, true);
    if (intent->device != DEVICE_KEYBOARD) services->gamepads.last_used = intent->device;

    if (intent->action == ACTION_FULLSCREEN) {
        services->settings.display.fullscreen ^= !services->host.lacks_fullscreen;
    } else if (intent->action == ACTION_SCREENSHOT) {
        services->wants_screenshot = true;
    } else if (action_is_gesture(intent->action)) {
        deliver_pointer(ui, *intent);
    } else if (intent->action >= ACTION_GRAB && intent->action <= ACTION_RELEASE) {
        deliver_grab(ui, intent);
    } else if (services->input.context == pressed_in) { /* the time may have changed screens */
        ui->pointing = ui->scrolling = false;
        deliver(ui, intent);
    }
}

/* A change of the focused item or of its value gets a line of the trace. */
static void take_intent(void *context, const Intent *intent)
{
    Ui *ui = context;
    const Screen *screen = ui_screen(ui);
    Item before;
    Item after;
    bool watched = ui->services.tracer.note && ui_focused_item(ui, &before);
    route(ui, intent);
    if (watched && ui_screen(ui) == screen && ui_focused_item(ui, &after) &&
        (strcmp(after.label, before.label) != 0 || strcmp(after.value, before.value) != 0))
        services_trace(&ui->services, 0, NULL, true);
}

void ui_init(Ui *ui, const Devices *devices, Font *font, Overrides overrides)
{
    services_init(&ui->services, devices, font, overrides, (IntentSink){take_intent, ui});
    ui->services.input.target_at = target_at;
    ui->screens.services = &ui->services;
    ui->world = world_control_new();
}

bool ui_free(Ui *ui)
{
    screen_stack_free(&ui->screens);
    visit_free(&ui->services);
    rankings_close(&ui->services);
    world_control_free(&ui->world);
    return services_free(&ui->services);
}

static void offer_pad_setup(Ui *ui, int slot)
{
    Services *services = &ui->services;
    if (!gamepads_watch(&services->gamepads, services->devices, slot, !services->input.unfocused,
                        services->now) ||
        screen_stack_find(&ui->screens, &PAD_SETUP_SCREEN) >= 0)
        return;
    interrupt(ui);
    screen_stack_follow(&ui->screens, pad_setup_open(services, slot));
}

/* A game in play is the lowest screen, even while a replay is shown over it. */
static MatchView *played_match(const Ui *ui)
{
    return ui->screens.at[0].match;
}

static void follow_confirm_setting(Services *services, int pad)
{
    const Settings *settings = &services->settings;
    Glyphs glyphs = glyphs_of(settings->glyphs, &services->gamepads.at[pad].info);
    services->input.east_confirms &= ~(1U << pad);
    services->input.east_confirms |= (uint32_t)glyphs_east_confirms(settings->confirm, glyphs)
                                     << pad;
}

static void feed_pad_states(Ui *ui)
{
    Services *services = &ui->services;
    for (DeviceEvent event; gamepads_next(&services->gamepads, &event);) {
        if (!services->input.pads[event.code].known) lost_pad_replace(played_match(ui), event.code);
        follow_confirm_setting(services, event.code);
        input_feed(&services->input, &event);
    }
}

void ui_feed(Ui *ui, const DeviceEvent *event)
{
    Services *services = &ui->services;
    Messages messages = {0};
    if (services->devices->scale > 0) services->input.scale = services->devices->scale;
    if (event->kind != DEVICE_PAD) input_feed(&services->input, event);
    gamepads_feed(&services->gamepads, services->devices, event, &messages);
    services_report(services, &messages);
    feed_pad_states(ui);

    if (event->kind == DEVICE_FOCUS)
        pass_time(ui, event->time, false); /* the time until a pause counts */

    int pad = event->code;
    if (event->kind == DEVICE_PAD_PLUGGED || event->kind == DEVICE_PAD_UNPLUGGED) {
        profiles_plug(&services->profiles, pad,
                      event->kind == DEVICE_PAD_PLUGGED ? &services->devices->pads[pad] : NULL);
        services_apply_profiles(services);
    }
    if (event->kind == DEVICE_RAW_PAD) offer_pad_setup(ui, pad);
    if (event->kind == DEVICE_PAD_UNPLUGGED && lost_pad_note(played_match(ui), pad)) interrupt(ui);
    if (event->kind == DEVICE_FILE_DROPPED || event->kind == DEVICE_CHALLENGE) interrupt(ui);
    if (event->kind == DEVICE_FILE_DROPPED) dropped_file_open(&ui->screens, event->path);
    if (event->kind == DEVICE_CHALLENGE) dropped_challenge_open(&ui->screens, event->path);
}

void ui_update(Ui *ui, int64_t now)
{
    Services *services = &ui->services;
    /* Checked here, and not on the focus event: X11 takes the focus from a window that opens under
     * the pointer, and gives it straight back. */
    if (services->input.unfocused) interrupt(ui);
    room_follower_update(&ui->screens, now);
    rankings_update(services, now);
    input_pass_time(&services->input, now);
    pass_time(ui, now, false);
    feed_pad_states(ui);
    for (int slot = 0; slot < MAX_PADS; slot++) {
        offer_pad_setup(ui, slot);
        if (services->devices->pads[slot].present) follow_confirm_setting(services, slot);
    }
    services_update(services);

    MatchView *view = screen_stack_match(&ui->screens);
    bool running = ui_screen(ui)->running;
    if (ui->camera_moving && camera_control_at_rest(view)) {
        ui->camera_moving = false;
        match_view_remember_camera(view);
        services_trace(services, 0, NULL, true);
        for (int i = 1; i < view->slot_count && running && view->devices_apart; i++)
            if (!view->slots[i].quiet) services_trace(services, i, NULL, true);
    }
    if (running) match_view_think(view);

    const OpenScreen *top = screen_stack_top(&ui->screens);
    WorldWish wish = world_wish_for(view);
    if (top->screen->world) top->screen->world(&top->view, &wish);
    world_control_update(&ui->world, view, wish);
}
