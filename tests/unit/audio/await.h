/* Waiting for the audio job. */
#pragma once

#include "check.h"

#include <stdbool.h>
#include <time.h>

/* Asks every 100 ms, and fails the test after a minute. */
static inline void await(bool (*condition)(void))
{
    for (int tries = 0; !condition(); tries++) {
        assert_true(tries < 600);
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
    }
}
