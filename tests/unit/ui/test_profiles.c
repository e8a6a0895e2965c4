/* Players' profiles: making them, their files, their devices, and their names in the scores. */
#include "base/utf8.h"
#include "household.h"
#include "ui/players/player_label.h"

#include <string.h>

static const char *name_on(Device device)
{
    return services_player_name(services, device);
}

static void type(const char *text)
{
    while (*text) rig_feed((DeviceEvent){.kind = DEVICE_CHARACTER, .code = (int)utf8_next(&text)});
}

static void add_by_keyboard(const char *name)
{
    assert_true(rig_choose("profiles") && rig_choose("new-profile"));
    type(name);
    rig_key(KEY_ENTER);
    assert_true(rig_on("players"));
    rig_key(KEY_ESCAPE);
}

/* Two pads of a model that has no serial number. */
static void plug(int slot, const char *port)
{
    PadInfo pad = {.mapped = true,
                   .name = "Pad",
                   .guid = "03000000091200000100000000010000",
                   .identity = "pad"};
    SET_TEXT(pad.port, "%s", port);
    rig_plug_pad(slot, pad);
}

static void press(int slot, const char *buttons)
{
    static const char LETTERS[] = "SEWN[]bsg()urdl";
    for (; *buttons; buttons++) rig_button(slot, (PadButton)(strchr(LETTERS, *buttons) - LETTERS));
}

static void write_profile(const char *name, const char *text)
{
    char path[PATH_SIZE];
    paths_join(path, services->profiles.folder, name);
    assert_int_equal(storage_replace(path, text, strlen(text)).kind, 0);
}

TEST(a_name_is_entered_by_pad_alone_and_remembered_for_that_pad)
{
    plug(0, "usb-1");
    assert_true(rig_choose("profiles"));
    press(0, "S"
             "S"
             "rrrd"
             "SS"
             "S"
             "W"
             "s");
    assert_string_equal(name_on(0), "Ann");
    assert_string_equal(name_on(DEVICE_KEYBOARD), "");

    rig_restart();
    plug(3, "usb-2");
    assert_string_equal(name_on(3), "Ann");
    assert_string_equal(name_on(DEVICE_KEYBOARD), "");
}

TEST(two_pads_of_one_model_are_told_apart_by_their_ports)
{
    add_by_keyboard("Ann");
    add_by_keyboard("Bo");
    plug(0, "usb-1");
    plug(1, "usb-2");
    profiles_choose(&services->profiles, 0, 1);
    profiles_choose(&services->profiles, 1, 2);
    rig_restart();
    plug(0, "usb-2");
    plug(1, "usb-1");
    plug(2, "usb-3");
    assert_string_equal(name_on(0), "Bo");
    assert_string_equal(name_on(1), "Ann");
    assert_string_equal(name_on(2), "");
}

TEST(the_menus_change_only_that_players_handling_and_controls)
{
    add_by_keyboard("Zoë");
    assert_true(rig_choose("settings") && rig_choose("handling") && rig_choose("assists"));
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("controls") && rig_choose("hold"));
    rig_key('B');
    rig_restart();
    assert_string_equal(name_on(DEVICE_KEYBOARD), "Zoë");
    assert_false(input_handling(&services->input, DEVICE_KEYBOARD)->assists);
    assert_int_equal(
        bindings_action(input_bindings(&services->input, DEVICE_KEYBOARD), KEYBOARD, 'B'),
        ACTION_HOLD);
    Settings usual = settings_default();
    assert_memory_equal(&services->settings.handling, &usual.handling, sizeof usual.handling);
    assert_memory_equal(services->settings.bindings, usual.bindings, sizeof usual.bindings);
    assert_int_equal(services->toasts.count, 0);
}

TEST(two_players_choose_their_profiles_on_joining_and_each_plays_by_their_own)
{
    write_profile("Ann.ini", "[gamepad]\nlayout = expert\n");
    write_profile("Bo.ini", "[handling]\nrepeat_delay_ms = 0\nrepeat_interval_ms = 0\n"
                            "[gamepad]\nlayout = original\n");
    rig_restart();
    plug(0, "usb-1");
    plug(1, "usb-2");
    rig_play_mode(MODE_VERSUS, false);
    press(0, "rS");
    press(1, "r");
    rig_wait(300);
    assert_true(rig_on("join"));
    press(1, "S");
    rig_await("game");
    assert_string_equal(player_label(screen_stack_match(&ui.screens), 0), "Ann");
    assert_string_equal(player_label(screen_stack_match(&ui.screens), 1), "Bo");

    const Game *const *games = rig_match()->games;
    for (int pad = 0; pad < 2; pad++) {
        press(pad, "b");
        assert_int_equal(game_seat(games[pad])->hold.used,
                         pad == 1); /* Back is a half turn for Ann */
        int before = game_seat(games[pad])->piece.pose.pivot.z;
        press(pad, "d");
        assert_int_equal(game_seat(games[pad])->piece.pose.pivot.z - before > 2, pad == 1);
    }
}

TEST(a_new_player_can_be_made_while_joining)
{
    plug(0, "usb-1");
    rig_play_mode(MODE_VERSUS, false);
    press(0, "lS");
    assert_true(rig_on("name"));
    press(0, "Ss"
             "S");
    rig_key('Z');
    rig_await("game");
    assert_string_equal(player_label(screen_stack_match(&ui.screens), 0), "A");
    assert_string_equal(player_label(screen_stack_match(&ui.screens), 1), "Player 2");
}

static void lose_a_game(int first_key)
{
    rig_play((Cell){3, 4, 3});
    for (rig_key(first_key); !game_is_over(rig_game()); rig_wait(5)) rig_key(' ');
    rig_await("over");
    rig_go(GO(GO_TO_TITLE));
}

TEST(names_share_one_table_and_show_in_it)
{
    lose_a_game('W');
    add_by_keyboard("100%s 'é");
    lose_a_game('A');
    assert_true(rig_choose("scores"));
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    const Scores *scores = store_scores(services->store);
    assert_int_equal(scores->count, 1);
    assert_int_equal(scores->tables[0].ranked, 2);
    int named = 0;
    for (int i = 0; i < rig_menu()->count; i++)
        named += !!strstr(menu_item(rig_menu(), i).label, "100%s 'é");
    assert_int_equal(named, 1);
}

TEST(a_name_is_safe_as_a_files_name_and_is_nobody_elses)
{
    add_by_keyboard("  a/b\\c: and so on, and so on ");
    assert_string_equal(name_on(DEVICE_KEYBOARD), "abc and so on, a");
    static const char *const REFUSED[] = {"", "guest", "ABC and so on, A", ".x"};
    for (int i = 0; i < 4; i++) {
        rig_go(name_entry_open(services, DEVICE_KEYBOARD, GUEST));
        type(REFUSED[i]);
        rig_cursor()->focus = 53;
        rig_key(KEY_ENTER);
        assert_true(rig_on("name"));
        rig_key(KEY_ESCAPE);
    }
    assert_int_equal(services->profiles.count, 2);
}

TEST(renaming_keeps_the_settings_and_deleting_leaves_the_guest)
{
    write_profile("Ann.ini", "[handling]\nsoft_drop_speed = 7\n[devices]\nkeyboard = on\n");
    rig_restart();
    assert_true(rig_choose("profiles") && rig_choose("rename"));
    rig_key(KEY_BACKSPACE);
    type("a");
    rig_key(KEY_ENTER);
    rig_restart();
    assert_int_equal(services->profiles.count, 2);
    assert_string_equal(name_on(DEVICE_KEYBOARD), "Ana");
    assert_int_equal(input_handling(&services->input, DEVICE_KEYBOARD)->soft_drop_speed, 7);

    assert_true(rig_choose("profiles") && rig_choose("delete") && rig_choose("yes"));
    assert_ptr_equal(input_handling(&services->input, DEVICE_KEYBOARD),
                     &services->settings.handling);
    rig_restart();
    assert_int_equal(services->profiles.count, 1);
}

TEST(mistakes_in_the_folder_are_named)
{
    write_profile("Ann.ini", "[sound]\nmusic = 0\n");
    write_profile("A name that is far too long.ini", "");
    write_profile("notes.txt", "");
    rig_restart();
    assert_int_equal(services->profiles.count, 2);
    assert_true(was_told("belongs in settings.ini") && was_told("16 characters at most"));
}

/* They are named P000 and up, and are all alike. */
static void write_crowd(int count, const char *text)
{
    for (int i = 0; i < count; i++) {
        char name[PLAYER_NAME_SIZE];
        SET_TEXT(name, "P%03d.ini", i);
        write_profile(name, text);
    }
}

TEST(of_too_many_players_those_in_use_load_and_then_the_first_by_name)
{
    add_by_keyboard("Yan");
    plug(0, "usb-1");
    profiles_choose(&services->profiles, 0, 1);
    add_by_keyboard("Zoe");
    write_crowd(198, "[devices]\npad_1 = 5000\n");
    rig_restart();
    assert_int_equal(services->toasts.count, 1);
    assert_true(was_told("There is room for 32 players. That leaves out 168 of the files"));
    plug(0, "usb-1");
    assert_string_equal(name_on(DEVICE_KEYBOARD), "Zoe");
    assert_string_equal(name_on(0), "Yan");
    assert_int_equal(services->profiles.count, MAX_PROFILES);
    assert_string_equal(profiles_name(&services->profiles, 1), "P000");
    assert_string_equal(profiles_name(&services->profiles, 30), "P029");
}

TEST(as_many_players_as_there_is_room_for_load_in_silence)
{
    write_crowd(MAX_PROFILES - 1, "");
    rig_restart();
    assert_int_equal(services->profiles.count, MAX_PROFILES);
    assert_int_equal(services->toasts.count, 0);
}

TEST(of_two_files_with_one_name_the_one_in_use_loads)
{
    write_profile("ANN.ini", "");
    write_profile("Ann.ini", "[devices]\nkeyboard = on\n");
    write_profile("ann.ini", "");
    rig_restart();
    assert_int_equal(services->profiles.count, 2);
    assert_string_equal(name_on(DEVICE_KEYBOARD), "Ann");
    assert_true(was_told("ANN.ini is left out") && was_told("ann.ini is left out"));
}

TEST(a_file_that_was_left_out_keeps_its_name_and_its_settings)
{
    write_crowd(MAX_PROFILES - 1, "");
    write_profile("Zoe.ini", "[gamepad]\nlayout = expert\n");
    rig_restart();
    Profiles *profiles = &services->profiles;
    assert_string_equal(profiles_name_problem(profiles, "Zoe", 1), "Another player has that name.");
    assert_non_null(profiles_name_problem(profiles, "zoe", 1));
    assert_null(profiles_name_problem(profiles, "p000", 1));

    profiles_remove(profiles, 1, &(Messages){0});
    assert_non_null(profiles_name_problem(profiles, "zoe", GUEST));
    add_by_keyboard("Zoe");
    rig_restart();
    assert_string_equal(name_on(DEVICE_KEYBOARD), "Zoe");
    assert_int_equal(profiles_settings(profiles, profiles->count - 1)->pad_layout,
                     PAD_LAYOUT_EXPERT);
}

TEST(looking_through_the_names_changes_nothing_and_passes_over_the_other_players)
{
    write_profile("Ann.ini", "");
    write_profile("Bo.ini", "");
    rig_restart();
    plug(0, "usb-1");
    plug(1, "usb-2");
    rig_play_mode(MODE_VERSUS, false);
    press(0, "rrrS"
             "EE");
    assert_true(rig_on("title"));
    assert_string_equal(name_on(0), "");

    rig_play_mode(MODE_VERSUS, false);
    press(0, "rS");
    press(1, "rS");
    assert_string_equal(name_on(0), "Ann");
    assert_string_equal(name_on(1), "Bo");
}

TEST(a_pad_that_leaves_takes_its_unfinished_name_with_it)
{
    plug(0, "usb-1");
    rig_play_mode(MODE_VERSUS, false);
    press(0, "lSS");
    rig_unplug(0);
    rig_wait(1);
    assert_true(rig_on("join"));
    assert_int_equal(services->profiles.count, 1);
}

TEST(a_profile_whose_file_has_gone_is_saved_whole)
{
    write_profile("Ann.ini", "[gamepad]\nlayout = expert\n");
    rig_restart();
    assert_int_equal(remove(services->profiles.at[1]->saver.pending.file.path), 0);
    profiles_choose(&services->profiles, DEVICE_KEYBOARD, 1);
    rig_restart();
    assert_int_equal(profiles_settings(&services->profiles, 1)->pad_layout, PAD_LAYOUT_EXPERT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_name_is_entered_by_pad_alone_and_remembered_for_that_pad),
        RIG_TEST(two_pads_of_one_model_are_told_apart_by_their_ports),
        RIG_TEST(the_menus_change_only_that_players_handling_and_controls),
        RIG_TEST(two_players_choose_their_profiles_on_joining_and_each_plays_by_their_own),
        RIG_TEST(a_new_player_can_be_made_while_joining),
        RIG_TEST(names_share_one_table_and_show_in_it),
        RIG_TEST(a_name_is_safe_as_a_files_name_and_is_nobody_elses),
        RIG_TEST(renaming_keeps_the_settings_and_deleting_leaves_the_guest),
        RIG_TEST(mistakes_in_the_folder_are_named),
        RIG_TEST(of_too_many_players_those_in_use_load_and_then_the_first_by_name),
        RIG_TEST(as_many_players_as_there_is_room_for_load_in_silence),
        RIG_TEST(of_two_files_with_one_name_the_one_in_use_loads),
        RIG_TEST(a_file_that_was_left_out_keeps_its_name_and_its_settings),
        RIG_TEST(looking_through_the_names_changes_nothing_and_passes_over_the_other_players),
        RIG_TEST(a_pad_that_leaves_takes_its_unfinished_name_with_it),
        RIG_TEST(a_profile_whose_file_has_gone_is_saved_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
