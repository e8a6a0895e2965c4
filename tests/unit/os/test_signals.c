#include "check.h"
#include "platform/os/signals.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Whether a process that gets the signal lives on, and with what flag: 0, 1, or -1 if it died. */
static int quit_flag_after(int number)
{
    pid_t child = fork();
    if (child == 0) {
        signals_survive_failed_writes();
        signals_catch_quit();
        raise(number);
        _exit(signals_quit_requested());
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

TEST(only_a_request_to_end_sets_the_flag)
{
    assert_int_equal(quit_flag_after(SIGTERM), 1);
    assert_int_equal(quit_flag_after(SIGINT), 1);
    assert_int_equal(quit_flag_after(SIGHUP), 1);
    assert_int_equal(quit_flag_after(SIGPIPE), 0);
    assert_int_equal(quit_flag_after(SIGXFSZ), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_request_to_end_sets_the_flag)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
