#include "scene.h"

#include <string.h>

Shape shape_named(const char *name)
{
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (strcmp(shape_name(shape), name) == 0) return shape;
    fail_msg("no shape is called %s", name);
    return SHAPE_NONE;
}

Rules scene_rules(Cell well, int level)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    rules.set = SET_EXTENDED;
    rules.start_level = level;
    return rules;
}

Game scene_game(Cell well, int level, const char *piece)
{
    Rules rules = scene_rules(well, level);
    Game game;
    game_init(&game, &rules, 1);
    assert_true(game_replace_piece(&game, shape_named(piece), NULL));
    return game;
}

void scene_apply(Game *game, Command command, int times)
{
    for (int i = 0; i < times; i++) assert_true(game_apply(game, command, NULL));
}

void scene_tick(Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++) game_tick(game, NULL);
}

void scene_land(Game *game)
{
    while (game_seat(game)->phase == PHASE_FALLING) scene_apply(game, COMMAND_DOWN, 1);
    assert_int_equal(game_seat(game)->phase, PHASE_GROUNDED);
}

void scene_fill_round_ghost(Game *game, int y)
{
    Cells ghost = piece_ghost(&game_seat(game)->piece, &game->grid);
    for (int z = 0; z < game->rules.well.z; z++)
        for (int x = 0; x < game->rules.well.x; x++)
            if (!cells_contain(&ghost, (Cell){x, y, z})) grid_fill(&game->grid, (Cell){x, y, z});
}

Cell scene_cell(Cell well, int n)
{
    return (Cell){n % well.x, n / (well.x * well.z), n / well.x % well.z};
}

int scene_volume(Cell well)
{
    return well.x * well.y * well.z;
}

Grid scene_rubble(Rng *rng, Cell well, int percent)
{
    Grid grid = grid_empty(well);
    for (int n = 0; n < scene_volume(well); n++)
        if (rng_below(rng, 100) < percent) grid_fill(&grid, scene_cell(well, n));
    return grid;
}

Piece scene_piece(Shape shape, int orientation, Cell corner)
{
    Piece piece = piece_spawn(shape, (Cell){MAX_SIDE, MAX_HEIGHT, MAX_SIDE});
    piece.pose.orientation = orientation_from_index(orientation);
    piece_shift(&piece, cell_sub(corner, piece_box(&piece).min));
    return piece;
}

Piece scene_random_piece(Rng *rng, const Grid *grid)
{
    Rules rules = scene_rules(grid->size, 1);
    for (;;) {
        Shape shape = rng_below(rng, SHAPE_COUNT);
        int layers = grid->size.y + 1;
        Cell corner = scene_cell(grid->size, rng_below(rng, grid->size.x * grid->size.z * layers));
        Piece piece = scene_piece(shape, rng_below(rng, ORIENTATION_COUNT), corner);
        Cells cells = piece_cells(&piece);
        if (rules_allow_shape(&rules, shape) && grid_fits(grid, &cells, (Cell){0, 0, 0}))
            return piece;
    }
}

Box piece_box(const Piece *piece)
{
    Cells cells = piece_cells(piece);
    return cells_box(&cells);
}

bool piece_is_at(const Piece *piece, Cells cells)
{
    Cells own = piece_cells(piece);
    return cells_equal(&own, &cells);
}

const Event *events_find(const Events *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++)
        if (events->at[i].kind == kind) return &events->at[i];
    return NULL;
}
