/* Input buffering, from one piece into the next, as the player's handling settings allow: moves
 * tapped during a clear, turns that are still held, and repeats. These all become ordinary
 * commands, so the rules and replays know nothing of them. */
#pragma once

#include "input/input.h"
#include "well/game.h"

enum { MAX_EARLY_MOVES = 2 * MAX_SIDE };

/* It starts zeroed. */
typedef struct {
    bool spawned;   /* and the buffered input has not been applied yet */
    uint32_t early; /* a bit for each action pressed during the clear, which the rules have kept */
    int move_count;
    Command moves[MAX_EARLY_MOVES];
} NextPiece;

/* Call with the events of the player's well. */
void next_piece_notice(NextPiece *next, Input *input, Device device, int seat,
                       const Events *events);

/* Call before sending the command for an action. Returns true if it has been kept for later. */
bool next_piece_keep(NextPiece *next, const Game *game, Action action, Command command);

/* Whether the action is being held, and should act on the piece that has spawned. */
bool next_piece_wants(const NextPiece *next, const Input *input, Device device, Action action);
