#include "input/steering.h"

#include <assert.h>
#include <math.h>

enum { DROP_GUARD_MICROS = 150000 };

static const float QUARTER = 1.57079633F;
static const float KEEP_WITHIN = 0.56F; /* of a quarter turn: five degrees past the diagonal */
static const float BELOW_FROM = 0.14F, BELOW_UNTIL = 0.05F; /* pitch in radians, looking up */

/* A move's step, or a turn's axis, for a player who looks along -z. */
static const Cell ON_SCREEN[ACTION_SPIN_CLOCKWISE + 1] = {
    [ACTION_MOVE_LEFT] = {-1, 0, 0},         [ACTION_MOVE_RIGHT] = {1, 0, 0},
    [ACTION_MOVE_AWAY] = {0, 0, -1},         [ACTION_MOVE_NEARER] = {0, 0, 1},
    [ACTION_TIP_AWAY] = {-1, 0, 0},          [ACTION_TIP_NEARER] = {1, 0, 0},
    [ACTION_TIP_LEFT] = {0, 0, 1},           [ACTION_TIP_RIGHT] = {0, 0, -1},
    [ACTION_SPIN_ANTICLOCKWISE] = {0, 1, 0}, [ACTION_SPIN_CLOCKWISE] = {0, -1, 0},
};

/* The quarter turn that each half turn makes twice. */
static const Action QUARTERS[] = {ACTION_TIP_AWAY, ACTION_TIP_LEFT, ACTION_SPIN_CLOCKWISE};

void steering_follow(Steering *steering, float yaw, float pitch)
{
    steering->below = !steering->flat && pitch < (steering->below ? -BELOW_UNTIL : -BELOW_FROM);
    float quarters = yaw / QUARTER;
    int apart = steering->flat ? 2 : 1;
    if (fabsf(remainderf(quarters - (float)steering->heading, 4)) > KEEP_WITHIN * (float)apart)
        steering->heading = (int)(lroundf(quarters / (float)apart) * apart % 4 + 4) % 4;
}

Orientation steering_screen_frame(const Steering *steering)
{
    Orientation frame = ORIENTATION_IDENTITY;
    for (int i = 0; i < steering->heading; i++) frame = orientation_turned(&frame, CELL_UP);
    return frame;
}

/* The frame in which turn actions are read under a scheme. */
static Orientation steering_turn_frame(const Steering *steering, TurnScheme scheme,
                                       const Game *game)
{
    if (scheme == TURNS_BY_SCREEN) return steering_screen_frame(steering);
    if (scheme == TURNS_BY_PIECE && game_has_piece(game))
        return game_seat(game)->piece.pose.orientation;

    /* During a clear, the next piece has the turns that are buffered for it. */
    Orientation frame = ORIENTATION_IDENTITY;
    for (int i = 0; scheme == TURNS_BY_PIECE && i < game_seat(game)->clearing.turn_count; i++)
        frame = command_turned(game_seat(game)->clearing.turns[i], &frame);
    return frame;
}

/* From below, up the screen is toward the player, and a spin looks reversed. */
static Cell as_seen(const Steering *steering, Action action)
{
    bool reversed = action == ACTION_MOVE_AWAY || action == ACTION_MOVE_NEARER ||
                    action >= ACTION_SPIN_ANTICLOCKWISE;
    return cell_scale(ON_SCREEN[action], steering->below && reversed ? -1 : 1);
}

Command steering_screen_command(const Steering *steering, Action action)
{
    Orientation frame = steering_screen_frame(steering);
    Cell vector = orientation_apply(&frame, as_seen(steering, action));
    return action_is_move(action) ? command_move(vector) : command_turn(vector);
}

static Command quarter_turn(const Steering *steering, TurnScheme scheme, const Game *game,
                            Action action)
{
    if (steering->flat && action >= ACTION_SPIN_ANTICLOCKWISE)
        action = action == ACTION_SPIN_CLOCKWISE ? ACTION_TIP_RIGHT : ACTION_TIP_LEFT;
    if (steering->flat || scheme == TURNS_BY_SCREEN)
        return steering_screen_command(steering, action);
    Orientation frame = steering_turn_frame(steering, scheme, game);
    return command_turn(orientation_apply(&frame, ON_SCREEN[action]));
}

Command steering_command(const Steering *steering, TurnScheme scheme, const Game *game,
                         Action action)
{
    assert(action_is_command(action));
    bool half = action_is_half_turn(action);
    if (half) action = QUARTERS[action - ACTION_HALF_TIP];
    if (action_is_turn(action)) {
        Command turn = quarter_turn(steering, scheme, game, action);
        return half ? command_half_turn(command_vector(turn)) : turn;
    }
    if (action_is_move(action)) {
        Command move = steering_screen_command(steering, action);
        return game->climber.steered ? command_walk(command_vector(move)) : move;
    }
    return action == ACTION_SOFT_DROP ? COMMAND_DOWN
           : action == ACTION_HOLD    ? COMMAND_HOLD
                                      : COMMAND_DROP;
}

Action steering_action(const Steering *steering, TurnScheme scheme, const Game *game,
                       Command command)
{
    for (int action = ACTION_HOLD; action >= 0; action--) /* backwards, to prefer a spin to a tip */
        if (steering_command(steering, scheme, game, (Action)action) == command)
            return (Action)action;
    return command == COMMAND_SWITCH ? ACTION_SWITCH : ACTION_NONE;
}

/* A repeat is sent only if it would succeed now. So the climber walks on while a button is held,
 * but has no step queued when it is released. */
static bool can_repeat(const Game *game, Command command)
{
    if (command_is_walk(command)) {
        Cell here = climber_cell(&game->climber);
        return !game_is_busy(game) &&
               !cell_equal(climber_step(&game->grid, here, command_vector(command)), here);
    }
    Piece trial = game_seat(game)->piece;
    Grid obstacles = game_obstacles(game);
    return game_has_piece(game) && !game->climber.steered &&
           piece_step(&trial, &obstacles, command);
}

bool steering_take(Steering *steering, TurnScheme scheme, const Game *game, const Intent *intent,
                   Command *command)
{
    Action action = intent->action;
    if (action == ACTION_HARD_DROP && intent->time < steering->no_drop_until) return false;

    Steering as_pressed = *steering;
    if (action_is_move(action)) {
        if (!intent->repeat) steering->began[action] = steering->heading;
        if (!intent->repeat) steering->began_below[action] = steering->below;
        as_pressed.below = steering->began_below[action];
        as_pressed.heading = steering->began[action];
    }
    *command = steering_command(&as_pressed, scheme, game, action);
    return !intent->repeat || can_repeat(game, *command);
}

void steering_note_self_lock(Steering *steering, int64_t now)
{
    steering->no_drop_until = now + DROP_GUARD_MICROS;
}
