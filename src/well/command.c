#include "well/command.h"

#include <assert.h>

const char *const COMMAND_NAMES[COMMAND_COUNT] = {
    "move +x", "move -x", "move +z", "move -z", "turn +x",     "turn -x",     "turn +y",
    "turn -y", "turn +z", "turn -z", "down",    "drop",        "hold",        "switch",
    "walk +x", "walk -x", "walk +z", "walk -z", "half-turn x", "half-turn y", "half-turn z",
};

static const Cell VECTORS[COMMAND_COUNT] = {
    [COMMAND_MOVE_POS_X] = {1, 0, 0},  [COMMAND_MOVE_NEG_X] = {-1, 0, 0},
    [COMMAND_MOVE_POS_Z] = {0, 0, 1},  [COMMAND_MOVE_NEG_Z] = {0, 0, -1},
    [COMMAND_TURN_POS_X] = {1, 0, 0},  [COMMAND_TURN_NEG_X] = {-1, 0, 0},
    [COMMAND_TURN_POS_Y] = {0, 1, 0},  [COMMAND_TURN_NEG_Y] = {0, -1, 0},
    [COMMAND_TURN_POS_Z] = {0, 0, 1},  [COMMAND_TURN_NEG_Z] = {0, 0, -1},
    [COMMAND_DOWN] = {0, -1, 0},       [COMMAND_DROP] = {0, -1, 0},
    [COMMAND_WALK_POS_X] = {1, 0, 0},  [COMMAND_WALK_NEG_X] = {-1, 0, 0},
    [COMMAND_WALK_POS_Z] = {0, 0, 1},  [COMMAND_WALK_NEG_Z] = {0, 0, -1},
    [COMMAND_HALF_TURN_X] = {1, 0, 0}, [COMMAND_HALF_TURN_Y] = {0, 1, 0},
    [COMMAND_HALF_TURN_Z] = {0, 0, 1},
};

Cell command_vector(Command command)
{
    return VECTORS[command];
}

static Command find(Command first, Command last, Cell vector)
{
    Command command = first;
    while (command < last && !cell_equal(VECTORS[command], vector)) command++;
    assert(cell_equal(VECTORS[command], vector));
    return command;
}

Command command_move(Cell step)
{
    return find(COMMAND_MOVE_POS_X, COMMAND_MOVE_NEG_Z, step);
}

Command command_walk(Cell step)
{
    return find(COMMAND_WALK_POS_X, COMMAND_WALK_NEG_Z, step);
}

Command command_turn(Cell axis)
{
    return find(COMMAND_TURN_POS_X, COMMAND_TURN_NEG_Z, axis);
}

Command command_half_turn(Cell axis)
{
    return axis.x ? COMMAND_HALF_TURN_X : axis.y ? COMMAND_HALF_TURN_Y : COMMAND_HALF_TURN_Z;
}

Orientation command_turned(Command turn, const Orientation *orientation)
{
    Orientation turned = orientation_turned(orientation, VECTORS[turn]);
    return command_is_half_turn(turn) ? orientation_turned(&turned, VECTORS[turn]) : turned;
}
