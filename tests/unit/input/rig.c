#include "input/rig.h"

Rig rig;

static void record(void *context, const Intent *intent)
{
    assert_true(rig.count < MAX_SENT);
    rig.sent[rig.count++] = *intent;
    if (intent->action == rig.closes_menu) input_set_context(&rig.input, INPUT_PLAY);
}

int rig_reset(void **state)
{
    rig = (Rig){.handling = HANDLING_DEFAULTS,
                .bindings = bindings_default(CONTROLS_WELL, PAD_LAYOUT_STANDARD),
                .closes_menu = ACTION_NONE};
    input_init(&rig.input, (DeviceControls){&rig.handling, &rig.bindings},
               (IntentSink){record, NULL});
    rig_plug(0);
    return 0;
}

int rig_reset_to_original(void **state)
{
    rig_reset(state);
    rig.bindings = bindings_default(CONTROLS_WELL, PAD_LAYOUT_ORIGINAL);
    return 0;
}

void rig_feed(DeviceEvent event)
{
    event.time = rig.now;
    event.not_before = rig.looked;
    input_feed(&rig.input, &event);
}

void rig_key(int key, bool down)
{
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = key, .down = down});
}

void rig_tap(int key)
{
    rig_key(key, true);
    rig_key(key, false);
}

static void report(int slot)
{
    rig_feed((DeviceEvent){.kind = DEVICE_PAD, .code = slot, .pad = rig.pads[slot]});
}

void rig_plug(int slot)
{
    rig.pads[slot] = (PadState){.axes = {[AXIS_LEFT_TRIGGER] = -1, [AXIS_RIGHT_TRIGGER] = -1}};
    rig_feed((DeviceEvent){.kind = DEVICE_PAD_PLUGGED, .code = slot});
    report(slot);
}

void rig_buttons(uint32_t buttons)
{
    rig.pads[0].buttons = buttons;
    report(0);
}

void rig_stick(float x, float y)
{
    rig.pads[0].axes[AXIS_LEFT_X] = x;
    rig.pads[0].axes[AXIS_LEFT_Y] = y;
    report(0);
}

void rig_trigger(float pull)
{
    rig.pads[0].axes[AXIS_RIGHT_TRIGGER] = 2 * pull - 1;
    report(0);
}

void rig_frame(int64_t micros)
{
    rig.looked = rig.now += micros;
    input_pass_time(&rig.input, rig.now);
}

void rig_wait(int milliseconds)
{
    for (; milliseconds > 0; milliseconds -= 4)
        rig_frame((int64_t)(milliseconds < 4 ? milliseconds : 4) * MS);
}

bool rig_sent(const Action *expected)
{
    int same = 0;
    while (same < rig.count && rig.sent[same].action == expected[same]) same++;
    bool all = same == rig.count && expected[same] == ACTION_NONE;
    for (int i = 0; i < rig.count && !all; i++) print_error("sent action %d\n", rig.sent[i].action);
    rig.count = 0;
    return all;
}
