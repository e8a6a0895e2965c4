/* What follows a round of Versus: the standings or, at the end of the match, the podium. */
#pragma once

#include "ui/screens/game/match_options.h"

Transition round_results_open(PlayMenu *state);

/* The figures of that round, for each player. */
Transition round_figures_open(const MatchView *view);
