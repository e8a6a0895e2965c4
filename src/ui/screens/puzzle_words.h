/* A puzzle's words as they are shown, which depends on the fonts that this computer has. */
#pragma once

#include "view/font.h"
#include "well/puzzle/puzzle.h"

/* The first that can be drawn of its title, its file's name and "Puzzle". */
const char *puzzle_words_title(Font *font, const Puzzle *puzzle);

/* Empty if it cannot be drawn. */
const char *puzzle_words_idea(Font *font, const Puzzle *puzzle);
