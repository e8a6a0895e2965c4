/* Rumble and device ids, which GLFW lacks, from Linux's /dev/input. On other systems these calls do
 * nothing. Any call may block: opening a device wakes it, and a virtual device answers only when
 * its program does. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NODE_NAME_SIZE = 32, GUID_SIZE = 33 };

/* For a device whose version is 0, GLFW builds the GUID from its name, while SDL still uses its
 * vendor and product ids. This finds SDL's GUID for the named device, or returns false and leaves
 * `guid` alone. */
bool evdev_numbered_guid(const char *name, char guid[GUID_SIZE]);

/* One pad's rumble device. {0} is closed. */
typedef struct {
    bool open;
    int descriptor;
    int effect;
    char node[NODE_NAME_SIZE];
} Motor;

typedef struct {
    uint16_t strong, weak, milliseconds;
} RumbleEffect;

/* Opens the first device with that name and GUID that can rumble and is not one of `taken`.
 * The motor is closed if there is none. */
Motor motor_open(const char *name, const char *guid, const Motor *taken, int taken_count);

/* False once it has been unplugged, even if another device now has its node. */
bool motor_is_alive(const Motor *motor);

void motor_play(Motor *motor, RumbleEffect shake);
void motor_close(Motor *motor);
