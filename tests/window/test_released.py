"""The window opens all that released versions stored. See tests/released/README.md."""
import json
import shutil
from pathlib import Path

from harness import WindowTest
from players import Gamepad, Keyboard

RELEASED = Path(__file__).parent.parent / "released"


class AnyVersion:
    for_two_people = ()
    by_others = {}  # than the keyboard's player

    def setUp(self):
        super().setUp()
        shutil.copytree(self.folder, self.home, dirs_exist_ok=True)

    def test_the_settings_and_rebound_keys_hold(self):
        player = Keyboard(self.play())
        self.assertEqual(player.press("b")["command"], "hold")
        player.press("n", "n")  # the first names the price of a hint
        player.game.until(lambda line: line["marked"], "the hint")
        player.press("pause")
        player.choose("settings", "look")
        self.assertEqual(player.focus("theme")["value"], "Ember")
        self.assertEqual(player.game.errors.read_text(), "")

    def test_puzzle_progress_holds(self):
        player = Keyboard(self.start("play", "--mode", "puzzle"))
        self.assertEqual(player.focus("clear")["value"], f"{self.clears_solved} of 12 solved")
        self.assertEqual(player.choose("your-own")["value"], "Solved with help")

    def test_the_title_comes_first_and_the_cards_show_the_bests(self):
        self.write_settings("[progress]\ntutorial_offered = off\n")
        player = Keyboard(self.start())
        self.assertEqual(player.game.state["screen"], "title")
        player.choose("choose-a-game")
        player.game.until(lambda line: line["value"] == self.bests["marathon"], "the best Marathon")
        for mode, best in self.bests.items():
            self.assertEqual(player.focus(mode)["value"], best)

    def test_every_unfinished_game_is_offered_by_name(self):
        player = Keyboard(self.start())
        self.assertEqual(player.game.state["value"], f"{len(self.unfinished)} games")
        player.choose("continue")
        names = [player.press("next item")["item"] for _ in self.unfinished]
        self.assertCountEqual([name.split(" · ")[0] for name in names], self.unfinished)
        self.assertIn("Puzzle · Twins", names)
        self.assertEqual(player.game.errors.read_text(), "")

    def test_every_unfinished_game_goes_on_where_it_was(self):
        states = json.loads((self.folder / "states.json").read_bytes())
        waiting = self.home / "waiting"
        (self.data / "unfinished").rename(waiting)
        player = Keyboard(self.start())
        moves = player.choose("continue")["moves"]
        self.assertEqual(moves[:len(self.corners_moves)], self.corners_moves)
        player.game.stop()
        shutil.rmtree(self.data / "corners")
        for path in sorted(waiting.iterdir()):
            with self.subTest(path.name):
                (self.data / "unfinished").mkdir()
                shutil.copy(path, self.data / "unfinished")
                player = Keyboard(self.start())
                state = player.choose("continue")
                if path.name in self.by_others:
                    self.assertEqual(player.press("accept")["screen"], "confirm")
                    state = player.choose("yes")
                self.assertEqual(player.game.stop(), 0)
                shutil.rmtree(self.data / "unfinished")
                self.assertEqual(state["screen"],
                                 "join" if path.name in self.for_two_people else "count-in")
                if path.name not in states:  # killed in play
                    self.assertEqual(state["pieces"], 3)
                    continue
                keys = ("stack", "score", "time_ms", "hold")
                for key in keys if "tutorial" in path.name else (*keys, "piece", "next"):
                    self.assertEqual(state[key], states[path.name][key])


class Version1(AnyVersion, WindowTest):
    folder = RELEASED / "1.0.0"
    clears_solved = 1
    bests = {"marathon": "Best 938", "sprint": "Best 0:09.71", "puzzle": "2 of 37 solved",
             "corners": "Games played: 1"}
    unfinished = ["Corners", "Marathon", "Practice", "Puzzle", "Sprint", "Tutorial",
                  *["Versus"] * 4]
    corners_moves = ["B e10"]

    def test_play_begins_the_journey_as_for_anyone(self):
        player = Keyboard(self.start())
        self.assertRegex(player.focus("play")["value"], "^Stage 1")
        player.press("accept")
        self.assertEqual(player.skip_lessons()["goal"]["amount"], 6)


class Version2(AnyVersion, WindowTest):
    folder = RELEASED / "2.0.0"
    clears_solved = 2
    # Zoë's own. The better Marathon, and the games of Classic and Master, are other players'.
    bests = {"marathon": "Best 988", "ultra": "Best 168", "classic": "No best yet",
             "master": "No best yet", "sprint": "Best 0:01.36", "dig": "Best 0:01.21",
             "journey": "8 of 24 stages", "tutorial": "Completed", "puzzle": "3 of 37 solved",
             "versus": "Rounds won: 2", "corners": "Games played: 1"}
    unfinished = ["Classic", "Corners", "Daily", "Dig", "Stage 5", "Stage 20", "Master",
                  "Practice", "Puzzle", "Tutorial", "Ultra", *["Marathon", "Sprint", "Versus"] * 2]
    for_two_people = ["2027-01-01_15-30-04_versus.wfr"]
    by_others = {"2027-01-01_16-00-01_journey.wfr": "Ben", "2027-01-01_15-00-00_daily.wfr": "Ben"}
    corners_moves = ["B e9,f9,e10,d11,e11", "W j5,i6,j6,i7,i8", "B h9,g10,h10,i10,j10",
                     "W j9,k9,k10,k11,l11"]

    def test_every_player_is_there_and_each_device_has_its_own(self):
        keyboard = Keyboard(self.start())
        self.assertEqual(keyboard.choose("profiles")["value"], "Zoë")
        self.assertEqual([keyboard.press("more")["value"] for _ in range(5)],
                         ["שרה", "Guest", "Ben", "Kimberly", "Zoë"])
        keyboard.press("leave")
        pad = Gamepad(keyboard.game)
        self.assertEqual(pad.choose("settings", "gamepad")["value"], "Ben")
        self.assertEqual(pad.focus("layout")["value"], "Expert")
        self.assertEqual(pad.game.errors.read_text(), "")

    def test_the_world_and_the_volume_hold(self):
        player = Keyboard(self.start())
        player.choose("settings", "look")
        self.assertEqual(player.focus("world")["value"], "Harbour")
        player.press("leave")
        self.assertEqual(player.choose("sound")["value"], "65%")

    def test_the_journey_keeps_its_medals_and_its_skip(self):
        player = Keyboard(self.start())
        self.assertEqual(player.focus("play")["value"], "Stage 8 · High Tide")
        player.choose("journey")
        shown = {int(line["item"].split()[0]): line["value"]
                 for line in (player.press("next item") for _ in range(24))}
        self.assertEqual({stage: value for stage, value in shown.items() if value != "Locked"}, {
            1: "Gold · 38 pieces", 2: "Gold · 47 pieces", 3: "Gold · 38 pieces", 4: "Skipped",
            5: "Silver · 50 pieces", 6: "Gold · 0:06.88", 7: "Gold · 39 pieces", 8: "Play",
            9: "Bronze", 10: "Play", 20: "Gold · 0:19.50", 21: "Play"})

    def test_a_player_who_is_new_since_starts_afresh(self):
        player = Keyboard(self.start())
        player.choose("profiles", "new-profile")
        player.game.xdo("type", "Newcomer")
        player.press("accept", "leave")
        self.assertEqual(player.focus("journey")["value"], "0 of 24 stages · Newcomer")

    def test_the_calendar_reaches_back_to_the_first_daily(self):
        player = Keyboard(self.start())
        player.choose("choose-a-game", "daily")
        player.lower("month", "December 2026")
        self.assertEqual(player.press("less")["value"], "December 2026")
        self.assertEqual(player.game.errors.read_text(), "")
