#include "games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOT "(;GM[Blokus Duo]"

static CornersGame game;
static CornersHeading heading;
static Error error;

static bool read_text(const char *text)
{
    return corners_sgf_read(text, strlen(text), &game, &heading, &error);
}

static void assert_refused(const char *text, const char *cause)
{
    game = random_game(1, 3);
    CornersGame before = game;
    assert_false(read_text(text));
    if (!strstr(error.cause, cause)) fail_msg("'%s' does not say '%s'", error.cause, cause);
    assert_memory_equal(&game, &before, sizeof game);
}

static void assert_survives_saving(const CornersGame *saved)
{
    assert_true(read_text(corners_sgf_write(saved, &(CornersHeading){0}).text));
    assert_same_game(&game, saved);
}

TEST(a_saved_game_is_written_as_the_format_asks)
{
    CornersGame played = game_of(";B[e10,e9,d9,f8,e8];W[j5]");
    CornersSgf sgf = corners_sgf_write(&played, &(CornersHeading){{"a]b\\", "Zoë"}, "2026-01-02"});
    assert_string_equal(sgf.text, "(\n;GM[Blokus Duo]CA[UTF-8]PB[a\\]b\\\\]PW[Zoë]DT[2026-01-02]\n"
                                  ";B[e8,f8,d9,e9,e10]\n;W[j5]\n)\n");
    assert_int_equal(sgf.size, strlen(sgf.text));
    assert_true(read_text(sgf.text));
    assert_string_equal(heading.players[CORNERS_B], "a]b\\");
    assert_string_equal(heading.players[CORNERS_W], "Zoë");
    assert_string_equal(heading.date, "2026-01-02");
}

TEST(every_position_of_a_game_survives_saving)
{
    for (int seed = 0; seed < 3; seed++) {
        CornersGame played = random_game(seed, CORNERS_MAX_MOVES);
        do {
            assert_survives_saving(&played);
            CornersGame swapped = played;
            corners_game_give_turn(&swapped, corners_other(played.turn));
            assert_survives_saving(&swapped);
        } while (corners_game_undo(&played));
    }
}

TEST(the_longest_file_fits)
{
    CornersGame full = {.laid_count = CORNERS_MAX_MOVES, .set_up_count = 2};
    for (int i = 0; i < CORNERS_MAX_MOVES; i++)
        full.laid[i] = move_of(i % 2, "a10,b10,c10,d10,e10");
    CornersHeading brackets = {0};
    memset(brackets.players[CORNERS_B], ']', CORNERS_NAME_SIZE - 1);
    memset(brackets.players[CORNERS_W], ']', CORNERS_NAME_SIZE - 1);
    memset(brackets.date, ']', CORNERS_NAME_SIZE - 1);
    CornersSgf sgf = corners_sgf_write(&full, &brackets);
    assert_in_range(sgf.size, 1000, sizeof sgf.text - 1);
}

TEST(files_as_people_save_them_read_like_a_clean_one)
{
    const char *const texts[] = {
        "\xEF\xBB\xBF(\r\n;GM[Blokus Duo]\r\n;B[e9,e10]\r\n;W[j5]\r\n)\r\n",
        "\n\t( ; FF [4] GM [blokus duo] ; b [E10, E9] ; W\n[ J5 ] )",
        ROOT "C[a \\] ( ; B[a1\\] ) \\\\];B[e9,e10]C[two\nlines é];;W[j5]BL[3]1L[4]LB[a][b])",
        ROOT "(;B[e9,e10](;W[j5])(;W[a1];B[nonsense]))(;B[e10]))",
        ROOT ";B[e9][e10];W[j\\\r\n5]WHITE[a1]BAD[a1])",
        ROOT ";B[e9,e10];W[j5])\n" ROOT ";B[e10])",
    };
    CornersGame clean = game_of(";B[e9,e10];W[j5]");
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (!read_text(texts[i])) fail_msg("text %zu: %s", i, error.cause);
        assert_same_game(&game, &clean);
    }
}

TEST(a_name_is_one_line_and_is_cut_between_characters)
{
    assert_true(read_text(ROOT "PW[a\r\nb]PB[ééééééééééééééééééééééééééééééééé])"));
    assert_string_equal(heading.players[CORNERS_W], "a b");
    assert_int_equal(strlen(heading.players[CORNERS_B]), 62);
}

TEST(set_up_pieces_lie_anywhere_and_are_not_undone)
{
    CornersGame set = game_of("PL[W]AW[n14]AB[a1,a2][b1];W[m13,m12]");
    assert_int_equal(set.board.score[CORNERS_B], 3);
    assert_int_equal(set.turn, CORNERS_B);
    assert_survives_saving(&set);
    assert_true(corners_game_undo(&set));
    assert_false(corners_game_undo(&set));
    assert_int_equal(set.turn, CORNERS_W);
    assert_survives_saving(&set);
}

TEST(a_removed_piece_goes_back_to_its_side)
{
    CornersGame changed = game_of(";B[e9,e10];W[j5];AB[e10,f10]AE[e10,e9];B[g11]");
    CornersGame direct = game_of("AB[e10,f10]AW[j5];B[g11]");
    assert_same_game(&changed, &direct);
    assert_survives_saving(&changed);
}

TEST(a_side_whose_start_is_covered_passes)
{
    CornersGame shut = game_of("AW[e10];B[];W[f11,f12];B[pass]");
    assert_true(corners_game_passes(&shut, CORNERS_B));
    assert_int_equal(shut.turn, CORNERS_W);
    assert_survives_saving(&shut);
}

TEST(a_bad_file_is_refused_with_its_cause_and_changes_nothing)
{
    const char *const cases[][2] = {
        {ROOT ";B[a1])", "move 1, B[a1], must cover the starting point"},
        {ROOT ";B[e10];W[e10])", "move 2, W[e10], covers a cube"},
        {ROOT ";B[e10];W[j5];B[e11,e12])", "move 3, B[e11,e12], touches its own colour along"},
        {ROOT ";B[e10];W[j5];B[a1,a2])", "move 3, B[a1,a2], touches no corner"},
        {ROOT ";B[e10];W[j5];B[f11])", "move 3, B[f11], is a piece that is already"},
        {ROOT ";B[e10,f11])", "is not the shape of a piece"},
        {ROOT ";B[e10,e10])", "names a cell twice"},
        {ROOT ";B[e10,e9,e8,e7,e6,e5])", "more than five cells"},
        {ROOT ";B[o1])", "leaves the board"},
        {ROOT ";B[a0])", "leaves the board"},
        {ROOT ";B[a99999999999999999999])", "leaves the board"},
        {ROOT ";B[e10,])", "is not a list of cells"},
        {ROOT ";B[e10 e9])", "is not a list of cells"},
        {ROOT ";B[\x1b\xff])", "B[ ?]"},
        {ROOT ";B[])", "still has a move"},
        {ROOT "AB[a1]AW[a1,a2])", "set-up before move 1, AW[a1,a2], covers a cube"},
        {ROOT "AB[a1][c1])", "already on the board"},
        {ROOT ";B[e10,e9];AE[e10])", "set-up before move 2, AE[e10], is not a whole piece"},
        {ROOT "PL[3])", "neither B nor W"},
        {"(;GM[Blokus Trigon];1[r12])", "its game is 'Blokus Trigon'"},
        {"(;AB[zz]GM[1])", "its game is '1'"},
        {"(;B[e10])", "names no game"},
        {" \n", "empty"},
        {"\xFF\xFE(", "not SGF, which is UTF-8"},
        {"()", "followed by ';'"},
        {ROOT "\n;B[e10]\n;W[j5)", "line 3: a '[' is never closed"},
        {ROOT "\n;B;)", "line 2: a property has no value"},
        {ROOT "C[a]b]])", "has no value"},
        {ROOT ";[e10])", "belongs here"},
        {ROOT "(;B[e10]);W[j5])", "may follow a ')'"},
        {ROOT "(;B[e10])(;B[e10]", "cut short"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(a_file_cut_anywhere_is_refused)
{
    const char whole[] = ROOT "C[\\]](;B[e10];W[j5])(;B[e9,e10]))";
    for (size_t size = 1; size < sizeof whole; size++) {
        char *text = memcpy(malloc(size), whole, size); /* so that a sanitizer sees any overrun */
        bool read = corners_sgf_read(text, size, &game, &heading, &error);
        free(text);
        assert_int_equal(read, size == sizeof whole - 1);
    }
}

TEST(a_move_too_long_to_keep_is_not_read_as_its_beginning)
{
    char text[512];
    snprintf(text, sizeof text, ROOT ";B[e10%300s,e9])", "");
    assert_refused(text, "too long for a move");
    snprintf(text, sizeof text, ROOT "AB[e10%300s,e9])", "");
    assert_refused(text, "too long for a move");
}

/* The root, then `opening` so many times, then `closing` as often. */
static const char *repeated(const char *opening, const char *closing, int times)
{
    static char text[CORNERS_SGF_MAX_BYTES + 2];
    char *end = stpcpy(text, ROOT);
    for (int i = 0; i < 2 * times; i++) end = stpcpy(end, i < times ? opening : closing);
    stpcpy(end, ")");
    return text;
}

TEST(the_limits_are_exact)
{
    assert_true(read_text(repeated("(;", ")", 999)));
    assert_refused(repeated("(;", ")", 1000), "nest more than 1000 deep");
    assert_true(read_text(repeated(";B[e10];AE[e10]", "", 250)));
    assert_refused(repeated(";PL[W]", "", 501), "more than 500 moves and set-up values");
    int room = (4 << 20) - (int)sizeof ROOT;
    assert_true(read_text(repeated(" ", "", room)));
    assert_refused(repeated(" ", "", room + 1), "larger than 4 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_is_written_as_the_format_asks),
        cmocka_unit_test(every_position_of_a_game_survives_saving),
        cmocka_unit_test(the_longest_file_fits),
        cmocka_unit_test(files_as_people_save_them_read_like_a_clean_one),
        cmocka_unit_test(a_name_is_one_line_and_is_cut_between_characters),
        cmocka_unit_test(set_up_pieces_lie_anywhere_and_are_not_undone),
        cmocka_unit_test(a_removed_piece_goes_back_to_its_side),
        cmocka_unit_test(a_side_whose_start_is_covered_passes),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause_and_changes_nothing),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_move_too_long_to_keep_is_not_read_as_its_beginning),
        cmocka_unit_test(the_limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
