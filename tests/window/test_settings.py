"""What reaches settings.ini, and controls that clash."""
from harness import WindowTest, tap, wait_until
from players import Gamepad, Keyboard


class Settings(WindowTest):
    def test_options_stay_out_of_a_new_file(self):
        self.settings.unlink()
        game = self.play("--fps", 50, "--quality", "low")
        Keyboard(game).press("F11")
        self.assertEqual(game.stop(), 0)
        lines = self.settings.read_text().splitlines()
        for line in ("fullscreen = on", "quality = auto", "frame_cap = display", "width = 1280"):
            self.assertIn(line, lines)

    def test_the_fullscreen_option_leaves_the_remembered_place_alone(self):
        self.configure("[window]\nwidth = 3000\nheight = 480\n")
        before = self.settings.read_text()
        self.assertEqual(self.start("--fullscreen", "--quality", "low", size=None).stop(), 0)
        self.assertEqual(self.settings.read_text(), before)

    def test_the_players_line_wins_over_a_default(self):
        self.configure("[keys]\nhold = space\n")
        game = self.play()
        Keyboard(game).press("space")
        self.assertEqual(game.commands(), ["hold"])
        self.assertRegex(game.errors.read_text(), r"settings\.ini:7: hold takes 'space' from hard")

    def test_the_menu_takes_a_control_from_its_old_action(self):
        player = Keyboard(self.start("--quality", "low"))
        player.choose("controls", "hold")
        player.press("w")
        wait_until(lambda: "hold = w" in self.settings.read_text(), "the binding to be saved")
        self.assertIn("tip_away = none", self.settings.read_text())

    def test_a_failed_save_is_told_once_and_made_when_it_can_be(self):
        game = self.play("--quality", "low")
        self.settings.unlink()
        self.settings.mkdir()
        Keyboard(game).press("F11")
        wait_until(game.errors.read_text, "the failure to be told")
        self.settings.rmdir()
        wait_until(self.settings.exists, "the next try")
        self.assertIn("fullscreen = on", self.settings.read_text())
        self.assertRegex(game.errors.read_text(), r"\A.*cannot save the settings: .*\n\Z")

    def test_the_original_layout_is_kept_for_a_rebound_pad_and_can_be_left(self):
        self.configure("[buttons]\nfit = guide\n")
        for layout, command in (("Original", "down"), ("Standard", "hold")):
            player = Gamepad(self.play("--quality", "low"))
            tap(player.pad, "lt")
            self.assertEqual(player.game.commands()[0], command)
            player.press("pause")
            self.assertEqual(player.choose("settings", "gamepad")["value"], layout)
            player.press("more")
            self.assertEqual((player.game.stop(), player.game.errors.read_text()), (0, ""))
            player.pad.unplug()
