/* Starts a game, and runs its systems in order for each command and each tick. */
#include "well/systems.h"

static void waves_system(Game *game, Events *events)
{
    int layers = rubble_overtime(&game->rubble, &game->rules.rubble, game->tick) +
                 rubble_tide(&game->rubble, &game->rules.rubble, game->tick);
    if (layers) emit(game, events, (Event){.kind = EVENT_RUBBLE_COMING, .rubble = layers});
}

/* At most one piece locks or appears in a tick, and any other waits for the next. The seat that
 * goes first is drawn afresh for each tick, so that none is favoured. */
static void seats_system(Game *game, Events *events)
{
    int active = game->active;
    int first = rng_below(&(Rng){(uint64_t)game->tick}, 2 * MAX_SEATS);
    int step = first < MAX_SEATS ? 1 : MAX_SEATS - 1;
    bool changed = false;
    for (int i = 0; i < MAX_SEATS && !game_is_over(game); i++) {
        game->active = (first + i * step) % MAX_SEATS;
        changed |= system_piece(game, !changed, events);
    }
    game->active = active;
}

void game_init(Game *game, const Rules *rules, uint64_t seed)
{
    assert(!rules_problem(rules));
    *game = (Game){
        .rules = *rules,
        .grid = cell_bitmap_grid(&rules->scenario.cubes, rules->well),
        .scoring = {.level = rules->start_level},
        .climber = {.pose = climber_pose(rules->scenario.climber, FIRST_FACING)},
        .flag = rules->scenario.flag,
    };
    game->rubble = rubble_new(rules, seed, &game->grid, &game->paint);
    for (int seat = 0; seat < game_seat_count(game); seat++)
        game->seats[seat] = (Seat){.taken = seat < int_max(rules->team.players, 1),
                                   .phase = PHASE_WAITING,
                                   .dealer = dealer_new(rules, seed, seat),
                                   .hold = {.shape = SHAPE_NONE},
                                   .piece.pose.orientation = ORIENTATION_IDENTITY};
    for (; game->active < int_max(rules->team.players, 1); game->active++)
        system_spawn_next_or_end(game, NULL);
    game->active = 0;
}

bool game_apply(Game *game, Command command, Events *events)
{
    assert(command < COMMAND_COUNT);
    begin(events);
    if (command_is_for_climber(command) || game->climber.steered)
        return system_command_climber(game, command, events);
    return system_command_piece(game, command, events);
}

void game_tick(Game *game, Events *events)
{
    begin(events);
    if (game_is_over(game)) return;
    game->tick++;
    waves_system(game, events);
    if (game_is_shared(game))
        seats_system(game, events);
    else
        system_piece(game, true, events);
    system_climber(game, events);
    /* Checking a target is slow, and only a new cube can complete it. */
    if (!game_has_target(game)) system_goal(game, events);
}

void game_settle(Game *game)
{
    while (game_is_busy(game)) game_tick(game, NULL);
}
