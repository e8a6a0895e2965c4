"""The window opens all that 1.0.0 stored. See tests/released/README.md."""
import json
import shutil
from pathlib import Path

from harness import WindowTest
from players import Keyboard

RELEASED = Path(__file__).parent.parent / "released/1.0.0"
STATES = json.loads((RELEASED / "states.json").read_text())


class Released(WindowTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASED, self.home, dirs_exist_ok=True)

    def test_the_settings_and_rebound_keys_hold(self):
        player = Keyboard(self.play())
        self.assertEqual(player.press("b")["command"], "hold")
        player.press("n")
        player.game.until(lambda line: line["marked"], "the hint")
        player.press("pause")
        self.assertEqual(player.choose("Settings", "Look")["value"], "Ember")
        self.assertEqual(player.game.errors.read_text(), "")

    def test_puzzle_progress_holds(self):
        player = Keyboard(self.start("play", "--mode", "puzzle"))
        self.assertEqual(player.focus("Clear")["value"], "1 of 12 solved")
        self.assertEqual(player.choose("Your own")["value"], "Solved with help")

    def test_the_title_comes_first_and_the_cards_show_the_bests(self):
        self.write_settings("[progress]\ntutorial_offered = off\n")
        player = Keyboard(self.start())
        self.assertEqual(player.game.state["screen"], "title")
        player.choose("Choose a game")
        player.game.until(lambda line: line["value"] == "Best 938", "the best Marathon")
        for mode, best in [("Sprint", "Best 0:09.71"), ("Puzzles", "2 of 37 solved"),
                           ("Corners", "Games played: 1")]:
            self.assertEqual(player.focus(mode)["value"], best)

    def test_play_still_begins_a_marathon(self):
        player = Keyboard(self.start())
        self.assertRegex(player.focus("Play")["value"], "^Marathon")
        self.assertNotIn("goal", player.press("accept"))

    def test_every_unfinished_game_is_offered_by_name(self):
        player = Keyboard(self.start())
        self.assertEqual(player.game.state["value"], "10 games")
        player.choose("Continue")
        names = [player.press("next item")["item"] for _ in range(10)]
        self.assertEqual(sorted(name.split(" · ")[0] for name in names),
                         ["Corners", "Marathon", "Practice", "Puzzle", "Sprint", "Tutorial",
                          *["Versus"] * 4])
        self.assertIn("Puzzle · Twins", names)
        self.assertEqual(player.game.errors.read_text(), "")

    def test_every_unfinished_game_goes_on_where_it_was(self):
        waiting = self.home / "waiting"
        (self.data / "unfinished").rename(waiting)
        player = Keyboard(self.start())
        self.assertEqual(player.choose("Continue")["moves"][0], "B e10")
        player.game.stop()
        shutil.rmtree(self.data / "corners")
        for path in sorted(waiting.iterdir()):
            with self.subTest(path.name):
                (self.data / "unfinished").mkdir()
                shutil.copy(path, self.data / "unfinished")
                player = Keyboard(self.start())
                state = player.choose("Continue")
                self.assertEqual(player.game.stop(), 0)
                shutil.rmtree(self.data / "unfinished")
                self.assertEqual(state["screen"], "count-in")
                if path.name not in STATES:  # killed in play
                    self.assertEqual(state["pieces"], 3)
                    continue
                keys = ("stack", "score", "time_ms", "hold")
                for key in keys if "tutorial" in path.name else (*keys, "piece", "next"):
                    self.assertEqual(state[key], STATES[path.name][key])
