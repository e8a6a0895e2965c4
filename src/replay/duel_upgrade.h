/* Up to 2.0.0, two wells ticked in lockstep, and only the first was recorded. Its steps began with
 * a STEP_ROUND, and had the second well's commands among them. This turns such a replay into a
 * round with a stream for each well. The round is marked `lockstep`, and so keeps the old timing to
 * its end: attacks do not cancel in flight, and their warning runs from their arrival. */
#pragma once

#include "replay/replay.h"

/* If the replay is such a duel and plays as recorded, writes the round to `file` and opens that in
 * its place. Otherwise it changes nothing. Only a `sealed` replay has its result checked. The
 * caller frees `file`, which starts empty. */
void duel_upgrade(Replay *replay, bool sealed, Bytes *file);
