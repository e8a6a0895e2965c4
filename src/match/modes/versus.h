/* The hooks of a GameType that plays a round, for Versus and for the Journey's duel. */
#pragma once

#include "match/game_type.h"

void versus_start(Match *match, bool resumed);
bool versus_apply(Match *match, int player, MatchCommand command);
void versus_tick(Match *match);
