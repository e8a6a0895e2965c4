#!/usr/bin/env python3
"""Virtual gamepads for unmodified GLFW programs on Linux. See README.md.

usage: vpad.py DIR run PROGRAM [ARG...]       run a program that sees DIR's devices
       vpad.py DIR plug MODEL                 print the new device's number, N
       vpad.py DIR N mirror                   add Steam Input's copy of it; print its number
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
from pathlib import Path

if __package__:
    from .models import HAT_X, HAT_Y, MODELS, NODES
else:
    from models import HAT_X, HAT_Y, MODELS, NODES

# Codes from <linux/input-event-codes.h>.
EV_SYN, EV_KEY, EV_ABS, EV_FF, FF_RUMBLE = 0, 1, 3, 0x15, 0x50
DPAD = {"left": (HAT_X, -1), "right": (HAT_X, 1), "up": (HAT_Y, -1), "down": (HAT_Y, 1)}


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
                            "-ldl", "-pthread"], check=True)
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

    def plug(self, model, unit=None):
        """Add a device, and its other parts. Like the kernel, this takes the lowest free number.
        `unit` decides its serial number and its port; by default it is that number."""
        known = _pick(NODES, model, "model")
        number = 0
        while (self.folder / "input" / f"event{number}").exists():
            number += 1
        pad = Pad(self, number)
        state = dict(model=model, unit=number if unit is None else unit, held=[], parts=[],
                     axes={str(axis[0]): axis[3] for axis in known.axes.values()})
        pad._save(state)
        pad._path("ff").write_text("")
        os.mkfifo(pad._path("input"))  # last: this is what the program's inotify watch sees
        state["parts"] = [self.plug(part, state["unit"]).number for part in known.parts]
        pad._save(state)
        return pad


class Pad:
    """One device. Its state lives in the hub's folder, so successive processes can drive it."""

    timeout = 10.0  # seconds that wait_open and wait_read allow

    def __init__(self, hub, number):
        self.hub, self.number = hub, number

    def unplug(self):
        """Its parts and its mirror leave too."""
        parts = self.parts()
        self._path("input").unlink()
        for part in parts:
            part.unplug()

    def parts(self):
        return [Pad(self.hub, number) for number in self._load()[0]["parts"]]

    def mirror(self):
        """Add Steam Input's virtual pad, which from now on repeats this one, and return it."""
        state, _ = self._load()
        copy = self.hub.plug("steam_virtual", state["unit"])
        self._save(dict(state, mirror=copy.number, parts=[*state["parts"], copy.number]))
        return copy

    def grab(self):
        """As when a remapping program takes the device: its state changes, with no events."""
        self._save(dict(self._load()[0], grabbed=True))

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
        return state, NODES[state["model"]]

    def _save(self, state):
        """Write the state twice: as JSON for this module, and as shim.c's struct device."""
        model = NODES[state["model"]]
        limits = {code: (low, high) for code, low, high, _ in model.axes.values()}
        unit = state["unit"]
        port = f"usb-0000:00:14.0-{unit + 1}/input0" * ("port" in model.has)
        serial = f"A0:5A:5C:00:00:{unit + 1:02X}" * ("serial" in model.has)
        data = struct.pack("4H80s32s32s", model.bus, *model.ids,
                           model.name.format(slot=unit).encode()[:79], port.encode(),
                           serial.encode())
        data += _bitmap([EV_SYN, EV_ABS] + [EV_KEY] * bool(model.buttons)
                        + [EV_FF] * model.rumbles, 8)
        data += _bitmap([*model.buttons.values(), *model.silent], 96) + _bitmap(limits, 8)
        data += _bitmap([FF_RUMBLE] * model.rumbles, 16) + _bitmap(state["held"], 96)
        for code in range(64):
            data += struct.pack("3i12x", state["axes"].get(str(code), 0), *limits.get(code, (0, 0)))
        for suffix, content in (("", data), (".json", json.dumps(state).encode())):
            self._path("state", ".new").write_bytes(content)
            self._path("state", ".new").replace(self._path("state", suffix))

    def _buttons(self, names, down):
        state, model = self._load()
        hat = DPAD if "hat_x" in model.axes else {}
        events = []
        for name in names:
            _pick(hat | model.buttons, name, "button")
            if name in model.buttons:
                events.append((EV_KEY, model.buttons[name], down))
            if name in hat and (down or state["axes"][str(hat[name][0])] == hat[name][1]):
                events.append((EV_ABS, hat[name][0], hat[name][1] * down))
        self._report(state, events)
        if "mirror" in state:
            known = DPAD | NODES["steam_virtual"].buttons
            Pad(self.hub, state["mirror"])._buttons([name for name in names if name in known], down)

    def _move(self, fractions):
        state, model = self._load()
        events = []
        for name, fraction in fractions.items():
            if not 0 <= fraction <= 1:
                raise ValueError("sticks go from -1 to 1, triggers from 0 to 1")
            digital = model.buttons.get({"lt": "l2", "rt": "r2"}.get(name))
            if name in model.axes or not digital:
                code, low, high, _ = _pick(model.axes, name, "axis")
                events.append((EV_ABS, code, round(low + fraction * (high - low))))
            if digital:  # a trigger may be a button too, or only a button
                events.append((EV_KEY, digital, int(fraction >= model.click_at)))
        self._report(state, events)
        if "mirror" in state:
            Pad(self.hub, state["mirror"])._move(fractions)

    def _report(self, state, events):
        for kind, code, value in events:
            if kind == EV_ABS:
                state["axes"][str(code)] = value
            else:
                state["held"] = [c for c in state["held"] if c != code] + [code] * value
        self._save(state)  # first: GLFW asks for every axis again at each SYN_REPORT
        if state.get("grabbed"):
            return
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
        case [folder, n, "mirror"]:
            print(Pad(Hub(folder), int(n)).mirror().number)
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
