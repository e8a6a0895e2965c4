#include "fixtures.h"
#include "match/modes/modes.h"

#include <stdio.h>
#include <string.h>

#define BUILD "well: 3x3x4\ngoal: build\npieces: T\n"
#define CLIMB "well: 3x3x4\ngoal: climb\npieces: T\n"

static Error read_text(Puzzle *puzzle, const char *text)
{
    return puzzle_read(puzzle, "mine.txt", text, strlen(text));
}

TEST(a_file_gives_its_words_and_its_cells)
{
    Puzzle puzzle;
    const char *text = "title: Up: 100%; or not\nidea: Go\nwell: 4x3x5\ngoal: climb\npieces: L3 T\n"
                       "layer 2\n.f..\n....\n....\nlayer 1\n.#..\n....\n...c";
    assert_string_equal(read_text(&puzzle, text).cause, "");
    assert_string_equal(puzzle.name, "mine");
    assert_string_equal(puzzle.title, "Up: 100%; or not");
    assert_string_equal(puzzle.idea, "Go");
    assert_cell(puzzle.rules.well, 4, 5, 3);
    assert_cell(puzzle.rules.scenario.climber, 3, 0, 2);
    assert_cell(puzzle.rules.scenario.flag, 1, 1, 0);
    Grid cubes = cell_bitmap_grid(&puzzle.rules.scenario.cubes, puzzle.rules.well);
    assert_true(grid_filled(&cubes, (Cell){1, 0, 0}));
    assert_int_equal(grid_count_cubes(&cubes), 1);
}

TEST(the_way_that_it_is_typed_and_saved_changes_nothing)
{
    Puzzle clean = make_puzzle("3x3x4", "climb", "T screw-left", "c#./.../... .f./.../...");
    const char *const texts[] = {
        "\xEF\xBB\xBFwell: 3x3x4\r\ngoal: climb\r\npieces: T screw-left\r\nlayer "
        "1\r\nc#.\r\n...\r\n"
        "...\r\nlayer 2\r\n.f.\r\n...\r\n...\r\n",
        "WELL: 3X3X4\rGOAL: CLIMB\rPIECES: t SCREW-LEFT\rLAYER 1\rC#.\r...\r...\rLayer "
        "2\r.F.\r...\r...",
        "\n ; mine\n\tpieces : T,\tscrew-left, \n\nwell:3 x 3 x 4 ; small\nlayer1:\n c # . "
        "\n\n...\t\n"
        "... ; front\nlayer  2 \n.f.\n...\n...\n  \ngoal:  climb  \n\n",
    };
    for (int i = 0; i < 3; i++) {
        Puzzle puzzle;
        assert_string_equal(read_text(&puzzle, texts[i]).cause, "");
        assert_string_equal(puzzle.title, "mine");
        Setup got = puzzle_setup(&puzzle);
        Setup wanted = puzzle_setup(&clean);
        assert_null(fields_difference(SETUP_FIELDS, &got, &wanted));
    }
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"", "it has no well line"},
        {"well: 3x3x4\npieces: T", "it has no goal line"},
        {"well: 3x3x4\ngoal: empty", "it has no pieces line"},
        {"\r\n\r\nwel: 3x3x4", "line 3: only title, idea, well, goal or pieces"},
        {"# mine", "line 1: this needs to be a line such as"},
        {"well: 3x3", "line 1: a well is width, depth and height"},
        {"goal: empty\npieces: T\nwell: 3x11x4", "line 3: a well's width and depth run"},
        {"goal: clear", "line 1: a goal is"},
        {"goal: clear 0", "line 1: a goal is"},
        {"goal: build 2", "line 1: a goal is"},
        {"pieces:", "line 1: a puzzle has from 1 to 16"},
        {"pieces: T T T T T T T T T T T T T T T T T", "line 1: a puzzle has from 1 to 16"},
        {"pieces: T J", "line 1: piece 2 has no known name"},
        {"pieces: I\nwell: 3x5x4\ngoal: empty", "line 1: I needs a well at least 4"},
        {"title: 0123456789012345678901234567890123456789012345678901234567890123",
         "line 1: the title is longer than 63"},
        {"title: \x1B[2J", "line 1: it is not plain text"},
        {BUILD "goal: empty", "line 4: line 2 has given the goal"},
        {BUILD, "line 2: this goal needs a target"},
        {BUILD "layer 0", "line 4: 'layer' takes one number"},
        {BUILD "layer 1 2", "line 4: 'layer' takes one number"},
        {BUILD "layer 5\nooo\nooo\nooo", "line 4: layer 5 is above"},
        {BUILD "layer 1\nlayer 1", "line 5: line 4 has begun layer 1"},
        {BUILD "layer 1\nooo\nooo", "line 4: layer 1 needs 3 rows"},
        {BUILD "layer 1\nooo\nooo\nooo\nooo", "line 8: layer 1 needs 3 rows"},
        {BUILD "layer 1\nooo\noo\nooo", "line 6: a row needs 3 cells"},
        {BUILD "layer 1\nooooooooooo", "line 5: a layer has at most"},
        {BUILD "layer 1\no0o", "line 5: cell 2 is none of"},
        {BUILD "layer 1\nooo\nooo\nooc", "line 7: a climber needs 'goal: climb'"},
        {CLIMB "layer 1\ncf.\n.o.\n...", "line 6: 'o' marks a target"},
        {CLIMB "layer 1\ncf.\n...\n..f", "line 7: there is a flag already, on line 5"},
        {CLIMB "layer 1\nc..\n...\n...", "line 2: this goal needs a flag"},
        {CLIMB "layer 1\nf..\n...\n...", "line 2: this goal needs a climber"},
        {CLIMB "layer 2\n...\nc..\n...", "line 6: the climber must stand"},
        {CLIMB "layer 1\n###\n###\n###", "line 4: layer 1 is full"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Puzzle puzzle;
        Error error = read_text(&puzzle, CASES[i][0]);
        error.cause[strlen(CASES[i][1])] = '\0';
        assert_string_equal(error.cause, CASES[i][1]);
        assert_int_equal(error.kind, ERROR_DAMAGED);
    }
}

TEST(the_size_limit_is_exact)
{
    static char text[MAX_PUZZLE_BYTES + 1] = "well: 3x3x4\ngoal: empty\npieces: T";
    size_t length = strlen(text);
    memset(text + length, ' ', sizeof text - length);
    Puzzle puzzle;
    assert_string_equal(puzzle_read(&puzzle, "", text, MAX_PUZZLE_BYTES).cause, "");
    assert_string_equal(puzzle_read(&puzzle, "", text, sizeof text).cause,
                        "it is larger than the limit of 65536 bytes");
}

#define PLAIN "well: 3x3x4\ngoal: empty\npieces: T"

TEST(only_a_comment_may_be_in_another_encoding)
{
    const char *lines[] = {"title: Fa\xE7on", "idea: Up; ol\xE9", "title: \xC0\xAF",
                           "idea: \xED\xA0\x80", "layer\xA0 1"};
    Puzzle puzzle;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char text[100];
        snprintf(text, sizeof text, PLAIN "\n%s", lines[i]);
        assert_string_equal(read_text(&puzzle, text).cause,
                            "line 4: it is in another encoding; save the file as UTF-8");
    }
    assert_string_equal(read_text(&puzzle, "; ol\xE9\ntitle: 階段\n" PLAIN " ; ol\xE9").cause, "");
    assert_string_equal(puzzle.title, "階段");
}

TEST(a_title_from_the_file_s_name_is_clean_text)
{
    char long_name[100] = "";
    memset(long_name, '\xE9', sizeof long_name - 1);
    const char *cases[][2] = {
        {"Ol\xE9.txt", "Olé"},
        {"Olé.\xE9", "Olé"},
        {"x\x9B\x1By\xFF", "x??yÿ"},
        {long_name, "ééééééééééééééééééééééééééééééé"},
        {"x階段階段階段階段階段階段階段階段階段階段階段",
         "x階段階段階段階段階段階段階段階段階段階段"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Puzzle puzzle;
        assert_string_equal(puzzle_read(&puzzle, cases[i][0], PLAIN, strlen(PLAIN)).cause, "");
        assert_string_equal(puzzle.title, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_gives_its_words_and_its_cells),
        cmocka_unit_test(the_way_that_it_is_typed_and_saved_changes_nothing),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(the_size_limit_is_exact),
        cmocka_unit_test(only_a_comment_may_be_in_another_encoding),
        cmocka_unit_test(a_title_from_the_file_s_name_is_clean_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
