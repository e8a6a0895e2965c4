#include "chance.h"
#include "check.h"
#include "view/well/forecast.h"

static const Cell WELL = {3, 12, 4};

static bool is_covered(const Grid *grid, Cell cell)
{
    if (grid_filled(grid, cell)) return false;
    while (++cell.y < GRID_LAYERS)
        if (grid_filled(grid, cell)) return true;
    return false;
}

/* Columns of uneven height, most of them alike, with a hole here and there. */
static Game cluttered(uint64_t seed)
{
    Rng rng = {seed};
    Game game = chance_game(WELL, seed);
    for (int x = 0; x < WELL.x; x++)
        for (int z = 0; z < WELL.z; z++)
            for (int y = rng_below(&rng, 5) ? 3 : rng_below(&rng, 4) - 1; y >= 0; y--)
                if (rng_below(&rng, 25)) game_fill(&game, (Cell){x, y, z}, NULL);
    for (int i = 0; i < 8; i++) game_apply(&game, chance_step(&rng), NULL);
    return game;
}

/* Returns the cells that it buries. */
static int check_cells(const Game *before, const Game *after, const Forecast *forecast)
{
    int buried = 0;
    for (int y = 0, fallen = 0; y < WELL.y; y++) {
        bool cleared = forecast->clears >> y & 1;
        fallen += cleared;
        for (int i = 0; i < WELL.x * WELL.z; i++) {
            Cell cell = {i % WELL.x, y, i / WELL.x};
            Cell later = {cell.x, y - fallen, cell.z};
            bool hole = is_covered(&before->grid, cell);
            bool filled = grid_filled(&before->grid, cell) || cells_contain(&forecast->ghost, cell);
            assert_int_equal(grid_filled(&forecast->holes, cell), hole);
            assert_int_equal(filled, cleared || grid_filled(&after->grid, later));
            assert_int_equal(grid_filled(&forecast->buried, cell),
                             !cleared && !hole && is_covered(&after->grid, later));
            buried += grid_filled(&forecast->buried, cell);
        }
    }
    return buried;
}

TEST(it_foretells_what_playing_the_drop_does)
{
    int both = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        Game before = cluttered(seed);
        Game after = before;
        Forecast forecast = forecast_drop(&before);
        game_apply(&after, COMMAND_DROP, NULL);
        assert_int_equal(layer_mask_count(forecast.clears), after.scoring.layers);
        both += check_cells(&before, &after, &forecast) > 0 && forecast.clears;
    }
    assert_true(both > 50); /* the hard case: a drop that clears and buries at once */
}

/* Columns that end near the rim. Some games have rubble on its way, and some are won by a clear. */
static Game nearly_lost(uint64_t seed)
{
    Rng rng = {seed};
    Rules rules = chance_game((Cell){3, 6, 3}, seed).rules;
    rules.rubble = (RubbleRules){.most_at_once = 2, .warning_ticks = 2};
    if (seed % 3 == 0) rules.goal = (Goal){GOAL_LAYERS, 1};
    Game game;
    game_init(&game, &rules, seed);
    for (int i = 0; i < 9; i++)
        for (int y = rng_below(&rng, 4) ? 5 : rng_below(&rng, 6); y >= 0; y--)
            if (y > 3 || i != y) game_fill(&game, (Cell){i % 3, y - (int)(seed % 2), i / 3}, NULL);
    if (rng_below(&rng, 3) == 0)
        game_receive_rubble(&game, 1 + rng_below(&rng, 3), game.tick, NULL);
    for (int ticks = rng_below(&rng, 4); ticks > 0; ticks--) game_tick(&game, NULL);
    for (int i = 0; i < 8; i++) game_apply(&game, chance_step(&rng), NULL);
    return game;
}

TEST(a_drop_is_fatal_exactly_when_playing_it_loses)
{
    int saved_by_a_clear = 0;
    int saved_by_a_win = 0;
    int lost_despite_a_clear = 0;
    int lost_to_rubble = 0;
    for (uint64_t seed = 0; seed < 20000; seed++) {
        Game game = nearly_lost(seed);
        Forecast forecast = forecast_drop(&game);
        assert_true(game_apply(&game, COMMAND_DROP, NULL));
        for (int i = 0; i < TICKS_PER_SECOND; i++) game_tick(&game, NULL);
        bool lost = game_is_over(&game) && !game.won;
        assert_int_equal(forecast.fatal, lost);

        bool sticks_out = cells_box(&forecast.ghost).max.y >= game.rules.well.y;
        saved_by_a_clear += sticks_out && game_has_piece(&game);
        saved_by_a_win += game.won && grid_stack_height(&game.grid) > game.rules.well.y;
        lost_despite_a_clear += lost && forecast.clears;
        lost_to_rubble += lost && !sticks_out;
    }
    assert_true(saved_by_a_clear > 20 && saved_by_a_win > 20);
    assert_true(lost_despite_a_clear > 20 && lost_to_rubble > 20);
}

TEST(a_drop_blocks_the_next_piece_exactly_when_that_would_lose_untouched_without_falling)
{
    int blocked = 0;
    for (uint64_t seed = 0; seed < 20000; seed++) {
        Game game = nearly_lost(seed);
        game.scoring.level = 1;
        Forecast forecast = forecast_drop(&game);
        assert_true(game_apply(&game, COMMAND_DROP, NULL));
        game_settle(&game);
        bool rests = game_seat(&game)->phase == PHASE_GROUNDED;
        for (int pieces = game.scoring.pieces; rests && game.scoring.pieces == pieces;)
            game_tick(&game, NULL);
        game_settle(&game);
        assert_int_equal(forecast.blocks_next, rests && game_is_over(&game) && !game.won);
        blocked += forecast.blocks_next;
    }
    assert_true(blocked > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_foretells_what_playing_the_drop_does),
        cmocka_unit_test(a_drop_is_fatal_exactly_when_playing_it_loses),
        cmocka_unit_test(
            a_drop_blocks_the_next_piece_exactly_when_that_would_lose_untouched_without_falling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
