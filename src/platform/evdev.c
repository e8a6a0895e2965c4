#include "platform/motor.h"

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { NO_EFFECT = -1 };

static unsigned swapped(unsigned number)
{
    return (number & 0xFF) << 8 | number >> 8;
}

static bool is_that_pad(int descriptor, const char *name, const char *guid)
{
    char its_name[128] = ""; /* as much as GLFW keeps */
    struct input_id id = {0};
    unsigned char effects[FF_CNT / 8] = {0};
    if (ioctl(descriptor, EVIOCGNAME(sizeof its_name - 1), its_name) < 0 ||
        ioctl(descriptor, EVIOCGID, &id) < 0 ||
        ioctl(descriptor, EVIOCGBIT(EV_FF, sizeof effects), effects) < 0)
        return false;
    if (!(effects[FF_RUMBLE / 8] >> FF_RUMBLE % 8 & 1) || strcmp(its_name, name) != 0) return false;

    /* Without all three numbers, GLFW makes the GUID from the name. */
    if (!id.vendor || !id.product || !id.version) return true;
    char its_guid[48];
    snprintf(its_guid, sizeof its_guid, "%04x0000%04x0000%04x0000%04x0000", swapped(id.bustype),
             swapped(id.vendor), swapped(id.product), swapped(id.version));
    return strcmp(its_guid, guid) == 0;
}

static bool is_taken(const char *node, const Motor *taken, int count)
{
    for (int i = 0; i < count; i++)
        if (taken[i].open && strcmp(taken[i].node, node) == 0) return true;
    return false;
}

/* "First" is by strcmp, the order in which GLFW gives out slots at the start. */
Motor motor_open(const char *name, const char *guid, const Motor *taken, int taken_count)
{
    Motor first = {0};
    DIR *folder = opendir("/dev/input");
    if (!folder) return first;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        Motor motor = {.open = true, .effect = NO_EFFECT};
        if (strncmp(entry->d_name, "event", 5) != 0 ||
            snprintf(motor.node, NODE_NAME_SIZE, "/dev/input/%s", entry->d_name) >=
                NODE_NAME_SIZE ||
            is_taken(motor.node, taken, taken_count) ||
            (first.open && strcmp(motor.node, first.node) > 0))
            continue;
        motor.descriptor = open(motor.node, O_RDWR | O_NONBLOCK | O_CLOEXEC);
        if (motor.descriptor < 0) continue;
        bool found = is_that_pad(motor.descriptor, name, guid);
        motor_close(found ? &first : &motor);
        if (found) first = motor;
    }
    closedir(folder);
    return first;
}

bool motor_is_alive(const Motor *motor)
{
    struct input_id id;
    return motor->open && ioctl(motor->descriptor, EVIOCGID, &id) >= 0;
}

/* One effect is rewritten each time, since a device has room for only a few. */
void motor_play(Motor *motor, Shake shake)
{
    struct ff_effect effect = {
        .type = FF_RUMBLE,
        .id = (int16_t)motor->effect,
        .replay.length = shake.milliseconds,
        .u.rumble = {.strong_magnitude = shake.strong, .weak_magnitude = shake.weak},
    };
    if (!motor->open || ioctl(motor->descriptor, EVIOCSFF, &effect) < 0) return;
    motor->effect = effect.id;
    struct input_event play = {.type = EV_FF, .code = (uint16_t)effect.id, .value = 1};
    if (write(motor->descriptor, &play, sizeof play) < 0) motor_close(motor);
}

/* The kernel stops and erases a descriptor's effects when it is closed. */
void motor_close(Motor *motor)
{
    if (motor->open) close(motor->descriptor);
    *motor = (Motor){0};
}

#else

Motor motor_open(const char *name, const char *guid, const Motor *taken, int taken_count)
{
    (void)name, (void)guid, (void)taken, (void)taken_count;
    return (Motor){0};
}

bool motor_is_alive(const Motor *motor)
{
    return motor->open;
}

void motor_play(Motor *motor, Shake shake)
{
    (void)motor, (void)shake;
}

void motor_close(Motor *motor)
{
    (void)motor;
}

#endif
