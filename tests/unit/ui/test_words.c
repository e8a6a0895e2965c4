/* What is shown in place of words that cannot be drawn. The rig has no font but Inter. */
#include "rig.h"

#include <string.h>

/* A glyph keeps its place in the atlas, so the same words give the same number. */
static uint32_t glyphs_on(const Canvas *canvas)
{
    uint32_t hash = 0;
    for (int i = 0; i < 4 * canvas->quad_count; i++)
        if (canvas->vertices[i].u > 1 || canvas->vertices[i].v > 1)
            hash = (hash * 31 + canvas->vertices[i].u) * 31 + canvas->vertices[i].v;
    return hash;
}

static uint32_t start_puzzle(const char *file_name, const char *words)
{
    char text[256];
    SET_TEXT(text, "%s\nwell: 3x3x4\ngoal: clear 1\npieces: cube\nlayer 1\n###\n#.#\n###", words);
    Puzzle puzzle;
    assert_string_equal(puzzle_read(&puzzle, file_name, text, strlen(text)).cause, "");
    rig_play_puzzle(&puzzle);
    rig_draw(&lists, 1280, 720);
    return glyphs_on(&lists.live);
}

TEST(the_banner_gives_the_file_s_name_or_a_plain_word_and_leaves_out_the_idea)
{
    uint32_t by_name = start_puzzle("stairs.txt", "");
    assert_int_not_equal(start_puzzle("stairs.txt", "title: Лестница"), by_name);
    assert_int_not_equal(start_puzzle("stairs.txt", "idea: Up"), by_name);
    assert_int_equal(start_puzzle("stairs.txt", "title: 2 階段\nidea: Go 上"), by_name);
    assert_int_equal(start_puzzle("階段.txt", "title: מדרגות"), start_puzzle("Puzzle.txt", ""));
}

TEST(so_does_the_result)
{
    start_puzzle("stairs.txt", "title: 階段");
    rig_key(' ');
    rig_await("over");
    assert_string_equal(rig_menu()->text, "stairs");
}

TEST(a_tile_s_help_ends_at_the_goal_when_the_idea_is_left_out)
{
    for (int i = 0; i < 2; i++) {
        char path[PATH_SIZE];
        char text[128];
        paths_join(path, store_data_folder(services->store), i ? "puzzles/b.txt" : "puzzles/a.txt");
        SET_TEXT(text, "idea: Go %s.\nwell: 3x3x4\ngoal: empty\npieces: T", i ? "上" : "up");
        assert_false(storage_replace(path, text, strlen(text)).kind);
    }
    rig_open(&PUZZLES_SCREEN);
    assert_true(rig_choose("your-own"));
    assert_string_equal(menu_item(rig_menu(), 0).help, "Empty the well. Go up.");
    assert_string_equal(menu_item(rig_menu(), 1).help, "Empty the well.");
}

static uint32_t cap_of(Control key, const char *label)
{
    SET_TEXT(devices.key_labels[key], "%s", label);
    Prompts prompts = frame_prompts_for(&services->frame, KEYBOARD);
    draw_lists_begin(&lists, 1280, 720);
    prompt_control(&prompts, &lists.live, at(0, 0), key);
    return glyphs_on(&lists.live);
}

TEST(a_label_that_cannot_be_seen_gives_way_to_the_key_s_name)
{
    /* Hebrew, Arabic, a combining grave, a Japanese dead key, a joiner and a no-break space. */
    const char *labels[] = {"ק", "ث", "\u0300", "\u3099", "\u200D", "\u00A0"};
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++)
        assert_int_equal(cap_of('E', labels[i]), cap_of('E', "e"));
}

TEST(a_label_that_inter_has_stays_whole)
{
    const char *labels[] = {"ц", "ς", "é", "ß", "´", "^"};
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
        uint32_t by_name = cap_of('W', "");
        assert_int_not_equal(cap_of('W', labels[i]), by_name);
        char shown[CONTROL_NAME_SIZE];
        assert_string_equal(prompt_key_label(&lists.font, &devices, 'W', shown), labels[i]);
        assert_true(text_can_draw(&lists.font, shown));
    }
}

TEST(a_layout_whose_letters_inter_lacks_is_shown_as_the_us_one_throughout)
{
    uint32_t q = cap_of('Q', "q");
    uint32_t comma = cap_of(',', ",");
    cap_of('A', "ש");
    assert_int_equal(cap_of('Q', "/"), q);
    assert_int_equal(cap_of(',', "ת"), comma);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_banner_gives_the_file_s_name_or_a_plain_word_and_leaves_out_the_idea),
        RIG_TEST(so_does_the_result),
        RIG_TEST(a_tile_s_help_ends_at_the_goal_when_the_idea_is_left_out),
        RIG_TEST(a_label_that_cannot_be_seen_gives_way_to_the_key_s_name),
        RIG_TEST(a_label_that_inter_has_stays_whole),
        RIG_TEST(a_layout_whose_letters_inter_lacks_is_shown_as_the_us_one_throughout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
