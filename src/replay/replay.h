/* The replay file, which docs/contributing/formats.md describes: a signature, then checksummed
 * blocks. The first holds the set-up, the last is the seal with the result, and those between hold
 * steps. */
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

/* A block is one byte for its kind, two for its length, its content, and a four-byte checksum. */
typedef enum { BLOCK_SETUP = 'S', BLOCK_STEPS = 'P', BLOCK_SEAL = 'R' } BlockKind;
enum { BLOCK_HEAD = 3, BLOCK_TAIL = 4 };

/* The kind of the blocks that hold that well's steps: 'P', and then '2' to '8'. */
static inline int block_of_well(int well)
{
    return well ? '1' + well : BLOCK_STEPS;
}

static inline bool block_has_steps(int kind, const Setup *setup)
{
    return kind == BLOCK_STEPS || (kind >= block_of_well(1) && kind < '1' + setup->round.wells);
}

typedef struct {
    const uint8_t *bytes; /* borrowed: they must outlive this Replay and its cursors */
    Setup setup;
    Result result;
    size_t steps_start, steps_end; /* the valid blocks of steps; both 0 if the set-up is invalid */
} Replay;

/* Checks every checksum and reads the set-up and the result, without playing the game. After an
 * error there is no result, but the steps before the damage can still be played. */
Error replay_open(Replay *replay, const uint8_t *bytes, size_t size);

/* The same without the checksums, for bytes that have passed them before. */
Error replay_reopen(Replay *replay, const uint8_t *bytes, size_t size);

/* Gives the block at `*at`, and moves past it. The blocks up to `end` must be whole. */
bool replay_next_block(const uint8_t *file, size_t *at, size_t end, int *kind, Reader *content);

/* The pieces that a server dealt to the first well, a Shape in each byte. The caller frees them. */
Bytes replay_deal(const Replay *replay);

/* The checksum of the block from `start` to `end`. It also covers the previous checksum, so that no
 * block can be dropped, repeated or moved unnoticed. */
uint32_t replay_checksum(const uint8_t *file, size_t start, size_t end);

/* The error for a game longer than MAX_REPLAY_TICKS. */
Error replay_too_long(void);
