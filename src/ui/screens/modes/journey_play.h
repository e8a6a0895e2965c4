/* The ways into a stage of the Journey, from any screen. */
#pragma once

#include "ui/screens/screen.h"

/* Starts that stage, locked or not, after its lessons if the player is due them. */
Transition journey_play(Services *services, int stage);

/* The same as the action of a menu item, whose argument is the stage. */
Transition journey_play_item(const ScreenCall *call);

/* Play: the Journey's next stage, or a Marathon for someone who has finished the Journey. */
Transition journey_play_next(const ScreenCall *call);
Item *journey_add_play(const Services *services, Menu *menu);

/* Buttons for the result of that stage. Each is added only if the player may use it. */
void journey_add_next_stage(const Services *services, Menu *menu, const Setup *played);
void journey_add_skip(const Services *services, Menu *menu, const Setup *played);
