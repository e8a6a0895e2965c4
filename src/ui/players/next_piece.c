#include "ui/players/next_piece.h"

_Static_assert(ACTION_HOLD < 32, "a bit for each command's action");

void next_piece_notice(NextPiece *next, Input *input, Device device, int seat, const Events *events)
{
    const Handling *handling = input_handling(input, device);
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        if (event->seat != seat) continue;
        if (event->kind == EVENT_RESTAGED) *next = (NextPiece){0};
        if (event->kind == EVENT_SPAWNED) next->spawned = true;
        if (event->kind != EVENT_LOCKED && event->kind != EVENT_HELD) continue;
        if (!handling->carry_repeat)
            repeater_stop(&input->repeater, device, ACTION_MOVE_LEFT, ACTION_MOVE_NEARER);
        if (!handling->carry_soft_drop)
            repeater_stop(&input->repeater, device, ACTION_SOFT_DROP, ACTION_SOFT_DROP);
    }
}

bool next_piece_keep(NextPiece *next, const Game *game, Action action, Command command)
{
    if (game_seat(game)->phase != PHASE_CLEARING) return false;
    next->early |= 1U << action;
    if (!command_is_move(command) || next->move_count == MAX_EARLY_MOVES) return false;
    next->moves[next->move_count++] = command;
    return true;
}

bool next_piece_wants(const NextPiece *next, const Input *input, Device device, Action action)
{
    return device >= 0 && input_handling(input, device)->held_turns &&
           !(next->early >> action & 1) && input_is_held(input, device, action);
}
