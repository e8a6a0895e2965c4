/* Polls GLFW's joysticks, and turns their changes into DeviceEvents. GLFW finds the devices and has
 * mappings for some. On Linux their raw state comes from evdev.h, which says why. */
#include "base/numbers.h"
#include "platform/glfw/backend.h"
#include "platform/glfw/pad_identity.h"
#include "platform/os/evdev.h"

#include <stdio.h>
#include <string.h>

_Static_assert(PAD_LEFT == GLFW_GAMEPAD_BUTTON_LAST && MAX_PADS == GLFW_JOYSTICK_LAST + 1 &&
                   AXIS_RIGHT_TRIGGER == GLFW_GAMEPAD_AXIS_LAST,
               "events.h follows GLFW's numbering");
_Static_assert((int)EVDEV_BUTTONS == ALL_RAW_BUTTONS && (int)EVDEV_AXES == RAW_AXES &&
                   (int)EVDEV_HATS == RAW_HATS && (int)EVDEV_NODE_SIZE == NODE_NAME_SIZE,
               "a PadInfo holds all that an Evdev has");

typedef struct {
    bool left;      /* a pad can leave, and another take its slot, between two polls */
    bool not_a_pad; /* so the game is not told of it */
    RawPad raw;
    PadState state;
    bool state_changed;
    uint32_t on_button_0; /* the PadButtons that GLFW's mapping may have on raw button 0 */
} Joystick;

static Joystick joysticks[MAX_PADS];
static Evdev devices[MAX_PADS];

static void on_joystick(int slot, int event)
{
    if (event == GLFW_DISCONNECTED) joysticks[slot].left = true;
}

/* Each of these calls polls the device, and may find it gone; then its count is 0. */
static RawPad read_glfw_raw(int slot)
{
    RawPad raw = {0};
    int count = 0;
    const float *axes = glfwGetJoystickAxes(slot, &count);
    raw.axis_count = int_min(count, RAW_AXES);
    for (int i = 0; i < raw.axis_count; i++) raw.axes[i] = axes[i];
    const unsigned char *buttons = glfwGetJoystickButtons(slot, &count);
    raw.button_count = int_min(count, RAW_BUTTONS);
    for (int i = 0; i < int_min(count, ALL_RAW_BUTTONS); i++)
        if (buttons[i]) raw_pad_press(&raw, i);
    const unsigned char *hats = glfwGetJoystickHats(slot, &count);
    raw.hat_count = int_min(count, RAW_HATS);
    for (int i = 0; i < raw.hat_count; i++) raw.hats[i] = hats[i];
    return raw;
}

static RawPad raw_of(const Evdev *device)
{
    RawPad raw = {.axis_count = device->axis_count,
                  .button_count = int_min(device->button_count, RAW_BUTTONS),
                  .hat_count = device->hat_count};
    memcpy(raw.axes, device->axes, sizeof raw.axes);
    memcpy(raw.hats, device->hats, sizeof raw.hats);
    for (int i = 0; i < device->button_count; i++)
        if (device->buttons[i]) raw_pad_press(&raw, i);
    return raw;
}

static bool glfw_has_button_0_down(int slot)
{
    int count = 0;
    const unsigned char *buttons = glfwGetJoystickButtons(slot, &count);
    return count > 0 && buttons[0];
}

/* Keyboard codes are lower than a pad's, but come last in the list. */
static bool has_keyboard_codes(const PadCodes *codes)
{
    return codes->button_count > 0 && codes->buttons[codes->button_count - 1] < codes->buttons[0];
}

/* GLFW presses and releases raw button 0 for every keyboard code, such as a Share button's, and
 * this undoes that. GLFW does not say which PadButtons its mapping puts on button 0, so they are
 * taken to be those that have always changed with it. */
static uint32_t undo_keyboard_codes(Joystick *joystick, uint32_t buttons, bool glfw_has_it_down)
{
    joystick->on_button_0 &= glfw_has_it_down ? buttons : ~buttons;
    uint32_t suspects = joystick->on_button_0;
    if (!(joystick->raw.buttons & 1)) return buttons & ~suspects;
    return suspects & (suspects - 1) ? buttons : buttons | suspects;
}

/* Returns false if GLFW has no mapping. Each call polls, so button 0 is read on both sides. */
static bool read_glfw_state(int slot, PadState *state, bool *button_0)
{
    GLFWgamepadstate mapped;
    do {
        *button_0 = glfw_has_button_0_down(slot);
        if (!glfwGetGamepadState(slot, &mapped)) return false;
    } while (*button_0 != glfw_has_button_0_down(slot));

    state->buttons = 0;
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) state->buttons |= (uint32_t)mapped.buttons[i] << i;
    /* A trigger that the mapping lacks reads as exactly 0, which would be half pulled. */
    for (int i = 0; i < PAD_AXIS_COUNT; i++)
        if (i < AXIS_LEFT_TRIGGER || mapped.axes[i] != 0) state->axes[i] = mapped.axes[i];
    return true;
}

static void read_joystick(PadInfo *pad, int slot)
{
    Joystick *joystick = &joysticks[slot];
    PadState state = joystick->state;
    bool button_0 = false;
    bool was_mapped = pad->mapped;
    pad->mapped = read_glfw_state(slot, &state, &button_0);
    if (devices[slot].reader && !evdev_read(&devices[slot])) joystick->left = true;
    joystick->raw = devices[slot].reader ? raw_of(&devices[slot]) : read_glfw_raw(slot);
    if (pad->mapped && has_keyboard_codes(&pad->codes))
        state.buttons = undo_keyboard_codes(joystick, state.buttons, button_0);

    joystick->state_changed =
        pad->mapped && (!was_mapped || pad_state_differs(&state, &joystick->state));
    joystick->state = state;
}

static void report_changes(PadInfo *pad, int slot)
{
    const Joystick *joystick = &joysticks[slot];
    if (joystick->left) return;
    if (raw_pad_differs(&joystick->raw, &pad->raw))
        event_queue_push((DeviceEvent){.kind = DEVICE_RAW_PAD, .code = slot, .raw = joystick->raw});
    pad->raw = joystick->raw;
    if (joystick->state_changed)
        event_queue_push((DeviceEvent){.kind = DEVICE_PAD, .code = slot, .pad = joystick->state});
}

/* A driver gives a real pad a port or a serial number. */
static void describe(PadInfo *pad, const Evdev *device)
{
    memcpy(pad->sdl_guid, device->guid, sizeof pad->sdl_guid);
    memcpy(pad->node, device->node, sizeof pad->node);
    snprintf(pad->port, sizeof pad->port, "%s", device->port);
    pad->is_virtual = device->reader && !*device->port && !*device->serial;
    pad->codes = (PadCodes){device->button_count, device->axis_count,
                            .has_first_hat = device->has_first_hat};
    memcpy(pad->codes.buttons, device->button_codes, sizeof pad->codes.buttons);
    memcpy(pad->codes.axes, device->axis_codes, sizeof pad->codes.axes);
    pad_identify(pad, device->serial);
}

static void plug(PadInfo *pad, int slot)
{
    *pad = (PadInfo){0};
    const char *name = glfwGetJoystickName(slot);
    if (!name) return;
    snprintf(pad->name, sizeof pad->name, "%s", name);
    const char *guid = glfwGetJoystickGUID(slot);
    if (!guid) return;
    snprintf(pad->guid, sizeof pad->guid, "%s", guid);

    devices[slot] = evdev_open(pad->name, pad->guid, devices, MAX_PADS);
    joysticks[slot] =
        (Joystick){.not_a_pad = devices[slot].reader && !devices[slot].has_pad_buttons,
                   .state = PAD_AT_REST,
                   .on_button_0 = (1U << PAD_BUTTON_COUNT) - 1};
    if (joysticks[slot].not_a_pad) {
        evdev_close(&devices[slot]);
        return;
    }
    describe(pad, &devices[slot]);
    read_joystick(pad, slot);
    pad->present = true;
    pad->raw = joysticks[slot].raw;
    event_queue_push((DeviceEvent){.kind = DEVICE_PAD_PLUGGED, .code = slot, .raw = pad->raw});
    report_changes(pad, slot);
}

static void unplug(PadInfo *pad, int slot)
{
    evdev_close(&devices[slot]);
    joysticks[slot] = (Joystick){0};
    if (pad->present) event_queue_push((DeviceEvent){.kind = DEVICE_PAD_UNPLUGGED, .code = slot});
    pad->present = pad->mapped = false;
}

static void for_each_pad(PadInfo pads[MAX_PADS], bool is_virtual, void (*act)(PadInfo *, int))
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (pads[slot].present && pads[slot].is_virtual == is_virtual) act(&pads[slot], slot);
}

bool pads_poll(PadInfo pads[MAX_PADS])
{
    glfwSetJoystickCallback(on_joystick);

    /* Virtual pads are read first and reported last, so that a press always reaches the game before
     * its copy does. */
    for_each_pad(pads, true, read_joystick);
    for_each_pad(pads, false, read_joystick);
    for_each_pad(pads, false, report_changes);
    for_each_pad(pads, true, report_changes);

    for (int slot = 0; slot < MAX_PADS; slot++)
        if (joysticks[slot].left) unplug(&pads[slot], slot);
    bool any = false;
    for (int slot = 0; slot < MAX_PADS; slot++) {
        if (!pads[slot].present && glfwJoystickPresent(slot) && !joysticks[slot].not_a_pad)
            plug(&pads[slot], slot);
        any |= pads[slot].present;
    }
    return any;
}
