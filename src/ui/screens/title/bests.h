/* The player's best in each mode, in a few words for its card. */
#pragma once

#include "ui/screens/screen.h"

typedef struct {
    char text[2 * NUMBER_TEXT_SIZE];
    char rules[ITEM_TEXT_SIZE]; /* of a ranked best, which may not be the rules now chosen */
    bool earned;                /* and not just a note that there is none */
} Best;

Best best_of_journey(const Journey *journey);

/* The puzzle shelf must have been read. */
Best best_of_mode(const Services *services, const Scores *scores, Mode mode);
