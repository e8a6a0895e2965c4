/* The puzzles that are on offer, for the screens that choose them and for the one being played. */
#pragma once

#include "store/puzzle_shelf.h"
#include "ui/ui.h"

void puzzles_start(Ui *ui, const Puzzle *puzzle);

/* The title, with the choice of puzzles open on it. */
void puzzles_open_from_game(Ui *ui);

/* "Clear 2 layers". Returns `text`. */
const char *puzzles_goal(char text[ITEM_TEXT_SIZE], const Rules *rules);
