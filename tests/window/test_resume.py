"""No game is lost, however the program ends or the disk behaves."""
import json

from harness import TINY_WELL, WindowTest
from players import Keyboard


class Resume(WindowTest):
    def unfinished(self):
        return list(self.data.glob("unfinished/*.wfr"))

    def test_sigterm_keeps_even_the_piece_in_the_air(self):
        game = self.play()
        left = Keyboard(game).press("drop", "hold", "drop", "turn -x", "move -x")
        self.assertEqual(game.stop(), 0)
        player = Keyboard(self.start())
        self.assertEqual(player.game.state["item_id"], "continue")
        self.assertEqual(player.press("accept")["screen"], "count-in")
        taken = player.on("game")
        for key in ("stack", "piece", "hold", "next", "score"):
            self.assertEqual(taken[key], left[key])
        self.assertEqual(player.drop()["pieces"], 3)

    def test_kill_9_loses_only_the_piece_in_the_air(self):
        player = Keyboard(self.play())
        for _ in range(3):
            left = player.drop()
        player.press("move -x")
        player.game.process.kill()
        player.game.process.wait()
        taken = Keyboard(self.start()).choose("continue")
        for key in ("stack", "piece", "score"):
            self.assertEqual(taken[key], left[key])

    def test_another_game_does_not_destroy_an_unfinished_one(self):
        player = Keyboard(self.play())
        player.press("drop", "pause")
        player.choose("save-and-leave", "play")
        player.press("drop", "pause")
        self.assertEqual(player.choose("save-and-leave")["value"], "2 games")

    def test_a_damaged_game_is_named_and_kept_aside(self):
        game = self.play()
        Keyboard(game).drop()
        self.assertEqual(game.stop(), 0)
        [file] = self.unfinished()
        garbage = bytes(reversed(file.read_bytes()))
        file.write_bytes(garbage)
        player = Keyboard(self.start())
        self.assertEqual(player.game.state["item_id"], "play")
        self.assertIn(file.name, player.game.errors.read_text())
        self.assertEqual([each.read_bytes() for each in self.data.rglob("*.wfr")], [garbage])
        self.assertEqual(player.choose("play")["screen"], "game")

    def test_play_goes_on_when_the_data_folder_cannot_be_written(self):
        self.data.parent.mkdir()
        self.data.touch()  # a file in its place stops even root
        player = Keyboard(self.play(*TINY_WELL))
        player.press("F12")
        player.lose()
        self.assertRegex(player.game.errors.read_text(), "(?i)not save the screenshot")
        self.assertRegex(player.game.errors.read_text(), "(?i)save.*game|game.*save")
        self.assertEqual(player.choose("watch-the-replay")["screen"], "replay")

    def test_a_recording_verifies_as_the_game_that_was_played(self):
        file = self.home / "game.wfr"
        player = Keyboard(self.start("play", "--level", 3, *TINY_WELL, "--record", file))
        player.press("turn -x", "hold", "move +z", "down")
        over = player.lose()
        self.assertEqual(player.game.stop(), 0)
        verified = self.run_program("verify", file)
        self.assertEqual(verified.returncode, 0, verified.stderr)
        self.assertLessEqual(json.loads(verified.stdout).items(), over.items())

    def test_closing_without_a_move_leaves_a_recording_alone(self):
        file = self.home / "best.wfr"
        player = Keyboard(self.play("--record", file))
        player.drop()
        player.game.stop()
        best = file.read_bytes()
        self.assertEqual(self.play("--record", file).stop(), 0)
        self.assertEqual(file.read_bytes(), best)

    def test_a_restart_seals_the_recording_and_says_so(self):
        file = self.home / "game.wfr"
        player = Keyboard(self.play("--record", file))
        player.press("drop", "pause")
        player.choose("restart", "yes")
        player.drop(2)
        self.assertRegex(player.game.errors.read_text(), "recording is complete.*game.wfr")
        self.assertEqual(json.loads(self.run_program("verify", file).stdout)["pieces"], 1)

    def test_a_recording_that_was_killed_can_be_watched(self):
        file = self.home / "game.wfr"
        player = Keyboard(self.play("--record", file))
        player.drop(2)
        player.game.process.kill()
        player.game.process.wait()
        viewer = self.start("replay", file)
        self.assertEqual(viewer.wait(lambda line: line["pieces"] == 2)["screen"], "replay")
