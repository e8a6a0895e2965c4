"""Versus for any number of wells, by `bot`, `sim` and `verify`."""
import json
import unittest
from pathlib import Path

from program import HOME, run, sim

FILE = Path(HOME.name, "round.wfr")
QUICK = ("--mode", "versus", "--skill", "easy", "--preset", "starter")


def printed(*arguments):
    result = run(*map(str, arguments))
    assert (result.returncode, result.stderr) == (0, b""), result
    return json.loads(result.stdout)


def with_checksums(data):
    """The file with each block's checksum made right."""
    data, start = bytearray(data), 10
    while start < len(data):
        end = start + 3 + int.from_bytes(data[start + 1:start + 3], "little")
        total = 0x811C9DC5
        for byte in data[0 if start == 10 else start - 4:end]:
            total = (total ^ byte) * 0x01000193 & 0xFFFFFFFF
        data[end:end + 4] = total.to_bytes(4, "little")
        start = end + 4
    return data


def blocks(data):
    start = 10
    while start < len(data):
        yield start
        start += 7 + int.from_bytes(data[start + 1:start + 3], "little")


class Rounds(unittest.TestCase):
    def record(self, *options):
        return printed("bot", *QUICK, "--seed", 3, "--record", FILE, "--json", *options)

    def test_a_recorded_round_has_every_well_and_one_winner(self):
        for players in (2, 3, 4, 8):
            report = self.record("--players", players)
            state = printed("verify", FILE)
            self.assertEqual([state["winner"]], report["winners"])
            self.assertEqual([each["won"] for each in state["wells"]],
                             [well == state["winner"] for well in range(1, players + 1)])
            by_time = sorted(state["wells"], key=lambda each: -each["time_ms"])
            self.assertEqual([each["place"] for each in by_time], list(range(1, players + 1)))

    def test_teams_share_their_place(self):
        self.record("--teams")
        state = printed("verify", FILE)
        self.assertEqual([(each["team"], each["place"]) for each in state["wells"]],
                         [(team, 1 if (state["winner"] > 2) == (team == 2) else 2)
                          for team in (1, 1, 2, 2)])

    def test_a_round_that_is_stopped_has_no_winner(self):
        self.assertEqual(self.record("--players", 3, "--max-pieces", 3)["winners"], [None])
        self.assertIsNone(printed("verify", FILE)["winner"])

    def test_a_changed_move_in_any_well_is_found(self):
        self.record("--players", 4)
        sound = FILE.read_bytes()
        self.assertEqual(with_checksums(sound), sound)
        for well, kind in enumerate(b"P234", 1):
            data = bytearray(sound)
            start = next(at for at in blocks(data) if data[at] == kind and data[at + 3] >= 128)
            data[start + 3] ^= 1  # a wait that is a tick longer or shorter
            FILE.write_bytes(with_checksums(data))
            result = run("verify", FILE)
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"in well {well}".encode(), result.stderr)

    def test_sim_chooses_its_target_and_sees_the_round_out(self):
        states = sim(["target 4", "target 1", *["drop"] * 20, "wait 3600000"], *QUICK,
                     "--players", "4")
        self.assertEqual([(each["ok"], each["wells"][0]["attacking"]) for each in states[:3]],
                         [(True, 2), (True, 4), (False, 4)])
        self.assertEqual((states[-2]["wells"][0]["place"], states[-2]["winner"]), (4, None))
        self.assertIn(states[-1]["winner"], (2, 3, 4))

    def test_wrong_calls_name_their_cause(self):
        for call, cause in [("play --mode versus --players 5", "room for 4"),
                            ("play --mode versus --players 1", "from 2"),
                            ("play --mode versus --bots 3", "raise --players"),
                            ("play --players 3", "goes with versus"),
                            ("sim --mode versus --players 3 --teams", "even number"),
                            ("bot --record x.wfr", "goes with versus"),
                            ("bot --mode versus --games 2 --record x.wfr", "one round")]:
            result = run(*call.split())
            self.assertEqual(result.returncode, 2, call)
            self.assertIn(cause.encode(), result.stderr)
