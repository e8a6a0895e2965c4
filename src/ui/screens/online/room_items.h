/* Menu items that the lobby, a round's menu and its result share. */
#pragma once

#include "ui/screens/online/online_screens.h"

extern const Screen ROOM_RULES_SCREEN, MEMBERS_SCREEN;

/* What the player can do to bring on the next match, or what it waits for. */
void room_items_add_ready(const Services *services, Menu *menu);

/* A way back into play, if they have chosen to watch. */
void room_items_add_play(const Services *services, Menu *menu);

void room_items_add_say(Menu *menu);

/* Asks first, if that would lose a match or leave others behind. */
Transition room_items_leave(const ScreenCall *call);

/* "Host", "Ready", "Away" or "Watching". */
const char *room_items_member_state(const RoomState *room, const MemberState *member);

/* "Versus · first to 2 · 5×5×12". Returns `text`. */
const char *room_items_rules(char text[ITEM_TEXT_SIZE], const RoomOptions *options);
