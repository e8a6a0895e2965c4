/* The evaluation for 3x3 wells, where a weighted sum loses too soon: a neural network with two
 * hidden layers.
 *
 * Its inputs describe the top layers of the stack (network_inputs.h), and its output is the
 * logarithm of the risk of losing soon. It uses only integers, so that a seed gives the same game
 * on every platform. */
#pragma once

#include "well/bot/evaluation/network_inputs.h"

enum {
    NETWORK_HIDDEN1 = 32,
    NETWORK_HIDDEN2 = 16,
    NETWORK_ONE = 1024, /* stands for 1.0 */
    /* These two keep the sums within 32 bits. */
    NETWORK_MAX_WEIGHT = 4 * NETWORK_ONE,
    NETWORK_MAX_SIGNAL = 8 * NETWORK_ONE - 1,
};

/* Where each group of weights begins. */
enum {
    WEIGHTS_HIDDEN1 = 0,                                                  /* [input][hidden1] */
    WEIGHTS_HIDDEN2 = WEIGHTS_HIDDEN1 + NETWORK_INPUTS * NETWORK_HIDDEN1, /* [hidden2][hidden1] */
    WEIGHTS_BIAS2 = WEIGHTS_HIDDEN2 + NETWORK_HIDDEN2 * NETWORK_HIDDEN1,
    WEIGHTS_OUT = WEIGHTS_BIAS2 + NETWORK_HIDDEN2,
    WEIGHTS_ROOM = WEIGHTS_OUT + NETWORK_HIDDEN2, /* for each free layer under the rim */
    WEIGHT_COUNT,
};

typedef struct {
    int16_t weights[WEIGHT_COUNT];
} Network;

/* Written by the tuner: for pieces of up to four cubes, and for those of up to five. */
extern const Network NETWORK_BASIC, NETWORK_EXTENDED;

/* In units of 1 / NETWORK_ONE^2. The stack is 3x3 and does not pass the rim. */
int network_cost(const Network *network, const Bitboard *stack);
