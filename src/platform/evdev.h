/* A pad's motors as the system offers them, for rumble.c alone. Any call may wait: opening a
 * device wakes it, and a virtual device answers only when the program behind it does. */
#ifndef WELLFALL_PLATFORM_MOTOR_H
#define WELLFALL_PLATFORM_MOTOR_H

#include <stdbool.h>
#include <stdint.h>

enum { NODE_NAME_SIZE = 32 };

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

#endif
