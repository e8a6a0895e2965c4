/* One player's steering: turns an action, as seen on the screen, into a command in the world. */
#pragma once

#include "input/handling.h"
#include "input/intent.h"
#include "well/game.h"

/* {0} is a camera that looks along -z. */
typedef struct {
    int heading;                       /* the camera's side, in quarter turns about +y */
    int began[ACTION_MOVE_NEARER + 1]; /* the heading when each move was last pressed */
    bool below;                        /* the camera looks up, so "away" is down the screen */
    bool began_below[ACTION_MOVE_NEARER + 1];
    int64_t no_drop_until;
    bool flat; /* the well has only a front and a back, and a spin turns the piece on the screen */
} Steering;

/* Updates the heading from the camera's angles, in radians. Near a diagonal, or near the
 * horizontal, it keeps the old result, so that the controls do not flicker between two. */
void steering_follow(Steering *steering, float yaw, float pitch);

/* Its x axis points to the player's right, and its z axis toward the player. */
Orientation steering_screen_frame(const Steering *steering);

/* The command that pressing an action would give now. The action must be an action_is_command. */
Command steering_command(const Steering *steering, TurnScheme scheme, const Game *game,
                         Action action);

/* The command for a move or a quarter turn relative to the screen. It needs no game. */
Command steering_screen_command(const Steering *steering, Action action);

/* The action that gives the command, or ACTION_NONE. */
Action steering_action(const Steering *steering, TurnScheme scheme, const Game *game,
                       Command command);

/* The command for an intent. Returns false for one that must not reach the game: a hard drop just
 * after the piece locked by itself, or a repeat that would only be refused. */
bool steering_take(Steering *steering, TurnScheme scheme, const Game *game, const Intent *intent,
                   Command *command);

/* Call it when a piece locks without a hard drop, so that a late drop misses the next piece. */
void steering_note_self_lock(Steering *steering, int64_t now);
