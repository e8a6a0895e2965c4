#include "input/input.h"

#include "input/gamepad/glyphs.h"

#include <math.h>
#include <string.h>

enum { REST_MICROS = 700000 };

static const uint32_t STICKS = 0xFFU << PAD_LEFT_STICK_UP;

void input_init(Input *input, DeviceControls controls, IntentSink sink)
{
    *input = (Input){.sink = sink, .last_device = DEVICE_KEYBOARD, .last_press = -REST_MICROS};
    for (Device device = 0; device < DEVICE_COUNT; device++) input->controls[device] = controls;
}

const Handling *input_handling(const Input *input, Device device)
{
    return input->controls[device < 0 ? DEVICE_KEYBOARD : device].handling;
}

const Bindings *input_bindings(const Input *input, Device device)
{
    return &input->controls[device < 0 ? DEVICE_KEYBOARD : device].bindings[input->set];
}

bool input_allows(const Input *input, Device device, Action action)
{
    return input_handling(input, device)->assists ||
           (action != ACTION_HINT && action != ACTION_FIT);
}

static void send(const Input *input, Intent intent)
{
    intent.x = input->pointer_x;
    intent.y = input->pointer_y;
    input->sink.take(input->sink.context, &intent);
}

static Action bound_action(const Input *input, Device device, Control control)
{
    Action action = bindings_action(input_bindings(input, device), device_kind(device), control);
    return input_allows(input, device, action) ? action : ACTION_NONE;
}

static Action action_in_context(const Input *input, Device device, Control control)
{
    if (input->context == INPUT_CAPTURE) return ACTION_CAPTURED;
    DeviceKind kind = device_kind(device);
    Action bound = bound_action(input, device, control);
    if (input->context == INPUT_PLAY) {
        /* Escape and Start also pause, unless they are bound to something else. */
        bool pauses = bound == ACTION_NONE && control == bindings_pause_fallback(kind);
        return pauses ? ACTION_PAUSE : bound;
    }
    Action fixed = bindings_menu_action(kind, control);
    return fixed == ACTION_NONE && bound >= ACTION_ORBIT_LEFT ? bound : fixed;
}

Action input_menu_action(const Input *input, Device device, Action usual)
{
    return input->east_confirms >> device & 1 ? glyphs_swap_confirm(usual) : usual;
}

/* Notes the press, and returns whether it is left over from play. */
static bool is_leftover(Input *input, Action action, int64_t time)
{
    if (action >= ACTION_ORBIT_LEFT && action < ACTION_PAUSE) return false;
    input->awaits_rest &= time - input->last_press < REST_MICROS;
    input->last_press = time;
    return input->awaits_rest;
}

static void press(Input *input, Device device, Control control, Control physical, int64_t time)
{
    input->last_device = device;
    Intent intent = {.action = action_in_context(input, device, control),
                     .device = device,
                     .time = time,
                     .control = control};
    if (is_leftover(input, intent.action, time) || intent.action == ACTION_NONE) return;
    intent.action = input_menu_action(input, device, intent.action);
    if (physical != CONTROL_NONE)
        repeater_press(&input->repeater, input_handling(input, device), &intent, physical);
    send(input, intent);
}

/* Call for each press and release. A key that has just left a menu can chatter into the game, so
 * this watches in every context. */
static bool is_chatter(Input *input, Device device, Control control, bool down, int64_t time)
{
    return bound_action(input, device, control) == ACTION_HARD_DROP &&
           !drop_guard_edge(&input->drop_guards[device], down, time) &&
           input->context == INPUT_PLAY;
}

static Action system_action(const DeviceEvent *event)
{
    if (event->code == KEY_F11 || (event->code == KEY_ENTER && event->alt))
        return ACTION_FULLSCREEN;
    return event->code == KEY_F12 ? ACTION_SCREENSHOT : ACTION_NONE;
}

static void feed_key(Input *input, const DeviceEvent *event)
{
    bool was_down = input->keys[event->code];
    input->keys[event->code] = event->down;
    if (event->down) input->unfocused = false; /* no window manager, no focus event */
    bool chatter = event->down != was_down &&
                   is_chatter(input, DEVICE_KEYBOARD, event->code, event->down, event->time);
    if (!event->down) {
        repeater_release(&input->repeater, DEVICE_KEYBOARD, event->code, event->time);
    } else if (system_action(event) != ACTION_NONE) {
        send(input, (Intent){.action = system_action(event),
                             .device = DEVICE_KEYBOARD,
                             .time = event->time});
    } else if (!was_down && !chatter) {
        press(input, DEVICE_KEYBOARD, event->code, event->code, event->time);
    }
}

static void feed_character(const Input *input, const DeviceEvent *event)
{
    if (input->context == INPUT_MENU)
        send(input, (Intent){ACTION_TYPED, DEVICE_KEYBOARD, event->time,
                             .character = (uint32_t)event->code});
}

static void feed_mouse(Input *input, const DeviceEvent *event)
{
    Intent intent = {
        .action = ACTION_WHEEL, .device = DEVICE_KEYBOARD, .time = event->time, .dy = event->y};
    if (event->kind == DEVICE_MOUSE_MOVE) {
        bool other_button = input->mouse[MOUSE_RIGHT] || input->mouse[MOUSE_MIDDLE];
        intent.action = other_button               ? ACTION_RIGHT_DRAG
                        : input->mouse[MOUSE_LEFT] ? ACTION_DRAG
                                                   : ACTION_POINT;
        intent.dx = event->x - input->pointer_x;
        intent.dy = event->y - input->pointer_y;
        input->pointer_x = event->x;
        input->pointer_y = event->y;
    } else if (event->kind == DEVICE_MOUSE_BUTTON) {
        input->mouse[event->code] = event->down;
        if (!event->down || event->code != MOUSE_LEFT) return;
        input->last_device = DEVICE_KEYBOARD;
        intent.action = ACTION_CLICK;
    } else {
        intent.notch = wheel_turn(&input->wheel, event->y);
    }
    send(input, intent);
}

static bool is_drop(const Input *input, Device device, Control control)
{
    return action_in_context(input, device, control) == ACTION_HARD_DROP;
}

static bool has_chord(const Input *input, Device device, Control control)
{
    return action_in_context(input, device, WITH_BACK + control) != ACTION_NONE;
}

/* Presses each of those stick directions, with Back or without. */
static void press_sticks(Input *input, Device device, uint32_t sticks, int shift, int64_t time)
{
    for (Control control = PAD_LEFT_STICK_UP; control < PAD_CONTROL_COUNT; control++)
        if (sticks >> control & 1) press(input, device, shift + control, control, time);
}

/* A stick that was steering the piece leaves off once it makes a chord. */
static void shift_sticks(Input *input, Device device, int64_t time)
{
    PadInput *pad = &input->pads[device];
    for (Control control = PAD_LEFT_STICK_UP; control < PAD_CONTROL_COUNT; control++) {
        if (!(pad->reader.down >> control & 1) || !has_chord(input, device, control)) continue;
        repeater_release(&input->repeater, device, control, time);
        pad->back.is_tap = false;
    }
    press_sticks(input, device, pad->deferred & pad->reader.down, WITH_BACK, time);
    pad->deferred = 0;
}

static void read_back(Input *input, Device device, uint32_t before, int64_t time)
{
    PadInput *pad = &input->pads[device];
    uint32_t down = pad->reader.down & ~pad->stuck;
    BackButton was = pad->back;
    if (back_button_update(&pad->back, down >> PAD_BACK & 1, down & before & STICKS, time))
        press(input, device, PAD_BACK, CONTROL_NONE, time);
    if (pad->back.down && !was.down) input->last_device = device;
    if (pad->back.shifts_sticks && !was.shifts_sticks && (before & STICKS))
        shift_sticks(input, device, time);
    if (pad->back.down || !was.down) return;

    /* Whichever part of a chord is let go first, the other does nothing by itself. */
    if (was.shifts_sticks && !was.is_tap) pad->stuck |= down & before & STICKS;
    press_sticks(input, device, pad->deferred, 0, time);
    for (Control control = PAD_LEFT_STICK_UP; control < PAD_CONTROL_COUNT; control++)
        if ((pad->deferred & ~down) >> control & 1)
            repeater_release(&input->repeater, device, control, time);
    pad->deferred = 0;
}

/* Returns the control that a press means while Back is down, or CONTROL_NONE if it must wait. */
static Control with_back(Input *input, Device device, Control control, int64_t time)
{
    PadInput *pad = &input->pads[device];
    bool is_stick = STICKS >> control & 1;
    if (is_stick && !pad->back.shifts_sticks) {
        pad->deferred |= 1U << control;
        return CONTROL_NONE;
    }
    bool deliberate = back_button_shifts(&pad->back, time) || input->context == INPUT_CAPTURE;
    bool chord = deliberate && has_chord(input, device, control);
    bool tapped = !chord && !back_button_is_held(&pad->back, time);
    pad->back.is_tap = false;
    if (tapped) press(input, device, PAD_BACK, CONTROL_NONE, time);
    return chord ? WITH_BACK + control : control;
}

static void read_control(Input *input, Device device, Control control, int64_t time)
{
    PadInput *pad = &input->pads[device];
    bool down = pad->reader.down >> control & 1;
    bool chatter = is_chatter(input, device, control, down, time);
    if (!down) repeater_release(&input->repeater, device, control, time);
    if (!down || chatter) return;

    Control meant = pad->back.down ? with_back(input, device, control, time) : control;
    if (meant >= PAD_UP && meant <= PAD_LEFT && is_drop(input, device, meant))
        drop_guard_wait(&input->drop_guards[device], meant);
    else if (meant != CONTROL_NONE)
        press(input, device, meant, control, time);
}

static void read_pad(Input *input, Device device, int64_t time)
{
    PadInput *pad = &input->pads[device];
    uint32_t before = pad->reader.down;
    pad_reader_update(&pad->reader, input_handling(input, device), time);
    pad->stuck &= pad->reader.down;
    if (input->unfocused) {
        pad->stuck |= pad->reader.down & 1U << PAD_BACK;
        return;
    }

    InputContext context = input->context;
    read_back(input, device, before, time);
    uint32_t changed = (before ^ pad->reader.down) & ~(1U << PAD_BACK);
    /* The changes in one report have no order. Send a hard drop last, after the moves. Stop if the
     * context changes, so that presses that came with closing a menu do not move the piece. */
    for (int drops = 0; drops <= 1; drops++)
        for (Control control = 0; control < PAD_CONTROL_COUNT; control++)
            if (changed >> control & 1 && input->context == context &&
                is_drop(input, device, control) == drops)
                read_control(input, device, control, time);

    uint32_t drops = 0;
    for (Control control = PAD_UP; control <= PAD_LEFT; control++)
        drops |= (uint32_t)is_drop(input, device, control) << control;
    Control drop = drop_guard_update(&input->drop_guards[device], pad->reader.down, drops, time);
    if (drop != CONTROL_NONE) press(input, device, drop, drop, time);
}

static void feed_pad(Input *input, const DeviceEvent *event)
{
    PadInput *pad = &input->pads[event->code];
    if (pad->known) {
        pad->reader.state = event->pad;
        read_pad(input, event->code, event->time);
        return;
    }
    *pad = (PadInput){.known = true, .reader = pad_reader_new()};
    pad->reader.state = event->pad;
    pad_reader_update(&pad->reader, input_handling(input, event->code), event->time);
    pad->stuck = pad->reader.down;
}

static void forget_pad(Input *input, Device device, int64_t time)
{
    input->pads[device] = (PadInput){0};
    repeater_release(&input->repeater, device, CONTROL_NONE, time);
    if (input->last_device == device) input->last_device = DEVICE_KEYBOARD;
}

static void stop_holding(Input *input)
{
    input->repeater.count = 0;
    for (PadInput *pad = input->pads; pad < input->pads + MAX_PADS; pad++) {
        pad->back.is_tap = false;
        pad->deferred = 0;
    }
}

static void feed_focus(Input *input, bool focused)
{
    input->unfocused = !focused;
    if (focused) return;
    stop_holding(input);
    memset(input->keys, 0, sizeof input->keys);
    memset(input->mouse, 0, sizeof input->mouse);
}

static void send_repeats(Input *input, int64_t until)
{
    Intent intent;
    while (repeater_next(&input->repeater, until, &intent)) send(input, intent);
}

void input_feed(Input *input, const DeviceEvent *event)
{
    /* Send only the repeats that were surely due before this event, so that a slow frame does not
     * turn a tap into a hold. */
    send_repeats(input, event->not_before);
    switch (event->kind) {
    case DEVICE_KEY: feed_key(input, event); break;
    case DEVICE_MOUSE_BUTTON:
    case DEVICE_MOUSE_MOVE:
    case DEVICE_WHEEL: feed_mouse(input, event); break;
    case DEVICE_PAD: feed_pad(input, event); break;
    case DEVICE_PAD_PLUGGED:
    case DEVICE_PAD_UNPLUGGED: forget_pad(input, event->code, event->time); break;
    case DEVICE_CHARACTER: feed_character(input, event); break;
    case DEVICE_FOCUS: feed_focus(input, event->down); break;
    default: break;
    }
}

void input_pass_time(Input *input, int64_t now)
{
    send_repeats(input, now);
    input->awaits_rest &= now - input->last_press < REST_MICROS;
    for (Device device = 0; device < MAX_PADS; device++)
        if (input->pads[device].known) read_pad(input, device, now);
}

void input_set_context(Input *input, InputContext context)
{
    input->context = context;
    stop_holding(input);
}

void input_await_rest(Input *input, int64_t now)
{
    input->awaits_rest = now - input->last_press < REST_MICROS;
}

static float control_amount(const Input *input, Device device, Control control)
{
    if (device == DEVICE_KEYBOARD) return input->keys[control];
    const PadInput *pad = &input->pads[device];
    if (!pad->known || pad->back.shifts_sticks != (control >= WITH_BACK)) return 0;
    control %= WITH_BACK;
    /* A stick stuck on a diagonal is pushed two ways, though only one direction counts as down. */
    Control stick = control < PAD_RIGHT_STICK_UP ? PAD_LEFT_STICK_UP : PAD_RIGHT_STICK_UP;
    uint32_t same_part = control < PAD_LEFT_STICK_UP ? 1U << control : 0xFU << stick;
    return pad->stuck & same_part ? 0 : pad_reader_amount(&pad->reader, control);
}

float input_amount(const Input *input, Device device, Action action)
{
    DeviceKind kind = device_kind(device);
    float amount = 0;
    for (int slot = 0; slot < BINDING_SLOTS && !input->unfocused; slot++) {
        Control control = input_bindings(input, device)->of[kind][action][slot];
        if (control != CONTROL_NONE && action_in_context(input, device, control) == action)
            amount = fmaxf(amount, control_amount(input, device, control));
    }
    return amount;
}

/* A stick's amount rises before it counts as pressed, but stays below 1 until well after. */
bool input_is_held(const Input *input, Device device, Action action)
{
    return input_amount(input, device, action) > 0.9F;
}

bool input_back_is_held(const Input *input, Device device, int64_t now)
{
    return device >= 0 && device != DEVICE_KEYBOARD && !input->unfocused &&
           back_button_is_held(&input->pads[device].back, now);
}
