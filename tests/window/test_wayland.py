"""Under headless Weston, which has no keyboard. It needs Weston, and GLFW 3.4 or later."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from types import SimpleNamespace

from harness import PATIENCE, PROGRAM, environment, wait_until


@unittest.skipUnless(shutil.which("weston"), "there is no Weston")
class Wayland(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        env = dict(os.environ, XDG_RUNTIME_DIR=str(self.home), WAYLAND_DISPLAY="socket",
                   XDG_SESSION_TYPE="wayland")
        env.pop("DISPLAY", None)
        weston = self.enterContext(subprocess.Popen(
            ["weston", "--backend=headless-backend.so", "--socket=socket", "--no-config"], env=env,
            stderr=subprocess.DEVNULL))
        self.addCleanup(weston.terminate)
        wait_until((self.home / "socket").exists, "Weston")
        self.env = environment(SimpleNamespace(env=env), self.home, {"WAYLAND_DEBUG": "client"})

    def test_it_plays_under_its_app_id_and_keeps_the_place_that_it_had_in_x11(self):
        settings, trace, log = (self.home / name for name in
                                ("config/wellfall/settings.ini", "trace", "log"))
        settings.parent.mkdir(parents=True)
        settings.write_text("[window]\nx = 31\ny = 47\nwidth = 480\nheight = 360\n")
        trace.touch()
        game = subprocess.Popen([PROGRAM, "play", "--bot", "--trace", trace], env=self.env,
                                stderr=self.enterContext(log.open("w")))
        self.addCleanup(game.kill)
        wait_until(lambda: game.poll() is not None or '"drop"' in trace.read_text(), "a drop")
        game.terminate()
        status = game.wait(PATIENCE)
        if status == 1 and "X11: The DISPLAY" in log.read_text():
            self.skipTest("this GLFW has no Wayland")
        self.assertEqual(status, 0, log.read_text()[-2000:])
        self.assertIn('set_app_id("wellfall")', log.read_text())
        self.assertIn("x = 31\ny = 47\n", settings.read_text())
