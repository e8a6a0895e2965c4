"""The Journey by text."""
import json
import unittest

from program import run, sim


class Text(unittest.TestCase):
    def test_a_state_line_has_the_stage_its_goal_and_its_stack(self):
        state = sim([], "--mode", "journey", "--stage", "15")[0]
        self.assertEqual(state["stage"], {"number": 15, "title": "The Crevasse", "medal": "none",
                                          "measure": "pieces", "silver": 70, "gold": 52})
        self.assertEqual(state["goal"], {"kind": "quads", "amount": 3, "progress": 0})
        self.assertEqual((state["won"], len(state["stack"])), (False, 60))

    def test_suggestions_win_a_stage_for_bronze_and_its_replay_verifies(self):
        lines, options = [], ("--stage", "17", "--record", "stage.wfr")
        while (state := sim([*lines, "suggest"], *options)[-1])["phase"] != "over":
            lines += ["suggest", *state["suggestion"]["path"]]
        self.assertEqual((state["won"], state["stage"]["medal"]), (True, "bronze"))
        self.assertEqual(json.loads(run("verify", "stage.wfr").stdout)["goal"]["progress"], 5)

    def test_the_duel_has_its_own_rival_whatever_the_skill(self):
        rivals = [sim(["wait 6000"], "--stage", "20", "--skill", skill)[-1]["rival"]
                  for skill in ("random", "best")]
        self.assertGreater(rivals[0]["pieces"], 0)
        self.assertEqual(rivals[0], rivals[1])

    def test_wrong_calls_say_what_is_allowed(self):
        for words, cause in ((["--stage", "25"], b"from 1 to 24"),
                             (["--mode", "dig", "--stage", "2"], b"--stage goes with journey"),
                             (["--stage", "10", "--well", "5x5x12"], b"its own: 3x3x16"),
                             (["--stage", "16", "--hold", "on"], b"with --hold off")):
            result = run("sim", *words)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
