/* Rumble, for the pads that GLFW reads through XInput. A pad's node is "xinput" and its number. */
#include "platform/os/clock.h"
#include "platform/os/motor.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>
#include <xinput.h>

static const char NODE_START[] = "xinput";
static const char GUID_START[] = "78696e707574"; /* the same word, as GLFW has it */

static bool is_plugged(DWORD number)
{
    XINPUT_STATE state;
    return XInputGetState(number, &state) == ERROR_SUCCESS;
}

/* GLFW does not give a pad's XInput number. It adds new pads in order of number, so take the lowest
 * that is free. */
Evdev evdev_open(const char *name, const char *guid, const Evdev *taken, int taken_count)
{
    (void)name;
    if (strncmp(guid, GUID_START, strlen(GUID_START)) != 0) return (Evdev){0};
    for (DWORD number = 0; number < XUSER_MAX_COUNT; number++) {
        Evdev device = {0};
        snprintf(device.node, sizeof device.node, "%s%lu", NODE_START, number);
        memcpy(device.port, device.node, sizeof device.node);
        bool unused = true;
        for (int i = 0; i < taken_count; i++) unused &= strcmp(taken[i].node, device.node) != 0;
        if (unused && is_plugged(number)) return device;
    }
    return (Evdev){0};
}

bool evdev_read(Evdev *device)
{
    return device->reader;
}

void evdev_close(Evdev *device)
{
    *device = (Evdev){0};
}

Motor motor_open(const char *node)
{
    Motor motor = {true, .descriptor = node[strlen(NODE_START)] - '0'};
    snprintf(motor.node, sizeof motor.node, "%s", node);
    return motor;
}

bool motor_is_alive(const Motor *motor)
{
    return motor->open && is_plugged((DWORD)motor->descriptor);
}

static void set_speeds(const Motor *motor, WORD strong, WORD weak)
{
    if (motor->open) XInputSetState((DWORD)motor->descriptor, &(XINPUT_VIBRATION){strong, weak});
}

/* XInput has no timer: a motor runs until it is told otherwise. */
void motor_play(Motor *motor, RumbleEffect shake)
{
    set_speeds(motor, shake.strong, shake.weak);
    motor->stop_at = clock_micros() + shake.milliseconds * INT64_C(1000);
}

void motor_stop(Motor *motor)
{
    set_speeds(motor, 0, 0);
    motor->stop_at = 0;
}

void motor_close(Motor *motor)
{
    if (motor->stop_at) motor_stop(motor);
    *motor = (Motor){0};
}
