/* The screens that talk to the player's desk on a server: the rankings, their name in them, ranked
 * games that wait for their pieces, and short links. */
#pragma once

#include "ui/screens/game/play.h"
#include "ui/screens/screen.h"

/* A button that opens that board. It adds nothing while no server is chosen. */
void rankings_add_link(const Services *services, Menu *menu, Board board);

/* Asks the player to join. It closes once they have, or have declined. */
Transition joining_open(const char *decline_label);

/* For someone who has joined: their name, their other devices, and their removal. */
Transition membership_open(const char *name);

/* Over a game that `awaits_deal`. It is STAY if there is nothing to wait for. */
Transition dealing_open(Play *play);

/* Fetches that replay from the chosen server, and offers it as a challenge by `name`, which may be
 * empty. */
Transition fetched_game_open(const char *id, const char *name);

/* Takes the file, uploads it, and shows its link. */
Transition short_link_open(const Services *services, Bytes file);
