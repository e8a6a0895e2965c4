#include "base/memory.h"
#include "disk.h"
#include "input/gamepad/mapping_file.h"
#include "platform/os/storage.h"
#include "store/settings/entry.h"
#include "store/settings/saver.h"
#include "well/rng.h"

#include <sched.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define FORMAT "[file]\nformat = 2\n" /* or a save would add it */

/* One running copy of the game. */
typedef struct {
    SettingsFile file;
    Settings settings;
    int64_t now;
} Copy;

static Messages messages;

static Copy start(void)
{
    Copy copy = {0};
    messages_free(&messages);
    settings_load(&copy.file, "s.ini", &copy.settings, &messages);
    return copy;
}

static bool save(Copy *copy)
{
    messages_free(&messages);
    return settings_save(&copy->file, &copy->settings, &messages);
}

static void assert_next_start_has(const Settings *settings)
{
    Copy next;
    settings_load(&next.file, "s.ini", &next.settings, NULL);
    assert_memory_equal(&next.settings, settings, sizeof *settings);
}

TEST(nothing_is_written_until_something_changes)
{
    Copy copy = start();
    assert_true(save(&copy));
    assert_int_not_equal(access("s.ini", F_OK), 0);
    copy.settings.rumble = 0;
    assert_true(save(&copy));
    assert_non_null(strstr(text_of("s.ini"), "\nrepeat_delay_ms = 167\n"));
    assert_next_start_has(&copy.settings);
    start();
    assert_int_equal(LENGTH_OF(messages.lines), 0);
}

TEST(only_the_changed_values_change)
{
    put("s.ini", "\xEF\xBB\xBF; mine\r\n[Sound]\r\n  Music\t=  \"10\"  # quiet\r\nmaster=50\r\n"
                 "[file]\r\nformat=2\r\n\r\n# keys\r\n[keys]\r\nhold = n");
    Copy copy = start();
    copy.settings.volumes.music = 25;
    copy.settings.bindings[CONTROLS_WELL].of[KEYBOARD][ACTION_FIT][1] = 'B';
    copy.settings.bindings[CONTROLS_WELL].of[GAMEPAD][ACTION_FIT][0] = CONTROL_NONE;
    assert_true(save(&copy));
    assert_string_equal(text_of("s.ini"),
                        "\xEF\xBB\xBF; mine\r\n[Sound]\r\n  Music\t=  25  # quiet\r\nmaster=50\r\n"
                        "[file]\r\nformat=2\r\n\r\n# keys\r\n[keys]\r\nhold = n\r\nfit = f, b\r\n"
                        "\r\n[buttons]\r\nfit = none\r\n");
    assert_int_not_equal(access("s.ini.damaged", F_OK), 0);
}

TEST(edits_by_hand_and_by_a_second_copy_survive)
{
    put("s.ini", "[sound]\nmaster = 50\n");
    Copy first = start();
    Copy second = start();
    put("s.ini", "[sound]\nmaster = 40\n");
    second.settings.volumes.music = 5;
    assert_true(save(&second));
    for (int volume = 20; volume >= 10; volume -= 10) {
        first.settings.volumes.effects = volume;
        assert_true(save(&first));
    }
    first.settings.volumes = (Volumes){.master = 40, .effects = 10, .music = 5};
    assert_next_start_has(&first.settings);
}

TEST(a_file_with_a_mistake_is_copied_once_and_again_when_that_line_goes)
{
    const char *typed = "[sound]\nmusic = loud\nbass = 3\n";
    put("s.ini", typed);
    Copy copy = start();
    for (int master = 1; master <= 2; master++) {
        copy.settings.volumes.master = master;
        assert_true(save(&copy));
        assert_int_equal(LENGTH_OF(messages.lines), master == 1);
    }
    assert_string_equal(text_of("s.ini.damaged"), typed);
    assert_memory_equal(text_of("s.ini"), typed, strlen(typed));
    copy.settings.volumes.music = 3;
    assert_true(save(&copy));
    assert_non_null(strstr(text_of("s.ini-2.damaged"), "loud"));
    assert_next_start_has(&copy.settings);
}

TEST(a_file_that_is_no_text_is_kept_aside)
{
    put_bytes("s.ini", "odd\0bytes", 9);
    Copy copy = start();
    copy.settings.coach = 0;
    assert_true(save(&copy));
    assert_memory_equal(text_of("s.ini.damaged"), "odd\0bytes", 9);
    assert_next_start_has(&copy.settings);
}

TEST(a_full_disk_loses_nothing_and_the_change_is_saved_later)
{
    const char *const files[] = {"[sound]\nmusic = 10\n", "[sound]\nmusic = loud\n"};
    for (int i = 0; i < 2; i++) {
        put("s.ini", files[i]);
        Copy copy = start();
        copy.settings.volumes.music = 20;
        scratch_limit_files(4);
        bool saved = save(&copy);
        scratch_limit_files(RLIM_INFINITY);
        assert_false(saved);
        assert_non_null(strstr(messages.lines[0], "s.ini: cannot save the settings: "));
        assert_string_equal(text_of("s.ini"), files[i]);
        assert_true(save(&copy));
        assert_next_start_has(&copy.settings);
    }
}

TEST(a_tiny_window_is_saved_as_one_that_can_be_read)
{
    Copy copy = start();
    copy.settings.window = (Place){-1920, 30, 1, 1};
    assert_true(save(&copy));
    copy.settings.window = (Place){-1920, 30, 320, 240};
    assert_next_start_has(&copy.settings);
}

static void update_until_idle(Saver *saver, Copy *copy)
{
    do {
        saver_update(saver, &copy->settings, copy->now, &messages);
        sched_yield();
    } while (saver->saving);
}

TEST(the_saver_catches_up_with_a_held_key_and_with_the_last_change)
{
    Copy copy = start();
    Saver saver;
    saver_init(&saver, &copy.file, &copy.settings);
    for (int volume = 0; volume <= 100; volume++) {
        copy.settings.volumes.music = volume;
        saver_update(&saver, &copy.settings, 0, &messages);
    }
    update_until_idle(&saver, &copy);
    assert_next_start_has(&copy.settings);

    copy.settings.rumble = 0;
    saver_update(&saver, &copy.settings, 0, &messages);
    copy.settings.coach = 0;
    assert_true(saver_finish(&saver, &copy.settings, &messages));
    assert_next_start_has(&copy.settings);
}

TEST(the_saver_reports_a_failure_once)
{
    Copy copy = start();
    Saver saver;
    saver_init(&saver, &copy.file, &copy.settings);
    mkdir("s.ini", 0700);
    copy.settings.rumble = 0;
    for (int i = 0; i < 3; i++, copy.now += SAVER_RETRY_MICROS) update_until_idle(&saver, &copy);
    assert_false(saver_finish(&saver, &copy.settings, &messages));
    assert_int_equal(LENGTH_OF(messages.lines), 1);
    assert_string_equal(messages.lines[0], "s.ini: cannot save the settings: it is a folder");
}

static void change_something(Settings *settings, Rng *rng)
{
    IniEntries entries;
    entries_list(&entries);
    const IniEntry *entry = &entries.of[rng_below(rng, entries.count)];
    if (!rng_below(rng, 10)) {
        setting_step(settings, setting_find(SECTION_GAMEPAD, "layout"), 1);
    } else if (entry->spec) {
        setting_step(settings, entry->spec, rng_below(rng, 2) ? 1 : -1);
    } else {
        char name[CONTROL_NAME_SIZE];
        control_name(entry->kind, rng_below(rng, 100), name);
        bindings_assign(&settings->bindings[entry->set], entry->kind, entry->action,
                        rng_below(rng, 2), control_from_name(entry->kind, name));
    }
}

TEST(whatever_is_changed_comes_back_from_any_file)
{
    static const char *const SCRAPS[] = {"\n",
                                         "\n",
                                         "\n",
                                         "\r\n",
                                         "\r",
                                         "[sound]",
                                         "[buttons]",
                                         "[gamepad]",
                                         "layout = easy",
                                         "fit",
                                         "=",
                                         ":",
                                         "#",
                                         " ",
                                         "[",
                                         "]",
                                         "music",
                                         "west",
                                         "\xC2",
                                         "5",
                                         "\n[buttons]\nhold = back\n",
                                         "\n[corners_buttons]\nhint = back\n",
                                         "\n[camera]\ninvert_x = on\n"};
    Rng rng = {1};
    for (int round = 0; round < 15; round++) {
        char text[2048] = "";
        for (int i = 0, used = 0; i < 60; i++)
            used += sprintf(text + used, "%s", SCRAPS[rng_below(&rng, COUNT_OF(SCRAPS))]);
        put("s.ini", text);
        if (round % 10 == 0) unlink("s.ini");
        Copy copy = start();
        for (int saves = 0; saves < 3; saves++) {
            for (int i = 0; i < 10; i++) change_something(&copy.settings, &rng);
            assert_true(save(&copy));
            assert_next_start_has(&copy.settings);
        }
    }
}

/* As with --quality low --fps 5 --fullscreen --size 640x480. */
static Copy start_with_options(Saver *saver)
{
    Copy copy = start();
    copy.settings.view.quality = QUALITY_LOW;
    copy.settings.display = (DisplayOptions){.fullscreen = 1, .vsync = 1, .frame_cap = 5};
    copy.settings.window = (Place){UNPLACED, UNPLACED, 640, 480};
    saver_init(saver, &copy.file, &copy.settings);
    return copy;
}

TEST(options_stay_out_of_a_missing_an_unreadable_and_a_sound_file)
{
    Settings expected = settings_default();
    for (int round = 0; round < 3; round++) {
        if (round == 1) put_bytes("s.ini", "odd\0bytes", 9);
        Saver saver;
        Copy copy = start_with_options(&saver);
        copy.settings.rumble = expected.rumble = round;
        assert_true(saver_finish(&saver, &copy.settings, NULL));
        assert_next_start_has(&expected);
    }
}

TEST(a_value_changed_back_to_the_options_is_saved_even_if_no_save_came_between)
{
    put("s.ini", "[display]\nquality = high\nfullscreen = off\n");
    Saver saver;
    Copy copy = start_with_options(&saver);
    scratch_limit_files(4);
    copy.settings.view.quality = QUALITY_AUTO;
    update_until_idle(&saver, &copy);
    scratch_limit_files(RLIM_INFINITY);
    copy.settings.view.quality = QUALITY_LOW;
    copy.settings.display.fullscreen = 0;
    copy.settings.display.frame_cap = 20;
    assert_true(saver_finish(&saver, &copy.settings, NULL));
    copy.settings.window = settings_default().window;
    assert_next_start_has(&copy.settings);
}

TEST(a_clash_is_left_as_typed_until_its_list_is_rebound)
{
    put("s.ini", FORMAT "[keys]\nfit = space\n[sound]\nmusic = 1\n");
    Copy copy = start();
    copy.settings.volumes.music = 2;
    assert_true(save(&copy));
    assert_string_equal(text_of("s.ini"), FORMAT "[keys]\nfit = space\n[sound]\nmusic = 2\n");
    bindings_assign(&copy.settings.bindings[CONTROLS_WELL], KEYBOARD, ACTION_FIT, 0, 'B');
    assert_true(save(&copy));
    assert_string_equal(text_of("s.ini"),
                        FORMAT "[keys]\nfit = b\nhard_drop = none\n[sound]\nmusic = 2\n");
    assert_next_start_has(&copy.settings);
}

TEST(failed_saves_are_tried_again_after_a_second_and_at_exit)
{
    for (int at_exit = 0; at_exit <= 1; at_exit++) {
        Copy copy = start();
        Saver saver;
        saver_init(&saver, &copy.file, &copy.settings);
        mkdir("s.ini", 0700);
        mkdir("db.txt", 0700);
        copy.settings.rumble = 0;
        assert_true(saver_add_pad(&saver, "db.txt", "one"));
        assert_true(saver_add_pad(&saver, "db.txt", "two"));
        update_until_idle(&saver, &copy);
        copy.now += SAVER_RETRY_MICROS;
        update_until_idle(&saver, &copy);
        rmdir("s.ini");
        rmdir("db.txt");
        copy.now += SAVER_RETRY_MICROS - 1;
        update_until_idle(&saver, &copy);
        assert_int_not_equal(access("s.ini", F_OK), 0);

        copy.now++;
        if (at_exit)
            assert_true(saver_finish(&saver, &copy.settings, &messages));
        else
            update_until_idle(&saver, &copy);
        assert_next_start_has(&copy.settings);
        assert_int_equal(LENGTH_OF(messages.lines), 2);
        assert_true(saver_finish(&saver, &copy.settings, NULL));
        assert_string_equal(text_of("db.txt"), "one\ntwo\n");
        unlink("s.ini");
        unlink("db.txt");
    }
}

TEST(failed_tries_leave_no_copies)
{
    put_bytes("s.ini", "odd\0bytes", 9);
    Copy copy = start();
    copy.settings.coach = 0;
    scratch_limit_files(100); /* room for the copy, and not for the new file */
    bool saved = save(&copy);
    scratch_limit_files(RLIM_INFINITY);
    assert_false(saved);
    assert_true(save(&copy));
    assert_memory_equal(text_of("s.ini.damaged"), "odd\0bytes", 9);
    assert_int_not_equal(access("s.ini-2.damaged", F_OK), 0);
}

enum { COPIES = 3, SAVES = 20, MOST_TRIES = 30 };

/* Returns whether each of its changes was still there when it came to make the next. */
static bool save_repeatedly(const char *volume)
{
    const SettingSpec *spec = setting_find(SECTION_SOUND, volume);
    Copy copy = start();
    bool kept = true;
    for (int value = 1; value <= SAVES; value++) {
        setting_set(&copy.settings, spec, value);
        /* On a busy machine the wait for the lock may run out. */
        for (int i = 0; i < MOST_TRIES && !save(&copy); i++) continue;
        for (int i = 0; i < MOST_TRIES && !pad_mappings_save("db.txt", "x", NULL); i++) continue;
        Copy next = start();
        kept &= setting_get(&next.settings, spec) == value;
    }
    return kept;
}

TEST(copies_that_save_at_the_same_moment_lose_nothing)
{
    static const char *const VOLUMES[COPIES] = {"master", "effects", "music"};
    for (int i = 0; i < COPIES; i++)
        if (fork() == 0) _exit(!save_repeatedly(VOLUMES[i]));
    int succeeded = 0;
    for (int status = 0; wait(&status) > 0;) succeeded += status == 0;
    assert_int_equal(strlen(text_of("db.txt")), strlen("x\n") * COPIES * SAVES);
    assert_int_equal(succeeded, COPIES);
    Settings expected = settings_default();
    expected.volumes = (Volumes){SAVES, SAVES, SAVES};
    assert_next_start_has(&expected);
}

static Error fail_to_save(void *copy, const char *path, const char *text, Error read)
{
    (void)path, (void)text, (void)read;
    assert_false(save(copy));
    return SUCCESS;
}

TEST(a_lock_that_is_never_let_go_fails_the_save)
{
    Copy copy = start();
    copy.settings.coach = 0;
    assert_int_equal(storage_edit_text("s.ini", 0, fail_to_save, &copy).kind, ERROR_NONE);
    assert_non_null(strstr(messages.lines[0], "another running copy"));
    assert_true(save(&copy));
}

TEST(with_no_folder_the_messages_say_what_to_set)
{
    Copy copy = {0};
    messages_free(&messages);
    settings_load(&copy.file, "", &copy.settings, &messages);
    copy.settings.coach = 0;
    assert_false(save(&copy));
    assert_false(pad_mappings_save("", "x", &messages));
    assert_string_equal(messages.lines[0], "cannot save the settings: there is no settings "
                                           "folder; set XDG_CONFIG_HOME or HOME");
    assert_string_equal(messages.lines[1], "cannot save the pad's set-up: there is no "
                                           "settings folder; set XDG_CONFIG_HOME or HOME");
}

TEST(latin_1_is_kept_in_a_comment_and_reported_in_a_value)
{
    put("s.ini", "# r\xE9glages\n" FORMAT "[sound]\nmusic = 1 # \xE0 moi\n");
    Copy copy = start();
    assert_int_equal(LENGTH_OF(messages.lines), 0);
    assert_int_equal(copy.settings.volumes.music, 1);
    copy.settings.volumes.music = 2;
    assert_true(save(&copy));
    assert_string_equal(text_of("s.ini"),
                        "# r\xE9glages\n" FORMAT "[sound]\nmusic = 2 # \xE0 moi\n");
    put("s.ini", "[look]\ntheme = \xE9t\xE9\n");
    copy = start();
    assert_non_null(strstr(messages.lines[0], "s.ini:2: theme takes "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(nothing_is_written_until_something_changes),
        SCRATCH_TEST(only_the_changed_values_change),
        SCRATCH_TEST(edits_by_hand_and_by_a_second_copy_survive),
        SCRATCH_TEST(a_file_with_a_mistake_is_copied_once_and_again_when_that_line_goes),
        SCRATCH_TEST(a_file_that_is_no_text_is_kept_aside),
        SCRATCH_TEST(a_full_disk_loses_nothing_and_the_change_is_saved_later),
        SCRATCH_TEST(a_tiny_window_is_saved_as_one_that_can_be_read),
        SCRATCH_TEST(the_saver_catches_up_with_a_held_key_and_with_the_last_change),
        SCRATCH_TEST(the_saver_reports_a_failure_once),
        SCRATCH_TEST(whatever_is_changed_comes_back_from_any_file),
        SCRATCH_TEST(options_stay_out_of_a_missing_an_unreadable_and_a_sound_file),
        SCRATCH_TEST(a_value_changed_back_to_the_options_is_saved_even_if_no_save_came_between),
        SCRATCH_TEST(a_clash_is_left_as_typed_until_its_list_is_rebound),
        SCRATCH_TEST(failed_saves_are_tried_again_after_a_second_and_at_exit),
        SCRATCH_TEST(failed_tries_leave_no_copies),
        SCRATCH_TEST(copies_that_save_at_the_same_moment_lose_nothing),
        SCRATCH_TEST(a_lock_that_is_never_let_go_fails_the_save),
        SCRATCH_TEST(with_no_folder_the_messages_say_what_to_set),
        SCRATCH_TEST(latin_1_is_kept_in_a_comment_and_reported_in_a_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
