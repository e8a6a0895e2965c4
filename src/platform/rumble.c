#include "platform/rumble.h"

#include "platform/motor.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>

enum { LONGEST_SHAKE_MS = 5000 };

/* What the game has asked for since the worker last looked. */
typedef struct {
    bool any, attach, close;
    PadInfo pads[MAX_PADS];
    Shake shakes[MAX_PADS]; /* none if it lasts no time */
} Orders;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t ordered = PTHREAD_COND_INITIALIZER;
static Orders orders;

/* Devices may keep a caller waiting, so a thread talks to them. It starts with the first pad. */
static pthread_t worker;
static bool working;

/* A pad keeps its device for as long as both last, so one that comes later takes the one left. */
static void attach(Motor motors[MAX_PADS], const PadInfo pads[MAX_PADS])
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (!pads[slot].present || !motor_is_alive(&motors[slot])) motor_close(&motors[slot]);
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (pads[slot].present && !motors[slot].open)
            motors[slot] = motor_open(pads[slot].name, pads[slot].guid, motors, MAX_PADS);
}

static void *work(void *unused)
{
    Motor motors[MAX_PADS] = {0};
    for (Orders taken = {0}; !taken.close;) {
        pthread_mutex_lock(&lock);
        while (!orders.any) pthread_cond_wait(&ordered, &lock);
        taken = orders;
        orders = (Orders){0};
        pthread_mutex_unlock(&lock);

        if (taken.attach) attach(motors, taken.pads);
        for (int slot = 0; slot < MAX_PADS; slot++)
            if (taken.shakes[slot].milliseconds) motor_play(&motors[slot], taken.shakes[slot]);
    }
    for (int slot = 0; slot < MAX_PADS; slot++) motor_close(&motors[slot]);
    return unused;
}

/* Signals are for the main thread, whose waits they must interrupt. */
static bool start_worker(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&worker, NULL, work, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static void send_and_unlock(void)
{
    orders.any = true;
    pthread_cond_signal(&ordered);
    pthread_mutex_unlock(&lock);
}

void rumble_attach(const PadInfo pads[MAX_PADS])
{
    if (!working) working = start_worker();
    pthread_mutex_lock(&lock);
    orders.attach = true;
    memcpy(orders.pads, pads, sizeof orders.pads);
    send_and_unlock();
}

static uint16_t magnitude(float amount)
{
    return (uint16_t)lroundf(fminf(fmaxf(amount, 0), 1) * UINT16_MAX);
}

void rumble_play(int slot, float strong, float weak, int milliseconds)
{
    if (!working || slot < 0 || slot >= MAX_PADS || milliseconds <= 0) return;
    Shake shake = {magnitude(strong), magnitude(weak),
                   (uint16_t)(milliseconds < LONGEST_SHAKE_MS ? milliseconds : LONGEST_SHAKE_MS)};
    if (!shake.strong && !shake.weak) return;
    pthread_mutex_lock(&lock);
    orders.shakes[slot] = shake;
    send_and_unlock();
}

void rumble_close(void)
{
    if (!working) return;
    pthread_mutex_lock(&lock);
    orders.close = true;
    send_and_unlock();
    pthread_join(worker, NULL);
    working = false;
}
