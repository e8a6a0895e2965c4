#include "platform/os/thread.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

struct Thread {
    pthread_t id;
    pthread_mutex_t mutex;
    pthread_cond_t condition;
    void (*run)(Thread *thread, void *context);
    void *context;
    atomic_bool done;
};

static void *enter(void *argument)
{
    Thread *thread = argument;
    thread->run(thread, thread->context);
    thread->done = true;
    return NULL;
}

static void destroy(Thread *thread)
{
    pthread_cond_destroy(&thread->condition);
    pthread_mutex_destroy(&thread->mutex);
    free(thread);
}

Thread *thread_start(void (*run)(Thread *thread, void *context), void *context)
{
    Thread *thread = calloc(1, sizeof *thread);
    if (!thread) return NULL;
    thread->run = run;
    thread->context = context;
    pthread_mutex_init(&thread->mutex, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&thread->condition, &attributes);
    pthread_condattr_destroy(&attributes);
    if (pthread_create(&thread->id, NULL, enter, thread) == 0) return thread;
    destroy(thread);
    return NULL;
}

bool thread_done(const Thread *thread)
{
    return thread->done;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->id, NULL);
    destroy(thread);
}

void thread_lock(Thread *thread)
{
    pthread_mutex_lock(&thread->mutex);
}

void thread_unlock(Thread *thread)
{
    pthread_mutex_unlock(&thread->mutex);
}

void thread_wake(Thread *thread)
{
    pthread_cond_broadcast(&thread->condition);
}

void thread_wait(Thread *thread)
{
    pthread_cond_wait(&thread->condition, &thread->mutex);
}

bool thread_wait_until(Thread *thread, int64_t deadline_micros)
{
    struct timespec deadline = {.tv_sec = (time_t)(deadline_micros / 1000000),
                                .tv_nsec = (long)(deadline_micros % 1000000 * 1000)};
    return pthread_cond_timedwait(&thread->condition, &thread->mutex, &deadline) == 0;
}
