/* An ordinary GLFW program for selftest.py; it knows nothing of the shim.
 * Each line of input is a command, answered with one line of JSON:
 *   frame      poll events, then report joystick callbacks and every joystick
 *   read       the same without polling events
 *   rumble N   play a rumble effect on /dev/input/eventN; report errno
 *   overflow   overrun a heap block, for a sanitizer to catch
 */
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static char events[1024];

static void on_error(int code, const char *text)
{
    fprintf(stderr, "GLFW %x: %s\n", code, text);
}

static void on_joystick(int jid, int event)
{
    size_t used = strlen(events);
    snprintf(events + used, sizeof events - used, "%c%d ", event == GLFW_CONNECTED ? '+' : '-',
             jid);
}

static void print_bytes(const char *key, const unsigned char *values, int count)
{
    printf(",\"%s\":[", key);
    for (int i = 0; i < count; i++) printf("%s%d", i ? "," : "", values[i]);
    printf("]");
}

static void print_floats(const char *key, const float *values, int count)
{
    printf(",\"%s\":[", key);
    for (int i = 0; i < count; i++) printf("%s%.4f", i ? "," : "", values[i]);
    printf("]");
}

static void report(void)
{
    printf("{");
    for (int jid = 0; jid <= GLFW_JOYSTICK_LAST; jid++) {
        GLFWgamepadstate pad;
        int count;
        if (!glfwJoystickPresent(jid)) continue;
        printf("\"%d\":{\"name\":\"%s\",\"guid\":\"%s\"", jid, glfwGetJoystickName(jid),
               glfwGetJoystickGUID(jid));
        const float *axes = glfwGetJoystickAxes(jid, &count);
        print_floats("raw_axes", axes, count);
        const unsigned char *buttons = glfwGetJoystickButtons(jid, &count);
        print_bytes("raw_buttons", buttons, count);
        const unsigned char *hats = glfwGetJoystickHats(jid, &count);
        print_bytes("hats", hats, count);
        if (glfwGetGamepadState(jid, &pad)) {
            printf(",\"gamepad\":\"%s\"", glfwGetGamepadName(jid));
            print_bytes("buttons", pad.buttons, GLFW_GAMEPAD_BUTTON_LAST + 1);
            print_floats("axes", pad.axes, GLFW_GAMEPAD_AXIS_LAST + 1);
        }
        printf("},");
    }
    printf("\"events\":\"%s\"}\n", events);
    events[0] = '\0';
}

static void rumble(int number)
{
    char path[64];
    snprintf(path, sizeof path, "/dev/input/event%d", number);
    struct ff_effect fx = {.type = FF_RUMBLE,
                           .id = -1,
                           .replay.length = 120,
                           .u.rumble = {.strong_magnitude = 40000, .weak_magnitude = 1000}};
    int fd = open(path, O_RDWR);
    int ok = fd >= 0 && ioctl(fd, EVIOCSFF, &fx) == 0;
    for (int value = 1; ok && value >= 0; value--) {
        struct input_event e = {.type = EV_FF, .code = (unsigned short)fx.id, .value = value};
        ok = write(fd, &e, sizeof e) == (ssize_t)sizeof e;
    }
    ok = ok && ioctl(fd, EVIOCRMFF, fx.id) == 0;
    printf("%d\n", ok ? 0 : errno);
    if (fd >= 0) close(fd);
}

int main(void)
{
    char line[64];
    glfwSetErrorCallback(on_error);
    if (!glfwInit()) return 1;
    glfwSetJoystickCallback(on_joystick);
    while (fgets(line, sizeof line, stdin)) {
        if (!strncmp(line, "rumble ", 7)) {
            rumble((int)strtol(line + 7, NULL, 10));
        } else if (!strcmp(line, "overflow\n")) {
            volatile char *block = malloc(strlen(line));
            block[strlen(line)] = 0;
            free((void *)block);
        } else {
            if (!strcmp(line, "frame\n")) glfwPollEvents();
            report();
        }
        fflush(stdout);
    }
    glfwTerminate();
    return 0;
}
