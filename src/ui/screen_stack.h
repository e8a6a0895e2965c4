/* The screens that are open, and the transitions between them. The stack cannot grow without limit,
 * because of what a push does to a screen that is open already:
 *
 * - One with a match of its own takes the old one's place, and all above that closes.
 * - Any other may point into the screens below it, and so cannot replace them. If the old one is
 *   over the same match, the stack goes back to it. */
#pragma once

#include "ui/screens/screen.h"

typedef struct {
    const Screen *screen;
    void *state;
    MatchView *match; /* NULL unless the screen `has_match` */
    Cursor cursor;
    ScreenView view;
} OpenScreen;

typedef struct {
    Services *services;
    int depth;
    OpenScreen *at; /* a growable array, which a push may move */
    int changes;    /* of the top screen, so far */
    bool wants_quit;
} ScreenStack;

void screen_stack_follow(ScreenStack *stack, Transition transition);

/* Closes every screen. */
void screen_stack_free(ScreenStack *stack);

/* Closes screens until `depth` are left, without showing the one that is then on top. */
void screen_stack_close_to(ScreenStack *stack, int depth);

/* The depth of that screen from 0, or -1 if it is not open. */
int screen_stack_find(const ScreenStack *stack, const Screen *screen);

/* The rest need an open screen. */

const OpenScreen *screen_stack_top(const ScreenStack *stack);

/* The highest screen that has a match, and that match. */
const OpenScreen *screen_stack_backdrop(const ScreenStack *stack);
MatchView *screen_stack_match(const ScreenStack *stack);

/* For a hook of the top screen. */
ScreenCall screen_stack_call(ScreenStack *stack);

/* Fills in the top screen's menu, and where the player is in it. Returns false if it has none. */
bool screen_stack_menu(const ScreenStack *stack, Menu *menu, Cursor *cursor);
