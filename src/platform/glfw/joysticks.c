/* Polls GLFW's joysticks, and turns their changes into DeviceEvents. */
#include "base/numbers.h"
#include "platform/glfw/backend.h"

#include <stdio.h>
#include <string.h>

_Static_assert(PAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST && MAX_PADS == GLFW_JOYSTICK_LAST + 1 &&
                   AXIS_RIGHT_TRIGGER == GLFW_GAMEPAD_AXIS_LAST,
               "events.h follows GLFW's numbering");

static PadState last_states[MAX_PADS];

/* A pad can leave, and another take its slot, between two polls: only the callback sees that. */
static bool left_slot[MAX_PADS];

static void on_joystick(int slot, int event)
{
    if (event == GLFW_DISCONNECTED) left_slot[slot] = true;
}

static bool axes_differ(const float *a, const float *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i]) return true;
    return false;
}

/* Each of these calls polls the device, and may find it gone; then its count is 0. */
static RawPad read_raw(int slot)
{
    RawPad raw = {0};
    int count = 0;
    const float *axes = glfwGetJoystickAxes(slot, &count);
    raw.axis_count = int_min(count, RAW_AXES);
    for (int i = 0; i < raw.axis_count; i++) raw.axes[i] = axes[i];
    const unsigned char *buttons = glfwGetJoystickButtons(slot, &count);
    raw.button_count = int_min(count, RAW_BUTTONS);
    for (int i = 0; i < raw.button_count; i++) raw.buttons |= (uint64_t)(buttons[i] != 0) << i;
    const unsigned char *hats = glfwGetJoystickHats(slot, &count);
    raw.hat_count = int_min(count, RAW_HATS);
    for (int i = 0; i < raw.hat_count; i++) raw.hats[i] = hats[i];
    return raw;
}

static void plug(PadInfo *pad, int slot)
{
    *pad = (PadInfo){.raw = read_raw(slot)};
    const char *name = glfwGetJoystickName(slot);
    if (!name) return;
    snprintf(pad->name, sizeof pad->name, "%s", name);
    const char *guid = glfwGetJoystickGUID(slot);
    if (!guid) return;
    snprintf(pad->guid, sizeof pad->guid, "%s", guid);
    pad->present = true;
    event_queue_push((DeviceEvent){.kind = DEVICE_PAD_PLUGGED, .code = slot});
}

static void poll_state(PadInfo *pad, int slot)
{
    RawPad raw = read_raw(slot);
    GLFWgamepadstate mapped;
    bool was_mapped = pad->mapped;
    bool is_mapped = glfwGetGamepadState(slot, &mapped);
    if (left_slot[slot]) return;

    if (raw.buttons != pad->raw.buttons || memcmp(raw.hats, pad->raw.hats, sizeof raw.hats) != 0 ||
        axes_differ(raw.axes, pad->raw.axes, RAW_AXES))
        event_queue_push((DeviceEvent){.kind = DEVICE_RAW_PAD, .code = slot});
    pad->raw = raw;
    pad->mapped = is_mapped;
    if (!is_mapped) return;

    PadState state = {0};
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) state.buttons |= (uint32_t)mapped.buttons[i] << i;
    memcpy(state.axes, mapped.axes, sizeof state.axes);
    PadState *last = &last_states[slot];
    if (!was_mapped || state.buttons != last->buttons ||
        axes_differ(state.axes, last->axes, PAD_AXIS_COUNT))
        event_queue_push((DeviceEvent){.kind = DEVICE_PAD, .code = slot, .pad = state});
    *last = state;
}

bool pads_poll(PadInfo pads[MAX_PADS])
{
    glfwSetJoystickCallback(on_joystick);
    bool any = false;
    for (int slot = 0; slot < MAX_PADS; slot++) {
        PadInfo *pad = &pads[slot];
        if (pad->present && left_slot[slot]) {
            pad->present = pad->mapped = false;
            event_queue_push((DeviceEvent){.kind = DEVICE_PAD_UNPLUGGED, .code = slot});
        }
        left_slot[slot] = false;
        if (!pad->present && glfwJoystickPresent(slot)) plug(pad, slot);
        if (pad->present) poll_state(pad, slot);
        any |= pad->present;
    }
    return any;
}

void pads_add_mapping(const char *line)
{
    glfwUpdateGamepadMappings(line);
}
