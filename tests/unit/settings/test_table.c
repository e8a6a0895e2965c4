#include "check.h"
#include "store/settings/settings.h"

#include <string.h>

#define EACH_SPEC(spec)                                                                            \
    const SettingSpec *spec = SETTING_SPECS;                                                       \
    (spec) < SETTING_SPECS + SETTING_COUNT;                                                        \
    (spec)++

static const char *shown(const Settings *settings, const SettingSpec *spec)
{
    static char text[SETTING_TEXT_SIZE];
    return setting_format(settings, spec, text);
}

TEST(each_int_has_one_row_with_an_allowed_default)
{
    Settings settings = settings_default();
    size_t unlisted = sizeof settings.bindings + sizeof settings.view.reduced_motion;
    assert_int_equal(SETTING_COUNT * sizeof(int), sizeof settings - unlisted);
    for (EACH_SPEC(spec)) {
        int usual = setting_get(&settings, spec);
        assert_int_equal(setting_clamp(spec, usual), usual);
        assert_ptr_equal(setting_find(spec->section, spec->key), spec);
        assert_true(spec == SETTING_SPECS || spec[-1].section <= spec->section);
        for (const SettingSpec *other = SETTING_SPECS; other < spec; other++)
            assert_int_not_equal(other->offset, spec->offset);
    }
}

TEST(stepping_reaches_both_ends_and_the_default_and_every_game_is_playable)
{
    for (EACH_SPEC(spec)) {
        if (spec->section > SECTION_GAME) continue; /* which no menu steps */
        Settings settings = settings_default();
        int usual = setting_get(&settings, spec);
        setting_set(&settings, spec, spec->max);
        int reached = 0;
        for (int presses = 0; presses <= 110; presses++) {
            int value = setting_get(&settings, spec);
            reached |= (value == usual) | (value == spec->min) << 1;
            Rules rules = settings_rules(&settings);
            assert_null(rules_problem(&rules));
            assert_true(strlen(shown(&settings, spec)) > 0);
            if (!setting_step(&settings, spec, -1)) break;
            Settings back = settings;
            assert_true(setting_step(&back, spec, 1));
            assert_int_equal(setting_get(&back, spec), value);
        }
        assert_int_equal(reached, 3);
    }
}

TEST(values_are_shown_with_their_units_and_names)
{
    Settings settings = settings_default();
    assert_string_equal(shown(&settings, setting_find(SECTION_HANDLING, "repeat_delay_ms")),
                        "167 ms");
    assert_string_equal(shown(&settings, setting_find(SECTION_DISPLAY, "vsync")), "On");
    const SettingSpec *cap = setting_find(SECTION_DISPLAY, "frame_cap");
    assert_false(setting_step(&settings, cap, -1));
    assert_string_equal(shown(&settings, cap), "As the screen");
    setting_step(&settings, cap, 1);
    assert_string_equal(shown(&settings, cap), "20 fps");
    const SettingSpec *glyphs = setting_find(SECTION_GAMEPAD, "glyphs");
    setting_step(&settings, glyphs, -1);
    assert_string_equal(shown(&settings, glyphs), "Steam Deck");
    const SettingSpec *level = setting_find(SECTION_GAME, "level");
    setting_step(&settings, level, -1);
    assert_string_equal(shown(&settings, level), "No gravity");
}

TEST(a_layout_resets_the_wells_pad_bindings_and_no_keys)
{
    Settings settings = settings_default();
    Bindings *well = &settings.bindings[CONTROLS_WELL];
    well->of[KEYBOARD][ACTION_FIT][0] = 'B';
    well->of[GAMEPAD][ACTION_HINT][0] = PAD_GUIDE;
    setting_step(&settings, setting_find(SECTION_GAMEPAD, "layout"), 1);
    assert_int_equal(well->of[KEYBOARD][ACTION_FIT][0], 'B');
    assert_int_equal(well->of[GAMEPAD][ACTION_FIT][0], PAD_SOUTH);
    assert_int_equal(well->of[GAMEPAD][ACTION_HINT][0], WITH_BACK + PAD_NORTH);
}

TEST(a_layout_moves_corners_buttons_unless_they_were_rebound)
{
    const SettingSpec *layout = setting_find(SECTION_GAMEPAD, "layout");
    Settings settings = settings_default();
    Bindings *corners = &settings.bindings[CONTROLS_CORNERS];
    setting_set(&settings, layout, PAD_LAYOUT_ORIGINAL);
    assert_int_equal(bindings_control(corners, GAMEPAD, ACTION_HINT), PAD_BACK);
    bindings_assign(corners, GAMEPAD, ACTION_UNDO, 0, PAD_GUIDE);
    Bindings rebound = *corners;
    setting_set(&settings, layout, PAD_LAYOUT_STANDARD);
    assert_memory_equal(corners, &rebound, sizeof rebound);
}

TEST(reduced_motion_follows_the_system_unless_the_player_has_chosen)
{
    Settings settings = settings_default();
    assert_int_equal(settings.reduced_motion, REDUCED_MOTION_AUTO);
    static const bool EXPECTED[][2] = {[REDUCED_MOTION_AUTO] = {false, true},
                                       [REDUCED_MOTION_ON] = {true, true},
                                       [REDUCED_MOTION_OFF] = {false, false}};
    for (int i = 0; i < 6; i++) {
        settings.reduced_motion = i / 2;
        settings_follow_system(&settings, i % 2);
        assert_int_equal(settings.view.reduced_motion, EXPECTED[i / 2][i % 2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_int_has_one_row_with_an_allowed_default),
        cmocka_unit_test(stepping_reaches_both_ends_and_the_default_and_every_game_is_playable),
        cmocka_unit_test(values_are_shown_with_their_units_and_names),
        cmocka_unit_test(a_layout_resets_the_wells_pad_bindings_and_no_keys),
        cmocka_unit_test(a_layout_moves_corners_buttons_unless_they_were_rebound),
        cmocka_unit_test(reduced_motion_follows_the_system_unless_the_player_has_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
