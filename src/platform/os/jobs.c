#include "platform/os/jobs.h"

#include <assert.h>
#include <pthread.h>
#include <stddef.h>

/* Enough that a save never queues behind the few kinds of job that take seconds. */
enum { MAX_WORKERS = 8 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t job_done;
    Job *first;
    int workers;
} queue = {.lock = PTHREAD_MUTEX_INITIALIZER, .job_done = PTHREAD_COND_INITIALIZER};

/* A worker ends when the queue is empty, so an idle game has none. */
static void *work(void *unused)
{
    pthread_mutex_lock(&queue.lock);
    for (Job *job; (job = queue.first);) {
        queue.first = job->next;
        pthread_mutex_unlock(&queue.lock);
        job->run(job->context);
        pthread_mutex_lock(&queue.lock);
        job->busy = false;
        pthread_cond_broadcast(&queue.job_done);
    }
    queue.workers--;
    pthread_mutex_unlock(&queue.lock);
    return unused;
}

void job_start(Job *job, void (*run)(void *context), void *context)
{
    assert(!job->busy);
    job->run = run;
    job->context = context;
    job->next = NULL;
    job->busy = true;

    pthread_mutex_lock(&queue.lock);
    Job **last = &queue.first;
    while (*last) last = &(*last)->next;
    *last = job;
    bool hire = queue.workers < MAX_WORKERS;
    queue.workers += hire;
    pthread_mutex_unlock(&queue.lock);
    if (!hire) return;

    pthread_t worker;
    if (pthread_create(&worker, NULL, work, NULL) == 0)
        pthread_detach(worker);
    else
        work(NULL);
}

bool job_busy(const Job *job)
{
    return job->busy;
}

void job_wait(Job *job)
{
    pthread_mutex_lock(&queue.lock);
    while (job->busy) pthread_cond_wait(&queue.job_done, &queue.lock);
    pthread_mutex_unlock(&queue.lock);
}
