/* A fresh folder for each test that touches the disk, and a way to make writes fail. */
#pragma once

#include "check.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* The test runs with an empty working folder of its own, whose path is its state. */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* As a full disk would, even for root: no file may grow past so many bytes. */
static inline void scratch_limit_files(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static inline int scratch_enter(void **state)
{
    static char folder[4096];
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/wellfall-XXXXXX", parent ? parent : "/tmp");
    *state = folder;
    return !mkdtemp(folder) || chdir(folder);
}

static inline int scratch_remove(const char *path, const struct stat *status, int kind,
                                 struct FTW *walk)
{
    return remove(path);
}

static inline int scratch_leave(void **state)
{
    scratch_limit_files(RLIM_INFINITY);
    return chdir("/") || nftw(*state, scratch_remove, 16, FTW_DEPTH | FTW_PHYS);
}
