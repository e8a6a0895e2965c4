#include "games.h"

#include "corners/evaluation.h"
#include "corners/search.h"

#include <limits.h>
#include <stdlib.h>

static CornersAtlas atlas;
static CornersSearch *search;

static CornersMove think(const CornersGame *game, CornersSkill skill, uint64_t seed)
{
    corners_search_start(search, &game->board, game->turn, skill, seed);
    assert_true(corners_search_run(search, INT_MAX));
    return corners_search_move(search);
}

TEST(the_shortlist_is_sorted_by_the_weighted_sum_of_the_features)
{
    for (int laid = 0; laid < 24; laid += 3) {
        CornersGame game = random_game(laid, laid);
        static CornersCandidate all[CORNERS_PLACEMENTS];
        CornersCandidate few[5];
        const CornersBoard *board = &game.board;
        int count = corners_shortlist(&atlas, &CORNERS_WEIGHTS, board, game.turn, all, 13729);
        assert_int_equal(corners_shortlist(&atlas, &CORNERS_WEIGHTS, board, game.turn, few, 5),
                         count);
        assert_true(count > 0);
        for (int i = 0; i < count; i++) {
            CornersBoard after = *board;
            CornersMove move = corners_move_of(&atlas, game.turn, all[i].placement);
            corners_lay(&after, &move);
            int16_t features[CORNERS_FEATURES];
            corners_features(&after, game.turn, features);
            int sum = corners_lead(&after, game.turn) * CORNERS_POINT;
            for (int f = 0; f < CORNERS_FEATURES; f++)
                sum += features[f] * CORNERS_WEIGHTS.stages[corners_stage(board)][f];
            assert_int_equal(all[i].estimate, sum);
            assert_true(i == 0 || all[i].estimate <= all[i - 1].estimate);
            assert_true(i >= 5 || all[i].estimate == few[i].estimate);
        }
    }
}

TEST(slices_do_not_change_the_move_and_it_is_legal_throughout)
{
    CornersGame game = random_game(3, 9);
    CornersMove whole = think(&game, CORNERS_BEST, 7);
    corners_search_start(search, &game.board, game.turn, CORNERS_BEST, 7);
    CornersMove move;
    int slices = 0;
    for (bool decided = false; !decided; slices++) {
        move = corners_search_move(search);
        assert_int_equal(corners_verdict(&game.board, &move), CORNERS_LEGAL);
        decided = corners_search_run(search, CORNERS_SLICE_NODES);
    }
    assert_in_range(slices, 90, 100);
    move = corners_search_move(search);
    assert_true(cells_equal(&move.cells, &whole.cells));
}

TEST(random_takes_each_legal_move_about_as_often)
{
    enum { EXPECTED = 30 };
    CornersGame game = game_of("");
    static CornersMoves moves;
    corners_moves(&atlas, &game.board, CORNERS_B, &moves);
    int counts[414] = {0};
    for (int seed = 0; seed < 414 * EXPECTED; seed++) {
        CornersMove move = think(&game, CORNERS_RANDOM, seed);
        for (int i = 0; i < 414; i++) {
            if (atlas.forms[moves.at[i].form].shape != move.shape) continue;
            CornersMove listed = corners_move_of(&atlas, CORNERS_B, moves.at[i]);
            counts[i] += cells_equal(&listed.cells, &move.cells);
        }
    }
    int squares = 0;
    for (int i = 0; i < 414; i++) {
        assert_true(counts[i] > 0);
        squares += (counts[i] - EXPECTED) * (counts[i] - EXPECTED);
    }
    assert_in_range(squares / EXPECTED, 300, 530); /* chi-squared: 413, give or take 29 */
}

/* That side's lead after perfect play, by trying everything. */
static int perfect_lead(const CornersBoard *board, CornersSide side, bool after_pass)
{
    CornersMoves moves;
    corners_moves(&atlas, board, side, &moves);
    if (!moves.count)
        return after_pass ? corners_lead(board, side)
                          : -perfect_lead(board, corners_other(side), true);
    int best = -INT_MAX;
    for (int i = 0; i < moves.count; i++) {
        CornersBoard after = *board;
        CornersMove move = corners_move_of(&atlas, side, moves.at[i]);
        corners_lay(&after, &move);
        best = int_max(best, -perfect_lead(&after, corners_other(side), false));
    }
    return best;
}

static CornersGame play_out(CornersSkill black, CornersSkill white, uint64_t seed)
{
    CornersGame game = game_of("");
    while (!corners_game_over(&game)) {
        CornersMove move = think(&game, game.turn == CORNERS_B ? black : white, seed);
        assert_int_equal(corners_game_play(&game, &move), CORNERS_LEGAL);
    }
    return game;
}

static int count_moves(const CornersBoard *board)
{
    static CornersMoves black, white;
    corners_moves(&atlas, board, CORNERS_B, &black);
    corners_moves(&atlas, board, CORNERS_W, &white);
    return black.count + white.count;
}

TEST(best_plays_small_endings_perfectly)
{
    int endings = 0;
    for (int seed = 0; seed < 8; seed++) {
        CornersGame game = play_out(CORNERS_MEDIUM, CORNERS_MEDIUM, seed);
        while (corners_game_undo(&game) && count_moves(&game.board) <= 16) {
            CornersBoard after = game.board;
            CornersMove move = think(&game, CORNERS_BEST, seed);
            corners_lay(&after, &move);
            assert_int_equal(-perfect_lead(&after, corners_other(game.turn), false),
                             perfect_lead(&game.board, game.turn, false));
            endings++;
        }
    }
    assert_true(endings >= 16);
}

TEST(each_skill_beats_the_one_below)
{
    for (CornersSkill skill = CORNERS_EASY; skill <= CORNERS_BEST; skill++) {
        int games = skill == CORNERS_BEST ? 1 : 10;
        int wins = 0;
        for (int seed = 0; seed < games; seed++) {
            CornersSide stronger = seed % 2 ? CORNERS_B : CORNERS_W;
            CornersGame game = stronger == CORNERS_B ? play_out(skill, skill - 1, seed)
                                                     : play_out(skill - 1, skill, seed);
            wins += corners_lead(&game.board, stronger) > 0;
        }
        assert_true(wins * 10 >= games * 7);
    }
}

int main(void)
{
    corners_atlas_init(&atlas);
    search = corners_search_new();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shortlist_is_sorted_by_the_weighted_sum_of_the_features),
        cmocka_unit_test(slices_do_not_change_the_move_and_it_is_legal_throughout),
        cmocka_unit_test(random_takes_each_legal_move_about_as_often),
        cmocka_unit_test(best_plays_small_endings_perfectly),
        cmocka_unit_test(each_skill_beats_the_one_below),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(search);
    return failed;
}
