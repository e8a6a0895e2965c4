/* The replay file, which docs/replays.md describes: a signature, then checksummed blocks. The
 * first holds the set-up, the last is the seal with the result, and those between hold steps. */
#pragma once

#include "replay/summary.h"

#define REPLAY_SIGNATURE "\x89WFR\r\n\x1A\n"

enum {
    REPLAY_FORMAT_VERSION = 1,
    REPLAY_SIGNATURE_SIZE = sizeof REPLAY_SIGNATURE - 1,
    REPLAY_FIRST_BLOCK = REPLAY_SIGNATURE_SIZE + 2, /* after the format and rules versions */

    MAX_REPLAY_BYTES = 32 << 20,
    MAX_REPLAY_HOURS = 100,
    MAX_REPLAY_TICKS = MAX_REPLAY_HOURS * 3600 * TICKS_PER_SECOND,
};

/* A block is its kind, two bytes of length, so many bytes, and four bytes of checksum. */
typedef enum { BLOCK_SETUP = 'S', BLOCK_STEPS = 'P', BLOCK_SEAL = 'R' } BlockKind;
enum { BLOCK_HEAD = 3, BLOCK_TAIL = 4 };

typedef struct {
    const uint8_t *bytes; /* borrowed: they must outlive this, and all that is made from it */
    Setup setup;
    Result result;
    size_t steps_start, steps_end; /* the sound blocks of steps; both 0 with no sound set-up */
} Replay;

/* Checks every checksum and reads the set-up and the result, without playing the game. After a
 * fault there is no result, but the steps before the fault can still be played. */
Error replay_open(Replay *replay, const uint8_t *bytes, size_t size);

/* The same without the checksums, for bytes that have passed them before. */
Error replay_reopen(Replay *replay, const uint8_t *bytes, size_t size);

/* The checksum of a block that runs from `start` to `end`, less its tail. It continues from the
 * block before, so that none can be dropped, repeated or moved. */
uint32_t replay_checksum(const uint8_t *file, size_t start, size_t end);

/* The diagnosis on a game of more than MAX_REPLAY_TICKS. */
Error replay_too_long(void);
