/* The replay in a challenge link. Anyone may have made it, and it is opened without being asked
 * for, so it has tighter limits than a file. docs/contributing/formats.md describes the link. */
#pragma once

#include "replay/replay.h"

enum { MAX_CHALLENGE_KIB = 512, MAX_CHALLENGE_HOURS = 3, MAX_CHALLENGE_UNDO_MIB = 16 };

/* As replay_open, within those limits, but bytes after the seal are ignored. Playing it back
 * stops at the length that it states. */
Error challenge_open(Replay *replay, const uint8_t *bytes, size_t size);
