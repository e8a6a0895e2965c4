/* The buttons that a game type asks for, in the pause menu and under its result. */
#pragma once

#include "ui/screens/game/play.h"
#include "ui/screens/rankings/shared_rank.h"

/* The state of the pause screen and of the results screen. */
typedef struct {
    Play *play; /* first, and it begins with its MatchView, as sharing.h asks */

    /* Only for the results. */
    MatchResult result;
    char title[ITEM_TEXT_SIZE]; /* in place of the result's, if not empty */
    char rank[ITEM_TEXT_SIZE];
    bool is_best;
    SharedRank shared;
    float first_yaw;           /* of the cameras, when the podium appeared */
    float medal_seconds;       /* for how long a stage's medal, or the podium, has been shown */
    char best_path[PATH_SIZE]; /* of the game to race; empty if there is no best */
} PlayMenu;

/* Adds each option, up to the first OPTION_NONE. */
void match_options_add(const ScreenView *view, Menu *menu, const MatchOption *options);

/* Adds the buttons that the type defines itself. */
void match_options_add_own(const GameType *type, Menu *menu);

ScreenAction *match_option_action(MatchOption option);
