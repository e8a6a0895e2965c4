/* The player's part in a server's rankings: their desk, and the games that it deals. Nothing is
 * sent until they open the rankings or share a game, and at a later start only if they have joined.
 */
#pragma once

#include "ui/services.h"

/* Opens the desk of whoever used a device last, if they have joined on the chosen server. */
void rankings_follow_player(Services *services);

/* Opens it even if they have not, and tries again at once after a failure. It needs a server. */
void rankings_connect(Services *services);

/* Once a frame, with the clock as it is now. */
void rankings_update(Services *services, int64_t now);
void rankings_close(Services *services);

/* Whether this device plays their standard games for the rankings, from now on. */
void rankings_set_joined(Services *services, bool joined);

/* Whether that game has the rules of a board, and is a person's own on fresh pieces. */
bool rankings_suit(const MatchPlan *plan);

/* Whether a desk that is not ready, or cannot deal, is likely to in a moment. */
bool rankings_are_coming(const Services *services);

/* Begins that game at a desk that can deal. */
void rankings_deal(Services *services, const MatchPlan *plan, bool practice);

/* Gives the plan the seed and the pieces of the desk's game. */
void rankings_take_deal(const Services *services, MatchPlan *plan);

/* For a game that is continued. Returns false unless the desk, which is ready, still has it. */
bool rankings_resume(Services *services, Match *match);

/* Whether the match is the desk's game. */
bool rankings_follow(const Services *services, const Match *match);

/* Whether it is that, and is still being played for a rank. */
bool rankings_may_rank(const Services *services, const Match *match);

/* Gives the desk the match's new steps, and its end. Returns true as it loses its rank. */
bool rankings_send(Services *services, Match *match);
