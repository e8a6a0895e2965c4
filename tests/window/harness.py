"""Runs the real game under Xvfb, drives it with xdotool and virtual pads, and reads its trace."""
import array
import functools
import json
import os
import struct
import subprocess
import tempfile
import time
import unittest
from itertools import groupby
from pathlib import Path

from PIL import Image
from virtual_pad import vpad

PROGRAM = os.environ["WELLFALL"]
CHATTER_SECONDS = 0.05  # a second drop any sooner is taken for a worn button
CHORD_SECONDS = 0.2  # a button any sooner after Back is a press of its own
PATIENCE = 30  # seconds: generous, since nothing here measures speed


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if result := condition():
            return result
        time.sleep(0.005)
    raise AssertionError(f"gave up waiting for {what}")


@functools.cache
def frame_counter():
    """The folder in which frame_counter.c has been built."""
    folder = tempfile.TemporaryDirectory()
    subprocess.run(["cc", "-shared", "-fPIC", "-o", f"{folder.name}/frame_counter.so",
                    Path(__file__).with_name("frame_counter.c"), "-ldl"], check=True)
    return folder


def alsa_config(home, recording=None):
    """A file that makes ALSA's default device one that plays nothing, and may record."""
    path = Path(home, "alsa-recorder.conf" if recording else "alsa.conf")
    device = "{ type null }"
    if recording:
        device = f'{{ type file file "{recording}" format raw slave.pcm {device} }}'
    if not path.exists():
        path.write_text(f"pcm.default {device}")
    return str(path)


def loudest(recording):
    """Of the first minute or so of such a recording."""
    samples = recording.read_bytes()[:20 << 20] if recording.exists() else b""
    return max(array.array("f", samples[:len(samples) // 4 * 4]), default=0)


def environment(display, home, changes=None):
    # GCC 12's leak check now and then misreads a driver's thread-local storage, and crashes.
    sanitizer = "intercept_tls_get_addr=0:" + os.environ.get("ASAN_OPTIONS", "")
    return {**display.env, "HOME": str(home), "XDG_CONFIG_HOME": f"{home}/config",
            "XDG_DATA_HOME": f"{home}/data", "LP_NUM_THREADS": "0",
            "PULSE_SERVER": f"unix:{home}/no-server", "ALSA_CONFIG_PATH": alsa_config(home),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus",
            "ASAN_OPTIONS": sanitizer, **(changes or {})}


class Display:
    """An X server of our own, with or without a window manager."""

    def __init__(self, size="1920x1200", manager=False):
        self.processes = [subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp",
             "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)]
        self.env = dict(os.environ, DISPLAY=":" + self.processes[0].stdout.readline().strip())
        self.env["XDG_SESSION_TYPE"] = "x11"  # or GLFW 3.4 would look for the user's compositor
        self.env.pop("WAYLAND_DISPLAY", None)
        if manager:
            self.processes.append(subprocess.Popen(
                ["openbox"], env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
            wait_until(lambda: b"window id" in self.run("xprop", "-root",
                                                        "_NET_SUPPORTING_WM_CHECK"), "openbox")
            wait_until(self.manager_answers, "openbox to answer")

    def manager_answers(self):
        """Openbox names itself before it is ready, and may never show a window that opens then."""
        self.run("xdotool", "set_num_desktops", 3)
        return self.run("xdotool", "get_num_desktops").strip() == b"3"

    def run(self, *command):
        return subprocess.run([str(word) for word in command], env=self.env, check=False,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def close(self):
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()


class Traced:
    """A running game, known by its trace. A subclass has `read`, which brings `lines` up to date,
    and `ending`, which is None while the game runs and then its last words."""
    seen = 0

    @property
    def state(self):
        return self.read()[-1]

    def skip(self):
        """Makes `wait` look only at what comes from now on."""
        self.seen = len(self.read())

    def wait(self, condition, what="a trace line"):
        """The next line that meets the condition."""
        def look():
            ending = self.ending()
            self.read()
            while self.seen < len(self.lines):
                self.seen += 1
                if condition(self.lines[self.seen - 1]):
                    return self.lines[self.seen - 1]
            assert ending is None, f"the game ended before {what}: {ending}"
        return wait_until(look, what)

    def until(self, condition, what):
        """The latest state, once it meets the condition."""
        self.seen = len(self.read()) - 1
        return self.wait(condition, what)

    def commands(self):
        return [line["command"] for line in self.read() if line["command"]]

    def command(self):
        return self.wait(lambda line: line["command"], "a command")

    def screen(self, name):
        return self.wait(lambda line: line["screen"] == name, f"the {name} screen")

    def camera_rest(self):
        return self.wait(lambda line: not line["command"], "the camera to rest")["camera"]


class Game(Traced):
    """One run of the program. `home` holds its settings and data, and may outlive it."""

    def __init__(self, display, home, hub, arguments, env=None):
        self.display, self.home, self.hub = display, Path(home), hub
        self.lines, self.partial, self.next_drop = [], "", 0
        folder = Path(tempfile.mkdtemp(dir=home))
        self.folder = folder
        for name in ("trace", "frames", "swaps"):
            (folder / name).touch()
        self.trace = (folder / "trace").open()
        self.errors = folder / "errors"
        base = dict(environment(display, home, env), COUNT_FRAMES=str(folder / "frames"),
                    COUNT_SWAPS=str(folder / "swaps"),
                    LD_PRELOAD=f"{frame_counter().name}/frame_counter.so")
        with self.errors.open("w") as errors:
            self.process = subprocess.Popen([PROGRAM, *map(str, arguments), "--trace",
                                             folder / "trace"], env=hub.env(base), stderr=errors)
        self.wait(lambda line: True, "the first line")
        self.window = wait_until(lambda: self.xdo("search", "--onlyvisible", "--pid",
                                                  self.process.pid), "the window").split()[0]
        self.xdo("windowfocus", "--sync", self.window)
        self.settle()
        wait_until(lambda: self.state["screen"] != "count-in", "the count-in to end")

    def count(self, what):
        """The `frames` begun so far, or the `swaps` made."""
        return (self.folder / what).stat().st_size

    def settle(self):
        """Waits until a whole frame has handled what was sent before, and returns the state."""
        goal = self.count("frames") + 2
        wait_until(lambda: self.count("frames") >= goal or self.process.poll() is not None,
                   "a frame")
        return self.state

    def read(self):
        *whole, self.partial = (self.partial + self.trace.read()).split("\n")
        self.lines += map(json.loads, whole)
        return self.lines

    def ending(self):
        return None if self.process.poll() is None else self.errors.read_text()

    def xdo(self, *words):
        return self.display.run("xdotool", *words).decode()

    def keys(self, *names):
        """Quickly, but a key that may drop comes no sooner after the last than a finger could."""
        for may_drop, run in groupby(names, lambda name: name in ("space", "Return")):
            for keys in [[name] for name in run] if may_drop else [run]:
                if may_drop:
                    time.sleep(max(self.next_drop - time.monotonic(), 0))
                self.xdo("key", "--delay", 4, *keys)
                if may_drop:
                    self.settle()
                    self.next_drop = time.monotonic() + CHATTER_SECONDS

    def point(self, x, y):
        self.xdo("mousemove", "--window", self.window, round(x), round(y))

    def plug(self, model="xbox360"):
        pad = self.hub.plug(model)
        pad.timeout = PATIENCE
        pad.wait_open()
        pad.settle = self.settle
        self.settle()
        return pad

    def geometry(self):
        report = self.display.run("xwininfo", "-id", self.window).decode()
        labels = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(report.split(label + ":")[1].split()[0]) for label in labels)

    def picture(self):
        dump = self.display.run("xwd", "-silent", "-id", self.window)
        header = struct.unpack(">25I", dump[:100])
        pixels = dump[header[0] + 12 * header[19]:]
        return Image.frombytes("RGB", header[4:6], pixels, "raw",
                               "BGRX" if header[11] == 32 else "BGR", header[12])

    def stop(self):
        """Ends it as SIGTERM does, and returns its exit status."""
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.trace.close()


def push(pad, button, down):
    """A trigger is `lt` or `rt`."""
    if button in ("lt", "rt"):
        pad.trigger("left" if button == "lt" else "right", int(down))
    else:
        (pad.press if down else pad.release)(button)
    pad.settle()


def tap(pad, *buttons):
    """One after another."""
    for button in buttons:
        push(pad, button, True)
        push(pad, button, False)
        if button == "rt":
            time.sleep(CHATTER_SECONDS)


def hold_back(pad):
    """For long enough to make a chord."""
    push(pad, "back", True)
    time.sleep(CHORD_SECONDS)


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def minus(a, b):
    return [p - q for p, q in zip(a, b)]


def cross(a, b):
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def project(camera, point):
    """The pixel at which the trace's camera shows a point of the well."""
    back = minus(camera["eye"], camera["target"])
    back = [v / dot(back, back) ** 0.5 for v in back]
    right = camera["right"]
    up = cross(back, right)
    offset = minus(point, camera["eye"])
    x, y, focal = camera["lens"]
    scale = focal / -dot(offset, back)
    return round(x + dot(offset, right) * scale), round(y - dot(offset, up) * scale)


def simulate(rules, commands):
    """The state to which those commands lead."""
    output = subprocess.run([PROGRAM, "sim", *map(str, rules)], text=True, check=True,
                            input="\n".join([*commands, ""]), capture_output=True).stdout
    return json.loads(output.splitlines()[-1])


def suggest(rules, commands):
    """What the bot would do in the game that those commands led to."""
    return simulate(rules, [*commands, "suggest"])["suggestion"]["path"]


# From the side on which the camera starts.
KEYS = {"move -x": "Left", "move +x": "Right", "move -z": "Up", "move +z": "Down", "turn -x": "w",
        "turn +x": "s", "turn +z": "a", "turn -z": "d", "turn +y": "q", "turn -y": "e",
        "down": "r", "drop": "space", "hold": "c"}
BUTTONS = {"move -x": "left", "move +x": "right", "move -z": "up", "move +z": "down",
           "turn -x": "y", "turn +x": "a", "turn +z": "x", "turn -z": "b", "turn +y": "lb",
           "turn -y": "rb", "down": "ls", "drop": "rt", "hold": "lt"}

# With these a press is one step, however long a busy machine takes to see its release.
NO_REPEAT = "[handling]\nrepeat_delay_ms = 1000\nsoft_drop_speed = 1\n"
SEASONED = "[progress]\ntutorial_offered = on\n"

UNTIMED = ("--level", 0, "--seed", 1)
TINY_WELL = ("--well", "3x3x4")


class WindowTest(unittest.TestCase):
    manager = False

    @classmethod
    def setUpClass(cls):
        cls.display = Display(manager=cls.manager)
        cls.addClassCleanup(cls.display.close)

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.hub = self.enterContext(vpad.Hub())
        self.settings = self.home / "config/wellfall/settings.ini"
        self.data = self.home / "data/wellfall"
        self.configure("")

    def write_settings(self, text):
        self.settings.parent.mkdir(parents=True, exist_ok=True)
        self.settings.write_text(text)

    def configure(self, text):
        """The usual settings of these tests, and then those."""
        self.write_settings(NO_REPEAT + SEASONED + text)

    def run_program(self, *arguments, env=None):
        """To its end, with the same files as the game."""
        return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True,
                              env=environment(self.display, self.home, env), timeout=PATIENCE)

    def scores(self):
        return json.loads(self.run_program("scores", "--json").stdout)

    def start(self, *arguments, size="640x480", env=None):
        """The game must also end cleanly, which under sanitizers means without a report."""
        game = Game(self.display, self.home, self.hub,
                    [*arguments, *(("--size", size) if size else ())], env)

        def finish():
            running = game.process.poll() is None
            status = game.stop()
            if running:
                self.assertEqual(status, 0, game.errors.read_text())
        self.addCleanup(finish)
        return game

    def play(self, *arguments, **options):
        return self.start("play", *UNTIMED, *arguments, **options)
