#include "corners/sgf_file.h"
#include "games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOT "(;GM[Blokus Duo]"

static CornersFile file;
static Error error;

static void open_text(const char *text)
{
    if (!corners_file_read(&file, text, strlen(text), &error)) fail_msg("%s", error.cause);
}

/* Words such as "undo Be10 Wj5,j6". */
static void act(const char *script)
{
    char word[32];
    for (int used; sscanf(script, "%31s%n", word, &used) == 1; script += used) {
        if (strcmp(word, "undo") == 0)
            assert_true(corners_game_undo(&file.game));
        else
            assert_null(corners_game_play_text(&file.game, word[0] == 'W', word + 1));
    }
}

/* Saves, and opens what was saved, which must be the same game. */
static const char *save_and_open(void)
{
    CornersGame saved = file.game;
    size_t size;
    char *text = corners_file_write(&file, &size, &error);
    if (!text) fail_msg("%s", error.cause);
    bool read = corners_file_read(&file, text, size, &error);
    free(text);
    assert_true(read);
    assert_same_game(&file.game, &saved);
    return file.source;
}

static void assert_saves(const char *text, const char *script, const char *expected)
{
    open_text(text);
    act(script);
    assert_string_equal(save_and_open(), expected);
}

TEST(an_unchanged_game_gives_the_same_bytes)
{
    const char text[] = "\xEF\xBB\xBF (;gm[Blokus Duo]CA[ISO-8859-1]PB[Zo\xEB]RE[W+R]C[\0]\r\n"
                        "(; b [E10, e9];W[j5];)(;B[nonsense]))\n" ROOT ")after\0wards";
    assert_true(corners_file_read(&file, text, sizeof text, &error));
    assert_memory_equal(save_and_open(), text, sizeof text);
    act("undo undo Be9,e10 Wj5");
    assert_memory_equal(save_and_open(), text, sizeof text);
    assert_int_equal(file.source_size, sizeof text);
}

TEST(new_moves_extend_the_main_line)
{
#define LONG_NAME                                                                                  \
    "PB[Zo\xEB 1234567890123456789012345678901234567890123456789012345678901234567890]"
    assert_saves(ROOT LONG_NAME "(;B[e10];C[a])(;B[e9,e10]))" ROOT ")end", "Wj5 Bf11,f12",
                 ROOT LONG_NAME "(;B[e10];C[a];W[j5]\n;B[f11,f12]\n)(;B[e9,e10]))" ROOT ")end");
}

TEST(undone_moves_with_anything_attached_become_a_variation)
{
    const char *text = ROOT ";B[e10];W[j5]XY[a];B[f11,f12])";
    assert_saves(text, "undo undo Wj4,j5", ROOT ";B[e10](;W[j4,j5]\n)(;W[j5]XY[a];B[f11,f12]))");
    assert_saves(text, "undo undo", ROOT ";B[e10](;PL[W]\n)(;W[j5]XY[a];B[f11,f12]))");
    act("Wj5 Bf11,f12");
    assert_string_equal(save_and_open(), ROOT ";B[e10](;W[j5]XY[a];B[f11,f12]))");
    assert_saves(ROOT "(;B[e10])(;B[e9,e10]))", "undo", ROOT "(;PL[B]\n)(;B[e10])(;B[e9,e10]))");
}

TEST(undone_plain_moves_are_removed)
{
    assert_saves(ROOT ";B[e10];C[a];W[j5];B[f11,f12])", "undo undo", ROOT ";B[e10];C[a])");
    assert_saves(ROOT "(;B[e10];W[j5])(;B[e9,e10]))", "undo", ROOT "(;B[e10])(;B[e9,e10]))");
}

TEST(a_variation_that_is_followed_comes_first)
{
    const char *text = ROOT "(;B[e10])(;C[a];B[E10][e9](;W[j5])(;W[j4,j5];B[f11]))(;B[e10,f10]))";
    assert_saves(text, "undo Be9,e10 Wj4,j5 Bf11",
                 ROOT "(;C[a];B[E10][e9](;W[j4,j5];B[f11])(;W[j5]))(;B[e10])(;B[e10,f10]))");
    assert_saves(text, "undo Be9,e10 Wj4,j5",
                 ROOT "(;C[a];B[E10][e9](;W[j4,j5](;PL[B]\n)(;B[f11]))(;W[j5]))(;B[e10])"
                      "(;B[e10,f10]))");
}

TEST(a_variation_that_would_read_as_another_game_is_not_followed)
{
#define TRAPS "(;B[e10])(;AW[a1];B[e9,e10])(;W[];B[e9,e10])(;PL[3]B[e9,e10])(;W[e9,e10]))"
    assert_saves(ROOT TRAPS, "undo Be9,e10", ROOT "(;B[e9,e10]\n)" TRAPS);
}

TEST(a_true_pass_is_followed)
{
    assert_saves(ROOT "AW[e10];B[]C[a];W[f11,f12];B[pass]C[b])", "Wg13,h13,i13",
                 ROOT "AW[e10];B[]C[a];W[f11,f12];B[pass]C[b];W[g13,h13,i13]\n)");
}

TEST(a_move_that_shares_its_node_can_be_undone)
{
    assert_saves(ROOT "B[e10]C[a];W[j5]C[b])", "undo undo",
                 ROOT "C[a](;PL[B]\n)(;B[e10];W[j5]C[b]))");
    assert_saves(ROOT ";B[e10];W[j5]AE[e10]C[a])", "undo", ROOT ";B[e10];AE[e10]C[a])");
    assert_saves(ROOT ";B[e10]W[j5]C[a])", "undo", ROOT "(;B[e10]\n)(;B[e10]W[j5]C[a]))");
}

TEST(the_turn_is_saved)
{
    assert_saves(ROOT ";B[e10]C[a];B[f11,f12])", "undo", ROOT ";B[e10]C[a];PL[B]\n)");
}

TEST(a_result_goes_when_the_main_line_changes)
{
    assert_saves(ROOT "RE[B+R]C[a];B[e10]re[?])", "Wj5", ROOT "C[a];B[e10];W[j5]\n)");
}

/* This covers the result too, which comes with the last move and goes with its undoing. */
TEST(our_own_files_stay_as_we_write_them)
{
    corners_file_free(&file);
    file = (CornersFile){.game = random_game(1, 2), .heading = {{"a", "b"}, "2026-01-02"}};
    CornersHeading heading = file.heading;
    Rng rng = {1};
    for (int endings = 0; endings < 3;) {
        assert_string_equal(save_and_open(), corners_sgf_write(&file.game, &heading).text);
        endings += corners_game_over(&file.game);
        if (corners_game_over(&file.game)) act("undo undo undo undo");
        CornersMove move = random_move(&file.game, &rng);
        corners_game_play(&file.game, &move);
    }
}

static void assert_too_much(const char *opening, const char *middle, const char *closing, int times,
                            const char *cause)
{
    static char text[CORNERS_SGF_MAX_BYTES + 1];
    char *end = stpcpy(text, ROOT);
    for (int i = 0; i < times; i++) end = stpcpy(end, opening);
    end = stpcpy(end, middle);
    for (int i = 0; i < times; i++) end = stpcpy(end, closing);
    stpcpy(end, ")");
    open_text(text);
    assert_true(strcmp(save_and_open(), text) == 0);
    act("undo Be9,e10 Wj5");
    size_t size;
    assert_null(corners_file_write(&file, &size, &error));
    assert_non_null(strstr(error.cause, cause));
}

TEST(a_file_that_would_be_refused_is_not_written)
{
    const char *move = ";B[e10]C[a]";
    assert_too_much("(;", move, ")", 999, "nest more than 1000 deep");
    assert_too_much(" ", move, "", (4 << 20) - (int)(sizeof ROOT + strlen(move)), "than 4 MiB");
    assert_too_much(";PL[B]", move, "", 499, "more than 500 moves");
}

TEST(a_refused_text_leaves_the_file_as_it_was)
{
    open_text(ROOT "C[a];B[e10])");
    assert_false(corners_file_read(&file, "(;", 2, &error));
    assert_string_equal(save_and_open(), ROOT "C[a];B[e10])");
}

/* One of the same two moves in each position, so that play often meets the tree's variations. */
static CornersMove likely_move(const CornersGame *game, int choice)
{
    Rng rng = {(uint64_t)(2 * game->laid_count + choice)};
    return random_move(game, &rng);
}

typedef struct {
    Rng rng;
    char text[1 << 14], *end;
    int comments;
} Tree;

static void grow(Tree *tree, const CornersGame *game)
{
    if (rng_below(&tree->rng, 2))
        tree->end += sprintf(tree->end, "%sC[(#%d;\\]]", rng_below(&tree->rng, 4) ? "" : " ;",
                             tree->comments++);
    int branches = game->laid_count < 5 ? (rng_below(&tree->rng, 6) + 2) / 3 : 0;
    int first = rng_below(&tree->rng, 2);
    for (int i = 0; i < branches; i++) {
        CornersGame next = *game;
        CornersMove move = likely_move(game, (first + i) % 2);
        if (i && cells_equal(&move.cells, (Cells[]){likely_move(game, first).cells})) break;
        corners_game_play(&next, &move);
        tree->end += sprintf(tree->end, "%s;%s[%s]", branches > 1 ? "\n(" : "",
                             CORNERS_SIDE_NAMES[move.side], corners_cells_word(&move.cells).text);
        grow(tree, &next);
        if (branches > 1) tree->end = stpcpy(tree->end, ")");
    }
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

TEST(random_play_in_random_trees_keeps_the_position_and_every_comment)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Tree tree = {.rng = {seed}};
        tree.end = stpcpy(tree.text, ROOT);
        CornersGame empty = game_of("");
        grow(&tree, &empty);
        stpcpy(tree.end, ")");
        open_text(tree.text);
        for (int sitting = 0; sitting < 4; sitting++) {
            for (int i = rng_below(&tree.rng, 5); i > 0; i--) corners_game_undo(&file.game);
            for (int i = rng_below(&tree.rng, 4); i > 0; i--) {
                CornersMove move = likely_move(&file.game, rng_below(&tree.rng, 2));
                corners_game_play(&file.game, &move);
            }
            const char *saved = save_and_open();
            for (int i = 0; i < tree.comments; i++) {
                char comment[32];
                snprintf(comment, sizeof comment, "C[(#%d;\\]]", i);
                assert_int_equal(count_of(saved, comment), 1);
            }
            /* No branch is doubled, and there are only two first moves. */
            for (int choice = 0; choice < 2; choice++) {
                CornersMove move = likely_move(&empty, choice);
                char first[32];
                snprintf(first, sizeof first, "B[%s]", corners_cells_word(&move.cells).text);
                assert_in_range(count_of(saved, first), 0, 1);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_game_gives_the_same_bytes),
        cmocka_unit_test(new_moves_extend_the_main_line),
        cmocka_unit_test(undone_moves_with_anything_attached_become_a_variation),
        cmocka_unit_test(undone_plain_moves_are_removed),
        cmocka_unit_test(a_variation_that_is_followed_comes_first),
        cmocka_unit_test(a_variation_that_would_read_as_another_game_is_not_followed),
        cmocka_unit_test(a_true_pass_is_followed),
        cmocka_unit_test(a_move_that_shares_its_node_can_be_undone),
        cmocka_unit_test(the_turn_is_saved),
        cmocka_unit_test(a_result_goes_when_the_main_line_changes),
        cmocka_unit_test(our_own_files_stay_as_we_write_them),
        cmocka_unit_test(a_file_that_would_be_refused_is_not_written),
        cmocka_unit_test(a_refused_text_leaves_the_file_as_it_was),
        cmocka_unit_test(random_play_in_random_trees_keeps_the_position_and_every_comment),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    corners_file_free(&file);
    return failures;
}
