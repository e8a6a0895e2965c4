/* A puzzle's words as they are shown, which depends on the fonts that this computer has. */
#pragma once

#include "ui/menu.h"
#include "well/puzzle/puzzle.h"

/* The first that can be drawn of its title, its file's name and "Puzzle". */
const char *puzzle_words_title(const Layout *layout, const Puzzle *puzzle);

/* Empty if it cannot be drawn. */
const char *puzzle_words_idea(const Layout *layout, const Puzzle *puzzle);

/* Sets a tile's help to the goal, and the idea if there is one to show. */
void puzzle_words_help(Item *tile, const Layout *layout, const Puzzle *puzzle, const char *goal);
