/* What must hold after every step of any game, checked over seeded random play. */
#include "scene.h"

#include <string.h>

enum { TICK = COMMAND_COUNT };

/* Layers are often full but for the piece's ghost, so that random play does clear. */
static Game random_game(Rng *rng)
{
    Cell well = {.x = 3 + rng_below(rng, 8)};
    well.z = 3 + rng_below(rng, 8);
    well.y = 4 + rng_below(rng, 21);
    Rules rules = scene_rules(well, rng_below(rng, 21));
    do rules.set = (PieceSet)rng_below(rng, SET_COUNT);
    while (PIECE_SETS[rules.set].upright);
    Game game;
    game_init(&game, &rules, rng_next(rng));
    Cell lower = {well.x, rng_below(rng, well.y), well.z};
    game.grid = scene_rubble(rng, lower, rng_below(rng, 2) ? 30 : 97);
    game.grid.size = well;
    return game;
}

static int random_step(Rng *rng)
{
    int step = rng_below(rng, 2 * COMMAND_COUNT);
    if (step == COMMAND_DROP && rng_below(rng, 3)) return COMMAND_DOWN;
    return int_min(step, TICK);
}

static bool take(Game *game, int step, Events *events)
{
    if (step != TICK) return game_apply(game, (Command)step, events);
    game_tick(game, events);
    return true;
}

TEST(cubes_are_conserved_and_never_overlap)
{
    Rng rng = {1};
    int clears = 0, refusals = 0, ends = 0;
    for (int n = 0; n < 300; n++) {
        Game game = random_game(&rng), before;
        int cubes = grid_count_cubes(&game.grid);
        for (int i = 0; i < 1500 && !game_is_over(&game); i++) {
            Events events;
            memcpy(&before, &game, sizeof game);
            if (!take(&game, random_step(&rng), &events)) {
                assert_memory_equal(&game, &before, sizeof game);
                refusals++;
            }
            const Event *locked = events_find(&events, EVENT_LOCKED);
            if (locked) {
                cubes += shape_cells(locked->piece.shape)->count;
                assert_true(piece_grounded(&locked->piece, &before.grid));
                assert_int_equal(grid_full_layers(&game.grid), 0);
            }
            int cleared = game.scoring.layers * game.rules.well.x * game.rules.well.z;
            assert_int_equal(grid_count_cubes(&game.grid), cubes - cleared);
            assert_true(game.scoring.score >= before.scoring.score);
            if (!game_has_piece(&game)) continue;
            Cells cells = piece_cells(&game_seat(&game)->piece);
            assert_true(grid_fits(&game.grid, &cells, (Cell){0, 0, 0}));
            assert_int_equal(game_seat(&game)->phase == PHASE_GROUNDED,
                             piece_grounded(&game_seat(&game)->piece, &game.grid));
        }
        clears += game.scoring.layers > 0;
        ends += game_is_over(&game);
    }
    assert_true(clears > 50 && ends > 50 && refusals > 1000);
}

/* A quarter turn about y that brings the well back to the origin; `unit` 2 for doubled points. */
static Cell turned_point(Cell point, Cell well, int unit)
{
    return (Cell){point.z, point.y, unit * (well.x - 1) - point.x};
}

static Game turned_game(const Game *game)
{
    Game turned = *game;
    Cell well = game->rules.well;
    turned.rules.well = (Cell){well.z, well.y, well.x};
    turned.grid = grid_empty(turned.rules.well);
    for (int n = 0; n < well.x * well.z * GRID_LAYERS; n++)
        if (grid_filled(&game->grid, scene_cell(well, n)))
            grid_fill(&turned.grid, turned_point(scene_cell(well, n), well, 1));
    turned.seats[0].piece.pose =
        (Pose){turned_point(game_seat(game)->piece.pose.pivot, well, 2),
               orientation_turned(&game_seat(game)->piece.pose.orientation, CELL_UP)};
    return turned;
}

static int turned_step(int step)
{
    bool half = command_is_half_turn((Command)step);
    if (step >= COMMAND_DOWN && !half) return step;
    Cell vector = cell_turned(command_vector((Command)step), CELL_UP);
    if (half) return (int)command_half_turn(vector);
    return (int)(command_is_move((Command)step) ? command_move(vector) : command_turn(vector));
}

TEST(a_situation_turned_about_y_plays_out_turned)
{
    Rng rng = {2};
    int kicks = 0;
    for (int n = 0; n < 6000; n++) {
        Game game = random_game(&rng);
        game.seats[0].piece = scene_random_piece(&rng, &game.grid);
        Game twin = turned_game(&game);
        /* Up to the lock: the next piece does not appear turned. */
        while (game.scoring.pieces == 0) {
            int step = random_step(&rng);
            if (step == COMMAND_HOLD) continue;
            Cell pivot = game_seat(&game)->piece.pose.pivot;
            assert_int_equal(take(&game, step, NULL), take(&twin, turned_step(step), NULL));
            assert_int_equal(game.scoring.pieces, twin.scoring.pieces);
            if (game.scoring.pieces) break;
            kicks += command_is_turn((Command)step) &&
                     !cell_equal(pivot, game_seat(&game)->piece.pose.pivot);
            assert_cell_equal(turned_point(game_seat(&game)->piece.pose.pivot, game.rules.well, 2),
                              game_seat(&twin)->piece.pose.pivot);
        }
        Game expected = turned_game(&game);
        assert_memory_equal(&twin.grid, &expected.grid, sizeof twin.grid);
        assert_int_equal(twin.scoring.score, game.scoring.score);
    }
    assert_true(kicks > 5000);
}

TEST(a_hard_drop_locks_where_the_ghost_showed)
{
    Rng rng = {3};
    for (int n = 0; n < 2000; n++) {
        Game game = random_game(&rng);
        game.seats[0].piece = scene_random_piece(&rng, &game.grid);
        Cells ghost = piece_ghost(&game_seat(&game)->piece, &game.grid);
        Piece lowered = game_seat(&game)->piece;
        while (piece_step(&lowered, &game.grid, COMMAND_DOWN)) continue;
        assert_true(piece_is_at(&lowered, ghost));
        Events events;
        assert_true(game_apply(&game, COMMAND_DROP, &events));
        assert_true(piece_is_at(&events_find(&events, EVENT_LOCKED)->piece, ghost));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cubes_are_conserved_and_never_overlap),
        cmocka_unit_test(a_situation_turned_about_y_plays_out_turned),
        cmocka_unit_test(a_hard_drop_locks_where_the_ghost_showed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
