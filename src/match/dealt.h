/* A game for one whose pieces come from a list: a server's, which grows as the game goes, or that
 * of a replay which a server dealt. Each takes the place of the seed's own piece before that comes
 * into sight. If the list falls behind, the seed deals the rest of the game. */
#pragma once

#include "match/match_state.h"

/* Call it after anything that may have taken a piece. */
void dealt_put_in_pieces(Match *match);

/* Whether a piece of the seed's own has come into sight. */
bool dealt_has_run_out(const Game *game);
