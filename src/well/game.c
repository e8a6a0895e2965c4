/* Questions about a game. What changes it is in the game_*.c files: see systems.h. */
#include "well/game.h"

const char *const PHASE_NAMES[PHASE_COUNT] = {"falling", "grounded", "clearing",
                                              "over",    "walking",  "waiting"};
const char *const GRAVITY_NAMES[GRAVITY_COUNT] = {"usual", "slower", "slowest", "faster"};

SeatSet game_taken_seats(const Game *game)
{
    SeatSet taken = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) taken |= game->seats[seat].taken << seat;
    return taken;
}

int game_cell_time(const Game *game)
{
    enum { SLOWEST_MICROS = 6000000, LEVELS_ON = 5 };
    const int *micros = game->rules.fall_micros;
    int level = game->scoring.level;
    switch (game_seat(game)->gravity) {
    case GRAVITY_SLOWER: return int_min(2 * micros[level], SLOWEST_MICROS) * TICKS_PER_SECOND;
    case GRAVITY_SLOWEST: return SLOWEST_MICROS * TICKS_PER_SECOND;
    case GRAVITY_FASTER: return micros[int_min(level + LEVELS_ON, MAX_LEVEL)] * TICKS_PER_SECOND;
    default: return micros[level] * TICKS_PER_SECOND;
    }
}

bool game_is_roped(const Game *game)
{
    int rope = game->rules.team.rope;
    for (const Seat *other = game->seats; rope && other < game->seats + MAX_SEATS; other++)
        if (other->taken && game_seat(game)->pieces - other->pieces >= rope) return true;
    return false;
}

Cells game_actors(const Game *game)
{
    if (!game_has_climber(game)) return (Cells){0};
    return (Cells){2, {climber_cell(&game->climber), game->flag}};
}

Grid game_ground(const Game *game)
{
    Grid ground = game->grid;
    Cells actors = game_actors(game);
    grid_place(&ground, &actors);
    return ground;
}

Grid game_obstacles(const Game *game)
{
    if (!game_is_shared(game)) return game_ground(game);
    Grid obstacles = game->grid;
    for (const Seat *other = game->seats; other < game->seats + MAX_SEATS; other++) {
        if (other == game_seat(game) || !seat_has_piece(other)) continue;
        Cells cells = piece_cells(&other->piece);
        grid_place(&obstacles, &cells);
    }
    for (int z = 0; z < obstacles.size.z; z++)
        obstacles.rows[LID_LAYER][z] = (uint16_t)((1U << obstacles.size.x) - 1);
    return obstacles;
}

Cells game_ghost_of(const Game *game, int seat)
{
    Grid ground = game_ground(game);
    return piece_ghost(&game->seats[seat].piece, &ground);
}

Cells game_ghost(const Game *game)
{
    return game_ghost_of(game, game->active);
}

bool game_drop_is_blocked(const Game *game)
{
    if (!game_is_shared(game)) return false;
    Grid obstacles = game_obstacles(game);
    Cells cells = piece_cells(&game_seat(game)->piece);
    return grid_drop_distance(&obstacles, &cells) < grid_drop_distance(&game->grid, &cells);
}

bool game_may_drop(const Game *game)
{
    if (!game_has_climber(game)) return true;
    Cells actors = game_actors(game);
    Cells ghost = game_ghost(game);
    return !cubes_rest_on_actors(&actors, &ghost);
}

bool game_piece_below_rim(const Game *game)
{
    return piece_layer(&game_seat(game)->piece) < game->rules.well.y;
}

Piece game_piece_after_switch(const Game *game)
{
    const Piece *piece = &game_seat(game)->piece;
    return game_piece_below_rim(game) ? piece_spawn(piece->shape, game->rules.well) : *piece;
}
