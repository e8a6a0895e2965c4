/* Seeded numbers and games for the view's tests. */
#pragma once

#include "well/game.h"

static inline float chance_between(Rng *rng, float low, float high)
{
    return low + (high - low) * (float)rng_below(rng, 10001) / 10000;
}

/* A move or a turn. */
static inline Command chance_step(Rng *rng)
{
    Command command = (Command)rng_below(rng, COMMAND_COUNT);
    while (command == COMMAND_DROP || command == COMMAND_HOLD || command == COMMAND_DOWN)
        command = (Command)rng_below(rng, COMMAND_COUNT);
    return command;
}

/* Without gravity. */
static inline Game chance_game(Cell well, uint64_t seed)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    rules.start_level = 0;
    Game game;
    game_init(&game, &rules, seed);
    return game;
}
