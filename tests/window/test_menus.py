"""The menus with one device alone, and the settings that they keep."""
from harness import PATIENCE, WindowTest, wait_until
from players import Gamepad, Keyboard, Mouse


class Menus(WindowTest):
    def setUp(self):
        super().setUp()
        self.configure("[display]\nquality = low\n")

    def expect_exit(self, game):
        self.assertEqual((game.process.wait(PATIENCE), game.errors.read_text()), (0, ""))

    def rebind_and_play(self, make_player, button):
        player = make_player(self.start())
        self.assertEqual(player.choose("controls", "hard_drop")["screen"], "capture")
        player.press(button, "leave")
        player.choose("choose-a-game", "marathon", "more-options")
        for label, least in (("width", "3"), ("depth", "3"), ("height", "4"),
                             ("level", "No gravity")):
            player.lower(label, least)
        state = player.choose("start")
        self.assertEqual((state["screen"], state["well"], state["level"]), ("game", [3, 3, 4], 0))
        self.assertEqual(player.press("drop")["pieces"], 0)
        player.lose(button)
        player.choose("title")
        player.choose("quit")
        self.expect_exit(player.game)

        player = make_player(self.start())
        self.assertEqual(player.choose("choose-a-game", "marathon", "start")["well"], [3, 3, 4])
        self.assertEqual(player.press(button)["pieces"], 1)

    def test_a_pad_alone_rebinds_plays_a_custom_game_and_quits(self):
        self.rebind_and_play(Gamepad, "ls")

    def test_a_keyboard_alone_does_the_same(self):
        self.rebind_and_play(Keyboard, "b")

    def test_a_mouse_alone_changes_a_setting_goes_back_and_quits(self):
        self.configure("[look]\nworld = plain\n")  # click_back looks for bright text
        mouse = Mouse(self.start())
        mouse.choose("settings", "look")
        self.assertEqual(mouse.focus("theme")["value"], "Midnight")
        mouse.point(485, mouse.y)
        self.assertEqual(mouse.press("accept")["value"], "Ember")
        wait_until(lambda: "theme = ember" in self.settings.read_text(), "the setting to be saved")
        for screen in ("settings", "title"):
            self.assertEqual(mouse.click_back()["screen"], screen)
        mouse.choose("quit")
        self.expect_exit(mouse.game)

    def test_a_mouse_alone_starts_a_game_from_its_card(self):
        state = Mouse(self.start()).choose("choose-a-game", "sprint", "start")
        self.assertEqual(state["goal"]["amount"], 10)

    def test_at_the_first_start_one_click_begins_the_tutorial_and_then_comes_the_title(self):
        self.write_settings("")
        mouse = Mouse(self.start())
        self.assertEqual(mouse.point(500, 240)["screen"], "welcome")
        state = mouse.press("accept")
        self.assertEqual((state["screen"], state["well"], state["pieces"]), ("game", [4, 4, 8], 0))
        self.assertEqual(mouse.game.stop(), 0)
        self.assertEqual(self.start().state["screen"], "title")

    def test_a_bad_setting_is_reported_falls_back_alone_and_is_kept(self):
        self.write_settings("[look]\ntheme = tartan\nreduced_motion = yes\n"
                            "[progress]\ntutorial_offered = on\n")
        player = Keyboard(self.start())
        self.assertRegex(player.game.errors.read_text(), r"\A.*settings\.ini\D+2\b.*tartan.*\n\Z")
        player.choose("settings", "look")
        self.assertEqual(player.focus("theme")["value"], "Midnight")
        self.assertEqual(player.focus("reduced_motion")["value"], "On")
        player.press("accept")
        self.assertEqual(player.game.stop(), 0)
        self.assertIn("reduced_motion = off", self.settings.read_text())
        self.assertTrue(any("tartan" in file.read_text()
                            for file in self.settings.parent.iterdir()))
