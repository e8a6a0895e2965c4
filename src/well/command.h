/* Commands: everything that a player, a bot or a replay can ask of the game. Directions are in
 * world space, not screen space. */
#pragma once

#include "well/orientation.h"

/* Replays store these numbers, so commands are only ever appended. */
typedef enum {
    COMMAND_MOVE_POS_X,
    COMMAND_MOVE_NEG_X,
    COMMAND_MOVE_POS_Z,
    COMMAND_MOVE_NEG_Z,
    COMMAND_TURN_POS_X,
    COMMAND_TURN_NEG_X,
    COMMAND_TURN_POS_Y,
    COMMAND_TURN_NEG_Y,
    COMMAND_TURN_POS_Z,
    COMMAND_TURN_NEG_Z,
    COMMAND_DOWN,
    COMMAND_DROP,
    COMMAND_HOLD,
    COMMAND_SWITCH, /* between the piece and the climber */
    COMMAND_WALK_POS_X,
    COMMAND_WALK_NEG_X,
    COMMAND_WALK_POS_Z,
    COMMAND_WALK_NEG_Z,
    COMMAND_HALF_TURN_X,
    COMMAND_HALF_TURN_Y,
    COMMAND_HALF_TURN_Z,
    COMMAND_COUNT,
} Command;

/* As the text protocol spells them: "move +x", "turn -y", "drop". */
extern const char *const COMMAND_NAMES[COMMAND_COUNT];

static inline bool command_is_move(Command command)
{
    return command <= COMMAND_MOVE_NEG_Z;
}

static inline bool command_is_quarter_turn(Command command)
{
    return command >= COMMAND_TURN_POS_X && command <= COMMAND_TURN_NEG_Z;
}

static inline bool command_is_half_turn(Command command)
{
    return command >= COMMAND_HALF_TURN_X && command <= COMMAND_HALF_TURN_Z;
}

static inline bool command_is_turn(Command command)
{
    return command_is_quarter_turn(command) || command_is_half_turn(command);
}

static inline bool command_is_walk(Command command)
{
    return command >= COMMAND_WALK_POS_X && command <= COMMAND_WALK_NEG_Z;
}

static inline bool command_is_for_climber(Command command)
{
    return command == COMMAND_SWITCH || command_is_walk(command);
}

/* The direction of a move, a walk or a drop, or the axis of a turn. */
Cell command_vector(Command command);

/* The inverses of command_vector. `step` is a horizontal unit vector, and `axis` any unit axis. */
Command command_move(Cell step);
Command command_walk(Cell step);
Command command_turn(Cell axis);
Command command_half_turn(Cell axis);

/* What a quarter or half turn makes of an orientation. */
Orientation command_turned(Command turn, const Orientation *orientation);
