/* What GLFW does not pass on about a pad, from Linux's /dev/input; elsewhere, nothing. Any call may
 * wait: opening a device wakes it, and a virtual one answers only when its program does. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NODE_NAME_SIZE = 32, GUID_SIZE = 33 };

/* GLFW makes a GUID of the device's name if its version is 0, where SDL still uses its numbers.
 * This finds SDL's for the device of that name, or returns false and leaves `guid` alone. */
bool evdev_numbered_guid(const char *name, char guid[GUID_SIZE]);

/* Zeroed, it is closed. */
typedef struct {
    bool open;
    int descriptor;
    int effect;
    char node[NODE_NAME_SIZE];
} Motor;

typedef struct {
    uint16_t strong, weak, milliseconds;
} Shake;

/* Opens the first device with that name and GUID that can rumble and is not one of `taken`.
 * The motor is closed if there is none. */
Motor motor_open(const char *name, const char *guid, const Motor *taken, int taken_count);

/* False once it has been unplugged, even if another device now has its node. */
bool motor_is_alive(const Motor *motor);

void motor_play(Motor *motor, Shake shake);
void motor_close(Motor *motor);
