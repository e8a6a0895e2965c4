/* The rows of Versus in the menu of a new game: who plays, and for how long. */
#pragma once

#include "ui/screens/screen.h"

/* The first time, it gives a well to each pad that is plugged in. */
void versus_rows_prepare(Services *services);

void versus_rows_add_players(const Services *services, Menu *menu);
void versus_rows_add_terms(const Services *services, Menu *menu);

/* Puts the choices into a new plan of Versus. */
void versus_rows_apply(const Services *services, MatchPlan *plan);
