/* Together: two to four players in one well. Its endless game and its stages share these hooks. */
#pragma once

#include "match/game_type.h"

/* Of a partner that nobody has chosen. It makes few mistakes for a person to mend. */
#define PARTNER_SKILL SKILL_HARD

void together_start(Match *match, bool resumed);
bool together_apply(Match *match, int player, MatchCommand command);
void together_tick(Match *match);
void together_restart(MatchPlan *plan, uint64_t seed, int64_t date_ms);
bool together_allows_step(const Setup *setup, const ReplayCursor *cursor);

#define AS_ANY_TEAM                                                                                \
    .wells = 1, .runs_own_bots = true, .start = together_start, .apply = together_apply,           \
    .tick = together_tick, .restart = together_restart, .allows_step = together_allows_step

/* The place that the player has pointed out just now. It has no cells once that has faded. */
Cells together_pointed(const Match *match, int player);

/* The first empty seat or, if there is none, the last that a bot has. Otherwise -1. */
int together_seat_for_newcomer(const Match *match);
