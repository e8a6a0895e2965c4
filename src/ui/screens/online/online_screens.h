/* The screens of online play. The player opens the first ones, and ui/room_follower.h opens the
 * lobby and each round as the room moves on. */
#pragma once

#include "ui/players/visit.h"
#include "ui/screens/screens.h"

extern const Screen ONLINE_SCREEN, CONNECTING_SCREEN, LOBBY_SCREEN, ONLINE_ROUND_SCREEN;

/* Goes to that room, and first asks for a server if there is none. See visit_enter. */
Transition online_enter(Services *services, const ClientPlan *plan, bool at_start);

/* These ask for a server's address, and for a room's code or link. With a plan, they then go on to
 * its room. */
Transition address_entry_open(Services *services, const ClientPlan *plan);
Transition code_entry_open(const Services *services, const char *typed);

/* A button's action: goes to the room that the player did not leave. */
Transition online_go_back(const ScreenCall *call);

/* Says why a visit has ended, and offers to try its plan again. */
Transition online_problem_open(const ClientPlan *plan, const char *problem);

/* Over the screen whose match that is. */
Transition lobby_open(MatchView *backdrop);

/* The client's round, as the lowest screen. The second shows it on one that is open already. */
Transition online_round_open(Services *services);
void online_round_restart(Play *play);
Transition online_results_open(Play *play);

/* What is happening to the connection, or to the room that the player waits in. It is empty if
 * there is nothing to say. `view` is the lowest screen's match. */
void online_status(const Services *services, const MatchView *view, bool in_lobby,
                   char text[ITEM_TEXT_SIZE]);
