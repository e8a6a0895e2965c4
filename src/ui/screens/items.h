/* Menu items and text that several screens share. */
#pragma once

#include "ui/screens/screen.h"

/* A row of the settings' table. A change applies and is saved at once. */
void items_setting(const Services *services, Menu *menu, const SettingSpec *spec);

/* The choice of who plays another side. */
void items_controller(Menu *menu, const char *id, const char *label, ScreenAction *step,
                      int argument, Controller controller);

/* The first that the fonts can draw of: the puzzle's title, its file's name, and "Puzzle". */
const char *items_puzzle_title(Font *font, const Puzzle *puzzle);

/* Its idea, or empty text if the fonts cannot draw that. */
const char *items_puzzle_idea(Font *font, const Puzzle *puzzle);

/* Like title_of_game, but it names a puzzle on the shelf: "Puzzle · Stairs". Returns `text`. */
const char *items_describe(const Services *services, char text[ITEM_TEXT_SIZE], const Setup *setup);

/* What the game is ranked by, as figure_ranked_text has it. It may use `text` for the answer. */
const char *items_result(char text[NUMBER_TEXT_SIZE], const Setup *setup, const Result *result);

/* Every setting of the section. */
void items_section(const Services *services, Menu *menu, SettingSection section);

/* The choice of whose personal settings are shown, if there is anyone but the guest. */
void items_edited_profile(const Services *services, Menu *menu);

/* For the `open` of a screen with that choice: it begins with whoever opened it. */
Transition items_edit_own_profile(const ScreenCall *call);

const char *items_profile_name(const Services *services, int profile);
