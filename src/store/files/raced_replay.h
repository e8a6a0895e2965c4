/* The replay that an unfinished game is racing. A copy is kept in the data folder's `raced`, under
 * the time at which the game began, so that Continue brings the race back. */
#pragma once

#include "replay/playback.h"
#include "store/files/journal.h"

void raced_replay_save(Journals *journals, const Setup *game, const Playback *against);

/* Returns false if the game has none. */
bool raced_replay_open(const char *data_folder, const Setup *game, Playback *against);

void raced_replay_remove(const char *data_folder, const Setup *game);
