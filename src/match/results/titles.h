/* What a game and a score table are called, in a player's words. The functions return `title`. */
#pragma once

#include "match/game_type.h"
#include "match/results/ranking.h"

enum { TITLE_SIZE = 192, GOAL_TITLE_SIZE = 40, DAY_TITLE_SIZE = 16 };

/* The goal of a puzzle or a stage: "Clear 2 layers". */
const char *title_of_goal(char title[GOAL_TITLE_SIZE], const Rules *rules);

/* "2027-01-01", for a day counted from 1970. */
const char *title_of_day(char title[DAY_TITLE_SIZE], int day);

/* The words that the game's type has for it. */
GameWords words_of_game(const Setup *setup);

/* The mode, and the well unless it is the usual one: "Marathon · 4×4×12 four cubes", "Sprint",
 * "Daily · 2027-01-01", "Stage 2 · Crooked Twigs". */
const char *title_of_game(char title[TITLE_SIZE], const Setup *setup);

/* The same with every other choice, so that no two tables share a title:
 * "Marathon · 5×5×12 four cubes · level 1 · no hold · assisted". */
const char *title_of_table(char title[TITLE_SIZE], const Setup *setup, Category category);
