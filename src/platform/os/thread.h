/* A second thread, with one lock and one condition for what it shares with its owner. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Thread Thread;

/* Returns NULL if the system has no thread to give. */
Thread *thread_start(void (*run)(Thread *thread, void *context), void *context);

/* Whether `run` has returned. It never waits, and needs no lock. */
bool thread_done(const Thread *thread);

/* Waits for `run` to return, and frees the thread. */
void thread_join(Thread *thread);

void thread_lock(Thread *thread);
void thread_unlock(Thread *thread);
void thread_wake(Thread *thread);

/* With the lock held: lets go of it until the other side wakes us, or for no reason. */
void thread_wait(Thread *thread);

/* The same, but returns false once clock_micros has reached the deadline. */
bool thread_wait_until(Thread *thread, int64_t deadline_micros);
