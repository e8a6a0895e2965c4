/* What the lobby shows of a room: its invitation, and who is in it. */
#pragma once

#include "ui/screens/online/online_screens.h"

/* For the menu's header: the players and, unless it has room beside the menu, the invitation. */
float lobby_draw_header(UiFrame *frame, const ScreenView *view, Rect room);

/* Beside the menu: the invitation, and the players' mascots in the world, seen from `yaw`. */
void lobby_draw_scene(UiFrame *frame, const Services *services, Rect area, float yaw);
