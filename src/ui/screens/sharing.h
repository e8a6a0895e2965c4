/* The buttons that make a link to a game, and those that take a file out of a browser or bring one
 * in. On a desktop the files are in the data folder. */
#pragma once

#include "ui/screens/screen.h"

void sharing_add_open(const Services *services, Menu *menu, const char *id, const char *label,
                      const char *help);

/* For a screen whose state begins with a MatchView pointer: a link to the game once it is over, and
 * the file of a replay, a puzzle or a game of Corners. */
void sharing_add_match(const ScreenView *view, Menu *menu);
