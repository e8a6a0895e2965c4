/* The systems that only a shared well needs: how its pieces move together. */
#include "well/systems.h"

static void carry(Game *game, int seat, int rise, Events *events)
{
    int active = game->active;
    game->active = seat;
    piece_shift(&active_seat(game)->piece, (Cell){0, rise, 0});
    emit(game, events, (Event){.kind = EVENT_CARRIED});
    game->active = active;
}

static bool is_other_piece(const Game *game, int seat)
{
    return seat != game->active && seat_has_piece(&game->seats[seat]);
}

static void carry_with_stack(Game *game, int seat, int rise, Events *events)
{
    game->seats[seat].lock.lowest += rise;
    if (rise) carry(game, seat, rise, events);
}

/* A full layer has no room for a falling piece, so each is wholly above it or wholly below. */
void system_carry_down(Game *game, LayerMask cleared, Events *events)
{
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (!is_other_piece(game, seat)) continue;
        LayerMask below = ((LayerMask)1 << piece_layer(&game->seats[seat].piece)) - 1;
        carry_with_stack(game, seat, -layer_mask_count(cleared & below), events);
    }
}

void system_carry_up(Game *game, int layers, Events *events)
{
    for (int seat = 0; seat < game_seat_count(game); seat++)
        if (is_other_piece(game, seat)) carry_with_stack(game, seat, layers, events);
}

bool system_has_headroom(const Game *game)
{
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (!is_other_piece(game, seat)) continue;
        Cells cells = piece_cells(&game->seats[seat].piece);
        if (cells_box(&cells).max.y + 1 >= LID_LAYER) return false;
    }
    return true;
}

/* The other pieces that any of those pieces lies on. */
static SeatSet pieces_under(const Game *game, SeatSet upper)
{
    SeatSet under = 0;
    for (int pair = 0; pair < MAX_SEATS * MAX_SEATS; pair++) {
        int top = pair / MAX_SEATS;
        int bottom = pair % MAX_SEATS;
        if (top == bottom || !seat_set_has(upper, top) || !seat_has_piece(&game->seats[bottom]))
            continue;
        Cells above = piece_cells(&game->seats[top].piece);
        Cells below = piece_cells(&game->seats[bottom].piece);
        for (int i = 0; i < above.count; i++)
            under |= cells_contain(&below, cell_add(above.at[i], CELL_DOWN)) << bottom;
    }
    return under;
}

/* The piece and all that holds it up, if that in turn lies on the piece. Otherwise none. */
static SeatSet find_knot(const Game *game)
{
    SeatSet under = pieces_under(game, 1 << game->active);
    for (int depth = 1; depth < MAX_SEATS && under; depth++) under |= pieces_under(game, under);
    return seat_set_has(under, game->active) ? under : 0;
}

int system_lower_knot(Game *game, int most, Events *events)
{
    SeatSet knot = game_is_shared(game) ? find_knot(game) : 0;
    if (!knot) return 0;
    Grid rest = game->grid;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Cells cells = piece_cells(&game->seats[seat].piece);
        if (is_other_piece(game, seat) && !seat_set_has(knot, seat)) grid_place(&rest, &cells);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Cells cells = piece_cells(&game->seats[seat].piece);
        if (seat_set_has(knot, seat)) most = int_min(most, grid_drop_distance(&rest, &cells));
    }
    for (int seat = 0; seat < MAX_SEATS && most; seat++) {
        if (!seat_set_has(knot, seat)) continue;
        game->seats[seat].kick = NO_KICK;
        game->seats[seat].fall = 0;
        carry(game, seat, -most, events);
    }
    return most;
}

void system_reward_drop(Game *game, Events *events)
{
    if (!game_is_shared(game)) return;
    Cells cells = piece_cells(&game_seat(game)->piece);
    Grid buried = grid_buried(&game->grid, &cells);
    SeatSet before = teamwork_waiting(&game->teamwork, &game->rules, game->tick);
    int partners = teamwork_drop(&game->teamwork, &game->rules, game->tick, game->active,
                                 game_taken_seats(game), grid_count_cubes(&buried) > 0);
    if (!partners) return;
    int points = game->rules.team.drop_award * partners * int_max(game->scoring.level, 1);
    game->scoring.score += points;
    emit(game, events,
         (Event){EVENT_IN_STEP, .together = before | 1 << game->active, .clear.points = points});
}
