#include "input/input.h"

#include <math.h>
#include <string.h>

enum { TAP_MICROS = 350000 };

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
        /* Unless they were given other work, these always lead to the menu. */
        bool escape = control == (kind == KEYBOARD ? KEY_ESCAPE : PAD_START);
        return bound == ACTION_NONE && escape ? ACTION_PAUSE : bound;
    }
    Action fixed = bindings_menu_action(kind, control);
    return fixed == ACTION_NONE && bound >= ACTION_ORBIT_LEFT ? bound : fixed;
}

static void press(Input *input, Device device, Control control, Control physical, int64_t time)
{
    input->last_device = device;
    Intent intent = {.action = action_in_context(input, device_kind(device), control),
                     .device = device,
                     .time = time,
                     .control = control};
    if (intent.action == ACTION_NONE) return;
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
    }
    send(input, intent);
}

static bool back_is_down(const Pad *pad)
{
    return pad->reader.down >> PAD_BACK & 1;
}

/* Back shifts the other controls while it is held, so it can act only when it is let go. */
static void read_back(Input *input, Device device, bool was_down, int64_t time)
{
    Pad *pad = &input->pads[device];
    if (back_is_down(pad) && !was_down) {
        pad->back_since = time;
        pad->back_is_tap = true;
        input->last_device = device;
    } else if (!back_is_down(pad) && was_down) {
        if (pad->back_is_tap && time - pad->back_since <= TAP_MICROS)
            press(input, device, PAD_BACK, CONTROL_NONE, time);
    }
}

static void read_pad(Input *input, Device device, int64_t time)
{
    Pad *pad = &input->pads[device];
    uint32_t before = pad->reader.down;
    pad_reader_update(&pad->reader, input->handling, time);
    if (input->unfocused) return;

    read_back(input, device, before >> PAD_BACK & 1, time);
    uint32_t changed = (before ^ pad->reader.down) & ~(1U << PAD_BACK);
    /* One report has no order, so the triggers come last: the drop follows the steering. */
    for (int i = 1; i <= PAD_CONTROL_COUNT; i++) {
        Control control = (PAD_RIGHT_TRIGGER + i) % PAD_CONTROL_COUNT;
        if (!(changed >> control & 1)) continue;
        if (before >> control & 1) {
            repeater_release(&input->repeater, input->handling, device, control, time);
            continue;
        }
        pad->back_is_tap = false;
        press(input, device, back_is_down(pad) ? WITH_BACK + control : control, control, time);
    }
}

static void feed_pad(Input *input, const DeviceEvent *event)
{
    Pad *pad = &input->pads[event->code];
    if (pad->known) {
        pad->reader.state = event->pad;
        read_pad(input, event->code, event->time);
        return;
    }
    *pad = (Pad){.known = true, .reader = pad_reader_new()};
    pad->reader.state = event->pad;
    pad_reader_update(&pad->reader, input->handling, event->time);
}

static void forget_pad(Input *input, Device device, int64_t time)
{
    input->pads[device] = (Pad){0};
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
    /* Only repeats that surely came first: a slow frame must not make a tap into a hold. */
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
    const Pad *pad = &input->pads[device];
    if (!pad->known || back_is_down(pad) != (control >= WITH_BACK)) return 0;
    return pad_reader_amount(&pad->reader, control % WITH_BACK);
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
    const Pad *pad = &input->pads[device];
    return back_is_down(pad) && (!pad->back_is_tap || now - pad->back_since > TAP_MICROS);
}
