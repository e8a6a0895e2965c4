#include "input/press.h"

#include "input/gamepad/glyphs.h"

enum { RETRY_HOLD_MICROS = 300000 }; /* a retry key must be held, so a slip ends no game */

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
    if (action == ACTION_TARGET) return input->has_targets;
    return input_handling(input, device)->assists ||
           (action != ACTION_HINT && action != ACTION_FIT);
}

void press_send(const Input *input, Intent intent)
{
    input->sink.take(input->sink.context, &intent);
}

static Action bound_action(const Input *input, Device device, Control control)
{
    Action action = bindings_action(input_bindings(input, device), device_kind(device), control);
    return input_allows(input, device, action) ? action : ACTION_NONE;
}

Action press_action(const Input *input, Device device, Control control)
{
    if (input->context == INPUT_CAPTURE) return ACTION_CAPTURED;
    DeviceKind kind = device_kind(device);
    Action bound = bound_action(input, device, control);
    if (input->context == INPUT_PLAY) {
        /* Escape and Start also pause, unless they are bound to something else. */
        bool pauses = bound == ACTION_NONE && control == bindings_pause_fallback(kind);
        if (bound == ACTION_NONE && control == bindings_retry_control(kind)) return ACTION_RETRY;
        return pauses ? ACTION_PAUSE : bound;
    }
    Action fixed = bindings_menu_action(kind, control);
    return fixed == ACTION_NONE && bound >= ACTION_ORBIT_LEFT ? bound : fixed;
}

Action input_menu_action(const Input *input, Device device, Action usual)
{
    return input->east_confirms >> device & 1 ? glyphs_swap_confirm(usual) : usual;
}

bool press_is_leftover(Input *input, Action action, int64_t time)
{
    if (action >= ACTION_ORBIT_LEFT && action < ACTION_PAUSE) return false;
    input->awaits_rest &= time - input->last_press < REST_MICROS;
    input->last_press = time;
    return input->awaits_rest;
}

void press_control(Input *input, Device device, Control control, Control physical, int64_t time)
{
    input->last_device = device;
    Intent intent = {.action = press_action(input, device, control),
                     .device = device,
                     .time = time,
                     .control = control};
    if (press_is_leftover(input, intent.action, time) || intent.action == ACTION_NONE) return;
    if (intent.action == ACTION_RETRY && device == DEVICE_KEYBOARD) {
        input->retry_at = time + RETRY_HOLD_MICROS;
        return;
    }
    intent.action = input_menu_action(input, device, intent.action);
    /* Keys that turn or drop leave the pointer in use, as one hand may aim while the other presses
     * them. */
    bool takes_over = device == DEVICE_KEYBOARD ? action_is_move(intent.action)
                                                : action_is_command(intent.action);
    if (takes_over || input->context != INPUT_PLAY) input->pointer = POINTER_NONE;
    if (physical != CONTROL_NONE)
        repeater_press(&input->repeater, input_handling(input, device), &intent, physical);
    press_send(input, intent);
}

bool press_is_chatter(Input *input, Device device, Control control, bool down, int64_t time)
{
    return bound_action(input, device, control) == ACTION_HARD_DROP &&
           !drop_guard_edge(&input->drop_guards[device], down, time) &&
           input->context == INPUT_PLAY;
}
