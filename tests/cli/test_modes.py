"""Each mode, played to its end by text, and the options that a mode cannot take."""
import json
import os
import subprocess
import unittest

from program import BINARY, ENVIRONMENT, HOME, run, sim

RECORD = os.path.join(HOME.name, "mode.wfr")


class Goals(unittest.TestCase):
    def test_each_mode_counts_its_own_unit(self):
        for mode, amount in (("sprint", 5), ("dig", 5), ("ultra", 300)):
            (state,) = sim([], "--mode", mode, "--goal", "5")
            self.assertEqual(state["goal"]["amount"], amount)

    def test_one_that_cannot_be_played_is_refused(self):
        for mode, cause in (("marathon", b"goes with"), ("daily", b"goes with"), ("dig", b"room")):
            result = run("sim", "--mode", mode, "--goal", "12")
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


class Clears(unittest.TestCase):
    def test_only_the_line_that_cleared_reports_it(self):
        turn = ["piece T", *["down"] * 12, "turn +y"]
        cells = sim(turn, "--level", "0")[-1]["piece"]["cells"]
        rest = [f"fill {x} 0 {z}" for x in range(5) for z in range(5) if [x, 0, z] not in cells]
        lid = f"fill {cells[0][0]} 1 {cells[0][2]}"
        states = sim([*turn, *rest, lid, "drop", "placements"], "--level", "0")
        self.assertEqual([state["clear"] for state in states[-3:]],
                         [None, {"layers": 1, "spin": True, "back_to_back": False}, None])


class Playing(unittest.TestCase):
    def play(self, mode, turn, *options):
        """Calls `turn(send, state)` to the end. Returns the last state, which the replay gives."""
        with subprocess.Popen([BINARY, "sim", "--mode", mode, "--record", RECORD, *options],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=ENVIRONMENT,
                              text=True) as game:
            def send(*lines):
                for line in lines:
                    print(line, file=game.stdin, flush=True)
                    answer = json.loads(game.stdout.readline())
                return answer

            state = json.loads(game.stdout.readline())
            while state["phase"] != "over":
                self.assertLess(state["pieces"], 1000)
                state = turn(send, state)
        self.assertEqual(game.returncode, 0)
        replayed = json.loads(run("verify", RECORD).stdout)
        if "rival" in state:
            first, second = replayed.pop("wells")
            self.assertLessEqual(state["rival"].items(), second.items())
            self.assertEqual(replayed.pop("winner"), 1 if first["won"] else 2)
        self.assertEqual(replayed, {key: state[key] for key in replayed})
        return state

    @staticmethod
    def suggested(pause_ms):
        def turn(send, _):
            state = send(f"wait {pause_ms}")
            return send(*send("suggest")["suggestion"]["path"]) if state["piece"] else state
        return turn

    def test_sprint_and_daily_end_at_ten_layers(self):
        for mode, options in [("sprint", ["--seed", "1"]), ("daily", []),
                              ("sprint", ["--seed", "1", "--pieces", "classic"])]:
            state = self.play(mode, self.suggested(100), *options)
            self.assertTrue(state["won"])
            self.assertIn(state["layers"], range(10, 14))

    def test_ultra_ends_at_three_minutes(self):
        state = self.play("ultra", self.suggested(1500), "--seed", "1")
        self.assertEqual((state["won"], state["time_ms"]), (True, 180000))

    def test_dig_ends_with_the_rubble(self):
        self.assertEqual(len(sim([], "--mode", "dig")[0]["stack"]), 6 * 19)
        state = self.play("dig", self.suggested(0), "--seed", "1")
        self.assertEqual(state["goal"], {"kind": "rubble", "amount": 6, "progress": 6})
        self.assertTrue(state["won"])

    def test_classic_is_flat(self):
        state = self.play("classic", lambda send, _: send("drop"), "--seed", "1")
        self.assertEqual(state["well"], [10, 1, 20])
        states = sim(["piece j", "turn +x", "move +z", "turn -z"], "--mode", "classic")
        self.assertEqual([each["ok"] for each in states[1:]], [True, False, False, True])
        self.assertEqual(sorted(states[4]["piece"]["cells"]),
                         [[4, 19, 0], [4, 20, 0], [4, 21, 0], [5, 21, 0]])

    def test_versus_is_won_and_lost(self):
        state = self.play("versus", self.suggested(0), "--seed", "1", "--preset", "starter")
        self.assertEqual((state["won"], state["rival"]["won"]), (True, False))
        self.assertGreater(state["rubble"]["sent"], 0)
        state = self.play("versus", lambda send, _: send("drop"), "--seed", "1")
        self.assertEqual((state["won"], state["rival"]["won"]), (False, True))

    def test_the_tutorial_is_completed(self):
        def turn(send, state):
            if state["lesson"]["title"] == "Hold":
                send("hold")
            target = sorted(state["lesson"]["target"])
            return send(*next(each["path"] for each in send("placements")["placements"]
                              if sorted(each["cells"]) == target))

        state = self.play("tutorial", turn)
        self.assertEqual((state["won"], state["lesson"]["number"]), (True, 13))

    def test_a_lesson_is_missed_retried_and_skipped(self):
        states = sim(["drop", "move +x", "retry", "skip"], "--mode", "tutorial")
        self.assertEqual([each["lesson"]["number"] for each in states], [1, 1, 1, 1, 2])
        self.assertEqual((states[1]["stack"], states[3]["piece"]), ([], states[0]["piece"]))

    def test_only_practice_has_undo(self):
        start, dropped, undone, redone = sim(["drop", "undo", "redo"], "--mode", "practice")
        self.assertEqual((undone, redone, start["level"]), (start, dropped, 0))
        self.assertEqual([each["ok"] for each in sim(["drop", "undo", "redo", "skip"])[2:]],
                         [False] * 3)


class Options(unittest.TestCase):
    def test_a_mode_refuses_what_it_would_override(self):
        for words, mention in [("--mode daily --preset wild", "5x5x12 tetra"),
                               ("--mode daily --level 3", "--level 1"),
                               ("--mode daily --hold off", "--hold on"),
                               ("--mode daily --randomizer uniform", "--randomizer bag"),
                               ("--mode practice --level 1", "--level 0"),
                               ("--mode tutorial --preview 3", "--preview 1"),
                               ("--mode classic --well 5x5x12", "10x1x20 classic"),
                               ("--mode classic --pieces flat", "10x1x20 classic"),
                               ("--well 10x1x20", "only with the classic pieces"),
                               ("--pieces classic --well 5x5x12", "depth of 1")]:
            with self.subTest(words):
                result = run("sim", *words.split())
                self.assertEqual((result.returncode, result.stdout), (2, b""))
                self.assertRegex(result.stderr.decode(), rf"\Awellfall: .*{mention}.*\n\Z")

    def test_the_bot_takes_no_lessons(self):
        result = run("bot", "--mode", "tutorial")
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"tutorial", result.stderr)

    def test_it_takes_what_it_has_anyway(self):
        sim([], "--mode", "practice", "--level", "0")
        self.assertEqual(sim([], "--mode", "classic", "--well", "10x1x20", "--pieces", "classic"),
                         sim([], "--pieces", "classic"))

    def test_the_daily_says_that_it_has_no_use_for_a_seed(self):
        result = run("sim", "--mode", "daily", "--seed", "5")
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"seeded by the date", result.stderr)
