/* The bots in a shared well, and how they make room for people and for each other. */
#pragma once

#include "match/game_type.h"

/* Sends the bots' commands for this tick. */
void partners_play(Match *match);
