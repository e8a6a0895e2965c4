#include "fixtures.h"
#include "plain_search.h"
#include "well/puzzle/bundled.h"
#include "well/puzzle/puzzle_hint.h"

TEST(there_are_twelve_different_puzzles_of_each_kind_in_order)
{
    int counts[PUZZLE_KIND_COUNT] = {0};
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        Puzzle puzzle = bundled_puzzle(i);
        assert_null(rules_problem(&puzzle.rules));
        assert_string_not_equal(puzzle.title, puzzle.name);
        assert_string_not_equal(puzzle.idea, "");
        if (counts[puzzle_kind(&puzzle.rules)]++ == 0)
            assert_int_equal(puzzle.rules.scenario.piece_count, 1);
        for (int j = 0; j < i; j++) {
            Puzzle earlier = bundled_puzzle(j);
            assert_true(puzzle_fingerprint(&earlier.rules) != puzzle_fingerprint(&puzzle.rules));
            assert_true(puzzle_kind(&earlier.rules) <= puzzle_kind(&puzzle.rules));
        }
    }
    for (int kind = 0; kind < PUZZLE_KIND_COUNT; kind++) assert_true(counts[kind] >= 12);
}

TEST(following_the_hint_wins_each_with_all_its_pieces_and_the_game_replays)
{
    PuzzleHint *hint = puzzle_hint_new();
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        Puzzle puzzle = bundled_puzzle(i);
        RecordedGame match;
        match_start_puzzle(&match, puzzle);
        for (int frame = 0; frame < 1000 && !match.game.won; frame++) {
            PuzzleAdvice advice;
            SolverState found = puzzle_hint_advise(hint, &match.game, &advice);
            if (found == SOLVER_SOLVED) assert_true(recorded_apply(&match, advice.next));
            match_settle(&match);
        }
        if (!match.game.won) fail_msg("%s was not won", puzzle.name);
        assert_int_equal(match.game.scoring.pieces, puzzle.rules.scenario.piece_count);
        assert_replays(&match);
        recorded_free(&match);
    }
    puzzle_hint_free(hint);
}

TEST(none_falls_to_just_dropping_every_piece_wherever_the_climber_walks)
{
    Game game = make_game("3x3x4", "climb", "cube", ".../#c./... .../#../... .../f../...");
    assert_true(plain_search(&game, false));
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        Puzzle puzzle = bundled_puzzle(i);
        game_init(&game, &puzzle.rules, 0);
        if (plain_search(&game, false)) fail_msg("%s needs no thought", puzzle.name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_twelve_different_puzzles_of_each_kind_in_order),
        cmocka_unit_test(following_the_hint_wins_each_with_all_its_pieces_and_the_game_replays),
        cmocka_unit_test(none_falls_to_just_dropping_every_piece_wherever_the_climber_walks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
