/* The input system. It turns device events into intents, in order, using the bindings and
 * auto-repeat.
 *
 * Call input_feed for each event, and input_pass_time once a frame. Each intent goes to the sink at
 * once, so the sink may change the context, and the next event is read in the new one. */
#pragma once

#include "input/bindings.h"
#include "input/gamepad/pad_reader.h"
#include "input/repeat.h"
#include "input/wheel.h"

typedef enum {
    INPUT_PLAY,
    INPUT_MENU,    /* the menu's fixed controls, then the camera's */
    INPUT_CAPTURE, /* every press is ACTION_CAPTURED */
} InputContext;

typedef struct {
    bool known;     /* its first state has arrived, which never counts as presses */
    uint32_t stuck; /* controls held since that first state, which are ignored */
    PadReader reader;
    int64_t no_drop_until;
    int64_t back_since;
    bool back_is_tap; /* no other control was pressed while Back was held */
} PadInput;

typedef struct {
    const Handling *handling;
    const Bindings *bindings;
    IntentSink sink;
    InputContext context;
    bool unfocused;
    Device last_device;     /* for prompts */
    uint32_t east_confirms; /* bit n: pad n's east and south change places in menus */
    bool keys[KEY_COUNT];
    bool mouse[MOUSE_BUTTON_COUNT];
    float pointer_x, pointer_y;
    Wheel wheel;
    PadInput pads[MAX_PADS];
    Repeater repeater;
} Input;

/* The handling and the bindings must outlive the input, and may change at any time. */
void input_init(Input *input, const Handling *handling, const Bindings *bindings, IntentSink sink);

void input_feed(Input *input, const DeviceEvent *event);

/* Sends the repeats that are due. */
void input_pass_time(Input *input, int64_t now);

/* Held controls stop repeating, and must be pressed again to act in the new context. */
void input_set_context(Input *input, InputContext context);

/* How strongly a device is holding a bindable action now, from 0 to 1. */
float input_amount(const Input *input, Device device, Action action);

/* What a menu's control does on that device: Accept for Back and the reverse, if east confirms. */
Action input_menu_action(const Input *input, Device device, Action usual);

/* Whether Back has been held on that pad for longer than a tap, or with another control. */
bool input_back_is_held(const Input *input, Device device, int64_t now);
