/* Stops an output that the player names, such as a trace, from overwriting a file that matters. */
#pragma once

#include <stdbool.h>

typedef enum { OUTPUT_TRACE, OUTPUT_REPLAY, OUTPUT_CORNERS } OutputKind;

/* Returns NULL if the output may replace whatever is at that path, and otherwise the reason why
 * not. A replay or a game of Corners may be replaced only by an output of the same kind. The
 * game's own folders take only a replay among the replays, or a game of Corners among those. */
const char *output_problem(const char *path, OutputKind kind);

bool output_is_replay(const char *path);
