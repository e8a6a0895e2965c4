/* The second well of a round of Versus. No file holds it: the first well's replay has the rival's
 * commands, and the rest follows from the rules. */
#pragma once

#include "replay/recorded_game.h"

/* The state of the match at the start of a round. */
typedef struct {
    int number, wins[2];
    int rival; /* as the file stores it */
} RoundStart;

/* Whether the replay is a round of Versus, and not one side of it played on alone. */
bool replay_has_rival(const Setup *setup, bool unranked);

/* Call after each step that the cursor plays. */
void rival_follow(RecordedGame *rival, RoundStart *round, const ReplayCursor *cursor);

/* Gives `to` the rubble that `from` has sent since the last call. */
void rival_send_rubble(const Game *from, RecordedGame *to);
