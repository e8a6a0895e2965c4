"""The desktop's wish for reduced motion, as its portal gives it."""
import time

from harness import WindowTest, wait_until
from session_bus import Portal, SessionBus

STANDARD = ("org.freedesktop.appearance", "reduced-motion")
GNOME = ("org.gnome.desktop.interface", "enable-animations")


def is_still(game):
    before = game.picture().tobytes()
    time.sleep(0.5)
    game.settle()
    return game.picture().tobytes() == before


class ReducedMotion(WindowTest):
    manager = True

    def setUp(self):
        super().setUp()
        self.bus = SessionBus(self.home)
        self.addCleanup(self.bus.close)
        self.portal = Portal(self.bus, {})

    def expect(self, game, still):
        wait_until(lambda: is_still(game) == still, "stillness" if still else "motion")
        self.assertEqual(is_still(game), still)

    def check(self, values, still):
        self.portal.values, self.portal.asked = values, 0
        game = self.play(size="320x240", env={"DBUS_SESSION_BUS_ADDRESS": self.bus.address})
        wait_until(lambda: self.portal.asked, "the portal to be asked")
        self.expect(game, still)
        self.assertEqual(game.errors.read_text(), "")
        return game

    def test_either_key_stills_the_world_and_nothing_else_does(self):
        for values, still in (({STANDARD: ("u", 1)}, True), ({GNOME: ("b", False)}, True),
                              ({STANDARD: ("u", 2), GNOME: ("b", True)}, False),
                              ({STANDARD: ("s", "1"), GNOME: ("as", [])}, False)):
            with self.subTest(values):
                self.assertEqual(self.check(values, still).stop(), 0)

    def test_the_player_may_say_off(self):
        self.configure("[look]\nreduced_motion = off\n[file]\nformat = 2\n")
        self.check({STANDARD: ("u", 1)}, False)

    def test_a_change_counts_once_the_window_has_the_focus_again(self):
        game = self.check({STANDARD: ("u", 1)}, True)
        game.xdo("windowminimize", game.window)
        game.screen("pause")
        self.portal.values = {STANDARD: ("u", 0)}
        game.xdo("windowactivate", "--sync", game.window)
        wait_until(lambda: game.xdo("getwindowfocus").strip() == game.window, "the focus")
        game.settle()
        game.keys("Return")
        game.screen("game")
        self.expect(game, False)
