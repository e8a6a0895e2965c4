#include "input/input.h"

#include "input/pad_input.h"
#include "input/press.h"

#include <math.h>
#include <string.h>

void input_init(Input *input, DeviceControls controls, IntentSink sink)
{
    *input = (Input){
        .sink = sink, .scale = 1, .last_device = DEVICE_KEYBOARD, .last_press = -REST_MICROS};
    for (Device device = 0; device < DEVICE_COUNT; device++) input->controls[device] = controls;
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
    if (event->down) input->unfocused = false; /* with no window manager, no focus event comes */
    bool chatter = event->down != was_down &&
                   press_is_chatter(input, DEVICE_KEYBOARD, event->code, event->down, event->time);
    if (!event->down) {
        if (event->code == bindings_retry_control(KEYBOARD)) input->retry_at = 0;
        repeater_release(&input->repeater, DEVICE_KEYBOARD, event->code, event->time);
    } else if (system_action(event) != ACTION_NONE) {
        press_send(input, (Intent){.action = system_action(event),
                                   .device = DEVICE_KEYBOARD,
                                   .time = event->time});
    } else if (!was_down && !chatter) {
        press_control(input, DEVICE_KEYBOARD, event->code, event->code, event->time);
    }
}

static void feed_character(const Input *input, const DeviceEvent *event)
{
    if (input->context == INPUT_MENU)
        press_send(input, (Intent){ACTION_TYPED, DEVICE_KEYBOARD, event->time,
                                   .character = (uint32_t)event->code});
}

static void feed_text(Input *input, const DeviceEvent *event)
{
    input->last_device = DEVICE_KEYBOARD;
    if (input->context == INPUT_MENU)
        press_send(input,
                   (Intent){ACTION_EDITED, DEVICE_KEYBOARD, event->time, .text = event->text});
}

/* Acts as Enter, but does not switch the prompts and layout from touch to the keyboard. */
static void feed_text_done(const Input *input, const DeviceEvent *event)
{
    if (input->context == INPUT_MENU)
        press_send(input, (Intent){ACTION_MENU_ACCEPT, DEVICE_KEYBOARD, event->time,
                                   .control = KEY_ENTER});
}

static void feed_back(const Input *input, const DeviceEvent *event)
{
    Action action = input->context == INPUT_PLAY ? ACTION_PAUSE : ACTION_MENU_BACK;
    press_send(input, (Intent){action, DEVICE_KEYBOARD, event->time, .control = KEY_ESCAPE});
}

/* A mouse that is only nudged, or dragged to orbit, leaves the prompts as they are. */
static void take_gesture(void *context, const Intent *intent)
{
    Input *input = context;
    bool presses = intent->action == ACTION_CLICK || intent->action == ACTION_GRAB;
    if (presses) input->last_device = DEVICE_KEYBOARD;
    if (intent->action == ACTION_TAP || intent->action == ACTION_GRAB ||
        intent->pointer == POINTER_TOUCH)
        input->pointer = intent->pointer;
    input->awaits_move &= intent->action != ACTION_POINT && intent->pointer == POINTER_MOUSE;
    if (!presses || !(press_is_leftover(input, intent->action, intent->time) || input->awaits_move))
        input->sink.take(input->sink.context, intent);
}

static void feed_pointer(Input *input, const DeviceEvent *event)
{
    GestureContext context = {{take_gesture, input}, input->scale, .target = ON_SCENE};
    bool finger = event->kind == DEVICE_TOUCH;
    if (event->down && input->target_at)
        context.target =
            input->target_at(input->sink.context, finger ? event->x : input->gestures.x,
                             finger ? event->y : input->gestures.y);
    context.wheel_zooms = input->keys[KEY_LEFT_CONTROL] || input->keys[KEY_RIGHT_CONTROL];
    gestures_feed(&input->gestures, &context, event);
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
    input->retry_at = 0;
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
    gestures_cancel(&input->gestures);
}

static void send_repeats(Input *input, int64_t until)
{
    Intent intent;
    while (repeater_next(&input->repeater, until, &intent)) press_send(input, intent);
    if (!input->retry_at || input->retry_at > until) return;
    intent = (Intent){.action = ACTION_RETRY, .device = DEVICE_KEYBOARD, .time = input->retry_at};
    input->retry_at = 0;
    press_send(input, intent);
}

void input_feed(Input *input, const DeviceEvent *event)
{
    /* Send only the repeats that were surely due before this event, so that a slow frame does not
     * turn a tap into a hold. */
    send_repeats(input, event->not_before);
    switch (event->kind) {
    case DEVICE_KEY: feed_key(input, event); break;
    case DEVICE_PAD: pad_input_feed(input, event); break;
    case DEVICE_PAD_PLUGGED:
    case DEVICE_PAD_UNPLUGGED: forget_pad(input, event->code, event->time); break;
    case DEVICE_CHARACTER: feed_character(input, event); break;
    case DEVICE_TEXT: feed_text(input, event); break;
    case DEVICE_TEXT_DONE: feed_text_done(input, event); break;
    case DEVICE_BACK: feed_back(input, event); break;
    case DEVICE_FOCUS: feed_focus(input, event->down); break;
    default: feed_pointer(input, event); break;
    }
}

void input_pass_time(Input *input, int64_t now)
{
    send_repeats(input, now);
    GestureContext context = {{take_gesture, input}, .scale = input->scale};
    gestures_pass_time(&input->gestures, &context, now);
    input->awaits_rest &= now - input->last_press < REST_MICROS;
    for (Device device = 0; device < MAX_PADS; device++)
        if (input->pads[device].known) pad_input_read(input, device, now);
}

void input_set_context(Input *input, InputContext context)
{
    input->context = context;
    input->awaits_move &= context != INPUT_PLAY;
    stop_holding(input);
}

void input_await_rest(Input *input, int64_t now)
{
    input->awaits_rest = now - input->last_press < REST_MICROS;
    input->awaits_move = input->pointer == POINTER_MOUSE;
}

static float control_amount(const Input *input, Device device, Control control)
{
    return device == DEVICE_KEYBOARD ? (float)input->keys[control]
                                     : pad_input_amount(&input->pads[device], control);
}

float input_amount(const Input *input, Device device, Action action)
{
    DeviceKind kind = device_kind(device);
    float amount = 0;
    for (int slot = 0; slot < BINDING_SLOTS && !input->unfocused; slot++) {
        Control control = input_bindings(input, device)->of[kind][action][slot];
        if (control != CONTROL_NONE && press_action(input, device, control) == action)
            amount = fmaxf(amount, control_amount(input, device, control));
    }
    return amount;
}

/* A stick's amount is above 0 before it counts as pressed, so only a nearly full push is a hold. */
bool input_is_held(const Input *input, Device device, Action action)
{
    return input_amount(input, device, action) > 0.9F;
}

bool input_asks_for_help(const Input *input, Device device, int64_t now)
{
    return device >= 0 && device != DEVICE_KEYBOARD && !input->unfocused &&
           back_button_asks_for_help(&input->pads[device].back, now);
}
