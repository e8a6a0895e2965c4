#include "platform/os/evdev.h"

#ifdef __linux__

#include <dirent.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { NO_EFFECT = -1 };

static uint16_t swapped(uint16_t number)
{
    return (uint16_t)(number << 8 | number >> 8);
}

static void write_guid(struct input_id id, char guid[GUID_SIZE])
{
    snprintf(guid, GUID_SIZE, "%04hx0000%04hx0000%04hx0000%04hx0000", swapped(id.bustype),
             swapped(id.vendor), swapped(id.product), swapped(id.version));
}

/* Returns false, and closes the folder, when no event nodes are left. */
static bool next_node(DIR *folder, char node[NODE_NAME_SIZE])
{
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (strncmp(entry->d_name, "event", 5) == 0 &&
            snprintf(node, NODE_NAME_SIZE, "/dev/input/%s", entry->d_name) < NODE_NAME_SIZE)
            return true;
    if (folder) closedir(folder);
    return false;
}

/* Returns -1 unless the device has that name. */
static int open_named(const char *node, int access, const char *name, struct input_id *id)
{
    char its_name[128] = ""; /* as much as GLFW keeps */
    int descriptor = open(node, access | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return -1;
    if (ioctl(descriptor, EVIOCGNAME(sizeof its_name - 1), its_name) >= 0 &&
        strcmp(its_name, name) == 0 && ioctl(descriptor, EVIOCGID, id) >= 0)
        return descriptor;
    close(descriptor);
    return -1;
}

bool evdev_numbered_guid(const char *name, char guid[GUID_SIZE])
{
    bool found = false;
    char node[NODE_NAME_SIZE];
    for (DIR *folder = opendir("/dev/input"); next_node(folder, node);) {
        struct input_id id = {0};
        int descriptor = open_named(node, O_RDONLY, name, &id);
        if (descriptor >= 0) close(descriptor);
        if (!id.vendor || !id.product || id.version) continue;
        write_guid(id, guid);
        found = true;
    }
    return found;
}

static bool can_rumble(int descriptor)
{
    unsigned char effects[FF_CNT / 8] = {0};
    return ioctl(descriptor, EVIOCGBIT(EV_FF, sizeof effects), effects) >= 0 &&
           effects[FF_RUMBLE / 8] >> FF_RUMBLE % 8 & 1;
}

static bool may_have_guid(struct input_id id, const char *guid)
{
    char its_guid[GUID_SIZE];
    write_guid(id, its_guid);
    return !id.vendor || !id.product || !id.version || strcmp(its_guid, guid) == 0;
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
    char node[NODE_NAME_SIZE];
    for (DIR *folder = opendir("/dev/input"); next_node(folder, node);) {
        if (is_taken(node, taken, taken_count) || (first.open && strcmp(node, first.node) > 0))
            continue;
        struct input_id id = {0};
        Motor motor = {true, open_named(node, O_RDWR, name, &id), NO_EFFECT, ""};
        if (motor.descriptor < 0) continue;
        memcpy(motor.node, node, sizeof node);
        bool found = may_have_guid(id, guid) && can_rumble(motor.descriptor);
        motor_close(found ? &first : &motor);
        if (found) first = motor;
    }
    return first;
}

bool motor_is_alive(const Motor *motor)
{
    struct input_id id;
    return motor->open && ioctl(motor->descriptor, EVIOCGID, &id) >= 0;
}

/* Reuses one effect, since a device has room for only a few. */
void motor_play(Motor *motor, RumbleEffect shake)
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

bool evdev_numbered_guid(const char *name, char guid[GUID_SIZE])
{
    (void)name, (void)guid;
    return false;
}

Motor motor_open(const char *name, const char *guid, const Motor *taken, int taken_count)
{
    (void)name, (void)guid, (void)taken, (void)taken_count;
    return (Motor){0};
}

bool motor_is_alive(const Motor *motor)
{
    return motor->open;
}

void motor_play(Motor *motor, RumbleEffect shake)
{
    (void)motor, (void)shake;
}

void motor_close(Motor *motor)
{
    (void)motor;
}

#endif
