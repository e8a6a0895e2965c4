/* The job queue, for work that a frame must not wait for. It is the only code that makes threads
 * and locks. Jobs start in order, and several run at once.
 *
 * Most jobs run once: call job_start, poll job_busy on later frames, then read the result.
 * A job that talks to a device runs many times: put its input somewhere under jobs_lock, and call
 * job_request.
 *
 * With no threads, a job runs inline: on the caller's thread, before the call returns. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}, and can be reused. While it is busy it must not move, and only the job may touch
 * the data that it works on. */
typedef struct Job {
    void (*run)(void *context);
    void *context;
    struct Job *next;
    atomic_bool busy;
    bool run_again;
    int64_t repeat_at; /* by clock_micros, or 0 */
    int64_t pause_at;  /* the same */
} Job;

/* Runs every later job inline, for a system with no threads. A job also runs inline whenever the
 * system refuses a thread. */
void jobs_run_inline(bool run_inline);

/* The job must not be busy. */
void job_start(Job *job, void (*run)(void *context), void *context);

/* Never waits. */
bool job_busy(const Job *job);

/* Returns at once if the job is not busy. */
void job_wait(Job *job);

/* Starts the job or, if it is busy, makes it run once more after the current run. */
void job_request(Job *job, void (*run)(void *context), void *context);

/* A running job calls this on itself. It stays busy, and runs again after that time or at the next
 * job_request. An inline job cannot wait, so it ends, and job_poll must restart it. */
void job_repeat_after(Job *job, int64_t micros);

/* A long job calls this on itself. It is true once an inline job has used its share of the frame.
 * The job should then return, and be started again in the next frame. */
bool job_should_pause(const Job *job);

/* Restarts an inline job whose repeat is due. Call it every frame for a job that repeats. */
void job_poll(Job *job);

/* One lock for the data that busy jobs share with the frame. Hold it only to copy that data. */
void jobs_lock(void);
void jobs_unlock(void);
