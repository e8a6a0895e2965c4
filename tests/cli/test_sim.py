"""The text protocol of docs/contributing/command-line.md."""
import json
import select
import subprocess
import unittest

from cli.program import BINARY, ENVIRONMENT, run, sim

T_CELLS = [[1, 12, 1], [2, 12, 1], [3, 12, 1], [2, 12, 2]]


def shifted(cells, x=0, y=0, z=0):
    return [[a + x, b + y, c + z] for a, b, c in cells]


def floor_but_for(cells):
    return [f"fill {x} 0 {z}" for x in range(5) for z in range(5) if [x, 0, z] not in cells]


class Commands(unittest.TestCase):
    def test_the_state_line(self):
        state = sim(["piece T"])[1]
        self.assertEqual(len(state.pop("next")), 3)
        expected = {
            "ok": True, "phase": "falling", "well": [5, 5, 12],
            "piece": {"name": "T", "cells": T_CELLS, "matrix": [[1, 0, 0], [0, 1, 0], [0, 0, 1]]},
            "ghost": shifted(T_CELLS, y=-12), "stack": [], "hold": None,
            "score": 0, "level": 1, "layers": 0, "pieces": 0, "time_ms": 0}
        self.assertEqual({key: state[key] for key in expected}, expected)
        self.assertNotIn("error", state)

    def test_moves_and_down(self):
        for command, step in [("move +x", (1, 0, 0)), ("move -x", (-1, 0, 0)), ("down", (0, -1, 0)),
                              ("move +z", (0, 0, 1)), ("move -z", (0, 0, -1))]:
            state = sim(["piece T", command])[-1]
            self.assertEqual(state["piece"]["cells"], shifted(T_CELLS, *step), command)

    def test_turns_are_right_handed_and_the_matrix_is_by_rows(self):
        for axis, rows in [("x", [[1, 0, 0], [0, 0, -1], [0, 1, 0]]),
                           ("y", [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]),
                           ("z", [[0, -1, 0], [1, 0, 0], [0, 0, 1]])]:
            self.assertEqual(sim([f"turn +{axis}"])[1]["piece"]["matrix"], rows)
            self.assertEqual(sim([f"turn -{axis}"])[1]["piece"]["matrix"],
                             [list(column) for column in zip(*rows)])

    def test_drop_and_hold(self):
        start, held, again, dropped = sim(["hold", "hold", "drop"])
        self.assertEqual(held["hold"], start["piece"]["name"])
        self.assertEqual(held["piece"]["name"], start["next"][0])
        self.assertEqual(again, dict(held, ok=False))
        self.assertCountEqual(dropped["stack"], held["ghost"])
        self.assertEqual((dropped["score"], dropped["pieces"], dropped["time_ms"]), (24, 1, 0))

    def test_wait_rounds_up_to_whole_ticks(self):
        for ms, passed in [(0, 0), (1, 16), (16, 16), (17, 33), (1000, 1000), (1001, 1016)]:
            self.assertEqual(sim([f"wait {ms}"])[1]["time_ms"], passed)

    def test_wait_stops_at_a_lock(self):
        landed, locked = sim(["piece T", "wait 24000", "wait 60000"])[2:]
        self.assertEqual((landed["phase"], landed["pieces"]), ("grounded", 0))
        self.assertEqual((locked["phase"], locked["pieces"], locked["time_ms"]),
                         ("falling", 1, 25000))

    def test_a_clear_runs_on_to_the_next_piece(self):
        state = sim(["piece T", *floor_but_for(shifted(T_CELLS, y=-12)), "drop"])[-1]
        self.assertEqual((state["phase"], state["stack"], state["layers"], state["time_ms"]),
                         ("falling", [], 1, 300))
        self.assertEqual(state["score"], 24 + 25 * (10 + 100))

    def test_a_filled_layer_clears_at_the_next_lock(self):
        filled, locked = sim(["piece T", *floor_but_for([]), "drop"])[-2:]
        self.assertEqual((len(filled["stack"]), filled["layers"]), (25, 0))
        self.assertCountEqual(locked["stack"], shifted(T_CELLS, y=-12))

    def test_fill_needs_a_free_cell_in_the_well(self):
        for cell in ["0 0 0", "2 11 1", "-1 0 0", "5 0 0", "0 -1 0", "0 12 0", "0 0 2147483647"]:
            before, after = sim(["piece T", "down", "fill 0 0 0", f"fill {cell}"])[-2:]
            self.assertEqual(after, dict(before, ok=False), cell)

    def test_everything_is_refused_once_the_game_is_over(self):
        commands = ["drop", "hold", "move +x", "turn +y", "wait 100", "fill 0 0 0", "piece T"]
        states = sim(["drop"] * 20 + commands)
        last = next(state for state in states if state["phase"] == "over")
        self.assertEqual((last["ok"], last["piece"], last["ghost"]), (True, None, None))
        for state in states[-len(commands):]:
            self.assertEqual(state, dict(last, ok=False))


class Options(unittest.TestCase):
    def test_rules(self):
        state = sim([], "--well=4x6X9", "--preview", "5", "--level", "7", "--pieces", "flat")[0]
        self.assertEqual((state["well"], len(state["next"]), state["level"]), ([4, 6, 9], 5, 7))
        self.assertEqual(sim([], "--preset", "narrow")[0]["well"], [3, 3, 10])
        self.assertEqual(sim([], "--preview", "0")[0]["next"], [])
        self.assertFalse(sim(["hold"], "--hold", "off")[1]["ok"])
        self.assertTrue(sim(["piece X5"], "--pieces", "extended")[1]["ok"])

    def test_a_preset_never_overrides_another_option(self):
        self.assertEqual(sim([], "--well", "6x6x6", "--preset", "wild")[0]["well"], [6, 6, 6])

    def test_the_seed_and_the_randomizer_decide_the_pieces(self):
        def pieces(*options):
            states = sim(["drop"] * 7, "--well", "5x5x24", *options)
            return [state["piece"]["name"] for state in states]
        self.assertEqual(pieces("--seed", "5"), pieces("--seed", "5"))
        self.assertNotEqual(pieces("--seed", "5"), pieces("--seed", "6"))
        self.assertEqual(len(set(pieces())), 8)
        self.assertLess(len(set(pieces("--randomizer", "uniform"))), 8)


class Input(unittest.TestCase):
    def test_a_line_that_is_no_command_adds_an_error_and_reading_goes_on(self):
        lines = [b"jump", b"move", b"move +y", b"move +x +x", b"turn x", b"drop 2", b"wait",
                 b"wait -1", b"wait 1.5", b"wait 99999999999999999999", b"fill 1 2", b"fill a b c",
                 b"fill 1 2 3 4 5 6", b"piece I5", b"piece %s%n", b"drop\0", b"\xff\xfe",
                 b"drop" + b" " * 100000]
        start, *answers, last = sim(b"\n".join(lines) + b"\ndrop\n")
        self.assertEqual(len(answers), len(lines))
        for line, answer in zip(lines, answers):
            self.assertTrue(answer.pop("error"), line)
            self.assertEqual(answer, dict(start, ok=False), line)
        self.assertEqual(last["pieces"], 1)

    def test_text_as_people_save_it(self):
        self.assertEqual(sim(b"\xef\xbb\xbfPiece t\r\n  MOVE\t+X \r\ndrop"),
                         sim(["piece T", "move +x", "drop"]))

    def test_each_line_is_answered_before_the_next_is_read(self):
        with subprocess.Popen([BINARY, "sim"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              env=ENVIRONMENT, bufsize=0) as game:
            for pieces in range(3):
                self.assertTrue(select.select([game.stdout], [], [], 30)[0])
                self.assertEqual(json.loads(game.stdout.readline())["pieces"], pieces)
                game.stdin.write(b"drop\n")
            game.communicate(timeout=30)
        self.assertEqual(game.returncode, 0)

    def test_a_full_disk_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            result = run("sim", stdout=full)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr.decode(), r"\Awellfall: cannot write.*\n\Z")
