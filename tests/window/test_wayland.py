"""Under headless Sway, which has no keyboard. It needs Sway, and a GLFW that has Wayland."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from types import SimpleNamespace

from harness import PATIENCE, PROGRAM, environment, frame_counter, wait_until

NOBODY = 65534
CONFIG = "xwayland disable\nswaybg_command -\noutput * mode 640x480\n"


@unittest.skipUnless(shutil.which("sway"), "there is no Sway")
class Wayland(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.runtime = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.runtime / "config").write_text(CONFIG)
        account = {}
        if os.geteuid() == 0:  # Sway must run as an ordinary user
            os.chown(self.runtime, NOBODY, NOBODY)
            account = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        env = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(self.runtime),
               "SWAYSOCK": f"{self.runtime}/ipc"}
        sway = self.enterContext(subprocess.Popen(
            ["sway", "--config", self.runtime / "config"], stderr=subprocess.DEVNULL, **account,
            env=dict(env, WLR_BACKENDS="headless", WLR_RENDERER="pixman")))
        self.addCleanup(sway.terminate)
        env = dict(os.environ, **env, WAYLAND_DISPLAY="wayland-1", XDG_SESSION_TYPE="wayland")
        env.pop("DISPLAY", None)
        self.env = environment(SimpleNamespace(env=env), self.home, {"WAYLAND_DEBUG": "client"})
        wait_until(lambda: self.tell_sway("workspace 1"), "Sway")

    def tell_sway(self, command):
        return subprocess.run(["swaymsg", command], env=self.env, capture_output=True,
                              timeout=PATIENCE).returncode == 0

    def start(self):
        """A game of the bot's, once it has dropped a piece."""
        trace, frames, self.swaps, self.log = (self.home / name for name in
                                               ("trace", "frames", "swaps", "log"))
        for file in (trace, frames, self.swaps):
            file.touch()
        game = subprocess.Popen(
            [PROGRAM, "play", "--bot", "--trace", trace],
            stderr=self.enterContext(self.log.open("w")),
            env=dict(self.env, LD_PRELOAD=f"{frame_counter().name}/frame_counter.so",
                     ASAN_OPTIONS="verify_asan_link_order=0:" + self.env["ASAN_OPTIONS"],
                     COUNT_FRAMES=str(frames), COUNT_SWAPS=str(self.swaps)))
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        wait_until(lambda: game.poll() is not None or '"drop"' in trace.read_text(), "a drop")
        if game.poll() == 1 and "X11: The DISPLAY" in self.log.read_text():
            self.skipTest("this GLFW has no Wayland")
        return game

    def stop(self, game):
        game.terminate()
        self.assertEqual(game.wait(PATIENCE), 0, self.log.read_text()[-2000:])

    def test_it_plays_under_its_app_id_and_keeps_the_place_that_it_had_in_x11(self):
        settings = self.home / "config/wellfall/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[window]\nx = 31\ny = 47\nwidth = 480\nheight = 360\n")
        self.stop(self.start())
        self.assertIn('set_app_id("wellfall")', self.log.read_text())
        self.assertIn("x = 31\ny = 47\n", settings.read_text())

    def test_a_hidden_window_goes_on_and_can_be_ended(self):
        game = self.start()
        self.assertTrue(self.tell_sway("workspace 2"))
        goal = self.swaps.stat().st_size + 20
        wait_until(lambda: self.swaps.stat().st_size > goal, "frames while hidden")
        self.stop(game)
