/* What `suggest` answers in a puzzle. */
#pragma once

#include "app/state_json.h"

/* The solver's next placement, or "lost" or "gave up". NULL unless the game is an unsolved puzzle.
 */
cJSON *puzzle_suggestion(const Game *game);
