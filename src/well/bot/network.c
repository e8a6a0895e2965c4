#include "well/bot/network.h"

int network_cost(const Network *network, const Stack *stack)
{
    NetworkInputs inputs;
    network_inputs_read(&inputs, stack);

    const int16_t *weights = network->weights;
    int16_t wide[NETWORK_WIDTH] = {0};
    for (const uint16_t *sign = inputs.at; *sign != SIGN_COUNT; sign++) {
        const int16_t *row = &weights[WEIGHTS_SIGNS + *sign * NETWORK_WIDTH];
        for (int i = 0; i < NETWORK_WIDTH; i++) wide[i] = (int16_t)(wide[i] + row[i]);
    }
    for (int i = 0; i < NETWORK_WIDTH; i++)
        wide[i] = (int16_t)int_clamp(wide[i], 0, NETWORK_MAX_SIGNAL);

    int cost = weights[WEIGHTS_ROOM] * stack_room(stack) * NETWORK_ONE;
    for (int j = 0; j < NETWORK_WAIST; j++) {
        const int16_t *row = &weights[WEIGHTS_WAIST + j * NETWORK_WIDTH];
        int sum = weights[WEIGHTS_WAIST_BIAS + j] * NETWORK_ONE;
        for (int i = 0; i < NETWORK_WIDTH; i++) sum += wide[i] * row[i];
        cost += weights[WEIGHTS_OUT + j] * int_clamp(sum / NETWORK_ONE, 0, NETWORK_MAX_SIGNAL);
    }
    return cost;
}
