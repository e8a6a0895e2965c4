/* Menu items that several screens share. */
#pragma once

#include "ui/ui.h"

/* A button that calls a function of the Ui alone, such as one that opens a screen. */
Item *items_button(Menu *menu, const char *label, void (*run)(Ui *ui), const char *help);

/* A row of the settings' table. A change applies and is saved at once. */
Item *items_setting(Ui *ui, Menu *menu, const SettingSpec *spec);

/* "Marathon · 5×5×12 tetra", or for a puzzle on the shelf "Puzzle · Stairs". Returns `text`. */
const char *items_describe(const Ui *ui, char text[ITEM_TEXT_SIZE], const Setup *setup);

/* "Easy bot". */
const char *items_bot_name(Skill skill);

/* The choice of a rival: a Skill, or RIVAL_FRIEND. */
enum { RIVAL_FRIEND = SKILL_COUNT };
void items_rival(Menu *menu, int rival, ItemAction *act);
int items_step_rival(int rival, int step);

/* Each of the two players is a Skill or RIVAL_FRIEND: "You", "Player 2", "Easy bot". */
const char *items_player_name(const int players[2], int side);

/* "You win", "Player 2 wins", or for a side of -1 "A draw". Returns `text`. */
const char *items_winner(char text[ITEM_TEXT_SIZE], const int players[2], int side);

/* The end of every pause menu. `end_game` is asked about first. */
void items_pause(Menu *menu, ItemAction *end_game);

/* A button that starts the mode, by the rules last chosen. */
Item *items_mode(Menu *menu, const char *label, Mode mode);

/* A button that opens the game just played in the viewer. */
void items_watch(Menu *menu);

/* What the game is ranked by: its score, or its time. It may use `text` for the answer. */
const char *items_result(char text[FIGURE_SIZE], const Setup *setup, const Result *result);
