/* The input system. It turns device events into intents, in order, using the bindings and
 * auto-repeat.
 *
 * Call input_feed for each event, and input_pass_time once a frame. Each intent goes to the sink at
 * once, so the sink may change the context, and the next event is read in the new one. */
#pragma once

#include "input/bindings.h"
#include "input/drop_guard.h"
#include "input/gamepad/back_button.h"
#include "input/gamepad/pad_reader.h"
#include "input/gestures.h"
#include "input/repeat.h"

typedef enum {
    INPUT_PLAY,
    INPUT_MENU,    /* the menu's fixed controls, then the camera's */
    INPUT_CAPTURE, /* every press is ACTION_CAPTURED */
} InputContext;

/* How one device plays. Both must outlive the input, and may change at any time. */
typedef struct {
    const Handling *handling;
    const Bindings *bindings; /* one for each ControlSet */
} DeviceControls;

typedef struct {
    bool known;        /* its first state has arrived; what is down in that is not a press */
    uint32_t stuck;    /* controls ignored until released, such as those down at first */
    uint32_t deferred; /* controls that wait to see whether they make a chord with Back */
    uint32_t chorded;  /* buttons that are still down from a chord */
    PadReader reader;
    BackButton back;
} PadInput;

typedef struct {
    DeviceControls controls[DEVICE_COUNT]; /* the caller may change these two at any time */
    ControlSet set;
    bool has_targets; /* likewise: the game in play has rivals to choose from, or partners to point
                         for */
    IntentSink sink;
    PointerTarget (*target_at)(void *sink_context, float x, float y); /* NULL: always ON_SCENE */
    InputContext context;
    bool unfocused;
    Device last_device;     /* for prompts */
    uint32_t east_confirms; /* bit n: pad n's east and south change places in menus */
    bool keys[KEY_COUNT];
    Gestures gestures;
    float scale;         /* pixels to a point; the caller keeps it up to date */
    PointerKind pointer; /* for prompts: the pointer in use, until a key or a pad takes over */
    PadInput pads[MAX_PADS];
    DropGuard drop_guards[DEVICE_COUNT];
    Repeater repeater;
    int64_t retry_at; /* when the retry key will have been held for long enough, or 0 */
    int64_t last_press;
    bool awaits_rest;
    bool awaits_move; /* a menu opened under the mouse: ignore clicks until it moves */
} Input;

/* Every device starts with those controls. */
void input_init(Input *input, DeviceControls controls, IntentSink sink);

/* A `device` below 0, as for a player whose pad is unplugged, gets the keyboard's handling. */
const Handling *input_handling(const Input *input, Device device);
const Bindings *input_bindings(const Input *input, Device device);

/* False for an assist that the device's player has switched off, and for Next target where there is
 * no choice. */
bool input_allows(const Input *input, Device device, Action action);

void input_feed(Input *input, const DeviceEvent *event);

/* Sends the repeats that are due. */
void input_pass_time(Input *input, int64_t now);

/* Held controls stop repeating, and must be pressed again to act in the new context. */
void input_set_context(Input *input, InputContext context);

/* How strongly a device is holding a bindable action now, from 0 to 1. */
float input_amount(const Input *input, Device device, Action action);

/* Call when a menu opens during play. The same buttons work both, so a player who is still pressing
 * them would choose items by accident. Every press but the camera's is ignored until there has been
 * none for a moment. */
void input_await_rest(Input *input, int64_t now);

/* What a menu's control does on that device: Accept for Back and the reverse, if east confirms. */
Action input_menu_action(const Input *input, Device device, Action usual);

/* Whether a control for the action is fully down on that device. */
bool input_is_held(const Input *input, Device device, Action action);

/* Whether that pad's Back button asks for the list of controls. */
bool input_asks_for_help(const Input *input, Device device, int64_t now);
