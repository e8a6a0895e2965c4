"""Files, and names of files, that are not UTF-8."""
import json
import os
import shutil
import unittest
from pathlib import Path

from program import HOME, run

GOLDEN = Path(__file__).parent.parent / "golden"
PLUG = b"well: 3x3x4\ngoal: clear 1\npieces: cube\nlayer 1\n###\n#.#\n###\n"


class Encodings(unittest.TestCase):
    def test_a_latin_1_puzzle_is_refused_with_its_line(self):
        Path(HOME.name, "mine.txt").write_bytes(b"; mine\ntitle: Fa\xe7ade\n" + PLUG)
        result = run("solve", "mine.txt")
        self.assertEqual((result.returncode, result.stdout), (1, b""))
        self.assertRegex(result.stderr.decode(), r"mine\.txt.*line 2: .*save the file as UTF-8")

    def test_scores_are_valid_json_whatever_the_replays_are_called(self):
        names = [b"Fa\xe7ade.wfr", b'\xe9\x9a".wfr', b"\xed\xa0\x80\xc0\xaf.wfr", "階.wfr".encode()]
        replays = Path(HOME.name, "wellfall/replays")
        replays.mkdir(parents=True)
        for name, game in zip(names, ("wild", "standard", "dig", "narrow-fast")):
            shutil.copy(GOLDEN / f"{game}.wfr", replays / os.fsdecode(name))
        games = json.loads(run("scores", "--json").stdout.decode())
        self.assertEqual({Path(game["replay"]).name for game in games},
                         {name.decode(errors="replace") for name in names})
