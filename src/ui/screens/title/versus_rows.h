/* The rows of Versus in the menu of a new game: who plays, and for how long. */
#pragma once

#include "ui/screens/screen.h"

/* The first time, it gives a well to each pad that is plugged in. */
void versus_rows_prepare(Services *services);

void versus_rows_add_players(const Services *services, Menu *menu);
void versus_rows_add_terms(const Services *services, Menu *menu);

/* Puts the choices into a new plan of Versus. */
void versus_rows_apply(const Services *services, MatchPlan *plan);

/* The parts of those rows that a room's have too. */
void versus_rows_add_series(Menu *menu, int wins_needed, bool balances, ScreenAction *step_wins,
                            ScreenAction *switch_balance);
int versus_rows_step_wins(int wins, int step);
void versus_rows_show_handicap(Item *item, int layers, int tide);
