/* What follows a round of Versus: the standings or, at the end of the match, the podium. */
#pragma once

#include "ui/screens/game/match_options.h"

Transition round_results_open(PlayMenu *state);

/* The figures of that round, for each player. */
Transition round_figures_open(const MatchView *view);

/* The parts that an online round's result has too. The screen's state is a PlayMenu. */
float round_results_draw_standings(UiFrame *frame, const ScreenView *screen, Rect room);
void round_results_draw_podium(UiFrame *frame, const ScreenView *screen, Rect area);
Transition round_results_celebrate(const ScreenCall *call);

/* Any player's camera turns the podium, from the PlayMenu's `first_yaw`. */
float round_results_yaw(const MatchView *view);
