#include "base/memory.h"
#include "disk.h"
#include "store/settings/settings_file.h"

#include <sys/stat.h>

static Settings settings;
static Messages messages;

static void load_file(void)
{
    SettingsFile file;
    messages_free(&messages);
    settings_load(&file, "s.ini", &settings, &messages);
}

static void load(const char *text)
{
    put("s.ini", text);
    load_file();
}

static void assert_defaults(void)
{
    Settings usual = settings_default();
    assert_memory_equal(&settings, &usual, sizeof usual);
}

TEST(no_file_and_an_empty_one_are_the_defaults)
{
    load_file();
    assert_int_equal(LENGTH_OF(messages.lines), 0);
    assert_int_not_equal(access("s.ini", F_OK), 0);
    load("");
    assert_int_equal(LENGTH_OF(messages.lines), 0);
    assert_defaults();
}

TEST(a_file_means_the_same_however_it_is_typed)
{
    static const char *const FILES[] = {
        "[handling]\nrepeat_delay_ms = 90\n[display]\nfullscreen = on\n[keys]\nhold = b, page_up",
        ("\xEF\xBB\xBF[handling]\r\nrepeat_delay_ms=90\r\n[display]\r\nfullscreen=yes\r\n"
         "[keys]\r\nhold=b,page_up\r\n"),
        "[handling]\rrepeat_delay_ms: 90\r[display]\rfullscreen: 1\r[keys]\rhold: b, page_up\r",
        ("[ Handling ]\n Repeat-Delay-MS\t=\t090 ms \n\t[DISPLAY]\n    vsync = on\n"
         "      FullScreen = TRUE\n[Keys]\nHold = B , Page Up\n"),
        ("; a\n[handling] # b\nrepeat_delay_ms = 90; c\n#repeat_delay_ms = 5\n[display];d\n"
         "fullscreen = on#e\n[keys]\nhold = b, page_up ; f = g\n"),
        ("[handling]\nrepeat_delay_ms\xC2\xA0=\xC2\xA0\"90.0\"\n[display]\n'fullscreen' = "
         "\xE2\x80\x9Con\xE2\x80\x9D\n[keys]\nhold = \"b\", \"page_up\"\n"),
    };
    Settings expected = settings_default();
    expected.handling.repeat_delay_ms = 90;
    expected.display.fullscreen = 1;
    expected.bindings[CONTROLS_WELL].of[KEYBOARD][ACTION_HOLD][0] = 'B';
    expected.bindings[CONTROLS_WELL].of[KEYBOARD][ACTION_HOLD][1] = KEY_PAGE_UP;
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        load(FILES[i]);
        assert_null(messages_take(&messages));
        assert_memory_equal(&settings, &expected, sizeof expected);
    }
}

TEST(each_mistake_is_named_and_falls_back_alone)
{
    load("[handling]\nrepeat_delay_ms = 1001\nrepeat_interval_ms = 20\nspeeed = 3\nvsync = off\n"
         "what now\n[sond]\n[sound\nmusic = 5\n[keys]\nhold = \x1B[2J\nfit = b\nfit = n\n");
    static const char *const EXPECTED[] = {
        "s.ini:2: repeat_delay_ms takes a whole number from 0 to 1000, not '1001'",
        "s.ini:4: there is no setting 'speeed'",
        "s.ini:5: vsync belongs under [display]",
        "s.ini:6: expected 'key = value' or '[section]', not 'what now'",
        "s.ini:7: there is no section [sond]",
        "s.ini:8: expected 'key = value' or '[section]', not '[sound'",
        "s.ini:9: music belongs under [sound]",
        "s.ini:11: hold takes one or two keys such as 'w, left_shift', or none, not '?[2J'",
        "s.ini:13: fit is also on line 12; this later value is used",
    };
    assert_int_equal(LENGTH_OF(messages.lines), 9);
    for (int i = 0; i < LENGTH_OF(messages.lines); i++)
        assert_string_equal(messages.lines[i], EXPECTED[i]);
    Settings expected = settings_default();
    expected.handling.repeat_interval_ms = 20;
    expected.bindings[CONTROLS_WELL].of[KEYBOARD][ACTION_FIT][0] = 'N';
    assert_memory_equal(&settings, &expected, sizeof expected);
}

TEST(nothing_doubtful_or_unsafe_is_accepted)
{
    static const char *const FILES[] = {
        "[handling]\nsoft_drop_speed = 0",
        "[handling]\nrepeat_delay_ms = 1.000",
        "[handling]\nrepeat_delay_ms = 1 s",
        "[handling]\nrepeat_delay_ms = 16.7",
        "[handling]\nrepeat_delay_ms = 0x10",
        "[handling]\nrepeat_delay_ms = 4294967297",
        "[handling]\nrepeat_delay_ms = -1",
        "[handling]\nrepeat_delay_ms =",
        "[gamepad]\nmove_dead_zone = 100",
        "[display]\nframe_cap = 1",
        "[display]\nvsync = 2",
        "[look]\ntheme = 1",
        "[window]\nwidth = 0",
        "[keys]\nhold = ;",
        "[keys]\nhold = a, b, c",
        "[buttons]\nhold = back+back",
        "[classic_keys]\ntip_away = w",
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        load(FILES[i]);
        assert_int_equal(LENGTH_OF(messages.lines), 1);
        assert_defaults();
    }
}

TEST(a_comment_may_be_long_and_a_value_may_not)
{
    char text[2000];
    snprintf(text, sizeof text, "[sound]\nmusic = 5 # %0500d\nmaster = %0500d\neffects = 7", 1, 1);
    load(text);
    assert_int_equal(LENGTH_OF(messages.lines), 1);
    assert_string_equal(messages.lines[0], "s.ini:3: the line is longer than 190 characters");
    assert_int_equal(settings.volumes.music, 5);
    assert_int_equal(settings.volumes.effects, 7);
}

TEST(a_layout_fills_in_what_is_not_bound_wherever_it_stands)
{
    load("[buttons]\nhint = Back + Left Trigger\n[gamepad]\nlayout = easy\n");
    const Bindings *well = &settings.bindings[CONTROLS_WELL];
    assert_int_equal(well->of[GAMEPAD][ACTION_HINT][0], WITH_BACK + PAD_LEFT_TRIGGER);
    assert_int_equal(well->of[GAMEPAD][ACTION_FIT][0], PAD_SOUTH);
}

TEST(a_flood_of_mistakes_is_counted)
{
    char text[201] = "";
    for (int i = 0; i < 200; i++) text[i] = i % 2 ? '\n' : 'x';
    load(text);
    assert_string_equal(messages.lines[MAX_FILE_MESSAGES - 1], "and 77 more problems");
}

TEST(a_file_that_is_no_text_is_refused_whole)
{
    put_bytes("s.ini", "\xFF\xFE[\0s\0", 6);
    load_file();
    assert_non_null(strstr(messages.lines[0], "not UTF-8"));
    assert_int_equal(truncate("s.ini", SETTINGS_FILE_LIMIT + 1), 0);
    load_file();
    assert_non_null(strstr(messages.lines[0], "larger than"));
    unlink("s.ini");
    mkfifo("s.ini", 0600);
    load_file();
    assert_non_null(strstr(messages.lines[0], "not a regular file"));
    assert_defaults();
}

static Control prompt(DeviceKind kind, Action action)
{
    return bindings_control(&settings.bindings[CONTROLS_WELL], kind, action);
}

static void assert_only_message(const char *text)
{
    assert_string_equal(messages.lines[0], text);
    assert_int_equal(LENGTH_OF(messages.lines), 1);
}

TEST(the_players_line_takes_a_control_from_a_default)
{
    load("[keys]\nfit = space\n");
    assert_only_message("s.ini:2: fit takes 'space' from hard_drop, which now has no control");
    assert_int_equal(prompt(KEYBOARD, ACTION_FIT), ' ');
    assert_int_equal(prompt(KEYBOARD, ACTION_HARD_DROP), CONTROL_NONE);
    assert_int_equal(settings.bindings[CONTROLS_CLASSIC].of[KEYBOARD][ACTION_HARD_DROP][0], ' ');

    load("[buttons]\nhint = east\n[gamepad]\nlayout = easy\n");
    assert_only_message("s.ini:2: hint takes 'east' from hold");
    assert_int_equal(prompt(GAMEPAD, ACTION_HOLD), PAD_BACK);
}

TEST(a_default_that_is_written_out_loses_too)
{
    load("[keys]\nmove_left = a\ntip_left = a\n");
    assert_only_message(
        "s.ini:2: move_left takes 'a' from tip_left on line 3, which now has no control");
    load("[keys]\nsoft_drop = left_shift, r\nhold = left_shift\n");
    assert_only_message("s.ini:3: hold takes 'left_shift' from soft_drop on line 2");
    assert_int_equal(prompt(KEYBOARD, ACTION_SOFT_DROP), 'R');
}

TEST(of_two_lines_that_clash_the_later_wins_and_a_swap_is_no_clash)
{
    load("[corners_keys]\nhint = b\nundo = b, n\n");
    assert_only_message("s.ini:3: undo takes 'b' from hint on line 2, which now has no control");
    load("[keys]\nhold = space\nhard_drop = c\n");
    assert_int_equal(LENGTH_OF(messages.lines), 0);
}

TEST(pause_always_has_a_control)
{
    load("[buttons]\nhold = start\n");
    assert_only_message("s.ini:2: hold cannot have 'start', since pause has no other control");
    assert_int_equal(prompt(GAMEPAD, ACTION_HOLD), CONTROL_NONE);
    assert_int_equal(prompt(GAMEPAD, ACTION_PAUSE), PAD_START);
    load("[keys]\nhold = escape\n");
    assert_only_message("s.ini:2: hold takes 'escape' from pause");
    assert_int_equal(prompt(KEYBOARD, ACTION_PAUSE), 'P');
    load("[keys]\npause = none\n");
    assert_int_equal(prompt(KEYBOARD, ACTION_PAUSE), KEY_ESCAPE);
}

TEST(a_file_that_gave_away_a_half_turns_key_keeps_it_without_a_word)
{
    load("[keys]\nhold = 1\n[classic_keys]\nmove_left = a\n");
    assert_null(messages_take(&messages));
    assert_int_equal(prompt(KEYBOARD, ACTION_HOLD), '1');
    assert_int_equal(prompt(KEYBOARD, ACTION_HALF_SPIN), CONTROL_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_file_and_an_empty_one_are_the_defaults),
        SCRATCH_TEST(a_file_means_the_same_however_it_is_typed),
        SCRATCH_TEST(each_mistake_is_named_and_falls_back_alone),
        SCRATCH_TEST(nothing_doubtful_or_unsafe_is_accepted),
        SCRATCH_TEST(a_comment_may_be_long_and_a_value_may_not),
        SCRATCH_TEST(a_layout_fills_in_what_is_not_bound_wherever_it_stands),
        SCRATCH_TEST(a_flood_of_mistakes_is_counted),
        SCRATCH_TEST(a_file_that_is_no_text_is_refused_whole),
        SCRATCH_TEST(the_players_line_takes_a_control_from_a_default),
        SCRATCH_TEST(a_default_that_is_written_out_loses_too),
        SCRATCH_TEST(of_two_lines_that_clash_the_later_wins_and_a_swap_is_no_clash),
        SCRATCH_TEST(pause_always_has_a_control),
        SCRATCH_TEST(a_file_that_gave_away_a_half_turns_key_keeps_it_without_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
