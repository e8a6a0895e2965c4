/* Hint and Fit. */
#include "check.h"
#include "well/bot/help/advice.h"
#include "well/bot/navigator.h"
#include "wells.h"

#include <stdlib.h>

static int make_hint(void **state)
{
    *state = hint_new();
    return *state == NULL;
}

static int free_hint(void **state)
{
    free(*state);
    return 0;
}

static Advice wait_for(Hint *hint, const Game *game)
{
    Advice advice = {0};
    for (int frame = 0; frame < 60 && advice.state == HINT_NONE; frame++)
        advice = hint_advise(hint, game);
    return advice;
}

static Path follow(Hint *hint, Game *game, const Cells *cells)
{
    Path path = {0};
    for (int locked = game->scoring.pieces; game->scoring.pieces == locked;) {
        Advice advice = wait_for(hint, game);
        assert_int_equal(advice.state, HINT_READY);
        assert_true(cells_equal(&advice.cells, cells));
        assert_true(game_apply(game, advice.next, NULL));
        path.at[path.count++] = advice.next;
    }
    return path;
}

TEST(following_hints_plays_a_good_game_with_hold)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    Game game;
    game_init(&game, &rules, 3);
    int holds = 0;
    while (game.scoring.pieces < 100) {
        Game before = game;
        Advice advice = wait_for(*state, &game);
        Path path = follow(*state, &game, &advice.cells);
        assert_path_locks(before, &path, &advice.cells);
        holds += path.at[0] == COMMAND_HOLD;
        for (; game_seat(&game)->phase == PHASE_CLEARING; game_tick(&game, NULL))
            assert_int_equal(hint_advise(*state, &game).state, HINT_NONE);
    }
    assert_true(holds > 0);
    assert_true(game.scoring.layers >= 13);
}

TEST(a_hint_keeps_its_cells_and_leads_there_from_wherever_the_piece_strays)
{
    Rng rng = {2};
    int lost = 0;
    for (int i = 0; i < 200; i++) {
        Rules rules = untimed_rules(4, 4, 6, SET_EXTENDED);
        rules.hold = false;
        Game game = cluttered_game(&rules, &rng);
        hint_forget(*state);
        Cells cells = wait_for(*state, &game).cells;
        for (int step = 0; step < 20; step++)
            game_apply(&game, (Command)int_min(rng_below(&rng, 16), COMMAND_DOWN), NULL);

        Placements placements = placements_of(&game);
        int index = placements_index(&placements, &cells);
        if (index < 0) {
            lost++;
            assert_int_equal(wait_for(*state, &game).state, HINT_OUT_OF_REACH);
            hint_forget(*state);
            assert_int_equal(wait_for(*state, &game).state, HINT_READY);
        } else {
            Path shortest;
            placements_path(&placements, index, &shortest);
            assert_int_equal(follow(*state, &game, &cells).count, shortest.count);
        }
        placements_free(&placements);
    }
    assert_in_range(lost, 1, 150);
}

static bool is_under_a_cube(const Grid *grid, const Cells *cells)
{
    for (int i = 0; i < cells->count; i++)
        for (Cell cell = cells->at[i]; cell.y < grid->size.y; cell.y++)
            if (grid_filled(grid, cell)) return true;
    return false;
}

/* In the narrow well the bot tucks about one piece in four. */
TEST(following_hints_survives_with_a_tenth_of_the_bots_tucks)
{
    enum { PIECES = 400 };
    Rules rules = rules_preset(PRESET_NARROW);
    Navigator *bot = navigator_new(SKILL_BEST, 1);
    Game bots;
    game_init(&bots, &rules, 1);
    Game hinted = bots;
    int bot_tucks = 0;
    int hint_tucks = 0;
    for (int piece = 0; piece < PIECES; piece++) {
        Grid before = bots.grid;
        navigator_play_piece(bot, &bots);
        bot_tucks += is_under_a_cube(&before, &bot->target);

        Cells cells = wait_for(*state, &hinted).cells;
        hint_tucks += is_under_a_cube(&hinted.grid, &cells);
        follow(*state, &hinted, &cells);
        while (game_seat(&hinted)->phase == PHASE_CLEARING) game_tick(&hinted, NULL);
    }
    assert_true(bot_tucks > PIECES / 8);
    assert_true(hint_tucks <= bot_tucks / 10);
    free(bot);
}

TEST(a_hint_still_tucks_to_fill_a_cave)
{
    Rules rules = untimed_rules(4, 4, 8, SET_TETRA);
    rules.hold = false;
    rules.preview = 0;
    Game game = game_with(&rules, "O");
    fill_box(&game, (Cell){0, 0, 0}, (Cell){3, 0, 1});
    fill_box(&game, (Cell){0, 1, 0}, (Cell){1, 1, 3});
    Cells cells = wait_for(*state, &game).cells;
    assert_true(is_under_a_cube(&game.grid, &cells));
}

/* Returns where the piece would then land. */
static Cells press(Fit *fit, Game *game)
{
    Path path;
    assert_true(fit_press(fit, game, &path));
    for (int i = 0; i < path.count; i++) {
        assert_true(command_is_move(path.at[i]) || command_is_turn(path.at[i]));
        assert_true(game_apply(game, path.at[i], NULL));
    }
    assert_int_equal(game->scoring.pieces, 0);
    return piece_ghost(&game_seat(game)->piece, &game->grid);
}

TEST(fit_turns_the_piece_into_the_gap_beside_it)
{
    Rules rules = untimed_rules(5, 5, 12, SET_TETRA);
    Game game = game_with(&rules, "T");
    const Cells gap = {4, {{3, 0, 1}, {3, 0, 2}, {3, 0, 3}, {2, 0, 2}}};
    for (int i = 0; i < 25; i++)
        if (!cells_contain(&gap, (Cell){i % 5, 0, i / 5}))
            game_fill(&game, (Cell){i % 5, 0, i / 5}, NULL);
    Cells ghost = press(&(Fit){0}, &game);
    assert_true(cells_equal(&ghost, &gap));
}

TEST(fit_cycles_through_distinct_landings_round_one_anchor_while_the_piece_falls)
{
    Rules rules = untimed_rules(9, 9, 24, SET_TETRA);
    Game game = game_with(&rules, "L");
    Cell anchor = game_seat(&game)->piece.pose.pivot;
    Fit fit = {0};
    Cells seen[FIT_CHOICES];
    for (int i = 0; i < FIT_CHOICES; i++) {
        seen[i] = press(&fit, &game);
        for (int j = 0; j < i; j++) assert_false(cells_equal(&seen[i], &seen[j]));
        Cell gap = cell_sub(game_seat(&game)->piece.pose.pivot, anchor);
        assert_true(abs(gap.x) <= 2 && abs(gap.z) <= 2);
        game_apply(&game, COMMAND_DOWN, NULL);
    }
    for (int i = 0; i < FIT_CHOICES; i++) {
        Cells again = press(&fit, &game);
        assert_true(cells_equal(&again, &seen[i]));
    }
}

TEST(fit_starts_afresh_once_the_player_moves_the_piece)
{
    Rules rules = untimed_rules(9, 9, 12, SET_TETRA);
    Game game = game_with(&rules, "S");
    Fit fit = {0};
    press(&fit, &game);
    press(&fit, &game);
    game_apply(&game, COMMAND_MOVE_POS_X, NULL);
    Game copy = game;
    Cells with_history = press(&fit, &game);
    Cells fresh = press(&(Fit){0}, &copy);
    assert_true(cells_equal(&with_history, &fresh));
}

TEST(fit_never_locks_the_piece)
{
    Rng rng = {6};
    for (int i = 0; i < 100; i++) {
        Rules rules = untimed_rules(3 + i % 3, 4, 5, SET_EXTENDED);
        rules.start_level = 1;
        rules.lock_restarts = i % 4;
        Game game = cluttered_game(&rules, &rng);
        Fit fit = {0};
        for (int presses = 0; presses < 10; presses++) press(&fit, &game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_hints_plays_a_good_game_with_hold),
        cmocka_unit_test(a_hint_keeps_its_cells_and_leads_there_from_wherever_the_piece_strays),
        cmocka_unit_test(following_hints_survives_with_a_tenth_of_the_bots_tucks),
        cmocka_unit_test(a_hint_still_tucks_to_fill_a_cave),
        cmocka_unit_test(fit_turns_the_piece_into_the_gap_beside_it),
        cmocka_unit_test(
            fit_cycles_through_distinct_landings_round_one_anchor_while_the_piece_falls),
        cmocka_unit_test(fit_starts_afresh_once_the_player_moves_the_piece),
        cmocka_unit_test(fit_never_locks_the_piece),
    };
    return cmocka_run_group_tests(tests, make_hint, free_hint);
}
