/* What the files of 2.0.0 and before mean now, and still mean once they have been saved. */
#include "base/memory.h"
#include "disk.h"
#include "store/settings/settings_file.h"

static SettingsFile file;
static Settings settings;

static void load_quietly(SettingsFile *from, Settings *into, bool is_profile)
{
    Messages messages = {0};
    (is_profile ? settings_load_profile : settings_load)(from, "s.ini", into, &messages);
    assert_null(messages_take(&messages));
}

static void save_and_check(void)
{
    assert_true(settings_save(&file, &settings, NULL));
    Settings next;
    load_quietly(&(SettingsFile){0}, &next, file.is_profile);
    assert_memory_equal(&next, &settings, sizeof next);
}

static void upgrade(const char *text, bool is_profile)
{
    put("s.ini", text);
    load_quietly(&file, &settings, is_profile);
    settings.handling.move_dead_zone++;
    save_and_check();
    assert_non_null(strstr(text_of("s.ini"), "format = 2"));
}

/* A file as that version wrote it, and then more lines. */
static void upgrade_released(const char *path, const char *more)
{
    static char text[32768];
    snprintf(text, sizeof text, "%s/released/%s", TESTS_FOLDER, path);
    FILE *released = fopen(text, "rb");
    size_t length = fread(text, 1, sizeof text / 2, released);
    fclose(released);
    snprintf(text + length, sizeof text - length, "%s", more);
    upgrade(text, strstr(path, "players/"));
}

/* The buttons of every game are that layout's, but for one action in one of them. */
static void assert_buttons(PadLayout layout, ControlSet rebound, Action action, Control control)
{
    assert_int_equal(settings.pad_layout, layout);
    for (ControlSet set = 0; set < CONTROL_SET_COUNT; set++) {
        Bindings due = bindings_default(set, layout);
        if (set == rebound) bindings_assign(&due, GAMEPAD, action, 0, control);
        assert_memory_equal(settings.bindings[set].of[GAMEPAD], due.of[GAMEPAD],
                            sizeof due.of[GAMEPAD]);
    }
}

static void assert_layout(PadLayout layout)
{
    assert_buttons(layout, CONTROL_SET_COUNT, ACTION_NONE, CONTROL_NONE);
}

static const char *const UNCHOSEN[] = {"1.0.0/config/wellfall/settings.ini",
                                       "2.0.0/config/wellfall/settings.ini",
                                       "2.0.0/config/wellfall/players/Kimberly.ini"};

TEST(a_player_who_never_changed_the_pad_gets_the_standard_layout)
{
    for (int i = 0; i < COUNT_OF(UNCHOSEN); i++) {
        upgrade_released(UNCHOSEN[i], "");
        assert_layout(PAD_LAYOUT_STANDARD);
        /* These stay behind when controls are reset. */
        upgrade_released(UNCHOSEN[i], "[buttons]\nhold = back\nsoft_drop = left_trigger\n");
        assert_layout(PAD_LAYOUT_STANDARD);
    }
}

TEST(one_who_rebound_it_keeps_the_original_layout_and_those_lines)
{
    for (int i = 0; i < COUNT_OF(UNCHOSEN); i++) {
        upgrade_released(UNCHOSEN[i], "[buttons]\nfit = guide\n");
        assert_buttons(PAD_LAYOUT_ORIGINAL, CONTROLS_WELL, ACTION_FIT, PAD_GUIDE);
    }
    upgrade("[buttons]\nfit = none\n", false);
    assert_buttons(PAD_LAYOUT_ORIGINAL, CONTROLS_WELL, ACTION_FIT, CONTROL_NONE);
    assert_null(strstr(text_of("s.ini"), "hold ="));
}

TEST(one_who_chose_a_layout_keeps_it)
{
    upgrade_released("2.0.0/config/wellfall/players/Ben.ini", "");
    assert_layout(PAD_LAYOUT_EXPERT);
    upgrade("[buttons]\nxray = guide\n[gamepad]\nlayout = easy\n", true);
    assert_buttons(PAD_LAYOUT_EASY, CONTROLS_WELL, ACTION_XRAY, PAD_GUIDE);
}

TEST(rebound_corners_keeps_its_hint_on_back)
{
    upgrade("[corners_buttons]\nundo = back+north\n", false);
    const Bindings *corners = &settings.bindings[CONTROLS_CORNERS];
    assert_int_equal(settings.pad_layout, PAD_LAYOUT_STANDARD);
    assert_int_equal(bindings_control(corners, GAMEPAD, ACTION_HINT), PAD_BACK);
    assert_int_equal(bindings_control(corners, GAMEPAD, ACTION_UNDO), WITH_BACK + PAD_NORTH);
}

TEST(rebinding_the_standard_layout_is_not_taken_for_an_old_choice)
{
    for (int i = 0; i < 4; i++) {
        unlink("s.ini");
        if (i / 2) put("s.ini", "[gamepad]\nlayout = standard\n");
        load_quietly(&file, &settings, i % 2);
        bindings_assign(&settings.bindings[CONTROLS_WELL], GAMEPAD, ACTION_HOLD, 0, PAD_BACK);
        save_and_check();
        assert_buttons(PAD_LAYOUT_STANDARD, CONTROLS_WELL, ACTION_HOLD, PAD_BACK);
    }
}

TEST(the_drag_starts_as_inverted_as_the_stick_and_then_goes_its_own_way)
{
    static const char *const FILES[] = {"[camera]\ninvert_y = on\n",
                                        "[camera]\ninvert_y = on\n[file]\nformat = 2\n"};
    CameraOptions *camera = &settings.view.camera;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        upgrade(FILES[i], false);
        assert_true(camera->drag.invert_y && !camera->drag.invert_x);
        camera->stick = (OrbitSense){.invert_x = 1};
        save_and_check();
    }
}

TEST(stored_aids_hold_though_new_players_start_without_two)
{
    upgrade("", false);
    assert_false(settings.view.aids.compass || settings.view.aids.turn_guide);
    upgrade_released(UNCHOSEN[1], "");
    assert_true(settings.view.aids.compass && settings.view.aids.turn_guide);
}

TEST(reduced_motion_stays_on_and_the_old_off_follows_the_system_until_it_is_chosen)
{
    upgrade("[look]\nreduced_motion = yes\n", false);
    assert_int_equal(settings.reduced_motion, REDUCED_MOTION_ON);
    upgrade_released(UNCHOSEN[1], "");
    assert_int_equal(settings.reduced_motion, REDUCED_MOTION_AUTO);

    put("s.ini", "[look]\nreduced_motion = off\n");
    load_quietly(&file, &settings, false);
    settings.reduced_motion = REDUCED_MOTION_OFF;
    save_and_check();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_player_who_never_changed_the_pad_gets_the_standard_layout),
        SCRATCH_TEST(one_who_rebound_it_keeps_the_original_layout_and_those_lines),
        SCRATCH_TEST(one_who_chose_a_layout_keeps_it),
        SCRATCH_TEST(rebound_corners_keeps_its_hint_on_back),
        SCRATCH_TEST(rebinding_the_standard_layout_is_not_taken_for_an_old_choice),
        SCRATCH_TEST(the_drag_starts_as_inverted_as_the_stick_and_then_goes_its_own_way),
        SCRATCH_TEST(stored_aids_hold_though_new_players_start_without_two),
        SCRATCH_TEST(reduced_motion_stays_on_and_the_old_off_follows_the_system_until_it_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
