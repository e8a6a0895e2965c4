/* The server's side of one round: it deals, plays and logs each well's steps, and times them. */
#pragma once

#include "server/hub/hub_state.h"

/* `setup` is complete but for its seed. `bots` are the wells that the server plays. */
void hosted_round_begin(HostedRound *hosted, Setup setup, WellSet bots);

/* Frees all but the log, and closes that. */
void hosted_round_end(HostedRound *hosted);
void hosted_round_free(HostedRound *hosted);

/* The well of that member, or NO_WELL. */
int hosted_round_well(const HostedRound *hosted, int member);

/* The tick that the server's clock has reached, which is negative before the start. */
int64_t hosted_round_clock(const HostedRound *hosted, int64_t now);

/* The rest are for a round in play. */

/* Takes what is new of the stretch. A step that cannot be played forfeits the well. Returns false
 * if the stretch leaves a gap. */
bool hosted_round_take_steps(HostedRound *hosted, int well, Stretch steps, int64_t now);

/* Does nothing to a well that is over. */
void hosted_round_forfeit(HostedRound *hosted, int well, Forfeit reason);

/* Plays the server's bots, and ends the wells that are late to take their win or loss. Sets each
 * well's `lagging`. */
void hosted_round_pass_time(HostedRound *hosted, int64_t now);
