/* The rows that say who sits in a shared well, before a game and in its pause. */
#pragma once

#include "ui/screens/screen.h"

/* Each action gets the seat as its argument. */
Item *team_rows_add_seat(Menu *menu, const Team *team, int seat, ScreenAction *step);
void team_rows_add_gravity(Menu *menu, const Team *team, int seat, ScreenAction *step);

/* From the slowest to the fastest. */
Gravity team_rows_step_gravity(Gravity gravity, int step);
