/* A private connection to the desktop's D-Bus session bus. Every call may block, so only jobs make
 * them. */
#pragma once

#include "platform/os/linux/shared_library.h"

#include <dbus/dbus.h>
#include <stdint.h>

/* clang-format off */
#define DBUS(X) \
    X(dbus_bus_get_private) X(dbus_connection_close) \
    X(dbus_connection_send_with_reply_and_block) X(dbus_connection_set_exit_on_disconnect) \
    X(dbus_connection_unref) X(dbus_message_append_args) X(dbus_message_iter_get_arg_type) \
    X(dbus_message_iter_get_basic) X(dbus_message_iter_init) X(dbus_message_iter_recurse) \
    X(dbus_message_new_method_call) X(dbus_message_unref)
/* clang-format on */

typedef struct {
    struct {
        DBUS(FUNCTION_FIELD)
    } library;
    DBusConnection *connection;
} SessionBus;

typedef struct {
    const char *service, *path, *interface, *name;
} BusMethod;

/* If there is no bus or no library, every call fails. */
void session_bus_open(SessionBus *bus);
void session_bus_close(SessionBus *bus);

/* Calls a method that takes two strings. Returns its reply, unwrapped from any variants, if that is
 * an unsigned number or a boolean. Otherwise it returns -1. */
int64_t session_bus_call(SessionBus *bus, const BusMethod *method, const char *first,
                         const char *second);
