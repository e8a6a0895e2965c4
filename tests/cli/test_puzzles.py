"""`solve`, `--puzzle`, and puzzles through the text protocol."""
import json
import re
import unittest
from pathlib import Path

from program import HOME, run, sim

ROOT = Path(__file__).parent.parent.parent
BUNDLED = ROOT / "src/well/puzzle/bundled"
MINE = Path(HOME.name) / "mine.txt"
PIT = "well: 3x3x4\ngoal: clear 1\npieces: {}\nlayer 1\n###\n##.\n###\n"


def solutions(output):
    lines = (re.fullmatch(r"(.+): solved: (.+)", line) for line in output.decode().splitlines())
    return {line[1]: line[2].split(", ") for line in lines}


class Solve(unittest.TestCase):
    def assert_fails(self, result, status, *words):
        self.assertEqual(result.returncode, status)
        (line,) = result.stderr.decode().splitlines()
        for word in words:
            self.assertIn(word, line)

    def test_every_bundled_puzzle_is_solved_and_sim_wins_by_those_commands(self):
        result = run("solve")
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        found = solutions(result.stdout)
        self.assertEqual(list(found), sorted(p.stem for p in BUNDLED.glob("*.txt")))
        for name, commands in found.items():
            with self.subTest(name):
                states = sim(commands, "--puzzle", str(BUNDLED / f"{name}.txt"))
                self.assertTrue(all(state["ok"] for state in states))
                self.assertEqual([state["won"] for state in states[-2:]], [False, True])

    def test_the_example_in_the_manual_is_solved_however_it_is_saved(self):
        page = (ROOT / "docs/playing/puzzles.md").read_text()
        example = re.search(r"```text\n(.*?)```", page, re.S)[1]
        MINE.write_text(example)
        clean = run("solve", str(MINE))
        self.assertEqual(list(solutions(clean.stdout)), ["mine"])
        MINE.write_bytes(example.upper().replace("\n", " \r\n\r\n").encode("utf-8-sig"))
        self.assertEqual(run("solve", str(MINE)).stdout, clean.stdout)

    def test_a_puzzle_with_no_solution_is_said_to_have_none(self):
        MINE.write_text(PIT.format("O"))
        result = run("solve", str(MINE))
        self.assertEqual(result.stdout, b"mine: unsolved\n")
        self.assert_fails(result, 1, "no solution")

    def test_a_bad_file_is_named_with_its_cause_wherever_it_is_given(self):
        for text, cause in ((PIT.format("Q"), "line 3"), (" " * 65537, "65536")):
            MINE.write_text(text)
            for command in (["solve"], ["sim", "--puzzle"], ["play", "--puzzle"]):
                self.assert_fails(run(*command, str(MINE)), 1, str(MINE), cause)
        self.assert_fails(run("solve", "nothing.txt"), 1, "nothing.txt", "no such file")
        self.assert_fails(run("solve", HOME.name), 1, "folder")

    def test_options_that_a_puzzle_cannot_honour_are_wrong_calls(self):
        for call in ("sim --puzzle 01-plug --mode sprint", "sim --mode puzzle --well 5x5x12",
                     "sim --mode puzzle --level 3", "sim --mode puzzle --hold on",
                     "bot --mode puzzle", "play --puzzle 01-plug --bot"):
            with self.subTest(call):
                self.assert_fails(run(*call.split()), 2, "puzzle")


class Protocol(unittest.TestCase):
    def test_the_mode_alone_gives_the_first_puzzle(self):
        self.assertEqual(sim([], "--mode", "puzzle"), sim([], "--puzzle", "01-plug"))

    def test_a_build_puzzle_shows_its_target_and_the_pieces_left(self):
        first, second = sim(["drop"], "--puzzle", "22-soma-cube")
        self.assertEqual((len(first["target"]), len(first["next"])), (27, 6))
        self.assertEqual(second["next"], first["next"][1:])
        self.assertEqual(second["target"], first["target"])

    def test_a_step_is_over_when_it_is_answered_and_a_refused_one_only_turns(self):
        lines = ["walk -x", "switch", "walk +x", "walk -x", "drop", "walk +y", "undo"]
        states = sim(lines, "--puzzle", "25-leg-up")[1:]
        self.assertEqual([s["ok"] for s in states], [False, True, False, True, False, False, True])
        self.assertEqual(states[2]["climber"], {"cell": [3, 0, 2], "facing": [1, 0, 0],
                                                "steered": True, "stepping": False})
        self.assertEqual(states[3]["climber"], {"cell": [2, 0, 2], "facing": [-1, 0, 0],
                                                "steered": True, "stepping": False})
        self.assertEqual((states[3]["time_ms"], states[3]["flag"]), (200, [0, 2, 0]))
        self.assertIn("walk takes", states[5]["error"])
        self.assertEqual(states[6]["climber"]["cell"], [3, 0, 2])
        self.assertFalse(any(state["ok"] for state in sim(["switch", "walk +x"])[1:]))

    def test_suggest_leads_to_the_flag_or_says_that_it_is_lost(self):
        lines = []
        for _ in range(3):
            lines += sim(lines + ["suggest"], "--puzzle", "27-step-aside")[-1]["suggestion"]["path"]
        self.assertTrue(sim(lines, "--puzzle", "27-step-aside")[-1]["won"])
        last = sim(["drop", "suggest"], "--puzzle", "25-leg-up")[-1]
        self.assertEqual((last["phase"], last["ok"], last["suggestion"]),
                         ("walking", False, "lost"))

    def test_a_replay_needs_no_puzzle_file(self):
        MINE.write_text(PIT.format("cube"))
        replay = str(MINE.with_suffix(".wfr"))
        lines = ["drop", "undo", "move +x", "drop"]
        last = sim(lines, "--puzzle", str(MINE), "--record", replay)[-1]
        MINE.unlink()
        self.assertTrue(last["won"])
        self.assertEqual(json.loads(run("verify", replay).stdout), last)
