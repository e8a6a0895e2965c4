/* The queue for work that a frame must not wait for. Jobs start in order, and several run at once.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* It starts as {0}, and can be used again. While it is busy it must stay where it is, and whatever
 * it works on is its alone. */
typedef struct Job {
    void (*run)(void *context);
    void *context;
    struct Job *next;
    atomic_bool busy;
} Job;

void job_start(Job *job, void (*run)(void *context), void *context);

/* Never waits. */
bool job_busy(const Job *job);

/* Returns at once if the job is not busy. */
void job_wait(Job *job);
