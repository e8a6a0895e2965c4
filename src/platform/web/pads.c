/* Pads, from the Gamepad API. One with the "standard" mapping is ready to play, and any other goes
 * through the game's own set-up. */
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "platform/web/backend.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* clang-format off */
EM_JS(bool, page_allows_pads, (void), { return Module.page.allowsPads(); })
EM_JS(void, page_pad_id, (int index, char *id, size_t size), {
    stringToUTF8(Module.page.padId(index), id, size);
})
/* clang-format on */

enum { STANDARD_LEFT_TRIGGER = 6, STANDARD_STICK_AXES = 4 };

/* The standard mapping's number for each PadButton. */
static const int STANDARD_BUTTONS[PAD_BUTTON_COUNT] = {0,  1,  2,  3,  4,  5,  8, 9,
                                                       16, 10, 11, 12, 15, 13, 14};

static PadState states[MAX_PADS];
static uint32_t hat_axes[MAX_PADS]; /* bit n: axis n has been seen to be a hat */

static PadState state_of(const EmscriptenGamepadEvent *pad)
{
    PadState state = {0};
    for (int i = 0; i < PAD_BUTTON_COUNT; i++)
        state.buttons |= (uint32_t)(pad->digitalButton[STANDARD_BUTTONS[i]] != 0) << i;
    for (int i = 0; i < STANDARD_STICK_AXES; i++) state.axes[i] = (float)pad->axis[i];
    for (int i = 0; i < 2; i++)
        state.axes[AXIS_LEFT_TRIGGER + i] =
            2 * (float)pad->analogButton[STANDARD_LEFT_TRIGGER + i] - 1;
    return state;
}

/* A hat comes as one axis. It is -1 for up, goes clockwise in eight steps to 1, and rests above 1;
 * it may be 0 until it is first used. See DpadFromAxis in Chromium's gamepad_standard_mappings.cc.
 */
static const double HAT_AT_REST = 1.1;

static uint8_t hat_of(double axis)
{
    enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };
    static const uint8_t WAYS[] = {UP,   UP | RIGHT,  RIGHT, DOWN | RIGHT,
                                   DOWN, DOWN | LEFT, LEFT,  UP | LEFT};
    return axis == 0 || fabs(axis) > HAT_AT_REST ? 0 : WAYS[lround((axis + 1) * 3.5)];
}

/* An axis is recognised as a hat only once it is seen at rest. A saved mapping may name the hat
 * before that, so every non-standard pad is said to have one. */
static RawPad raw_of(int slot, const EmscriptenGamepadEvent *pad)
{
    RawPad raw = {.axis_count = int_min(pad->numAxes, RAW_AXES),
                  .button_count = int_min(pad->numButtons, RAW_BUTTONS),
                  .hat_count = strcmp(pad->mapping, "standard") != 0};
    int hats = 0;
    for (int i = 0; i < raw.axis_count; i++) {
        hat_axes[slot] |= (uint32_t)(pad->axis[i] > HAT_AT_REST) << i;
        if (!(hat_axes[slot] >> i & 1))
            raw.axes[i] = (float)pad->axis[i];
        else if (hats < raw.hat_count)
            raw.hats[hats++] = hat_of(pad->axis[i]);
    }
    for (int i = 0; i < raw.button_count; i++)
        if (pad->digitalButton[i]) raw_pad_press(&raw, i);
    return raw;
}

static unsigned low_byte_first(unsigned long number)
{
    return (unsigned)(number << 8 & 0xFF00) | (unsigned)(number >> 8 & 0xFF);
}

/* Chromium's id is "NAME (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", and Firefox's is
 * "054c-09cc-NAME". The GUID has those numbers where SDL's has, and a hash of the id as its
 * version, which tells pads with no numbers apart. */
static void describe(PadInfo *pad, int slot, const EmscriptenGamepadEvent *from)
{
    char id[256];
    page_pad_id(slot, id, sizeof id);
    const char *vendor = strstr(id, "Vendor: ");
    const char *product = strstr(id, "Product: ");
    bool as_firefox = strlen(id) > 10 && id[4] == '-' && id[9] == '-';
    vendor = vendor ? vendor + strlen("Vendor: ") : as_firefox ? id : "";
    product = product ? product + strlen("Product: ") : as_firefox ? id + 5 : "";

    *pad = (PadInfo){.present = true, .mapped = strcmp(from->mapping, "standard") == 0};
    const char *name = as_firefox ? id + 10 : id;
    const char *notes = strstr(name, " (");
    snprintf(pad->name, sizeof pad->name, "%.*s", notes ? (int)(notes - name) : (int)strlen(name),
             name);
    snprintf(pad->guid, sizeof pad->guid, "03000000%04x0000%04x0000%04x0000",
             low_byte_first(strtoul(vendor, NULL, 16)), low_byte_first(strtoul(product, NULL, 16)),
             (unsigned)(hash_bytes(0, (const uint8_t *)id, strlen(id)) & 0xFFFF));
    memcpy(pad->identity, pad->guid, sizeof pad->guid);
    snprintf(pad->node, sizeof pad->node, "%d", slot);
    snprintf(pad->port, sizeof pad->port, "%d", slot);
}

/* A browser reveals a pad only once a button is down. It is reported at rest first, so that this
 * press counts. */
static void plug(PadInfo *pad, int slot, const EmscriptenGamepadEvent *from)
{
    describe(pad, slot, from);
    hat_axes[slot] = 0;
    pad->raw = raw_of(slot, from);
    pad->raw.buttons = 0;
    states[slot] = PAD_AT_REST;
    event_queue_push((DeviceEvent){.kind = DEVICE_PAD_PLUGGED, .code = slot, .raw = pad->raw});
    if (pad->mapped)
        event_queue_push((DeviceEvent){.kind = DEVICE_PAD, .code = slot, .pad = states[slot]});
}

static void report_changes(PadInfo *pad, int slot, const EmscriptenGamepadEvent *from)
{
    RawPad raw = raw_of(slot, from);
    PadState state = state_of(from);
    if (raw_pad_differs(&raw, &pad->raw))
        event_queue_push((DeviceEvent){.kind = DEVICE_RAW_PAD, .code = slot, .raw = raw});
    if (pad->mapped && pad_state_differs(&state, &states[slot]))
        event_queue_push((DeviceEvent){.kind = DEVICE_PAD, .code = slot, .pad = state});
    pad->raw = raw;
    states[slot] = state;
}

bool pads_poll(PadInfo pads[MAX_PADS])
{
    int count = page_allows_pads() && emscripten_sample_gamepad_data() == EMSCRIPTEN_RESULT_SUCCESS
                    ? emscripten_get_num_gamepads()
                    : 0;
    bool any = false;
    for (int slot = 0; slot < MAX_PADS; slot++) {
        PadInfo *pad = &pads[slot];
        EmscriptenGamepadEvent from = {0};
        if (slot < count) emscripten_get_gamepad_status(slot, &from);
        if (from.connected && !pad->present) plug(pad, slot, &from);
        if (from.connected) report_changes(pad, slot, &from);
        if (!from.connected && pad->present) {
            pad->present = pad->mapped = false;
            event_queue_push((DeviceEvent){.kind = DEVICE_PAD_UNPLUGGED, .code = slot});
        }
        any |= pad->present;
    }
    return any;
}
