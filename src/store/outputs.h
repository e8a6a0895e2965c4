/* Keeps a file that the player names for output, such as a trace, from destroying something. */
#pragma once

#include <stdbool.h>

typedef enum { OUTPUT_TRACE, OUTPUT_REPLAY, OUTPUT_CORNERS } OutputKind;

/* NULL if the output may replace whatever is at that path. Otherwise it says what is there, in
 * words to follow a colon. Only an output of its own kind may replace one of the game's files. */
const char *output_problem(const char *path, OutputKind kind);

bool output_is_replay(const char *path);
