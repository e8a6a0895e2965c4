#include "platform/os/sound_log.h"
#include "scratch.h"

#include <dlfcn.h>
#include <fcntl.h>

/* The bytes that OpenAL and ALSA print on failing to open a device that no machine has. */
static off_t complaints(void)
{
    void *(*open_device)(const char *) = NULL;
    *(void **)&open_device = dlsym(dlopen("libopenal.so.1", RTLD_LAZY), "alcOpenDevice");
    int terminal = dup(STDERR_FILENO), log = open("log", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(log, STDERR_FILENO);
    void *device = open_device(NULL);
    dup2(terminal, STDERR_FILENO);
    assert_null(device);
    return lseek(log, 0, SEEK_END);
}

TEST(a_missing_sound_card_prints_nothing)
{
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    unsetenv("ALSOFT_LOGLEVEL");
    sound_log_silence();
    assert_int_equal(complaints(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(a_missing_sound_card_prints_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
