"""`--record`, `verify` and `scores`, and the golden replays."""
import json
import os
import resource
import shutil
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import BINARY, ENVIRONMENT, HOME, run, sim

GOLDEN = Path(__file__).parent.parent / "golden"
STANDARD = (GOLDEN / "standard.wfr").read_bytes()


def fnv1a(data):
    value = 2166136261
    for byte in data:
        value = (value ^ byte) * 16777619 % 2**32
    return value


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=HOME.name))
        self.file = self.folder / "game.wfr"

    def verified(self, path):
        result = run("verify", str(path))
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return json.loads(result.stdout)

    def assert_fails(self, result, *words):
        self.assertEqual(result.returncode, 1)
        (line,) = result.stderr.decode().splitlines()
        for word in words:
            self.assertIn(str(word), line)


class Golden(InFolder):
    """NAME.txt is sim's options, then the commands from which NAME.wfr was once recorded."""

    def test_old_replays_verify_and_their_commands_still_give_the_same_game(self):
        replays = [script.with_suffix(".wfr") for script in sorted(GOLDEN.glob("*.txt"))]
        self.assertGreaterEqual(len(replays), 5)
        for replay in replays:
            with self.subTest(replay.name):
                options, *lines = replay.with_suffix(".txt").read_text().splitlines()
                last = sim(", ".join(lines).split(", "), *options.split())[-1]
                last.pop("player", None)  # whose turn it is in `sim`
                if replay.stem == "standard":  # its four layers at once were recorded at 80
                    last["score"] -= 25 * (130 - 80)
                self.assertEqual(self.verified(replay), {**last, "ok": True})

    def test_stored_rounds_keep_every_well(self):
        """The duel was recorded by the `sim` of 2.0.0, which printed these figures."""
        rounds = {"old-duel": [(573, 157, 1, 36, True), (767, 155, 125, 154, False)],
                  "party": [(117, 18, 14, 148, False), (120, 24, 16, 47, True),
                            (63, 4, 2, 174, False), (88, 8, 6, 175, False)],
                  "online": [(21, 6, 6, 27, True), (17, 2, 0, 55, False)]}
        for name, wells in rounds.items():
            self.assertEqual([(each["pieces"], each["layers"], each["rubble"]["sent"],
                               len(each["stack"]), each["won"])
                              for each in self.verified(GOLDEN / f"{name}.wfr")["wells"]], wells)

    def test_the_blocks_are_as_documented(self):
        self.assertEqual(STANDARD[:10], b"\x89WFR\r\n\x1a\n\x01\x01")
        at, summed_from, kinds = 10, 0, b""
        while at < len(STANDARD):
            kind, length = struct.unpack_from("<cH", STANDARD, at)
            end = at + 3 + length
            self.assertEqual(struct.unpack_from("<I", STANDARD, end)[0],
                             fnv1a(STANDARD[summed_from:end]))
            at, summed_from, kinds = end + 4, end, kinds + kind
        pieces = self.verified(GOLDEN / "standard.wfr")["pieces"]
        self.assertEqual(kinds, b"S" + b"P" * pieces + b"R")


class Recording(InFolder):
    def test_it_replaces_the_file_and_seals_any_game(self):
        for lines in ([], ["move +x", "nonsense", "wait 3000", "drop", "hold"], ["drop"] * 30):
            self.file.write_bytes(b"old" * 9999)
            last = sim(lines, "--record", str(self.file))[-1]
            self.assertEqual(self.verified(self.file), {**last, "ok": True})

    def test_a_file_that_cannot_be_made_fails_at_once(self):
        for path, cause in ((self.folder / "no" / "x", "no such file"), (self.folder, "folder")):
            result = run("sim", "--record", str(path))
            self.assert_fails(result, path, cause)
            self.assertEqual(result.stdout, b"")

    def test_a_full_disk_is_said_and_play_goes_on(self):
        result = subprocess.run(
            [BINARY, "sim", "--record", self.file], input=b"drop\n" * 9, env=ENVIRONMENT,
            capture_output=True, timeout=60,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)))
        self.assert_fails(result, self.file, "too large")
        self.assertEqual(len(result.stdout.splitlines()), 10)


class BadFiles(InFolder):
    def test_each_is_named_with_its_cause_and_left_alone(self):
        for content, cause in (
                (b"", "empty"),
                (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a Wellfall replay"),
                (STANDARD[:-1], "cut short"),
                (STANDARD[:500] + bytes([STANDARD[500] ^ 4]) + STANDARD[501:], "altered"),
                (STANDARD + STANDARD, "altered"),
                (STANDARD[:8] + b"\x02" + STANDARD[9:], "newer"),
                (STANDARD[:9] + b"\x02" + STANDARD[10:], "newer")):
            with self.subTest(cause):
                self.file.write_bytes(content)
                self.assert_fails(run("verify", str(self.file)), self.file, cause)
                self.assertEqual(self.file.read_bytes(), content)

    def test_what_is_no_file_or_too_large_is_refused_unread(self):
        self.assert_fails(run("verify", str(self.file)), self.file, "no such file")
        self.assert_fails(run("verify", str(self.folder)), "folder")
        os.mkfifo(self.folder / "pipe")
        self.assert_fails(run("verify", str(self.folder / "pipe")), "not a regular file")
        self.file.write_bytes(STANDARD)
        os.truncate(self.file, 2**36)
        self.assert_fails(run("verify", str(self.file)), self.file, "limit")

    def test_verify_needs_a_file(self):
        self.assertEqual(run("verify").returncode, 2)


class Scores(InFolder):
    def setUp(self):
        super().setUp()
        self.replays = Path(HOME.name) / "wellfall" / "replays"
        self.addCleanup(shutil.rmtree, self.replays, ignore_errors=True)

    def test_with_no_games_there_is_an_empty_list_and_nothing_is_made(self):
        result = run("scores", "--json")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, b"[]\n", b""))
        self.assertIn(b"No games", run("scores").stdout)
        self.assertFalse(self.replays.exists())

    def test_each_score_can_be_checked_and_a_bad_file_costs_no_other(self):
        self.replays.mkdir(parents=True)
        odd = 'a "b" \x1b[2J%s\\.wfr'
        shutil.copy(GOLDEN / "wild.wfr", self.replays / odd)
        shutil.copy(GOLDEN / "standard.wfr", self.replays)
        (self.replays / "cut.wfr").write_bytes(STANDARD[:300])

        result = run("scores", "--json")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr.decode(), r"\A[^\n]*cut\.wfr: it is cut short[^\n]*\n\Z")
        games = json.loads(result.stdout)
        self.assertEqual({Path(game["replay"]).name for game in games}, {odd, "standard.wfr"})
        text = run("scores").stdout.decode()
        self.assertNotIn("\x1b", text)
        for game in games:
            state = self.verified(game["replay"])
            self.assertEqual((game["mode"], game["rank"], game["score"], game["pieces"]),
                             ("marathon", 1, state["score"], state["pieces"]))
            self.assertIn(f"{game['table']}\n", text)
            self.assertIn(f" {game['score']} ", text)
