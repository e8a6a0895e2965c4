/* What a press means to the player. Directions are as seen on the screen. */
#pragma once

#include <stdbool.h>

typedef enum {
    /* The piece. Opposite moves are neighbours. */
    ACTION_MOVE_LEFT,
    ACTION_MOVE_RIGHT,
    ACTION_MOVE_AWAY,
    ACTION_MOVE_NEARER,
    ACTION_TIP_AWAY,
    ACTION_TIP_NEARER,
    ACTION_TIP_LEFT,
    ACTION_TIP_RIGHT,
    ACTION_SPIN_ANTICLOCKWISE,
    ACTION_SPIN_CLOCKWISE,
    ACTION_HALF_TIP,
    ACTION_HALF_TIP_SIDEWAYS,
    ACTION_HALF_SPIN,
    ACTION_SOFT_DROP,
    ACTION_HARD_DROP,
    ACTION_HOLD,

    /* Assists. */
    ACTION_HINT,
    ACTION_FIT,
    ACTION_UNDO,
    ACTION_REDO,

    /* Only in some modes. */
    ACTION_SWITCH, /* between the piece and the climber */
    ACTION_TARGET, /* among several rivals */
    ACTION_PREVIOUS_PIECE,
    ACTION_NEXT_PIECE,

    /* From here on, actions also work while a menu is open. Orbit, zoom and pan last while held. */
    ACTION_ORBIT_LEFT,
    ACTION_ORBIT_RIGHT,
    ACTION_ORBIT_UP,
    ACTION_ORBIT_DOWN,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_SWING_LEFT,
    ACTION_SWING_RIGHT,
    ACTION_NEXT_VIEW,
    ACTION_XRAY,
    ACTION_PAUSE,

    /* The rest cannot be rebound, so that no rebinding can lock a player out. */
    ACTION_BINDABLE_COUNT,
    ACTION_MENU_UP = ACTION_BINDABLE_COUNT,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_MENU_ACCEPT,
    ACTION_MENU_BACK,
    ACTION_MENU_PREVIOUS,
    ACTION_MENU_NEXT,
    ACTION_MENU_CLEAR,
    ACTION_MENU_MORE,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,
    ACTION_RETRY,
    ACTION_POINT,      /* the mouse moved to x, y, or a finger is aiming there */
    ACTION_CLICK,      /* the left button or a finger went down at x, y, clear of any widget */
    ACTION_TAP,        /* it came up again, with no drag */
    ACTION_RIGHT_TAP,  /* likewise for the right button */
    ACTION_DRAG,       /* the left button, or fingers that orbit, moved by dx, dy */
    ACTION_RIGHT_DRAG, /* likewise with another button */
    ACTION_WHEEL,      /* by dy notches, or a pinch that is worth as many */
    ACTION_GRAB,       /* pointer `choice` went down on a widget; screens never get these three */
    ACTION_PULL,       /* it moved by dx, dy */
    ACTION_RELEASE,    /* it came up */
    ACTION_SCROLL,     /* only for the hotspot of a scroll bar */
    ACTION_SLIDE,      /* a slider was set to `amount` */
    ACTION_CHOOSE_LIE, /* the tray's orientation `choice` was picked */
    ACTION_TYPED,      /* the keyboard typed `character` */
    ACTION_EDITED,     /* a browser's text field now has `text` */
    ACTION_CAPTURED,   /* a control was pressed for rebinding */
    ACTION_NONE,
} Action;

typedef struct {
    const char *key;   /* in settings.ini */
    const char *label; /* on screen */
} ActionName;

extern const ActionName ACTION_NAMES[ACTION_BINDABLE_COUNT];

static inline bool action_is_move(Action action)
{
    return action <= ACTION_MOVE_NEARER;
}

static inline bool action_is_turn(Action action)
{
    return action >= ACTION_TIP_AWAY && action <= ACTION_HALF_SPIN;
}

static inline bool action_is_half_turn(Action action)
{
    return action >= ACTION_HALF_TIP && action <= ACTION_HALF_SPIN;
}

static inline bool action_is_gesture(Action action)
{
    return action >= ACTION_POINT && action <= ACTION_WHEEL;
}

static inline bool action_is_command(Action action)
{
    return action <= ACTION_HOLD;
}
