/* A round of Versus on one machine: an array of wells, each with its own stream of steps, and a
 * referee between them. The first well's recording takes in the others', and is the round's replay.
 *
 * Give commands to each well as in any game, and pass time with round_tick. Free each well. */
#pragma once

#include "replay/recorded_game.h"

/* Adds the other wells and the referee to `wells[0]`, which has just been started on a round. */
void round_start(RecordedGame *wells);

/* The same when `wells[0]` has just been resumed at the end of a round's replay. Returns false if
 * the replay is not a valid round. */
bool round_resume(RecordedGame *wells);

/* Every well ticks, and then takes the steps that the referee asks of it. */
void round_tick(RecordedGame *wells);

/* Only the second half of that. */
void round_settle(RecordedGame *wells);

/* Aims a well at a rival that is still playing or, with NO_WELL, at the next of them. Returns
 * whether its target changed. */
bool round_choose_target(RecordedGame *well, int target);

/* The step that round_choose_target would take. Returns false if there is none. */
bool round_target_step(const RecordedGame *well, int target, Step *step);

/* Makes the first well's game one for a single well, for playing on from a replay. Call it before
 * any of that game is saved. */
void round_leave(RecordedGame *first);
