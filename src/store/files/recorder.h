/* `--record`: writes one game to a file that the player named. */
#pragma once

#include "replay/recorded_game.h"
#include "store/files/journal.h"

/* As {0} it records nothing. */
typedef struct {
    Journal *journal;
    char path[PATH_SIZE];
    bool holds_replay; /* the file had a replay, which only a played game may replace */
    bool sealed;       /* its one game is complete */
} Recorder;

/* Fails at once if the file cannot be opened. The file's content stays until the first write. */
Error recorder_open(Recorder *recorder, Journals *journals, const char *path);

/* Writes what the game has committed. */
void recorder_sync(Recorder *recorder, const RecordedGame *well);

/* Writes the rest and the result. If nothing was played and the file holds a replay, the
 * recorder waits for another game instead. */
void recorder_seal(Recorder *recorder, RecordedGame *well);
