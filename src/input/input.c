#include "input/input.h"

#include "input/gamepad/glyphs.h"

#include <math.h>
#include <string.h>

enum { TAP_MICROS = 350000, BOUNCE_MICROS = 20000 };

void input_init(Input *input, const Handling *handling, const Bindings *bindings, IntentSink sink)
{
    *input = (Input){
        .handling = handling, .bindings = bindings, .sink = sink, .last_device = DEVICE_KEYBOARD};
}

static void send(const Input *input, Intent intent)
{
    intent.x = input->pointer_x;
    intent.y = input->pointer_y;
    input->sink.take(input->sink.context, &intent);
}

static Action action_in_context(const Input *input, DeviceKind kind, Control control)
{
    if (input->context == INPUT_CAPTURE) return ACTION_CAPTURED;
    Action bound = bindings_action(input->bindings, kind, control);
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

static void press(Input *input, Device device, Control control, Control physical, int64_t time)
{
    input->last_device = device;
    Intent intent = {.action = action_in_context(input, device_kind(device), control),
                     .device = device,
                     .time = time,
                     .control = control};
    if (intent.action == ACTION_NONE) return;
    intent.action = input_menu_action(input, device, intent.action);
    if (physical != CONTROL_NONE)
        repeater_press(&input->repeater, input->handling, &intent, physical);
    send(input, intent);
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
    if (!event->down) {
        repeater_release(&input->repeater, input->handling, DEVICE_KEYBOARD, event->code,
                         event->time);
    } else if (system_action(event) != ACTION_NONE) {
        send(input, (Intent){.action = system_action(event),
                             .device = DEVICE_KEYBOARD,
                             .time = event->time});
    } else if (!was_down) {
        press(input, DEVICE_KEYBOARD, event->code, event->code, event->time);
    }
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

static bool back_is_down(const PadInput *pad)
{
    return (pad->reader.down & ~pad->stuck) >> PAD_BACK & 1;
}

/* Back is a modifier while it is held, so its own action happens on release. */
static void read_back(Input *input, Device device, bool was_down, int64_t time)
{
    PadInput *pad = &input->pads[device];
    if (back_is_down(pad) && !was_down) {
        pad->back_since = time;
        pad->back_is_tap = true;
        input->last_device = device;
    } else if (!back_is_down(pad) && was_down) {
        if (pad->back_is_tap && time - pad->back_since <= TAP_MICROS)
            press(input, device, PAD_BACK, CONTROL_NONE, time);
    }
}

static bool is_drop(const Input *input, Control control)
{
    return action_in_context(input, GAMEPAD, control) == ACTION_HARD_DROP;
}

/* A thumb may reach the next button before it has left Back. If the combination is not bound, treat
 * it as two presses. */
static void press_with_back(Input *input, Device device, Control control, int64_t time)
{
    PadInput *pad = &input->pads[device];
    bool quick = time - pad->back_since <= TAP_MICROS;
    bool apart = action_in_context(input, GAMEPAD, WITH_BACK + control) == ACTION_NONE &&
                 control < PAD_LEFT_STICK_UP && (quick || control == PAD_START);
    bool tapped = apart && quick && pad->back_is_tap;
    pad->back_is_tap = false;
    if (tapped) press(input, device, PAD_BACK, CONTROL_NONE, time);
    press(input, device, apart ? control : WITH_BACK + control, control, time);
}

static void read_control(Input *input, Device device, Control control, int64_t time)
{
    PadInput *pad = &input->pads[device];
    /* A worn button can bounce on release, which would hard drop the next piece too. */
    bool guarded = control < PAD_BUTTON_COUNT && is_drop(input, control);
    if (!(pad->reader.down >> control & 1)) {
        repeater_release(&input->repeater, input->handling, device, control, time);
        if (guarded) pad->no_drop_until = time + BOUNCE_MICROS;
    } else if (back_is_down(pad)) {
        press_with_back(input, device, control, time);
    } else if (!guarded || time >= pad->no_drop_until) {
        press(input, device, control, control, time);
    }
}

static void read_pad(Input *input, Device device, int64_t time)
{
    PadInput *pad = &input->pads[device];
    uint32_t before = pad->reader.down;
    pad_reader_update(&pad->reader, input->handling, time);
    pad->stuck &= pad->reader.down;
    if (input->unfocused) return;

    InputContext context = input->context;
    read_back(input, device, before >> PAD_BACK & 1, time);
    uint32_t changed = (before ^ pad->reader.down) & ~(1U << PAD_BACK);
    /* The changes in one report have no order. Send a hard drop last, after the moves. Stop if the
     * context changes, so that presses that came with closing a menu do not move the piece. */
    for (int drops = 0; drops <= 1; drops++)
        for (Control control = 0; control < PAD_CONTROL_COUNT; control++)
            if (changed >> control & 1 && input->context == context &&
                is_drop(input, control) == drops)
                read_control(input, device, control, time);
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
    pad_reader_update(&pad->reader, input->handling, event->time);
    pad->stuck = pad->reader.down;
}

static void forget_pad(Input *input, Device device, int64_t time)
{
    input->pads[device] = (PadInput){0};
    repeater_release(&input->repeater, input->handling, device, CONTROL_NONE, time);
    if (input->last_device == device) input->last_device = DEVICE_KEYBOARD;
}

static void stop_holding(Input *input)
{
    input->repeater.count = 0;
    for (int i = 0; i < MAX_PADS; i++) input->pads[i].back_is_tap = false;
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
    while (repeater_next(&input->repeater, input->handling, until, &intent)) send(input, intent);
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
    case DEVICE_FOCUS: feed_focus(input, event->down); break;
    default: break;
    }
}

void input_pass_time(Input *input, int64_t now)
{
    send_repeats(input, now);
    for (Device device = 0; device < MAX_PADS; device++)
        if (input->pads[device].known) read_pad(input, device, now);
}

void input_set_context(Input *input, InputContext context)
{
    input->context = context;
    stop_holding(input);
}

static float control_amount(const Input *input, Device device, Control control)
{
    if (device == DEVICE_KEYBOARD) return input->keys[control];
    const PadInput *pad = &input->pads[device];
    if (!pad->known || back_is_down(pad) != (control >= WITH_BACK)) return 0;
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
        Control control = input->bindings->of[kind][action][slot];
        if (control != CONTROL_NONE && action_in_context(input, kind, control) == action)
            amount = fmaxf(amount, control_amount(input, device, control));
    }
    return amount;
}

bool input_back_is_held(const Input *input, Device device, int64_t now)
{
    if (device == DEVICE_KEYBOARD || input->unfocused) return false;
    const PadInput *pad = &input->pads[device];
    return back_is_down(pad) && (!pad->back_is_tap || now - pad->back_since > TAP_MICROS);
}
