#include "well/bot/evaluation/network.h"

int network_cost(const Network *network, const Bitboard *stack)
{
    NetworkInputs inputs;
    network_inputs_read(&inputs, stack);

    const int16_t *weights = network->weights;
    int16_t hidden1[NETWORK_HIDDEN1] = {0};
    for (const uint16_t *input = inputs.at; *input != NETWORK_INPUTS; input++) {
        const int16_t *row = &weights[WEIGHTS_HIDDEN1 + *input * NETWORK_HIDDEN1];
        for (int i = 0; i < NETWORK_HIDDEN1; i++) hidden1[i] = (int16_t)(hidden1[i] + row[i]);
    }
    for (int i = 0; i < NETWORK_HIDDEN1; i++)
        hidden1[i] = (int16_t)int_clamp(hidden1[i], 0, NETWORK_MAX_SIGNAL);

    int cost = weights[WEIGHTS_ROOM] * bitboard_room(stack) * NETWORK_ONE;
    for (int j = 0; j < NETWORK_HIDDEN2; j++) {
        const int16_t *row = &weights[WEIGHTS_HIDDEN2 + j * NETWORK_HIDDEN1];
        int sum = weights[WEIGHTS_BIAS2 + j] * NETWORK_ONE;
        for (int i = 0; i < NETWORK_HIDDEN1; i++) sum += hidden1[i] * row[i];
        cost += weights[WEIGHTS_OUT + j] * int_clamp(sum / NETWORK_ONE, 0, NETWORK_MAX_SIGNAL);
    }
    return cost;
}
