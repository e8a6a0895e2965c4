/* The text protocol's `placements` and `suggestion`. */
#pragma once

#include "well/bot/skill.h"
#include "well/game.h"

#include <cJSON.h>

/* An empty list when there is no piece. */
cJSON *sim_placements(const Game *game);

/* JSON's null when there is no piece. The same game and seed give the same answer. */
cJSON *sim_suggestion(const Game *game, Skill skill, uint64_t seed);
