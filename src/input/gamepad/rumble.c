#include "input/gamepad/rumble.h"

#include "platform/os/evdev.h"
#include "platform/os/thread.h"

#include <math.h>
#include <string.h>

enum { LONGEST_SHAKE_MS = 5000 };

/* What the game has asked for since the worker last looked. */
typedef struct {
    bool any, attach, close;
    PadInfo pads[MAX_PADS];
    Shake shakes[MAX_PADS]; /* none if it lasts no time */
} Orders;

/* Devices may keep a caller waiting, so a thread talks to them. It starts with the first pad. */
static Thread *worker;
static Orders orders;

/* A pad keeps its device for as long as both last, so one that comes later takes the one left. */
static void attach(Motor motors[MAX_PADS], const PadInfo pads[MAX_PADS])
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (!pads[slot].present || !motor_is_alive(&motors[slot])) motor_close(&motors[slot]);
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (pads[slot].present && !motors[slot].open)
            motors[slot] = motor_open(pads[slot].name, pads[slot].guid, motors, MAX_PADS);
}

static void work(Thread *thread, void *unused)
{
    (void)unused;
    Motor motors[MAX_PADS] = {0};
    for (Orders taken = {0}; !taken.close;) {
        thread_lock(thread);
        while (!orders.any) thread_wait(thread);
        taken = orders;
        orders = (Orders){0};
        thread_unlock(thread);

        if (taken.attach) attach(motors, taken.pads);
        for (int slot = 0; slot < MAX_PADS; slot++)
            if (taken.shakes[slot].milliseconds) motor_play(&motors[slot], taken.shakes[slot]);
    }
    for (int slot = 0; slot < MAX_PADS; slot++) motor_close(&motors[slot]);
}

static void send_and_unlock(void)
{
    orders.any = true;
    thread_wake(worker);
    thread_unlock(worker);
}

void rumble_attach(const PadInfo pads[MAX_PADS])
{
    if (!worker) worker = thread_start(work, NULL);
    if (!worker) return;
    thread_lock(worker);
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
    if (!worker || slot < 0 || slot >= MAX_PADS || milliseconds <= 0) return;
    Shake shake = {magnitude(strong), magnitude(weak),
                   (uint16_t)(milliseconds < LONGEST_SHAKE_MS ? milliseconds : LONGEST_SHAKE_MS)};
    if (!shake.strong && !shake.weak) return;
    thread_lock(worker);
    orders.shakes[slot] = shake;
    send_and_unlock();
}

void rumble_close(void)
{
    if (!worker) return;
    thread_lock(worker);
    orders.close = true;
    send_and_unlock();
    thread_join(worker);
    worker = NULL;
}
