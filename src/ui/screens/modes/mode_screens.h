/* What the menus do differently for a mode. All of it is optional: every field may be NULL. */
#pragma once

#include "ui/screens/modes/bests.h"

typedef struct {
    const Screen *menu; /* what its card opens, in place of the choice of rules */

    /* For its card. The puzzle shelf has been read. */
    Best (*best)(const Services *services, const Scores *scores);

    /* For `wellfall play --mode`, when no particular game is named. */
    Transition (*open)(Services *services);

    /* Loads whatever is needed to name its games. */
    void (*load)(Services *services);

    /* Called whenever the game screen comes to the top. */
    void (*prepare)(Services *services, MatchPlan *plan);

    /* Once a game has ended: where to go in place of its results, or STAY. */
    Transition (*go_on)(Services *services, const Match *match);

    /* Adds the button for playing a challenge that cannot be raced. Its action's state is the
     * MatchView of the challenge. */
    void (*add_challenge)(Menu *menu);
} ModeScreens;

/* Never NULL, also for MODE_COUNT. */
const ModeScreens *mode_screens(Mode mode);

/* For the mode's card. The puzzle shelf must have been read. */
Best best_of_mode(const Services *services, const Scores *scores, Mode mode);
