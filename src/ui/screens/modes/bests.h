/* The player's best in each mode, in a few words for its card. */
#pragma once

#include "ui/screens/screen.h"

typedef struct {
    char text[2 * NUMBER_TEXT_SIZE];
    char rules[ITEM_TEXT_SIZE]; /* of a ranked best, which may not be the rules now chosen */
    bool earned;                /* and not just a note that there is none */
} Best;

/* By the mode's ranking if it has one, and otherwise by rounds won or layers cleared. */
Best best_usual(const Services *services, const Scores *scores, Mode mode);

/* The best in a mode that ranks. `format` has a %s for its figure. */
Best best_ranked(const Services *services, const Scores *scores, Mode mode, const char *format,
                 const char *none);

/* `format` has a %d for the count. */
Best best_counted(int count, const char *format, const char *none);
Best best_of_stages(int won, int stages);
