/* The network's inputs for a 3x3 stack. Each input is 0 or 1 and few are 1, so they are given as a
 * list of the active ones. */
#pragma once

#include "well/bot/search/bitboard.h"

enum {
    NETWORK_SIDE = 3,
    NETWORK_COLUMNS = NETWORK_SIDE * NETWORK_SIDE,
    NETWORK_PAIRS = 12, /* of neighbouring columns */
    NETWORK_LAYERS = 8, /* from the top of the stack down; below the floor counts as full */
    NETWORK_MAX_STEP = 3,
    NETWORK_MAX_ROOM = 5,
    NETWORK_LAYER_STATES = NETWORK_COLUMNS + 4, /* its number of cubes, or 1, 2 or 3+ holes */
};

/* Where each group of inputs begins. */
enum {
    INPUTS_ROOM = 0,
    INPUTS_HEIGHT = INPUTS_ROOM + NETWORK_MAX_ROOM + 1,                   /* [column][height] */
    INPUTS_STEP = INPUTS_HEIGHT + NETWORK_COLUMNS * (NETWORK_LAYERS + 1), /* [pair][difference] */
    INPUTS_LAYER = INPUTS_STEP + NETWORK_PAIRS * (2 * NETWORK_MAX_STEP + 1), /* [layer][state] */
    INPUTS_HOLE = INPUTS_LAYER + NETWORK_LAYERS * NETWORK_LAYER_STATES,      /* [column][layer] */
    INPUTS_OPENING =
        INPUTS_HOLE + NETWORK_COLUMNS * (NETWORK_LAYERS - 1), /* [pair][which has the hole] */
    NETWORK_INPUTS = INPUTS_OPENING + NETWORK_PAIRS * 2,
};

enum {
    MAX_ACTIVE_INPUTS =
        1 + NETWORK_LAYERS + NETWORK_COLUMNS * NETWORK_LAYERS + 2 * NETWORK_PAIRS + 1
};

/* The list ends with NETWORK_INPUTS. With a count instead, GCC merges iterations of the network's
 * loop over the list, and then fails to vectorise them. */
typedef struct {
    uint16_t at[MAX_ACTIVE_INPUTS];
} NetworkInputs;

void network_inputs_read(NetworkInputs *inputs, const Bitboard *stack);
