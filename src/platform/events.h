/* What the devices did, as plain data. This header is free of GLFW, so that everything above it
 * can be tested without a window. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A key by its position. Those that print are numbered as their US-layout character in upper
 * case, such as 'W' or '='. All the numbers are GLFW's. */
enum {
    KEY_ESCAPE = 256,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_INSERT,
    KEY_DELETE,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_CAPS_LOCK = 280,
    KEY_F1 = 290,
    KEY_F11 = 300,
    KEY_F12,
    KEY_NUMPAD_0 = 320,
    KEY_NUMPAD_ENTER = 335,
    KEY_LEFT_SHIFT = 340,
    KEY_LEFT_CONTROL,
    KEY_LEFT_ALT,
    KEY_RIGHT_SHIFT = 344,
    KEY_RIGHT_CONTROL,
    KEY_COUNT = 349,
};

typedef enum { MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE, MOUSE_BUTTON_COUNT } MouseButton;

/* By position, in GLFW's order. */
typedef enum {
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_BACK,
    PAD_START,
    PAD_GUIDE,
    PAD_LEFT_CLICK,
    PAD_RIGHT_CLICK,
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_BUTTON_COUNT,
} PadButton;

typedef enum {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER,
    PAD_AXIS_COUNT,
} PadAxis;

enum { MAX_PADS = 16, RAW_AXES = 16, RAW_BUTTONS = 64, RAW_HATS = 4 };
enum { ALL_RAW_BUTTONS = 256 }; /* the most that a mapping can name */
enum { GUID_SIZE = 33, NODE_NAME_SIZE = 32, PAD_IDENTITY_SIZE = 66 };

typedef struct {
    uint32_t buttons;           /* bit n is PadButton n */
    float axes[PAD_AXIS_COUNT]; /* -1 to 1: a stick's y points down, and a trigger rests at -1 */
} PadState;

#define PAD_AT_REST ((PadState){.axes = {[AXIS_LEFT_TRIGGER] = -1, -1}})

/* A joystick's own numbering, before any mapping. */
typedef struct {
    int axis_count, button_count, hat_count;
    float axes[RAW_AXES];
    uint64_t buttons;
    uint8_t hats[RAW_HATS]; /* 1 up, 2 right, 4 down, 8 left */
    uint64_t uncounted_buttons[ALL_RAW_BUTTONS / RAW_BUTTONS - 1]; /* from RAW_BUTTONS on */
} RawPad;

static inline void raw_pad_press(RawPad *raw, int button)
{
    int word = button / RAW_BUTTONS;
    *(word ? &raw->uncounted_buttons[word - 1] : &raw->buttons) |= (uint64_t)1
                                                                   << button % RAW_BUTTONS;
}

static inline bool raw_pad_is_down(const RawPad *raw, int button)
{
    int word = button / RAW_BUTTONS;
    return (word ? raw->uncounted_buttons[word - 1] : raw->buttons) >> button % RAW_BUTTONS & 1;
}

/* The Linux event code of each of a RawPad's buttons and axes. Empty on other systems. */
typedef struct {
    int button_count, axis_count;
    uint16_t buttons[ALL_RAW_BUTTONS], axes[RAW_AXES];
    bool has_first_hat; /* hat 0 is ABS_HAT0X and ABS_HAT0Y */
} PadCodes;

typedef struct {
    bool present;
    bool mapped; /* GLFW has a mapping for it, so it gives DEVICE_PAD events */
    char name[128];
    char guid[GUID_SIZE];
    RawPad raw; /* as of the last poll */

    /* The same each time that this pad is plugged in: its GUID and, if it has a serial number, a
     * dash and that number, all in lower-case ASCII letters and digits. Pads of one model that have
     * no serial number share it. */
    char identity[PAD_IDENTITY_SIZE];

    /* Other systems than Linux know at most the node and the port. */
    char sdl_guid[GUID_SIZE];  /* made of its ids, even where GLFW's is made of its name */
    char node[NODE_NAME_SIZE]; /* for its motor: "/dev/input/event7" */
    char port[64];             /* where it is plugged in */
    bool is_virtual;           /* a program made it, perhaps as a copy of another pad */
    struct {
        uint16_t vendor, product;
    } stands_for; /* the real pad, if this is Steam's and Steam says which */
    PadCodes codes;
} PadInfo;

/* What is plugged in, and what the keys are called. */
typedef struct {
    PadInfo pads[MAX_PADS];
    char key_labels[KEY_COUNT][8]; /* UTF-8, in the player's layout; empty if it prints nothing */
    float scale;          /* framebuffer pixels to a point, the unit of gestures; 0 means 1 */
    bool touch_first;     /* the main pointer is a finger, as on a phone */
    bool escape_is_taken; /* the browser uses it to end fullscreen, so prompts show another key */
} Devices;

typedef enum {
    DEVICE_KEY,
    DEVICE_CHARACTER, /* typed in the player's layout; `code` is its Unicode number */
    DEVICE_MOUSE_BUTTON,
    DEVICE_MOUSE_MOVE,
    DEVICE_WHEEL,
    DEVICE_PINCH, /* on a touchpad: y is the natural log of the change in spread */
    DEVICE_TOUCH, /* finger `code` went down at x, y, or came up there */
    DEVICE_TOUCH_MOVE,
    DEVICE_PAD_PLUGGED, /* also for those present at the start */
    DEVICE_PAD,         /* a pad's state, once at first and then when it changes */
    DEVICE_RAW_PAD,     /* a joystick's raw state changed, mapped or not */
    DEVICE_PAD_UNPLUGGED,
    DEVICE_FOCUS, /* lost also when the window is minimised */
    DEVICE_EXPOSED,
    DEVICE_FILE_DROPPED,

    DEVICE_TEXT, /* replaces all that was typed: it was pasted, or is the TextField's */

    /* Only in a browser. */
    DEVICE_CHALLENGE,      /* a link was opened, and `path` has its replay */
    DEVICE_TEXT_DONE,      /* a phone's keyboard has ended that text */
    DEVICE_BACK,           /* the browser's or the phone's Back */
    DEVICE_FULLSCREEN,     /* the browser itself began or ended it */
    DEVICE_GRAPHICS_RESET, /* there is a new OpenGL context, with nothing of the old one */
} DeviceEventKind;

typedef struct {
    DeviceEventKind kind;
    int64_t time;       /* when we saw it, by clock_micros */
    int64_t not_before; /* the time of the last poll before it */
    int code;           /* the key, the mouse button or the pad's slot */
    bool down;          /* pressed, or focused */
    bool alt;           /* KEY: with Alt held */
    float x, y;         /* the pointer, in framebuffer pixels; WHEEL: y notches away */
    PadState pad;
    RawPad raw;       /* PAD_PLUGGED and RAW_PAD */
    const char *path; /* of a file; valid until the next wait for events */
    const char *text; /* valid as long as `path` */
} DeviceEvent;
