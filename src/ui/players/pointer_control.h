/* Mouse and touch in a well: ordinary commands take the piece to where the player points. */
#pragma once

#include "ui/players/match_view.h"

/* Takes a gesture or a choice from the tray. Returns the action that it amounts to, as if by a key:
 * ACTION_POINT if there is nothing more to do, and ACTION_NONE if it is left to the camera. */
Action pointer_control_take(MatchView *view, int player, const Intent *intent);

/* The choice after the present one in the tray, for ACTION_CHOOSE_LIE. There must be a piece. */
int pointer_control_next_lie(const Game *game);

/* Whether a finger that comes down there is on the well. */
bool pointer_control_covers(const MatchView *view, int player, Point place);

/* Whether the mouse is moving over the well, where only a click would give it the piece. */
bool pointer_control_is_waiting(const MatchView *view, int player);

/* Brings the piece back to where the player points, after it has turned or a new one has come. */
void pointer_control_follow(MatchView *view, int player);

/* Call as time passes. */
void pointer_control_update(MatchView *view, int player);

void pointer_control_release(PlayerSlot *slot);
