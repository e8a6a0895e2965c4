/* The slow and obvious search that the solver is tested against. It copies whole games, acts only
 * by commands, and prunes nothing. */
#pragma once

#include "well/game.h"

/* Whether the game can be won. The climber may always walk. With `steer` false, each piece is
 * dropped just as it appears. */
bool plain_search(const Game *game, bool steer);
