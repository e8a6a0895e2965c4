/* Who sits at each well of Versus, or each seat of Together: their names, colours and mascots, and
 * the evening's wins. */
#pragma once

#include "ui/players/match_view.h"

/* The look that the device's player has asked for. A guest's lasts until the program ends. */
PlayerLook *party_look(Services *services, Device device);

/* One for each well of the match. Those who have asked for a colour or a mascot get it, in the
 * order of their wells, and the others get ones that are free. */
void party_signatures(const MatchView *view, Signature signatures[MAX_PLAYERS]);

/* The free well for a device that joins, or -1. It is the one with its player's name or else, for
 * choice, a guest's that is still in play. */
int party_well_for(const MatchView *view, Device device);

/* Guests who join a match that has begun keep their wells' looks for later matches. */
void party_keep_looks(MatchView *view);

/* Before a team plays again: moves the devices up to the first seats, as the players will be. */
void party_close_ranks(MatchView *view);

/* Call once when a round has ended, to add a match that it has decided to the evening's tally. */
void party_note_result(const MatchView *view);
int party_matches_won(const MatchView *view, int well);
