/* What the screen for joining shows: a card for each well, and a bar of buttons. */
#pragma once

#include "ui/screens/game/play.h"

/* That screen's state. */
typedef struct {
    Play *play;
    bool choosing[MAX_PLAYERS]; /* has a well, but is not ready */
    int shown[MAX_PLAYERS];     /* while choosing: a profile or, one past the last, "New profile" */
    bool backing_out[DEVICE_COUNT]; /* its last press was Back, and left it with no well */
} Joining;

/* -1 for an empty well. */
int join_profile_shown(const Services *services, const Joining *joining, int player);

void join_draw_cards(UiFrame *frame, const ScreenView *view);
float join_draw_buttons(UiFrame *frame, const ScreenView *view, Rect room);
