#!/usr/bin/env python3
"""Virtual gamepads for unmodified GLFW programs on Linux. See README.md.

usage: vpad.py DIR run PROGRAM [ARG...]       run a program that sees DIR's devices
       vpad.py DIR plug MODEL                 print the new device's number, N
       vpad.py DIR N unplug
       vpad.py DIR N press|release|tap BUTTON...
       vpad.py DIR N stick left|right X Y     -1..1; +X is right, +Y is down
       vpad.py DIR N trigger left|right V     0..1
       vpad.py DIR N rumble                   print the force-feedback log
"""
import fcntl
import hashlib
import json
import os
import shlex
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import namedtuple
from pathlib import Path

# Codes from <linux/input-event-codes.h>.
EV_SYN, EV_KEY, EV_ABS, EV_FF, FF_RUMBLE, BUS_USB = 0, 1, 3, 0x15, 0x50, 3
HAT_X, HAT_Y = 0x10, 0x11
DPAD = {"left": (HAT_X, -1), "right": (HAT_X, 1), "up": (HAT_Y, -1), "down": (HAT_Y, 1)}

# ids: (vendor, product, version); buttons: name -> code; axes: name -> (code, min, max, rest)
Model = namedtuple("Model", "name ids buttons axes rumbles")


def _axes(low, high, **codes):
    """Sticks of the given range, resting in the middle; triggers of 0..255; a hat."""
    axes = {name: (code, 0, 255, 0) if name in ("lt", "rt")
            else (code, low, high, (low + high + 1) // 2) for name, code in codes.items()}
    return dict(axes, hat_x=(HAT_X, -1, 1, 0), hat_y=(HAT_Y, -1, 1, 0))


# Buttons are named by position, as in GLFW: a is south, b east, x west, y north.
_XBOX = dict(a=0x130, b=0x131, x=0x133, y=0x134, lb=0x136, rb=0x137,
             back=0x13A, start=0x13B, guide=0x13C, ls=0x13D, rs=0x13E)
_SONY = dict(_XBOX, x=0x134, y=0x133, l2=0x138, r2=0x139)
_SIX = dict(lx=0, ly=1, lt=2, rx=3, ry=4, rt=5)
MODELS = {
    "xbox360": Model("Microsoft X-Box 360 pad", (0x045E, 0x028E, 0x0114),
                     _XBOX, _axes(-32768, 32767, **_SIX), True),
    "ds4": Model("Sony Interactive Entertainment Wireless Controller", (0x054C, 0x09CC, 0x8111),
                 _SONY, _axes(0, 255, **_SIX), True),
    "dualsense": Model("Sony Interactive Entertainment DualSense Wireless Controller",
                       (0x054C, 0x0CE6, 0x8111), _SONY, _axes(0, 255, **_SIX), True),
    # A pad that has no mapping.
    "unmapped": Model("Generic USB Pad", (0x1209, 0x0001, 0x0100),
                      {f"b{i}": 0x120 + i for i in range(12)},
                      _axes(0, 255, lx=0, ly=1, rx=2, ry=5), False),
    # Not a pad, yet GLFW lists it. It has the ds4's GUID, and its axes rest at -1.
    "touchpad": Model("Sony Interactive Entertainment Wireless Controller Touchpad",
                      (0x054C, 0x09CC, 0x8111),
                      dict(click=0x110, finger=0x145, touch=0x14A, two_fingers=0x14D),
                      dict(lx=(0, 0, 1919, 0), ly=(1, 0, 941, 0)), False),
}


def build_shim():
    """Compile shim.c into the cache unless it is there already; return the library's path."""
    source = Path(__file__).resolve().with_name("shim.c")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "vpad"
    library = cache / f"shim-{hashlib.sha256(source.read_bytes()).hexdigest()[:16]}.so"
    if not library.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as work:  # safe for parallel first uses
            subprocess.run([*shlex.split(os.environ.get("VPAD_CC", "cc")), "-O2", "-Wall",
                            "-Wextra", "-shared", "-fPIC", "-o", f"{work}/shim.so", source,
                            "-ldl"], check=True)
            os.replace(f"{work}/shim.so", library)
    return library


def _bitmap(codes, size):
    return sum(1 << code for code in set(codes)).to_bytes(size, "little")


def _pick(table, name, what):
    if name not in table:
        raise ValueError(f"no {what} '{name}'; choose from: {' '.join(table)}")
    return table[name]


class Hub:
    """A folder that stands in for /dev/input; by default a temporary one."""

    def __init__(self, folder=None):
        self._temp = None if folder else tempfile.TemporaryDirectory(prefix="vpad-")
        self.folder = Path(folder or self._temp.name).resolve()
        for part in ("input", "state", "ff"):
            (self.folder / part).mkdir(parents=True, exist_ok=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._temp:
            self._temp.cleanup()

    def env(self, base=None):
        """The environment in which a program sees this hub's devices, and no real ones."""
        env = dict(os.environ if base is None else base, VPAD_DIR=str(self.folder))
        shim = build_shim()  # preloaded by name, since LD_PRELOAD cannot hold a path with spaces
        # The option lets GCC's AddressSanitizer start although it is not the first library.
        for key, value in (("LD_LIBRARY_PATH", str(shim.parent)), ("LD_PRELOAD", shim.name),
                           ("ASAN_OPTIONS", "verify_asan_link_order=0")):
            env[key] = ":".join(filter(None, (env.get(key), value)))
        return env

    def plug(self, model):
        """Add a device. Like the kernel, this takes the lowest free number."""
        axes = _pick(MODELS, model, "model").axes
        number = 0
        while (self.folder / "input" / f"event{number}").exists():
            number += 1
        pad = Pad(self, number)
        pad._save(dict(model=model, held=[], axes={str(a[0]): a[3] for a in axes.values()}))
        pad._path("ff").write_text("")
        os.mkfifo(pad._path("input"))  # last: this is what the program's inotify watch sees
        return pad


class Pad:
    """One device. Its state lives in the hub's folder, so successive processes can drive it."""

    timeout = 10.0  # seconds that wait_open and wait_read allow

    def __init__(self, hub, number):
        self.hub, self.number = hub, number

    def unplug(self):
        self._load()
        self._path("input").unlink()

    def press(self, *buttons):
        """Hold buttons down, in one report. The d-pad's are up, down, left and right."""
        self._buttons(buttons, 1)

    def release(self, *buttons):
        self._buttons(buttons, 0)

    def tap(self, *buttons, hold=0.05):
        """Press and release, each time waiting for the program, so a slow frame loses nothing."""
        self.wait_open()
        for down in (1, 0):
            self._buttons(buttons, down)
            self.wait_read()
            time.sleep(hold)

    def stick(self, side, x, y):
        prefix = _pick({"left": "l", "right": "r"}, side, "side")
        self._move({prefix + "x": (x + 1) / 2, prefix + "y": (y + 1) / 2})

    def trigger(self, side, value):
        self._move({_pick({"left": "lt", "right": "rt"}, side, "side"): value})

    def rumble(self):
        """The force-feedback calls so far: dicts whose op is upload, play, stop or erase."""
        return [json.loads(line) for line in self._path("ff").read_text().split("\n")[:-1]]

    def wait_open(self):
        """Wait until a program has opened the device. Presses before that are not delivered."""
        def is_open(fd):
            try:
                fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)  # the shim holds a shared lock
                return False
            except BlockingIOError:
                return True
        self._wait(is_open, "opened")

    def wait_read(self):
        """Wait until the program has read every event sent so far."""
        self._wait(lambda fd: not any(fcntl.ioctl(fd, termios.FIONREAD, bytes(4))), "read")

    def _path(self, kind, suffix=""):
        return self.hub.folder / kind / f"event{self.number}{suffix}"

    def _fifo(self):
        return open(os.open(self._path("input"), os.O_RDWR | os.O_NONBLOCK), "r+b", buffering=0)

    def _wait(self, ready, verb):
        self._load()
        deadline = time.monotonic() + self.timeout
        while time.monotonic() < deadline:
            with self._fifo() as fifo:
                if ready(fifo.fileno()):
                    return
            time.sleep(0.002)
        raise TimeoutError(f"no program {verb} device {self.number} in {self.timeout} s")

    def _load(self):
        if not self._path("input").exists():
            raise ValueError(f"device {self.number} is not plugged in")
        state = json.loads(self._path("state", ".json").read_text())
        return state, MODELS[state["model"]]

    def _save(self, state):
        """Write the state twice: as JSON for this module, and as shim.c's struct device."""
        model = MODELS[state["model"]]
        limits = {code: (low, high) for code, low, high, _ in model.axes.values()}
        data = struct.pack("4H80s", BUS_USB, *model.ids, model.name.encode()[:79])
        data += _bitmap([EV_SYN, EV_KEY, EV_ABS] + [EV_FF] * model.rumbles, 8)
        data += _bitmap(model.buttons.values(), 96) + _bitmap(limits, 8)
        data += _bitmap([FF_RUMBLE] * model.rumbles, 16) + _bitmap(state["held"], 96)
        for code in range(64):
            data += struct.pack("3i12x", state["axes"].get(str(code), 0), *limits.get(code, (0, 0)))
        for suffix, content in (("", data), (".json", json.dumps(state).encode())):
            self._path("state", ".new").write_bytes(content)
            self._path("state", ".new").replace(self._path("state", suffix))

    def _buttons(self, names, down):
        state, model = self._load()
        known = dict(model.buttons, **(DPAD if "hat_x" in model.axes else {}))
        events = []
        for name in names:
            code = _pick(known, name, "button")
            if name not in DPAD:
                events.append((EV_KEY, code, down))
            elif down or state["axes"][str(code[0])] == code[1]:
                events.append((EV_ABS, code[0], code[1] * down))
        self._report(state, events)

    def _move(self, fractions):
        state, model = self._load()
        events = []
        for name, fraction in fractions.items():
            code, low, high, _ = _pick(model.axes, name, "axis")
            if not 0 <= fraction <= 1:
                raise ValueError("sticks go from -1 to 1, triggers from 0 to 1")
            events.append((EV_ABS, code, round(low + fraction * (high - low))))
            digital = model.buttons.get({"lt": "l2", "rt": "r2"}.get(name))
            if digital:  # Sony triggers are buttons too
                events.append((EV_KEY, digital, int(fraction > 0)))
        self._report(state, events)

    def _report(self, state, events):
        for kind, code, value in events:
            if kind == EV_ABS:
                state["axes"][str(code)] = value
            else:
                state["held"] = [c for c in state["held"] if c != code] + [code] * value
        self._save(state)  # first: GLFW asks for every axis again at each SYN_REPORT
        now = divmod(time.time_ns() // 1000, 1000000)
        data = b"".join(struct.pack("llHHi", *now, *e) for e in events + [(EV_SYN, 0, 0)])
        with self._fifo() as fifo:
            if fifo.write(data) is None:
                raise BlockingIOError(f"device {self.number} is full: nothing reads it")


def main(argv):
    match argv:
        case [folder, "run", program, *args]:
            os.execvpe(program, [program, *args], Hub(folder).env())
        case [folder, "plug", model]:
            print(Hub(folder).plug(model).number)
        case [folder, n, "unplug"]:
            Pad(Hub(folder), int(n)).unplug()
        case [folder, n, "press" | "release" | "tap" as verb, *buttons] if buttons:
            getattr(Pad(Hub(folder), int(n)), verb)(*buttons)
        case [folder, n, "stick", side, x, y]:
            Pad(Hub(folder), int(n)).stick(side, float(x), float(y))
        case [folder, n, "trigger", side, value]:
            Pad(Hub(folder), int(n)).trigger(side, float(value))
        case [folder, n, "rumble"]:
            for entry in Pad(Hub(folder), int(n)).rumble():
                print(json.dumps(entry))
        case _:
            print(f"{__doc__}\nmodels: {' '.join(MODELS)}")
            return 0 if argv in (["-h"], ["--help"]) else 2
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (ValueError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"vpad: {error}")
