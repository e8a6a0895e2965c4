/* Screens stand on a stack, and the top one gets the player's input. A screen is a table of hooks
 * and some state of its own. It never touches the stack: a hook returns a Transition instead.
 * credits.c is the smallest example. */
#pragma once

#include "ui/players/world_control.h"
#include "ui/widgets/menu.h"

/* The argument of a hook that may change things. */
struct ScreenCall {
    Services *services;
    void *state;
    Cursor *cursor;
    const Intent *intent;   /* for `take`, and an item's action */
    int64_t micros;         /* for `update` */
    int64_t stalled_micros; /* the time cut from `micros`, if the frame was very late */
    bool before_press;  /* `update` is for the time up to a press, and more of the frame follows */
    int argument, step; /* for an item's action: see MenuResponse */
};

/* The argument of a hook that only describes or draws. */
struct ScreenView {
    const Services *services;
    const void *state;
};

typedef enum {
    GO_NOWHERE,
    GO_IGNORED, /* from `take`: the intent is left to the menu and the camera */
    GO_PUSH,    /* see ui/screen_stack.h for a screen that is open already */
    GO_POP,     /* from the last screen, to the title */
    GO_REPLACE, /* a pop and then a push, which the screen below does not see */
    GO_TO_ROOT, /* closes all but the lowest screen */
    GO_TO_TITLE,
    GO_TO_GAME, /* closes every screen, and plays the Play in `state` */
    GO_QUIT,
} TransitionKind;

struct Transition {
    TransitionKind kind;
    const Screen *screen;
    void *state;        /* the stack frees it; NULL for a zeroed one */
    ScreenAction *then; /* if not NULL, is called next on the new top screen */
    int argument;       /* for `then` */
};

#define GO(where) ((Transition){.kind = (where)})
#define STAY GO(GO_NOWHERE)

/* Any hook may be NULL. */
struct Screen {
    const char *name; /* in the trace */
    InputContext context;
    bool running;       /* a game is being played: draw every frame, and play music */
    bool plays_finale;  /* the last world's music, in full */
    bool covers;        /* it fills the window, so the match behind it is not drawn */
    bool hides_hud;     /* as any menu does */
    bool deep_controls; /* it has the 3D well's bindings, whatever game is in play */
    bool takes_text;    /* the player types here, perhaps through an input method */
    size_t state_size;

    ScreenAction *open;      /* once, before `show` */
    ScreenAction *show;      /* whenever it comes to the top; it may move straight on */
    ScreenAction *take;      /* is offered each intent first */
    ScreenAction *update;    /* as time passes */
    ScreenAction *interrupt; /* the focus or a player's pad was lost */
    void (*close)(void *state);
    bool (*playing)(const void *state); /* for one that is not `running`: a replay is moving */

    void (*menu)(const ScreenView *view, Menu *menu);
    void (*draw)(UiFrame *frame, const ScreenView *view); /* over the match and the menu */

    /* Draws in place of the match, in the room that the menu leaves, also for screens above. */
    void (*scene)(UiFrame *frame, const ScreenView *view, Rect area);

    /* Draws a bar of controls under the match, on a card that is `bar_units` wide. It draws from
     * the top of `room` on the live canvas, and returns its height. */
    float (*bar)(UiFrame *frame, const ScreenView *view, Rect room);
    float bar_units;

    void (*world)(const ScreenView *view, WorldWish *wish); /* changes the match's wish */

    /* Its state begins with a MatchView, which is drawn behind it and behind any screen above that
     * has none. The stack frees that match, after `close`. */
    bool has_match;
    ScreenAction *run_match; /* called as time passes, while that match is visible */
};

/* Opens a screen with a copy of `state`. */
Transition push_screen(const Screen *screen, const void *state);

/* Two actions for buttons. */
Transition close_screen(const ScreenCall *call);
Transition go_to_title(const ScreenCall *call);
