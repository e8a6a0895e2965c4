/* What the network is told of a 3x3 stack: a short list of the signs that hold, out of many. */
#pragma once

#include "well/bot/stack.h"

enum {
    SIGN_SIDE = 3,
    SIGN_COLUMNS = SIGN_SIDE * SIGN_SIDE,
    SIGN_PAIRS = 12, /* of neighbouring columns */
    SIGN_LAYERS = 8, /* from the top of the stack down; the floor reads as full layers */
    SIGN_MAX_STEP = 3,
    SIGN_MAX_ROOM = 5,
    SIGN_LAYER_STATES = SIGN_COLUMNS + 4, /* by its cubes, or else by one, two or more holes */
};

/* Where each group of signs begins. */
enum {
    SIGNS_ROOM = 0,
    SIGNS_HEIGHT = SIGNS_ROOM + SIGN_MAX_ROOM + 1,                   /* [column][height] */
    SIGNS_STEP = SIGNS_HEIGHT + SIGN_COLUMNS * (SIGN_LAYERS + 1),    /* [pair][difference] */
    SIGNS_LAYER = SIGNS_STEP + SIGN_PAIRS * (2 * SIGN_MAX_STEP + 1), /* [layer][state] */
    SIGNS_HOLE = SIGNS_LAYER + SIGN_LAYERS * SIGN_LAYER_STATES,      /* [column][layer] */
    SIGNS_OPENING = SIGNS_HOLE + SIGN_COLUMNS * (SIGN_LAYERS - 1), /* [pair][which has the hole] */
    SIGN_COUNT = SIGNS_OPENING + SIGN_PAIRS * 2,
};

enum { MAX_SIGNS = 1 + SIGN_LAYERS + SIGN_COLUMNS * SIGN_LAYERS + 2 * SIGN_PAIRS + 1 };

/* The list ends with SIGN_COUNT. Given a count instead, GCC merges the rounds of the network's
 * loop over it, and then fails to vectorise them. */
typedef struct {
    uint16_t at[MAX_SIGNS];
} NetworkInputs;

void network_inputs_read(NetworkInputs *inputs, const Stack *stack);
