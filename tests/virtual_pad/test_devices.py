"""Checks the virtual devices through the real libglfw. Needs an X display."""
import errno
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path

from virtual_pad import models, vpad

HERE = Path(__file__).resolve().parent
CC = os.environ.get("CC", "cc")
BUTTONS = "a b x y lb rb back start guide ls rs up right down left".split()  # in GLFW's order
GAMEPADS = {"xbox360": "X360 Controller", "ds4": "PS4 Controller", "dualsense": "Sony DualSense"}
REST = [0, 0, 0, 0, -1, -1]


def held(joystick):
    return [name for name, down in zip(BUTTONS, joystick["buttons"]) if down]


class Plain(unittest.TestCase):
    flags = ["-O2", "-D_FORTIFY_SOURCE=2", "-D_FILE_OFFSET_BITS=64"]

    @classmethod
    def setUpClass(cls):
        cls.program = cls.enterClassContext(tempfile.TemporaryDirectory()) + "/probe"
        subprocess.run([CC, "-Wall", "-Wextra", "-Werror", *cls.flags, "-o", cls.program,
                        HERE / "probe.c", "-lglfw"], check=True)

    def setUp(self):
        self.hub = self.enterContext(vpad.Hub())
        self.cli = [sys.executable, HERE / "vpad.py", self.hub.folder]
        self.probe = None

    def tearDown(self):
        if self.probe:
            _, errors = self.probe.communicate(timeout=20)
            self.assertEqual((self.probe.returncode, errors), (0, ""))

    def start(self, *launcher):
        self.probe = subprocess.Popen([*launcher, self.program], text=True,
                                      env=None if launcher else self.hub.env(),
                                      stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                      stderr=subprocess.PIPE)
        return self.ask()

    def ask(self, command="frame"):
        print(command, file=self.probe.stdin, flush=True)
        return json.loads(self.probe.stdout.readline())

    def each_gamepad(self):
        self.start()
        for model in GAMEPADS:
            pad = self.hub.plug(model)
            self.ask()
            yield model, pad
            pad.unplug()

    def assert_axes(self, got, want):
        self.assertEqual(len(got), len(want))
        self.assertLess(max(abs(a - b) for a, b in zip(got, want)), 0.01, (got, want))

    def test_identity_and_rest(self):
        for model, _ in self.each_gamepad():
            seen = self.ask()["0"]
            self.assertEqual(seen["gamepad"], GAMEPADS[model])
            self.assertEqual(seen["name"], vpad.MODELS[model].name)
            self.assertEqual(held(seen), [])
            self.assert_axes(seen["axes"], REST)

    def test_every_button_and_a_diagonal(self):
        for model, pad in self.each_gamepad():
            for names in [[name] for name in BUTTONS] + [["a", "up", "left"]]:
                pad.press(*names)
                self.assertEqual(held(self.ask()["0"]), names, model)
                pad.release(*names)
                self.assertEqual(held(self.ask()["0"]), [], model)

    def test_sticks_and_triggers(self):
        for _, pad in self.each_gamepad():
            pad.stick("left", -1, 0.5)
            pad.stick("right", 1, -0.25)
            pad.trigger("left", 1)
            pad.trigger("right", 0.5)
            self.assert_axes(self.ask()["0"]["axes"], [-1, 0.5, 1, -0.25, 1, 0])

    def test_unmapped_pad(self):
        pad = self.hub.plug("unmapped")
        self.assertNotIn("gamepad", self.start()["0"])
        pad.press("b3", "down")
        pad.stick("right", 1, -1)
        seen = self.ask()["0"]
        self.assertEqual(seen["raw_buttons"][:12], [i == 3 for i in range(12)])
        self.assertEqual(seen["hats"], [4])
        self.assert_axes(seen["raw_axes"], [0, 0, 1, -1])

    def test_non_gamepad_takes_the_first_slot(self):
        self.hub.plug("touchpad")
        self.hub.plug("ds4")
        seen = self.start()
        self.assertNotIn("gamepad", seen["0"])
        self.assertEqual(seen["0"]["raw_axes"], [-1, -1])
        self.assertEqual(seen["0"]["guid"], seen["1"]["guid"])
        self.assertEqual(seen["1"]["gamepad"], "PS4 Controller")
        self.assertEqual(seen["events"], "")  # no callback for devices present at start

    def test_glfw_alone_does_not_know_current_pads_and_takes_share_for_south(self):
        for model in ("series", "dualsense_edge", "series_0501"):
            pad = self.hub.plug(model)
        seen = self.start()
        del seen["events"]
        self.assertEqual([joystick["guid"] for joystick in seen.values() if "gamepad" in joystick],
                         ["030000005e040000120b000001050000"])
        pad.press("share")
        self.assertEqual(held(self.ask()[max(seen)]), ["a"])

    def test_parts_and_a_mirror_come_and_go_with_their_pad(self):
        for model in models.GAMEPADS:
            pad = self.hub.plug(model)
            pad.mirror()
            self.assertEqual(len(list((self.hub.folder / "input").iterdir())),
                             2 + len(models.GAMEPADS[model].parts))
            pad.unplug()
            self.assertEqual(list((self.hub.folder / "input").iterdir()), [])

    def test_a_mirror_repeats_its_pad(self):
        pad = self.hub.plug("dualsense")
        pad.mirror()
        self.start()
        pad.press("x", "up")
        pad.trigger("left", 1)
        seen = self.ask()
        self.assertEqual(seen["1"]["gamepad"], "Steam Virtual Gamepad")
        for joystick in (seen["0"], seen["1"]):
            self.assertEqual(held(joystick), ["x", "up"])
            self.assert_axes(joystick["axes"], [0, 0, 0, 0, 1, -1])

    def test_hotplug(self):
        self.assertEqual(self.start(), {"events": ""})
        for notice_by in ("frame", "read") * 10:  # by inotify, and by ENODEV
            pad = self.hub.plug("xbox360")
            seen = self.ask()
            self.assertEqual((seen["events"], held(seen["0"])), ("+0 ", []))
            pad.press("a")
            pad.unplug()
            self.assertEqual(self.ask(notice_by), {"events": "-0 "})

    def test_two_pads(self):
        self.start()
        one, two = self.hub.plug("xbox360"), self.hub.plug("dualsense")
        self.assertEqual(self.ask()["events"], "+0 +1 ")
        one.press("x")
        two.press("y")
        seen = self.ask()
        self.assertEqual((held(seen["0"]), held(seen["1"])), (["x"], ["y"]))
        one.unplug()
        seen = self.ask()
        self.assertEqual((sorted(seen), held(seen["1"])), (["1", "events"], ["y"]))

    def test_taps_survive_slow_frames(self):
        self.start()
        pad = self.hub.plug("xbox360")
        tapper = threading.Thread(target=lambda: [pad.tap("a") for _ in range(3)])
        tapper.start()
        frames = "0"
        while tapper.is_alive():
            frames += str(self.ask()["0"]["buttons"][0])
            time.sleep(0.15)
        self.assertEqual((frames.count("01"), frames[-1]), (3, "0"), frames)

    def test_rumble(self):
        pad, mute = self.hub.plug("xbox360"), self.hub.plug("unmapped")
        self.start()
        self.assertEqual([self.ask(f"rumble {n}") for n in range(3)],
                         [0, errno.ENOSYS, errno.ENOENT])
        self.assertEqual(pad.rumble(), [dict(op="upload", id=0, strong=40000, weak=1000, ms=120),
                                        *(dict(op=op, id=0) for op in ("play", "stop", "erase"))])
        self.assertEqual(mute.rumble(), [])
        pad.press("b")
        self.assertEqual(held(self.ask()["0"]), ["b"])

    def test_command_line(self):
        def cli(words):
            return subprocess.run(self.cli + words.split(), capture_output=True, text=True)
        self.start(*self.cli, "run")
        self.assertEqual(cli("plug ds4").stdout, "0\n")
        self.ask()
        for words in ("0 press start down", "0 stick left -1 1", "0 trigger right 1"):
            self.assertEqual(cli(words).returncode, 0)
        for words in ("plug banjo", "0 press a z", "0 stick left 2 0", "7 press a"):
            result = cli(words)
            self.assertEqual((result.returncode, result.stderr[:6]), (1, "vpad: "), words)
        seen = self.ask()["0"]
        self.assertEqual(held(seen), ["start", "down"])
        self.assert_axes(seen["axes"], [-1, 1, 0, 0, -1, 1])
        cli("0 unplug")
        self.assertEqual(self.ask(), {"events": "-0 "})

    def test_waits_time_out(self):
        pad = self.hub.plug("xbox360")
        pad.timeout = 0.05
        self.assertRaises(TimeoutError, pad.wait_open)
        self.start()
        pad.press("a")
        self.assertRaises(TimeoutError, pad.wait_read)


class Sanitized(Plain):
    flags = ["-g", "-fsanitize=address,undefined"]

    def test_sanitizer_still_catches_errors(self):
        result = subprocess.run([self.program], input="overflow\n", env=self.hub.env(),
                                capture_output=True, text=True)
        self.assertIn("heap-buffer-overflow", result.stderr)
