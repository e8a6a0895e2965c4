/* Rebinding: the list of actions, and the wait for a new control. */
#include "base/memory.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

enum { CAPTURE_MICROS = 5000000 };

extern const Screen PAD_TEST_SCREEN;

static const char *const SET_LABELS[CONTROL_SET_COUNT] = {"3D well", "Classic", "Corners"};
static const char *const KIND_LABELS[DEVICE_KIND_COUNT] = {
    [KEYBOARD] = "Keyboard", [GAMEPAD] = "Gamepad"};

/* The state of both screens. */
typedef struct {
    ControlSet set;
    DeviceKind kind;
    PointerKind pointer; /* if any, the list tells of that in place of the bindings */
    Action action;       /* that is being rebound or cleared */
    int slot;
    int64_t micros_left;
} Rebinding;

static void assign(Services *services, const Rebinding *place, Control control)
{
    Bindings *bindings = &services_edited(services, NULL)->bindings[place->set];
    Bindings before = *bindings;
    DeviceKind kind = place->kind;
    bindings_assign(bindings, kind, place->action, place->slot, control);
    for (Action other = 0; other < ACTION_BINDABLE_COUNT; other++) {
        for (int slot = 0; slot < BINDING_SLOTS && other != place->action; slot++) {
            Control lost = bindings_lost(&before, bindings, kind, other, slot);
            if (lost == CONTROL_NONE) continue;
            services_tell(services,
                          bindings_control(bindings, kind, other) == CONTROL_NONE
                              ? "%s has lost its last control to %s."
                              : "%s has lost a control to %s.",
                          bindings_label(place->set, other),
                          bindings_label(place->set, bindings_action(bindings, kind, lost)));
        }
    }
    if (place->action == ACTION_PAUSE && bindings->of[kind][ACTION_PAUSE][place->slot] != control)
        services_tell(services, "Pause always keeps a control.");
}

static Transition capture(const ScreenCall *call)
{
    const Rebinding *place = call->state;
    const Intent *intent = call->intent;
    if (intent->action != ACTION_CAPTURED) return GO(GO_IGNORED);
    DeviceKind kind = device_kind(intent->device);
    bool cancelled =
        intent->control == bindings_pause_fallback(kind) && place->action != ACTION_PAUSE;
    if (cancelled || kind != place->kind) return GO(GO_POP);

    char name[CONTROL_NAME_SIZE];
    control_name(kind, intent->control, name);
    if (!*name) return STAY; /* settings.ini has no name for this key */
    assign(call->services, place, intent->control);
    services_cue(call->services, CUE_MENU_ACCEPT);
    return GO(GO_POP);
}

static Transition count_down(const ScreenCall *call)
{
    Rebinding *place = call->state;
    place->micros_left -= call->micros;
    return place->micros_left > 0 ? STAY : GO(GO_POP);
}

static float draw_time_left(UiFrame *frame, const ScreenView *view, Rect rect)
{
    layout_bar(&frame->layout, &frame->layout.lists->live, rect,
               (float)((const Rebinding *)view->state)->micros_left / CAPTURE_MICROS);
    return 16 * frame->layout.unit;
}

static Glyphs pad_glyphs(const Services *services)
{
    return glyphs_of(services->settings.glyphs,
                     &services->devices->pads[services->gamepads.last_used]);
}

static void build_capture(const ScreenView *view, Menu *menu)
{
    const Rebinding *place = view->state;
    menu->title = bindings_label(place->set, place->action);
    if (place->kind == KEYBOARD)
        SET_TEXT(menu->text, "Press a key, or wait to leave it as it is.");
    else
        SET_TEXT(
            menu->text,
            "Press a button or push a stick, alone or with %s held. Wait to leave it as it is.",
            glyphs_label(pad_glyphs(view->services), PAD_BACK));
    menu->wide = true;
    menu->back_label = "";
    menu->header = draw_time_left;
}

static const Screen CAPTURE_SCREEN = {"capture",
                                      INPUT_CAPTURE,
                                      .state_size = sizeof(Rebinding),
                                      .take = capture,
                                      .update = count_down,
                                      .interrupt = close_screen,
                                      .menu = build_capture};

static Rebinding chosen_place(const ScreenCall *call)
{
    const Rebinding *list = call->state;
    return (Rebinding){list->set,  list->kind,    POINTER_NONE, (Action)call->argument,
                       call->step, CAPTURE_MICROS};
}

static Transition rebind(const ScreenCall *call)
{
    Rebinding place = chosen_place(call);
    return push_screen(&CAPTURE_SCREEN, &place);
}

static Transition unbind(const ScreenCall *call)
{
    assign(call->services, call->state, CONTROL_NONE);
    return STAY;
}

static Transition ask_unbind(const ScreenCall *call)
{
    Rebinding *place = call->state;
    *place = chosen_place(call);
    const Services *services = call->services;
    const Bindings *bindings = &services_edited(services, NULL)->bindings[place->set];
    Control control = bindings->of[place->kind][place->action][place->slot];
    if (control == CONTROL_NONE) return STAY;

    char name[CONTROL_NAME_SIZE];
    char text[MENU_TEXT_SIZE];
    SET_TEXT(
        text, place->kind == KEYBOARD ? "“%s” loses the key “%s”." : "“%s” loses the control “%s”.",
        bindings_label(place->set, place->action),
        place->kind == KEYBOARD ? prompt_key_label(services->font, services->devices, control, name)
                                : prompt_pad_label(pad_glyphs(services), control, name));
    return confirm_open("Clear this control?", text, "Clear", unbind);
}

static Transition reset(const ScreenCall *call)
{
    const Rebinding *list = call->state;
    settings_reset_bindings(services_edited(call->services, NULL), list->set, list->kind);
    return STAY;
}

static Transition ask_reset(const ScreenCall *call)
{
    const Rebinding *list = call->state;
    char text[MENU_TEXT_SIZE];
    SET_TEXT(text, "%s · %s · %s. Every action in this list goes back to its default.",
             items_profile_name(call->services, call->services->edited_profile),
             KIND_LABELS[list->kind], SET_LABELS[list->set]);
    return confirm_open("Reset controls?", text, "Reset", reset);
}

/* The keyboard, the gamepad, the mouse and, in a browser, touch. */
static Transition switch_device(const ScreenCall *call)
{
    Rebinding *list = call->state;
    int count =
        DEVICE_KIND_COUNT + (call->services->host.is_browser ? POINTER_TOUCH : POINTER_MOUSE);
    int now = list->pointer ? GAMEPAD + (int)list->pointer : (int)list->kind;
    int next = int_wrap(now + call->step, count);
    list->kind = next == GAMEPAD ? GAMEPAD : KEYBOARD;
    list->pointer = (PointerKind)int_max(next - GAMEPAD, POINTER_NONE);
    return STAY;
}

static Transition switch_set(const ScreenCall *call)
{
    Rebinding *list = call->state;
    list->set = (ControlSet)int_wrap((int)list->set + call->step, CONTROL_SET_COUNT);
    return STAY;
}

static void add_binding(const ScreenView *view, Menu *menu, Action action)
{
    const Rebinding *list = view->state;
    const Bindings *bindings = &services_edited(view->services, NULL)->bindings[list->set];
    Item *item = menu_add(menu, ITEM_BINDING, ACTION_NAMES[action].key,
                          bindings_label(list->set, action), rebind, (int)action);
    item->clear = ask_unbind;
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        item->controls[slot] = bindings->of[list->kind][action][slot];
    item->marked = bindings_control(bindings, list->kind, action) == CONTROL_NONE &&
                   !action_is_half_turn(action); /* two quarter turns will do */
    if (item->marked) SET_TEXT(item->help, "This action has no control.");
}

enum {
    WELL = 1 << CONTROLS_WELL,
    CLASSIC = 1 << CONTROLS_CLASSIC,
    CORNERS = 1 << CONTROLS_CORNERS,
};

/* The rows for the mouse and for touch, which cannot be rebound. */
static const struct {
    int sets;
    const char *label, *by_mouse, *by_touch;
} GESTURES[] = {
    {WELL | CLASSIC, "Move", "Point at the well", "Drag on the well"},
    {WELL | CLASSIC, "Drop", "Click", "The Drop button"},
    {WELL | CLASSIC, "Turn", "The wheel, or a small picture", "Tap a small picture"},
    {WELL, "Tip over", "Right-click, or a small picture", "Tap a small picture"},
    {WELL | CLASSIC, "Slide under a ledge", "Rest the pointer in the gap", "Tap the gap"},
    {WELL | CLASSIC, "Hold", "Click the Hold box", "Tap the Hold box"},
    {WELL | CLASSIC, "Hint and Fit", "Under More", "Under More"},
    {CORNERS, "Take a piece", "Click it in your tray", "Drag it from your tray"},
    {CORNERS, "Move", "Point at the board", "Drag on the board"},
    {CORNERS, "Turn", "The wheel", "The Turn button"},
    {CORNERS, "Flip", "Right-click", "The Flip button"},
    {CORNERS, "Place", "Click", "The Place button"},
    {WELL | CLASSIC | CORNERS, "Orbit", "Drag", "Drag on the scenery, or with two fingers"},
    {WELL | CLASSIC | CORNERS, "Zoom", "The wheel, on the scenery or with Ctrl", "Pinch"},
};

static void add_gestures(Menu *menu, ControlSet set, PointerKind pointer)
{
    for (int i = 0; i < COUNT_OF(GESTURES); i++)
        if (GESTURES[i].sets >> set & 1)
            SET_TEXT(menu_add_button(menu, "gesture", GESTURES[i].label, NULL, "")->value, "%s",
                     pointer == POINTER_TOUCH ? GESTURES[i].by_touch : GESTURES[i].by_mouse);
}

static void build(const ScreenView *view, Menu *menu)
{
    static const char *const HEADINGS[ACTION_BINDABLE_COUNT] = {
        [ACTION_MOVE_LEFT] = "Piece", [ACTION_HINT] = "Help", [ACTION_ORBIT_LEFT] = "Camera"};
    const Rebinding *list = view->state;
    menu->title = "Controls";
    menu->wide = true;
    menu->clear_label = "Clear";
    menu->binding_kind = list->kind;

    items_edited_profile(view->services, menu);
    Item *item = menu_add(menu, ITEM_VALUE, "device", "Device", switch_device, 0);
    SET_TEXT(item->value, "%s",
             list->pointer == POINTER_TOUCH ? "Touch"
             : list->pointer                ? "Mouse"
                                            : KIND_LABELS[list->kind]);
    if (!list->pointer)
        SET_TEXT(item->help, "The menus keep their own buttons, whatever you change here.");
    SET_TEXT(menu_add(menu, ITEM_VALUE, "game", "Game", switch_set, 0)->value, "%s",
             SET_LABELS[list->set]);
    if (list->pointer) {
        add_gestures(menu, list->set, list->pointer);
        return;
    }
    if (list->kind == GAMEPAD && list->set == CONTROLS_WELL)
        items_setting(view->services, menu, setting_find(SECTION_GAMEPAD, "layout"));
    menu_add_link(menu, "test-the-gamepads", "Test the gamepads", &PAD_TEST_SCREEN,
                  "Shows every button and stick as the game sees it.");
    menu_add_button(menu, "reset-to-defaults", "Reset to defaults", ask_reset, "");
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        if (HEADINGS[action]) menu_add(menu, ITEM_HEADING, "", HEADINGS[action], NULL, 0);
        if (bindings_offer(list->set, action)) add_binding(view, menu, action);
    }
}

static Transition start_with_controls_in_use(const ScreenCall *call)
{
    const Input *input = &call->services->input;
    *(Rebinding *)call->state =
        (Rebinding){input->set, device_kind(input->last_device),
                    .pointer = input->pointer == POINTER_TOUCH ? POINTER_TOUCH : POINTER_NONE};
    return items_edit_own_profile(call);
}

const Screen CONTROLS_SCREEN = {"controls", INPUT_MENU, .state_size = sizeof(Rebinding),
                                .open = start_with_controls_in_use, .menu = build};
