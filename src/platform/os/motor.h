/* Rumble, which GLFW lacks, through Linux's /dev/input. On other systems these calls do nothing.
 * Any call may block: a virtual device answers only when its program does. */
#pragma once

#include "platform/os/evdev.h"

/* One pad's rumble device. {0} is closed. */
typedef struct {
    bool open;
    int descriptor;
    int effect;
    char node[EVDEV_NODE_SIZE];
} Motor;

typedef struct {
    uint16_t strong, weak, milliseconds;
} RumbleEffect;

/* The motor is closed if that node cannot rumble. */
Motor motor_open(const char *node);

/* False once it has been unplugged, even if another device now has its node. */
bool motor_is_alive(const Motor *motor);

void motor_play(Motor *motor, RumbleEffect shake);
void motor_close(Motor *motor);
