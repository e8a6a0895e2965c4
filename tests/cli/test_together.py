"""Several pieces in one well, by `sim`, `bot` and `verify`."""
import json
import unittest
from pathlib import Path

from program import HOME, run, sim

FILE = Path(HOME.name, "together.wfr")
TOGETHER = ("--mode", "together")


def printed(*arguments):
    result = run(*map(str, arguments))
    assert (result.returncode, result.stderr) == (0, b""), result
    return json.loads(result.stdout)


class Together(unittest.TestCase):
    def test_the_well_grows_with_the_players_who_each_have_a_piece(self):
        for players, side in ((2, 7), (3, 8), (4, 9)):
            [state] = sim([], *TOGETHER, "--players", str(players))
            self.assertEqual(state["well"], [side, side, 10])
            self.assertEqual([seat and len(seat["piece"]["cells"]) for seat in state["seats"]],
                             [4] * players + [None] * (4 - players))

    def test_player_says_whose_commands_follow_and_whose_piece_is_shown(self):
        first, second, moved, held, back, absent = sim(
            ["player 2", "move -x", "hold", "player 1", "player 3"], *TOGETHER)
        self.assertEqual(second["piece"], first["seats"][1]["piece"])
        self.assertEqual(moved["ghost"], [[x - 1, y, z] for x, y, z in second["ghost"]])
        self.assertEqual((held["player"], held["hold"]), (2, second["piece"]["name"]))
        self.assertEqual((back["piece"], back["hold"]), (first["piece"], None))
        self.assertEqual((absent["ok"], absent["player"]), (False, 1))
        self.assertIn("someone in the game", absent["error"])

    def test_player_takes_a_well_of_versus_from_the_bot(self):
        state = sim(["player 2", "drop", "wait 5000"], "--mode", "versus")[-1]
        self.assertEqual((state["pieces"], state["rival"]["pieces"]), (1, 0))

    def test_joining_and_leaving_are_recorded(self):
        lines = "join, gravity slowest, drop, player 1, leave, player 2, leave, drop".split(", ")
        states = sim(lines, *TOGETHER, "--record", str(FILE))
        self.assertEqual([state["ok"] for state in states[1:]], [True] * 6 + [False, True])
        self.assertEqual(printed("verify", FILE)["seats"], states[-1]["seats"])
        self.assertEqual([seat and seat["gravity"] for seat in states[-1]["seats"]],
                         [None, "usual", "slowest", None])

    def test_every_placement_is_reached_by_its_path_past_the_other_pieces(self):
        rules = (*TOGETHER, "--players", "3", "--well", "4x4x6", "--level", "0")
        placements = sim(["placements"], *rules)[-1]["placements"]
        self.assertGreater(len(placements), 20)
        for placement in placements[::5]:
            self.assertCountEqual(sim(placement["path"], *rules)[-1]["stack"], placement["cells"])

    def test_a_game_of_bots_is_recorded_and_is_the_same_each_time(self):
        game = ("bot", *TOGETHER, "--players", 3, "--seed", 4, "--max-pieces", 60, "--json")
        result = printed(*game, "--record", FILE)
        self.assertEqual(printed("verify", FILE)["score"], result["scores"][0])
        self.assertEqual(printed(*game, "--games", 1)["scores"], result["scores"])
        self.assertGreater(result["layers"][0], 1)

    def test_wrong_calls_name_their_cause(self):
        for words, cause in ((["--players", "5"], "room for 4"), (["--stage", "7"], "6 stages"),
                             (["--pieces", "classic"], "only the 3D well"),
                             (["--teams"], "goes with versus"),
                             (["--stage", "1", "--well", "5x5x12"], "its own: 7x7x10")):
            result = run("sim", *TOGETHER, *words)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr.decode())
