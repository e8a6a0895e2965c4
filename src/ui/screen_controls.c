/* Rebinding: the list of actions, and the wait for a new control. */
#include "ui/items.h"

enum { CAPTURE_MICROS = 5000000 };

static ControlSet set;
static DeviceKind kind;

static struct {
    Action action;
    int slot;
    int64_t micros_left;
} wanted;

static void tell_loss(Ui *ui, Action loser, Control control)
{
    const Bindings *bindings = &ui->settings.bindings[set];
    bool bare = bindings_control(bindings, kind, loser) == CONTROL_NONE;
    ui_tell(ui, "%s has lost %s to %s.", bindings_label(set, loser),
            bare ? "its last control" : "a control",
            bindings_label(set, bindings_action(bindings, kind, control)));
}

static void assign(Ui *ui, Action action, int slot, Control control)
{
    Bindings *bindings = &ui->settings.bindings[set];
    Bindings before = *bindings;
    bindings_assign(bindings, kind, action, slot, control);
    for (Action other = 0; other < ACTION_BINDABLE_COUNT; other++)
        for (int i = 0; i < BINDING_SLOTS && other != action; i++) {
            Control lost = bindings_lost(&before, bindings, kind, other, i);
            if (lost != CONTROL_NONE) tell_loss(ui, other, lost);
        }
    if (action == ACTION_PAUSE && bindings->of[kind][action][slot] != control)
        ui_tell(ui, "Pause always keeps a control.");
}

static bool capture(Ui *ui, const Intent *intent)
{
    if (intent->action != ACTION_CAPTURED) return false;
    char name[CONTROL_NAME_SIZE];
    control_name(kind, intent->control, name);
    bool cancelled = intent->control == bindings_pause_fallback(device_kind(intent->device)) &&
                     wanted.action != ACTION_PAUSE;
    if (!cancelled && device_kind(intent->device) == kind) {
        if (!name[0]) return true;
        assign(ui, wanted.action, wanted.slot, intent->control);
        ui_cue(ui, CUE_MENU_ACCEPT);
    }
    ui_pop(ui);
    return true;
}

static void count_down(Ui *ui, int64_t micros)
{
    wanted.micros_left -= micros;
    if (wanted.micros_left <= 0) ui_pop(ui);
}

static void draw_time_left(Ui *ui, Rect rect)
{
    layout_bar(&ui->layout, &ui->layout.lists->live, rect,
               (float)wanted.micros_left / CAPTURE_MICROS);
}

static void build_capture(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = bindings_label(set, wanted.action);
    menu->text =
        kind == KEYBOARD
            ? "Press a key, or wait to leave it as it is."
            : "Press a button or push a stick, alone or with Back held. Wait to leave it as it is.";
    menu->wide = true;
    menu->back_label = "";
    menu->header = draw_time_left;
    menu->header_units = 10;
}

static const Screen CAPTURE = {.name = "capture",
                               .context = INPUT_CAPTURE,
                               .menu = build_capture,
                               .take = capture,
                               .pass_time = count_down};

static void rebind(Ui *ui, int action, int slot)
{
    wanted.action = (Action)action;
    wanted.slot = slot;
    wanted.micros_left = CAPTURE_MICROS;
    ui_push(ui, &CAPTURE);
}

static void unbind(Ui *ui, int action, int slot)
{
    assign(ui, (Action)action, slot, CONTROL_NONE);
}

static void reset(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    settings_reset_bindings(&ui->settings, set, kind);
}

static void ask_reset(Ui *ui)
{
    confirm_open(ui, "Reset controls?", "Every action in this list goes back to its default.",
                 "Reset", reset, 0);
}

static void switch_device(Ui *ui, int argument, int step)
{
    (void)ui, (void)argument, (void)step;
    kind = kind == KEYBOARD ? GAMEPAD : KEYBOARD;
}

static void switch_set(Ui *ui, int argument, int step)
{
    (void)ui, (void)argument;
    set = (ControlSet)(((int)set + step + CONTROL_SET_COUNT) % CONTROL_SET_COUNT);
}

static void add_binding(Ui *ui, Menu *menu, Action action)
{
    Item *item = menu_add(menu, ITEM_BINDING, bindings_label(set, action), rebind, (int)action);
    item->clear = unbind;
    const Bindings *bindings = &ui->settings.bindings[set];
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        item->controls[slot] = bindings->of[kind][action][slot];
    item->marked = bindings_control(bindings, kind, action) == CONTROL_NONE;
    if (item->marked) SET_TEXT(item->help, "This action has no control.");
}

static void build(Ui *ui, Menu *menu)
{
    menu->title = "Controls";
    menu->wide = true;
    menu->clear_label = "Clear";
    menu->binding_kind = kind;
    Item *item = menu_add(menu, ITEM_VALUE, "Device", switch_device, 0);
    SET_TEXT(item->value, "%s", kind == KEYBOARD ? "Keyboard" : "Gamepad");
    SET_TEXT(item->help, "The menus keep their own buttons, whatever you change here.");
    item = menu_add(menu, ITEM_VALUE, "Game", switch_set, 0);
    SET_TEXT(item->value, "%s", (const char *[]){"3D well", "Classic", "Corners"}[set]);
    if (kind == GAMEPAD && set == CONTROLS_WELL)
        items_setting(ui, menu, setting_find(SECTION_GAMEPAD, "layout"));
    items_button(menu, "Reset to defaults", ask_reset, "");

    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        const char *heading = action == ACTION_MOVE_LEFT    ? "PIECE"
                              : action == ACTION_HINT       ? "HELP"
                              : action == ACTION_ORBIT_LEFT ? "CAMERA"
                                                            : NULL;
        if (heading) menu_add(menu, ITEM_HEADING, heading, NULL, 0);
        if (bindings_offer(set, action)) add_binding(ui, menu, action);
    }
}

static const Screen CONTROLS = {.name = "controls", .context = INPUT_MENU, .menu = build};

void controls_open(Ui *ui)
{
    kind = device_kind(ui->input.last_device);
    set = ui_control_set(ui);
    ui_push(ui, &CONTROLS);
}
