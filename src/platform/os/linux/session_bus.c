#include "platform/os/linux/session_bus.h"

void session_bus_open(SessionBus *bus)
{
    bus->connection = NULL;
    if (!LOAD_LIBRARY("libdbus-1.so.3", DBUS, &bus->library)) return;
    bus->connection = bus->library.dbus_bus_get_private(DBUS_BUS_SESSION, NULL);
    if (bus->connection)
        bus->library.dbus_connection_set_exit_on_disconnect(bus->connection, FALSE);
}

void session_bus_close(SessionBus *bus)
{
    if (!bus->connection) return;
    bus->library.dbus_connection_close(bus->connection);
    bus->library.dbus_connection_unref(bus->connection);
    bus->connection = NULL;
}

static int64_t number_in(const SessionBus *bus, DBusMessage *reply)
{
    DBusMessageIter value;
    if (!bus->library.dbus_message_iter_init(reply, &value)) return -1;
    while (bus->library.dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_VARIANT) {
        DBusMessageIter outer = value;
        bus->library.dbus_message_iter_recurse(&outer, &value);
    }
    int type = bus->library.dbus_message_iter_get_arg_type(&value);
    if (type != DBUS_TYPE_UINT32 && type != DBUS_TYPE_BOOLEAN) return -1;
    dbus_uint32_t number = 0; /* which is what a dbus_bool_t is, too */
    bus->library.dbus_message_iter_get_basic(&value, &number);
    return number;
}

int64_t session_bus_call(SessionBus *bus, const BusMethod *method, const char *first,
                         const char *second)
{
    if (!bus->connection) return -1;
    DBusMessage *call = bus->library.dbus_message_new_method_call(method->service, method->path,
                                                                  method->interface, method->name);
    bus->library.dbus_message_append_args(call, DBUS_TYPE_STRING, &first, DBUS_TYPE_STRING, &second,
                                          DBUS_TYPE_INVALID);
    DBusMessage *reply = bus->library.dbus_connection_send_with_reply_and_block(
        bus->connection, call, DBUS_TIMEOUT_USE_DEFAULT, NULL);
    bus->library.dbus_message_unref(call);
    if (!reply) return -1;
    int64_t number = number_in(bus, reply);
    bus->library.dbus_message_unref(reply);
    return number;
}
