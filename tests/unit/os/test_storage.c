#include "platform/os/storage.h"
#include "scratch.h"

#include <string.h>
#include <sys/stat.h>

static void put(const char *path, const char *text)
{
    assert_int_equal(storage_replace(path, text, strlen(text)).kind, ERROR_NONE);
}

static void assert_holds(const char *path, const char *text)
{
    FileData data;
    assert_int_equal(storage_read(path, 100, &data).kind, ERROR_NONE);
    assert_int_equal(data.size, strlen(text));
    assert_string_equal((char *)data.bytes, text);
    free(data.bytes);
}

TEST(reading_tells_the_failures_apart)
{
    FileData data;
    put("five", "12345");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_int_equal(storage_read("none", 5, &data).kind, ERROR_MISSING);
    assert_int_equal(storage_read("five", 4, &data).kind, ERROR_TOO_LARGE);
    assert_int_equal(storage_read(".", 5, &data).kind, ERROR_NOT_REGULAR);
    assert_int_equal(storage_read("pipe", 5, &data).kind, ERROR_NOT_REGULAR);
    Error result = storage_read("five/under", 5, &data);
    assert_int_equal(result.kind, ERROR_FAILED);
    assert_string_equal(result.cause, "not a directory");
    assert_null(data.bytes);
    assert_int_equal(storage_read("five", 5, &data).kind, ERROR_NONE);
    free(data.bytes);
}

TEST(replacing_makes_folders_and_keeps_permissions)
{
    put("a/b/file", "a longer text");
    chmod("a/b/file", 0640);
    put("a/b/file", "");
    assert_holds("a/b/file", "");
    struct stat status;
    assert_int_equal(stat("a/b/file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(storage_replace("a/b", "x", 1).kind, ERROR_NOT_REGULAR);
}

TEST(replacing_writes_through_links)
{
    put("config/other", "");
    assert_int_equal(symlink("../dotfiles/real", "config/link"), 0);
    put("config/link", "first");
    put("config/link", "second");
    assert_holds("dotfiles/real", "second");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_int_equal(storage_replace("loop", "x", 1).kind, ERROR_FAILED);
}

TEST(a_full_disk_leaves_the_old_file_and_no_litter)
{
    put("file", "old");
    scratch_limit_files(4);
    Error result = storage_replace("file", "too long", 8);
    scratch_limit_files(RLIM_INFINITY);
    assert_int_equal(result.kind, ERROR_FAILED);
    assert_holds("file", "old");
    assert_int_not_equal(access("file.new", F_OK), 0);
}

TEST(new_files_and_copies_never_overwrite)
{
    char made[PATH_SIZE];
    assert_int_equal(storage_create("x.y/shot.png", "1", 1, made).kind, ERROR_NONE);
    assert_int_equal(storage_create("x.y/shot.png", "2", 1, made).kind, ERROR_NONE);
    assert_string_equal(made, "x.y/shot-2.png");
    assert_holds("x.y/shot.png", "1");

    put("a.ini", "first");
    assert_int_equal(storage_keep_aside("a.ini", made).kind, ERROR_NONE);
    put("a.ini", "second");
    assert_int_equal(storage_keep_aside("a.ini", made).kind, ERROR_NONE);
    assert_holds("a.ini.damaged", "first");
    assert_holds(made, "second");
    assert_holds("a.ini", "second");
}

TEST(paths_follow_the_xdg_specification)
{
    char path[PATH_SIZE];
    setenv("HOME", "/home/p", 1);
    setenv("XDG_CONFIG_HOME", "/config/", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_true(paths_config(path, "settings.ini"));
    assert_string_equal(path, "/config/wellfall/settings.ini");
    assert_true(paths_data(path, ""));
    assert_string_equal(path, "/home/p/.local/share/wellfall");
    setenv("XDG_CONFIG_HOME", "", 1);
    assert_true(paths_config(path, ""));
    assert_string_equal(path, "/home/p/.config/wellfall");
    unsetenv("HOME");
    assert_false(paths_data(path, "x"));
    assert_int_equal(storage_replace(path, "x", 1).kind, ERROR_MISSING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reading_tells_the_failures_apart),
        SCRATCH_TEST(replacing_makes_folders_and_keeps_permissions),
        SCRATCH_TEST(replacing_writes_through_links),
        SCRATCH_TEST(a_full_disk_leaves_the_old_file_and_no_litter),
        SCRATCH_TEST(new_files_and_copies_never_overwrite),
        cmocka_unit_test(paths_follow_the_xdg_specification),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
