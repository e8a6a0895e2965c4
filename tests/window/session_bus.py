"""A session bus of our own, with a screen saver's service or a portal on it."""
import subprocess
import threading
from contextlib import suppress

from jeepney import HeaderFields, MatchRule, message_bus, new_error, new_method_return
from jeepney.io.blocking import open_dbus_connection

SERVICE = "org.freedesktop.ScreenSaver"

# It names no service folders, so nothing of the machine's can be started through it.
CONFIG = """<busconfig><type>session</type><listen>{}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


def called(message):
    return tuple(message.header.fields.get(HeaderFields[name])
                 for name in ("path", "interface", "member", "signature"))


class SessionBus:
    def __init__(self, folder):
        self.address = f"unix:path={folder}/bus"
        (folder / "bus.conf").write_text(CONFIG.format(self.address))
        self.daemon = subprocess.Popen(
            ["dbus-daemon", "--nofork", "--print-address", f"--config-file={folder}/bus.conf"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.daemon.stdout.readline(), "the bus did not start"

    def close(self):
        self.daemon.kill()
        self.daemon.wait()
        self.daemon.stdout.close()


class ScreenSaver:
    """`inhibitors` has the arguments of each caller that is still on the bus. A service that does
    not `answer` keeps its callers waiting."""

    def __init__(self, bus, answer=True):
        self.inhibitors, self.calls = {}, 0
        connection = open_dbus_connection(bus.address)
        connection.send_and_get_reply(message_bus.AddMatch(MatchRule(member="NameOwnerChanged")))
        connection.send_and_get_reply(message_bus.RequestName(SERVICE))
        threading.Thread(target=self.serve, args=(connection, answer), daemon=True).start()

    def serve(self, connection, answer):
        with connection, suppress(ConnectionError):
            while message := connection.receive():
                method = called(message)
                if method[2] == "NameOwnerChanged" and not message.body[2]:
                    self.inhibitors.pop(message.body[0], None)
                elif method == ("/org/freedesktop/ScreenSaver", SERVICE, "Inhibit", "ss"):
                    self.calls += 1
                    self.inhibitors[message.header.fields[HeaderFields.sender]] = message.body
                    if answer:
                        connection.send(new_method_return(message, "u", (self.calls,)))


class Portal:
    """The desktop portal's Settings, at version 1. `values` has a signature and a value for each
    namespace and key, and may change. `asked` counts the calls."""

    def __init__(self, bus, values):
        self.values, self.asked = values, 0
        connection = open_dbus_connection(bus.address)
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))
        threading.Thread(target=self.serve, args=(connection,), daemon=True).start()

    def serve(self, connection):
        with connection, suppress(ConnectionError):
            while message := connection.receive():
                if called(message) != ("/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read", "ss"):
                    continue
                value = self.values.get(message.body)
                connection.send(new_method_return(message, "v", (("v", value),)) if value else
                                new_error(message, "org.freedesktop.portal.Error.NotFound"))
                self.asked += 1
