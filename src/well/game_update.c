/* Starts a game, and runs its systems in order for each command and each tick. */
#include "well/systems.h"

static void waves_system(Game *game, Events *events)
{
    int layers = rubble_overtime(&game->rubble, &game->rules.rubble, game->tick) +
                 rubble_tide(&game->rubble, &game->rules.rubble, game->tick);
    if (layers) emit(game, events, (Event){.kind = EVENT_RUBBLE_COMING, .rubble = layers});
}

void game_init(Game *game, const Rules *rules, uint64_t seed)
{
    assert(!rules_problem(rules));
    *game = (Game){
        .rules = *rules,
        .grid = cell_bitmap_grid(&rules->scenario.cubes, rules->well),
        .dealer = dealer_new(rules, seed),
        .hold = {.shape = SHAPE_NONE},
        .scoring = {.level = rules->start_level},
        .climber = {.pose = climber_pose(rules->scenario.climber, FIRST_FACING)},
        .flag = rules->scenario.flag,
    };
    game->rubble = rubble_new(rules, seed, &game->grid, &game->paint);
    system_spawn_next_or_end(game, NULL);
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
    if (game->phase == PHASE_OVER) return;
    game->tick++;
    waves_system(game, events);
    system_piece(game, events);
    system_climber(game, events);
    /* Checking a target is slow, and only a new cube can complete it. */
    if (!game_has_target(game)) system_goal(game, events);
}

void game_settle(Game *game)
{
    while (game_is_busy(game)) game_tick(game, NULL);
}
