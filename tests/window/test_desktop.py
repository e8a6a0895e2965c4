"""Under a window manager: focus, minimising, fullscreen, closing, and the window's place."""
from harness import PATIENCE, SEASONED, WindowTest, tap, wait_until
from players import Keyboard

SCREEN = (0, 0, 1920, 1200)


class Desktop(WindowTest):
    manager = True

    def check_interruption(self, leave):
        self.write_settings(SEASONED)
        game = self.play()
        pad, player = game.plug(), Keyboard(game)
        self.addCleanup(game.xdo, "keyup", "r", "l")
        game.xdo("keydown", "r", "l")
        game.command()
        leave(game)
        game.screen("pause")
        game.xdo("keyup", "r", "l")
        paused = game.settle()
        tap(pad, "start", "down", "a")
        self.assertEqual((game.state["screen"], game.state["item_id"]), ("pause", "resume"))

        game.xdo("windowactivate", game.window)
        wait_until(lambda: game.xdo("getwindowfocus").strip() == game.window, "the focus")
        self.assertEqual(game.settle()["screen"], "pause")
        commands = game.commands()
        player.press("accept")
        player.on("game")
        self.assertEqual(player.press("turn +y")["camera"]["right"], paused["camera"]["right"])
        self.assertEqual(game.commands(), commands + ["turn +y"])

    def test_losing_the_focus_with_keys_held(self):
        self.check_interruption(lambda game: self.start(size="320x240"))

    def test_minimising_with_keys_held(self):
        self.check_interruption(lambda game: game.xdo("windowminimize", game.window))

    def place(self, game):
        game.xdo("windowsize", "--sync", game.window, 700, 500)
        game.xdo("windowmove", "--sync", game.window, 310, 220)
        game.settle()
        return game.geometry()

    def expect_place(self, game, place):
        wait_until(lambda: game.geometry() == place, f"the window to be at {place}")

    def close(self, game):
        game.keys("alt+F4")
        self.assertEqual(game.process.wait(PATIENCE), 0)

    def test_fullscreen_and_back_to_the_same_place(self):
        game = self.play("--quality", "low")
        place = self.place(game)
        for key in ("F11", "alt+Return"):
            for due in (SCREEN, place):
                Keyboard(game).press(key)
                self.expect_place(game, due)

    def test_alt_tab_gets_past_fullscreen(self):
        other = self.start("--quality", "low")
        game = self.start("--fullscreen", "--quality", "low", size=None)
        self.expect_place(game, SCREEN)
        game.keys("alt+Tab")
        wait_until(lambda: self.display.run("xprop", "-root", "_NET_CLIENT_LIST_STACKING").split()
                   [-1].decode() == hex(int(other.window)), "the other window to be in front")

    def test_the_place_is_remembered_even_from_fullscreen(self):
        self.configure("[display]\nquality = low\n[window]\nwidth = 640\nheight = 480\n")
        game = self.start(size=None)
        place = self.place(game)
        self.close(game)
        game = self.start(size=None)
        self.expect_place(game, place)
        Keyboard(game).press("F11")
        self.expect_place(game, SCREEN)
        self.close(game)
        game = self.start(size=None)
        self.expect_place(game, SCREEN)
        Keyboard(game).press("F11")
        self.expect_place(game, place)

    def test_a_place_on_a_monitor_that_is_gone_is_not_used(self):
        self.configure("[window]\nwidth = 640\nheight = 480\nx = 5000\ny = -3000\n")
        x, y, width, height = self.start(size=None).geometry()
        self.assertTrue(0 <= x <= SCREEN[2] - width and 0 <= y <= SCREEN[3] - height, (x, y))

    def test_closing_the_window_keeps_the_game(self):
        game = self.play()
        left = Keyboard(game).press("drop", "turn -x")
        self.close(game)
        taken = Keyboard(self.start()).choose("continue")
        self.assertEqual((taken["stack"], taken["piece"]), (left["stack"], left["piece"]))


class HighDensity(WindowTest):
    def size_at(self, dpi, size=None):
        self.display.run("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set",
                         "RESOURCE_MANAGER", f"Xft.dpi: {dpi}")
        game = self.start("--quality", "low", size=size)
        geometry = game.geometry()
        self.assertEqual(game.stop(), 0)
        return geometry[2:]

    def test_the_first_window_is_scaled_and_never_a_given_or_a_remembered_one(self):
        self.assertEqual(self.size_at(120, size="640x480"), (640, 480))
        self.assertEqual(self.size_at(120), (1600, 900))
        self.assertEqual(self.size_at(120), (1600, 900))

    def test_a_scaled_window_still_fits_its_monitor(self):
        self.assertEqual(self.size_at(192), SCREEN[2:])
