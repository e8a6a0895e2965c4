/* The team that is chosen in the menus of Together. */
#pragma once

#include "ui/services.h"

/* As last chosen. At first it has a person for each pad, and a bot beside one who is alone. */
Team team_chosen(const Services *services);

/* A game for that team: the stage of that number, or with 0 the endless game. */
MatchPlan team_plan(const Services *services, int stage);
