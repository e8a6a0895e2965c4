#include "input/bindings.h"

#include "base/memory.h"

enum { NONE = CONTROL_NONE };

typedef struct {
    Action action;
    Control of[DEVICE_KIND_COUNT][BINDING_SLOTS];
} BindingRow;

/* In the pad's layout nothing needed at speed takes a chord. Back has an action of its own only
 * where there is a target to choose. */
static const BindingRow WELL[] = {
    {ACTION_MOVE_LEFT, {{KEY_LEFT, NONE}, {PAD_LEFT, PAD_LEFT_STICK_LEFT}}},
    {ACTION_MOVE_RIGHT, {{KEY_RIGHT, NONE}, {PAD_RIGHT, PAD_LEFT_STICK_RIGHT}}},
    {ACTION_MOVE_AWAY, {{KEY_UP, NONE}, {PAD_UP, PAD_LEFT_STICK_UP}}},
    {ACTION_MOVE_NEARER, {{KEY_DOWN, NONE}, {PAD_DOWN, PAD_LEFT_STICK_DOWN}}},
    {ACTION_TIP_AWAY, {{'W', NONE}, {PAD_NORTH, NONE}}},
    {ACTION_TIP_NEARER, {{'S', NONE}, {PAD_SOUTH, NONE}}},
    {ACTION_TIP_LEFT, {{'A', NONE}, {PAD_WEST, NONE}}},
    {ACTION_TIP_RIGHT, {{'D', NONE}, {PAD_EAST, NONE}}},
    {ACTION_SPIN_ANTICLOCKWISE, {{'Q', NONE}, {PAD_LEFT_BUMPER, NONE}}},
    {ACTION_SPIN_CLOCKWISE, {{'E', NONE}, {PAD_RIGHT_BUMPER, NONE}}},
    {ACTION_HALF_TIP, {{'2', NONE}, {NONE, NONE}}},
    {ACTION_HALF_TIP_SIDEWAYS, {{'3', NONE}, {NONE, NONE}}},
    {ACTION_HALF_SPIN, {{'1', NONE}, {NONE, NONE}}},
    {ACTION_SOFT_DROP, {{KEY_LEFT_SHIFT, 'R'}, {PAD_LEFT_CLICK, NONE}}},
    {ACTION_HARD_DROP, {{' ', NONE}, {PAD_RIGHT_TRIGGER, NONE}}},
    {ACTION_HOLD, {{'C', NONE}, {PAD_LEFT_TRIGGER, NONE}}},
    {ACTION_HINT, {{'H', NONE}, {WITH_BACK + PAD_NORTH, NONE}}},
    {ACTION_FIT, {{'F', NONE}, {WITH_BACK + PAD_SOUTH, NONE}}},
    {ACTION_UNDO, {{KEY_BACKSPACE, NONE}, {WITH_BACK + PAD_WEST, NONE}}},
    {ACTION_REDO, {{'Y', NONE}, {WITH_BACK + PAD_EAST, NONE}}},
    {ACTION_SWITCH, {{'G', NONE}, {WITH_BACK + PAD_UP, NONE}}},
    {ACTION_TARGET, {{'T', NONE}, {PAD_BACK, WITH_BACK + PAD_DOWN}}},
    {ACTION_ORBIT_LEFT, {{'J', NONE}, {PAD_RIGHT_STICK_LEFT, NONE}}},
    {ACTION_ORBIT_RIGHT, {{'L', NONE}, {PAD_RIGHT_STICK_RIGHT, NONE}}},
    {ACTION_ORBIT_UP, {{'I', NONE}, {PAD_RIGHT_STICK_UP, NONE}}},
    {ACTION_ORBIT_DOWN, {{'K', NONE}, {PAD_RIGHT_STICK_DOWN, NONE}}},
    {ACTION_ZOOM_IN, {{'=', NONE}, {WITH_BACK + PAD_RIGHT_STICK_UP, NONE}}},
    {ACTION_ZOOM_OUT, {{'-', NONE}, {WITH_BACK + PAD_RIGHT_STICK_DOWN, NONE}}},
    {ACTION_PAN_LEFT, {{KEY_NUMPAD_0 + 4, NONE}, {WITH_BACK + PAD_LEFT_STICK_LEFT, NONE}}},
    {ACTION_PAN_RIGHT, {{KEY_NUMPAD_0 + 6, NONE}, {WITH_BACK + PAD_LEFT_STICK_RIGHT, NONE}}},
    {ACTION_PAN_UP, {{KEY_NUMPAD_0 + 8, NONE}, {WITH_BACK + PAD_LEFT_STICK_UP, NONE}}},
    {ACTION_PAN_DOWN, {{KEY_NUMPAD_0 + 2, NONE}, {WITH_BACK + PAD_LEFT_STICK_DOWN, NONE}}},
    {ACTION_SWING_LEFT, {{'Z', NONE}, {WITH_BACK + PAD_LEFT_BUMPER, NONE}}},
    {ACTION_SWING_RIGHT, {{'X', NONE}, {WITH_BACK + PAD_RIGHT_BUMPER, NONE}}},
    {ACTION_NEXT_VIEW, {{'V', NONE}, {PAD_RIGHT_CLICK, NONE}}},
    {ACTION_XRAY, {{KEY_TAB, NONE}, {WITH_BACK + PAD_LEFT_CLICK, NONE}}},
    {ACTION_PAUSE, {{KEY_ESCAPE, 'P'}, {PAD_START, NONE}}},
};

/* The tables below hold only what differs from WELL. EASY and EXPERT lie on top of this one. */
static const BindingRow ORIGINAL[] = {
    {ACTION_SOFT_DROP, {{KEY_LEFT_SHIFT, 'R'}, {PAD_LEFT_TRIGGER, NONE}}},
    {ACTION_HOLD, {{'C', NONE}, {PAD_BACK, NONE}}},
    {ACTION_XRAY, {{KEY_TAB, NONE}, {PAD_LEFT_CLICK, NONE}}},
    {ACTION_TARGET, {{'T', NONE}, {WITH_BACK + PAD_DOWN, NONE}}},
};

/* Only two tips keep their face buttons, which is enough to reach every orientation. */
static const BindingRow EASY[] = {
    {ACTION_TIP_NEARER, {{'S', NONE}, {WITH_BACK + PAD_SOUTH, NONE}}},
    {ACTION_TIP_RIGHT, {{'D', NONE}, {WITH_BACK + PAD_RIGHT, NONE}}},
    {ACTION_FIT, {{'F', NONE}, {PAD_SOUTH, NONE}}},
    {ACTION_HOLD, {{'C', NONE}, {PAD_EAST, PAD_BACK}}},
};

/* Hold and the camera's swing are on the left hand, so the right thumb stays on the turns. */
static const BindingRow EXPERT[] = {
    {ACTION_MOVE_LEFT, {{KEY_LEFT, NONE}, {PAD_LEFT, NONE}}},
    {ACTION_MOVE_RIGHT, {{KEY_RIGHT, NONE}, {PAD_RIGHT, NONE}}},
    {ACTION_MOVE_AWAY, {{KEY_UP, NONE}, {PAD_UP, NONE}}},
    {ACTION_MOVE_NEARER, {{KEY_DOWN, NONE}, {PAD_DOWN, NONE}}},
    {ACTION_HALF_TIP, {{'2', NONE}, {PAD_LEFT_STICK_UP, NONE}}},
    {ACTION_HALF_TIP_SIDEWAYS, {{'3', NONE}, {WITH_BACK + PAD_RIGHT_BUMPER, NONE}}},
    {ACTION_HALF_SPIN, {{'1', NONE}, {PAD_BACK, NONE}}},
    {ACTION_SOFT_DROP, {{KEY_LEFT_SHIFT, 'R'}, {PAD_LEFT_STICK_DOWN, NONE}}},
    {ACTION_HOLD, {{'C', NONE}, {PAD_LEFT_TRIGGER, NONE}}},
    {ACTION_SWING_LEFT, {{'Z', NONE}, {PAD_LEFT_STICK_LEFT, NONE}}},
    {ACTION_SWING_RIGHT, {{'X', NONE}, {PAD_LEFT_STICK_RIGHT, NONE}}},
};

static const BindingRow CLASSIC[] = {
    {ACTION_HALF_SPIN, {{'A', NONE}, {PAD_LEFT_TRIGGER, NONE}}},
    {ACTION_SPIN_ANTICLOCKWISE, {{'Z', KEY_LEFT_CONTROL}, {PAD_SOUTH, PAD_NORTH}}},
    {ACTION_SPIN_CLOCKWISE, {{KEY_UP, 'X'}, {PAD_EAST, PAD_WEST}}},
    {ACTION_SOFT_DROP, {{KEY_DOWN, NONE}, {PAD_DOWN, PAD_LEFT_STICK_DOWN}}},
    {ACTION_HARD_DROP, {{' ', NONE}, {PAD_UP, PAD_RIGHT_TRIGGER}}},
    {ACTION_HOLD, {{'C', KEY_LEFT_SHIFT}, {PAD_LEFT_BUMPER, PAD_RIGHT_BUMPER}}},
};

static const BindingRow CORNERS[] = {
    {ACTION_TIP_AWAY, {{'W', NONE}, {PAD_NORTH, NONE}}},
    {ACTION_TIP_LEFT, {{'S', NONE}, {PAD_WEST, NONE}}},
    {ACTION_HARD_DROP, {{' ', KEY_ENTER}, {PAD_SOUTH, NONE}}},
    {ACTION_PREVIOUS_PIECE, {{'A', NONE}, {PAD_LEFT_TRIGGER, NONE}}},
    {ACTION_NEXT_PIECE, {{'D', KEY_TAB}, {PAD_RIGHT_TRIGGER, NONE}}},
    {ACTION_UNDO, {{KEY_BACKSPACE, NONE}, {PAD_EAST, NONE}}},
    {ACTION_HINT, {{'H', NONE}, {WITH_BACK + PAD_NORTH, NONE}}},
};

static const BindingRow ORIGINAL_CORNERS[] = {
    {ACTION_HINT, {{'H', NONE}, {PAD_BACK, NONE}}},
};

static const BindingRow MENU[] = {
    {ACTION_MENU_UP, {{KEY_UP, NONE}, {PAD_UP, PAD_LEFT_STICK_UP}}},
    {ACTION_MENU_DOWN, {{KEY_DOWN, NONE}, {PAD_DOWN, PAD_LEFT_STICK_DOWN}}},
    {ACTION_MENU_LEFT, {{KEY_LEFT, NONE}, {PAD_LEFT, PAD_LEFT_STICK_LEFT}}},
    {ACTION_MENU_RIGHT, {{KEY_RIGHT, NONE}, {PAD_RIGHT, PAD_LEFT_STICK_RIGHT}}},
    {ACTION_MENU_ACCEPT, {{KEY_ENTER, ' '}, {PAD_SOUTH, NONE}}},
    {ACTION_MENU_ACCEPT, {{KEY_NUMPAD_ENTER, NONE}, {NONE, NONE}}},
    {ACTION_MENU_BACK, {{KEY_ESCAPE, KEY_BACKSPACE}, {PAD_EAST, NONE}}},
    {ACTION_MENU_PREVIOUS, {{KEY_PAGE_UP, NONE}, {PAD_LEFT_BUMPER, NONE}}},
    {ACTION_MENU_NEXT, {{KEY_PAGE_DOWN, NONE}, {PAD_RIGHT_BUMPER, NONE}}},
    {ACTION_MENU_CLEAR, {{KEY_DELETE, NONE}, {PAD_WEST, NONE}}},
    {ACTION_MENU_MORE, {{KEY_F1 + 1, NONE}, {PAD_NORTH, NONE}}},
};

static void apply_rows(Bindings *bindings, const BindingRow *rows, int count)
{
    for (const BindingRow *row = rows; row < rows + count; row++)
        for (int kind = 0; kind < DEVICE_KIND_COUNT; kind++)
            for (int slot = 0; slot < BINDING_SLOTS; slot++)
                bindings->of[kind][row->action][slot] = row->of[kind][slot];
}

static bool among(Action action, Action first, Action last)
{
    return action >= first && action <= last;
}

bool bindings_offer(ControlSet set, Action action)
{
    if (set == CONTROLS_CORNERS) {
        for (int i = 0; i < COUNT_OF(CORNERS); i++)
            if (CORNERS[i].action == action) return true;
        return action_is_move(action) ||
               among(action, ACTION_SPIN_ANTICLOCKWISE, ACTION_SPIN_CLOCKWISE) ||
               (action >= ACTION_ORBIT_LEFT && action != ACTION_XRAY);
    }
    if (among(action, ACTION_PREVIOUS_PIECE, ACTION_NEXT_PIECE)) return false;
    return set == CONTROLS_WELL || !(among(action, ACTION_MOVE_AWAY, ACTION_TIP_RIGHT) ||
                                     among(action, ACTION_HALF_TIP, ACTION_HALF_TIP_SIDEWAYS) ||
                                     among(action, ACTION_SWING_LEFT, ACTION_SWING_RIGHT) ||
                                     action == ACTION_XRAY || action == ACTION_SWITCH);
}

const char *bindings_label(ControlSet set, Action action)
{
    if (set == CONTROLS_CORNERS && action == ACTION_TIP_AWAY) return "Flip away";
    if (set == CONTROLS_CORNERS && action == ACTION_TIP_LEFT) return "Flip sideways";
    if (set == CONTROLS_CORNERS && action == ACTION_HARD_DROP) return "Place";
    return ACTION_NAMES[action].label;
}

Bindings bindings_default(ControlSet set, PadLayout layout)
{
    Bindings bindings;
    apply_rows(&bindings, WELL, COUNT_OF(WELL));
    if (set == CONTROLS_CLASSIC) {
        apply_rows(&bindings, CLASSIC, COUNT_OF(CLASSIC));
    } else if (set == CONTROLS_CORNERS) {
        apply_rows(&bindings, CORNERS, COUNT_OF(CORNERS));
        if (layout != PAD_LAYOUT_STANDARD)
            apply_rows(&bindings, ORIGINAL_CORNERS, COUNT_OF(ORIGINAL_CORNERS));
    } else if (layout != PAD_LAYOUT_STANDARD) {
        apply_rows(&bindings, ORIGINAL, COUNT_OF(ORIGINAL));
        if (layout == PAD_LAYOUT_EASY) apply_rows(&bindings, EASY, COUNT_OF(EASY));
        if (layout == PAD_LAYOUT_EXPERT) apply_rows(&bindings, EXPERT, COUNT_OF(EXPERT));
    }
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        if (!bindings_offer(set, action))
            apply_rows(&bindings, &(BindingRow){action, {{NONE, NONE}, {NONE, NONE}}}, 1);
    return bindings;
}

static bool has(const Control slots[BINDING_SLOTS], Control control)
{
    return control != NONE && (slots[0] == control || slots[1] == control);
}

bool bindings_has(const Bindings *bindings, DeviceKind kind, Action action, Control control)
{
    return has(bindings->of[kind][action], control);
}

Action bindings_action(const Bindings *bindings, DeviceKind kind, Control control)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        if (has(bindings->of[kind][action], control)) return action;
    return ACTION_NONE;
}

static void move_control(Bindings *bindings, DeviceKind kind, Control control, Control *to)
{
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (bindings->of[kind][action][slot] == control)
                bindings->of[kind][action][slot] = NONE;
    *to = control;
}

Control bindings_pause_fallback(DeviceKind kind)
{
    return kind == KEYBOARD ? KEY_ESCAPE : PAD_START;
}

Control bindings_retry_control(DeviceKind kind)
{
    return kind == KEYBOARD ? KEY_ENTER : WITH_BACK + PAD_START;
}

void bindings_keep_pause(Bindings *bindings, DeviceKind kind)
{
    if (bindings_control(bindings, kind, ACTION_PAUSE) != NONE) return;
    move_control(bindings, kind, bindings_pause_fallback(kind), bindings->of[kind][ACTION_PAUSE]);
}

void bindings_assign(Bindings *bindings, DeviceKind kind, Action action, int slot, Control control)
{
    move_control(bindings, kind, control, &bindings->of[kind][action][slot]);
    bindings_keep_pause(bindings, kind);
}

Control bindings_lost(const Bindings *before, const Bindings *after, DeviceKind kind, Action action,
                      int slot)
{
    Control control = before->of[kind][action][slot];
    return bindings_has(after, kind, action, control) ? NONE : control;
}

static const Control *slots_of(const Bindings *bindings, DeviceKind kind, Action action)
{
    static const Control EMPTY[BINDING_SLOTS] = {NONE, NONE};
    if (action < ACTION_BINDABLE_COUNT) return bindings->of[kind][action];
    for (int i = 0; i < COUNT_OF(MENU); i++)
        if (MENU[i].action == action) return MENU[i].of[kind];
    return EMPTY;
}

Control bindings_control(const Bindings *bindings, DeviceKind kind, Action action)
{
    return bindings_control_besides(bindings, kind, action, NONE);
}

Control bindings_control_besides(const Bindings *bindings, DeviceKind kind, Action action,
                                 Control shunned)
{
    const Control *slots = slots_of(bindings, kind, action);
    bool second = slots[0] == NONE || (slots[0] == shunned && slots[1] != NONE);
    return slots[second];
}

Action bindings_menu_action(DeviceKind kind, Control control)
{
    for (int i = 0; i < COUNT_OF(MENU); i++)
        if (has(MENU[i].of[kind], control)) return MENU[i].action;
    return ACTION_NONE;
}
