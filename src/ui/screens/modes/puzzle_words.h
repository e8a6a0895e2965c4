/* A puzzle's words as they are shown, which depends on the fonts that this computer has. */
#pragma once

#include "view/text/text.h"
#include "well/puzzle/puzzle.h"

/* Its title, or else its file's name, or else "Puzzle": the first that the fonts can draw. */
const char *puzzle_words_title(Font *font, const Puzzle *puzzle);

/* Its idea, or empty text if the fonts cannot draw that. */
const char *puzzle_words_idea(Font *font, const Puzzle *puzzle);
