#include "core/rng.h"
#include "settings/disk.h"
#include "settings/entry.h"
#include "settings/saver.h"

#include <sched.h>
#include <sys/stat.h>

/* One running copy of the game. */
typedef struct {
    SettingsFile file;
    Settings settings;
    Messages messages;
} Copy;

static Copy start(void)
{
    Copy copy = {0};
    settings_load(&copy.file, "s.ini", &copy.settings, &copy.messages);
    return copy;
}

static bool save(Copy *copy)
{
    copy->messages = (Messages){0};
    return settings_save(&copy->file, &copy->settings, &copy->messages);
}

static void assert_next_start_has(const Settings *settings)
{
    Copy next = start();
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
    assert_int_equal(start().messages.count, 0);
}

TEST(only_the_changed_values_change)
{
    put("s.ini", "\xEF\xBB\xBF; mine\r\n[Sound]\r\n  Music\t=  \"10\"  # quiet\r\nmaster=50\r\n"
                 "\r\n# keys\r\n[keys]\r\nhold = v");
    Copy copy = start();
    copy.settings.volumes.music = 25;
    copy.settings.bindings[CONTROLS_WELL].of[KEYBOARD][ACTION_FIT][1] = 'B';
    copy.settings.bindings[CONTROLS_WELL].of[GAMEPAD][ACTION_FIT][0] = CONTROL_NONE;
    assert_true(save(&copy));
    assert_string_equal(text_of("s.ini"),
                        "\xEF\xBB\xBF; mine\r\n[Sound]\r\n  Music\t=  25  # quiet\r\nmaster=50\r\n"
                        "\r\n# keys\r\n[keys]\r\nhold = v\r\nfit = f, b\r\n"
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
        assert_int_equal(copy.messages.count, master == 1);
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
        assert_non_null(strstr(copy.messages.lines[0], "s.ini: cannot save the settings: "));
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
        saver_update(saver, &copy->settings, &copy->messages);
        sched_yield();
    } while (saver->thread);
}

TEST(the_saver_catches_up_with_a_held_key_and_with_the_last_change)
{
    Copy copy = start();
    Saver saver;
    saver_init(&saver, &copy.file);
    for (int volume = 0; volume <= 100; volume++) {
        copy.settings.volumes.music = volume;
        saver_update(&saver, &copy.settings, &copy.messages);
    }
    update_until_idle(&saver, &copy);
    assert_next_start_has(&copy.settings);

    copy.settings.rumble = 0;
    saver_update(&saver, &copy.settings, &copy.messages);
    copy.settings.coach = 0;
    assert_true(saver_finish(&saver, &copy.settings, &copy.messages));
    assert_next_start_has(&copy.settings);
}

TEST(the_saver_reports_a_failure_once)
{
    Copy copy = start();
    Saver saver;
    saver_init(&saver, &copy.file);
    mkdir("s.ini", 0700);
    copy.settings.rumble = 0;
    for (int i = 0; i < 3; i++) update_until_idle(&saver, &copy);
    assert_int_equal(copy.messages.count, 1);
    assert_string_equal(copy.messages.lines[0], "s.ini: cannot save the settings: it is a folder");
    assert_false(saver_finish(&saver, &copy.settings, NULL));
}

static void change_something(Settings *settings, Rng *rng)
{
    Entries entries;
    entries_list(&entries);
    const Entry *entry = &entries.of[rng_below(rng, entries.count)];
    if (!rng_below(rng, 10)) {
        setting_step(settings, setting_find(SECTION_GAMEPAD, "layout"), 1);
    } else if (entry->spec) {
        setting_step(settings, entry->spec, rng_below(rng, 2) ? 1 : -1);
    } else {
        char name[CONTROL_NAME_SIZE];
        control_name(entry->kind, rng_below(rng, 100), name);
        settings->bindings[entry->set].of[entry->kind][entry->action][rng_below(rng, 2)] =
            control_from_name(entry->kind, name);
    }
}

TEST(whatever_is_changed_comes_back_from_any_file)
{
    static const char *const SCRAPS[] = {
        "\n", "\n", "\n", "\r\n", "\r", "[sound]", "[buttons]", "[gamepad]", "layout = easy", "fit",
        "=",  ":",  "#",  " ",    "[",  "]",       "music",     "west",      "\xC2",          "5"};
    Rng rng = {1};
    for (int round = 0; round < 15; round++) {
        char text[1024] = "";
        for (int i = 0, used = 0; i < 60; i++)
            used += sprintf(text + used, "%s", SCRAPS[rng_below(&rng, 20)]);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
