"""What 1.0.0 stored still opens whole. See tests/released/README.md."""
import json
import shutil
import unittest
from pathlib import Path

from program import HOME, run

RELEASED = Path(__file__).parent.parent / "released/1.0.0"
DATA = Path(HOME.name) / "wellfall"

# 1.0.0 ranked these, though they had not earned it.
UNEARNED = {"sim-daily.wfr": "untimed", "2027-01-01_03-17-25_daily.wfr": "goal-missed",
            "2027-01-01_03-17-00_sprint.wfr": "goal-missed"}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*.*") if path.is_file()}


class Released(unittest.TestCase):
    def setUp(self):
        shutil.copytree(RELEASED / "data/wellfall", DATA)
        self.addCleanup(shutil.rmtree, DATA)

    def scores(self, *options):
        result = run("scores", "--json", *options)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return {Path(row["replay"]).name: row for row in json.loads(result.stdout)}

    def test_every_replay_comes_to_the_same_state(self):
        states = json.loads((RELEASED / "states.json").read_text())
        self.assertEqual(len(states), 26)
        for name, state in states.items():
            with self.subTest(name):
                [path] = DATA.glob(f"*/{name}")
                self.assertLessEqual(state.items(), json.loads(run("verify", path).stdout).items())

    def test_every_game_stays_listed_and_earned_ones_keep_their_places(self):
        before = json.loads((RELEASED / "scores.json").read_text())
        now = self.scores()
        self.assertEqual(now.keys(), {row["replay"] for row in before})
        for old in before:
            with self.subTest(old["replay"]):
                new = now[old["replay"]]
                for key in ("mode", "assisted", "score", "layers", "pieces", "time_ms", "ending"):
                    self.assertEqual(new[key], old[key])
                beside = [row for row in before if row["table"] == old["table"]]
                together = {name for name, row in now.items() if row["table"] == new["table"]}
                self.assertEqual(together, {row["replay"] for row in beside})
                earned = [row["replay"] for row in beside if row["replay"] not in UNEARNED]
                self.assertEqual(new["standing"], UNEARNED.get(old["replay"], "ranked"))
                self.assertEqual(new["rank"], earned.index(old["replay"]) + 1
                                 if old["replay"] in earned else None)
        self.assertEqual(self.scores("--all").keys(), {p.name for p in DATA.glob("replays/*")})
        self.assertEqual(contents(DATA), contents(RELEASED / "data/wellfall"))

    def test_corners_games_load_and_save_unchanged(self):
        games = list(DATA.rglob("*.blksgf"))
        self.assertEqual(len(games), 2)
        for path in games:
            result = run("gtp", given=f"loadsgf {path}\nsavesgf copy.blksgf\n".encode())
            self.assertNotIn(b"?", result.stdout)
            self.assertEqual((Path(HOME.name) / "copy.blksgf").read_bytes(), path.read_bytes())
