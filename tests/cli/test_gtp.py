"""`wellfall gtp`, and the match runner that drives it."""
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from program import BINARY, ENVIRONMENT, run

ROOT = Path(__file__).resolve().parents[2]
SAMPLE = ROOT / "tests/fuzz/seeds/corners.blksgf"
RECORDED = Path(os.environ.get("WELLFALL_SHARED", ROOT.parent / "shared")) / "data/corners"


def gtp(lines, skill="random", seed=1):
    """The replies, without their closing blank lines. `lines` may also be the bytes to send."""
    given = lines if isinstance(lines, bytes) else "".join(f"{x}\n" for x in lines).encode()
    result = run("gtp", "--skill", skill, "--seed", str(seed), given=given)
    assert (result.returncode, result.stderr) == (0, b""), result
    *replies, rest = result.stdout.decode(errors="replace").split("\n\n")
    assert rest == "", rest
    return replies


def scores(board):
    return [int(score) for score in re.findall(r"score (\d+)", board)]


class Protocol(unittest.TestCase):
    def test_it_introduces_itself(self):
        version = run("--version").stdout.decode().split()[1]
        self.assertEqual(gtp(["name", "version", "protocol_version", "known_command undo",
                              "known_command komi", "set_game Blokus Duo", "quit", "name"]),
                         ["= Wellfall", f"= {version}", "= 2", "= true", "= false", "= ", "= "])

    def test_every_command_is_listed(self):
        self.assertLessEqual(set("""name version list_commands set_game clear_board play genmove
            all_legal undo final_score showboard loadsgf savesgf cputime quit""".split()),
                             set(gtp(["list_commands"])[0].split()))

    def test_ids_comments_and_windows_text(self):
        given = b"\xef\xbb\xbf7 name\r\n\r\n# note\n \tPLAY\tBlack E10, e9#x y\r\n8 no\n9\nundo"
        self.assertEqual(gtp(given), ["=7 Wellfall", "= ", "?8 unknown command",
                                      "?9 unknown command", "= "])

    def test_bad_lines_are_refused_and_change_nothing(self):
        causes = {"play b a1": "illegal move: a1 must cover the starting point",
                  "play b e10,z3": "leaves the board", "play b pass": "still has a move",
                  "play red e10": "play takes b|w CELLS", "play b": "play takes",
                  "genmove": "genmove takes b|w", "undo": "cannot undo",
                  "undo 2": "takes no arguments", "set_game Nexos": "not 'Nexos'",
                  "x" * 100000: "at most 5000 bytes", "name" + " x" * 12: "12 words"}
        first, *replies, last = gtp(["showboard", *causes, "showboard"])
        self.assertEqual((first, len(replies)), (last, len(causes)))
        for reply, cause in zip(replies, causes.values()):
            self.assertRegex(reply, rf"^\? .*{re.escape(cause)}")

    def test_play_undo_and_clear(self):
        self.assertEqual(gtp(["play b e10,e11", "final_score", "play w j5,j6,j7", "final_score",
                              "undo", "final_score", "clear_board", "final_score"])[1::2],
                         ["= B+2", "= W+1", "= B+2", "= 0"])

    def test_the_board_is_shown_with_row_1_at_the_bottom(self):
        lines = gtp(["play b e10,f10", "showboard"])[1].splitlines()
        self.assertEqual([lines[1], lines[6], lines[11], lines[-1]],
                         ["   a b c d e f g h i j k l m n", "10 . . . . B B . . . . . . . .",
                          " 5 . . . . . . . . . + . . . .", "W to move"])

    def test_legal_moves_are_listed_once_each(self):
        moves = gtp(["all_legal w"])[0][2:].split("\n")
        self.assertEqual((len(moves), len(set(moves))), (414, 414))
        self.assertTrue(all("j5" in move.split(",") for move in moves))

    def test_a_seed_gives_one_game_which_ends_in_passes(self):
        lines = ["genmove b", "genmove w"] * 22
        for skill in "random", "easy", "medium":
            game = gtp(lines, skill)
            self.assertEqual(game[-2:], ["= pass", "= pass"])
            self.assertEqual(game, gtp(lines, skill))
            self.assertNotEqual(game, gtp(lines, skill, seed=2))

    def test_reg_genmove_tells_the_move_without_playing_it(self):
        told, score, played = gtp(["reg_genmove b", "final_score", "genmove b"], "best")
        self.assertEqual((told, score), (played, "= 0"))

    def test_a_full_output_is_reported(self):
        with open("/dev/full", "wb") as full:
            result = run("gtp", given=b"name\n", stdout=full)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot write the reply", result.stderr)


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_a_saved_game_loads_again(self):
        path = self.folder / "my gäme #1.blksgf"
        board = gtp(["genmove b", "genmove w"] * 21 + [f'savesgf "{path}"', "showboard"])[-1]
        self.assertEqual(gtp([f'loadsgf "{path}"', "showboard"]), ["= ", board])

    def test_the_main_line_loads_whole_or_up_to_a_move(self):
        replies = gtp([f'loadsgf "{SAMPLE}"', "showboard", f'loadsgf "{SAMPLE}" 2', "showboard"])
        self.assertEqual([scores(board) for board in replies[1::2]], [[9, 9], [5, 0]])

    def saved_after(self, text, *commands, before=""):
        path = self.folder / "notes.blksgf"
        path.write_bytes(text)
        replies = gtp([f'loadsgf "{path}" {before}', *commands, f'savesgf "{path}"', "showboard",
                       f'loadsgf "{path}"', "showboard"])
        self.assertEqual([reply for reply in replies if reply[0] != "="], [])
        self.assertEqual(replies[-1], replies[-3])
        return path.read_bytes()

    def test_a_save_keeps_what_the_file_held(self):
        root = b"(;GM[Blokus Duo]CA[ISO-8859-1]PB[Zo\xeb]XY[1]"
        first, second, rest = b"(;B[e9,e10]C[solid])", b"(;B[e10]C[meek])", b")\r\nThe end\0."
        text = root + first + second + rest
        self.assertEqual(self.saved_after(text), text)
        self.assertEqual(self.saved_after(text, "play w j5"),
                         root + b"(;B[e9,e10]C[solid];W[j5]\n)" + second + rest)
        self.assertEqual(self.saved_after(text, "undo", "play b e10"), root + second + first + rest)
        self.assertEqual(self.saved_after(text, before=1),
                         root + b"(;PL[B]\n)" + first + second + rest)
        for command in "clear_board", "set_game Blokus Duo":
            self.assertEqual(self.saved_after(text, command), b"(\n;GM[Blokus Duo]CA[UTF-8]\n)\n")

    def test_a_save_too_large_to_load_leaves_the_file_alone(self):
        path = self.folder / "full.blksgf"
        text = b"(;GM[Blokus Duo])".ljust(4 * 2**20)
        path.write_bytes(text)
        replies = gtp([f'loadsgf "{path}"', "play b e10", f'savesgf "{path}"'])
        self.assertRegex(replies[-1], r"^\? cannot save .*larger than 4 MiB")
        self.assertEqual(path.read_bytes(), text)

    def test_a_failure_names_its_cause_and_keeps_the_game(self):
        (self.folder / "other").write_text("(;GM[Callisto])")
        (self.folder / "illegal").write_text("(;GM[Blokus Duo];B[e10];W[a1])")
        (self.folder / "large").write_bytes(b" " * (4 * 2**20 + 1))
        causes = {"other": "'Callisto'", "illegal": "move 2", "large": "larger", "none": "no such"}
        replies = gtp(["play b e10", *(f'loadsgf "{self.folder / name}"' for name in causes),
                       f'savesgf "{self.folder}/other/game"', "final_score"])
        for reply, cause in zip(replies[1:], [*causes.values(), "cannot save"]):
            self.assertRegex(reply, rf"^\? .*{cause}")
        self.assertEqual(replies[-1], "= B+1")


class MatchRunner(unittest.TestCase):
    def match(self, first, second, *options):
        command = [sys.executable, ROOT / "src/tools/corners_match/match.py",
                   first, second, *options]
        return subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT, timeout=120)

    def engine(self, skill):
        return f"{shlex.quote(BINARY)} gtp --skill {skill} --seed {{seed}}"

    def test_colours_alternate_and_the_games_are_kept(self):
        with tempfile.TemporaryDirectory() as folder:
            result = self.match(self.engine("medium"), self.engine("random"), "--games", "2",
                                "--save", folder)
            self.assertIn("2 won, 0 drawn, 0 lost; 100.0%", result.stdout)
            self.assertIn("RE[B+", Path(folder, "1.blksgf").read_text())
            self.assertIn("RE[W+", Path(folder, "2.blksgf").read_text())

    def test_an_engine_that_is_missing_or_dies_stops_the_match(self):
        for peer, cause in ("./no-engine", "cannot start"), ("true", "with nothing"):
            result = self.match(self.engine("random"), peer)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(cause, result.stderr)


@unittest.skipUnless(RECORDED.is_dir(), f"Pentobi's recorded games are not in {RECORDED}")
class RecordedGames(unittest.TestCase):
    def setUp(self):
        lines = (RECORDED / "games.txt").read_text().splitlines()
        self.games = [line.split() for line in lines if line and not line.startswith("#")]
        self.assertGreaterEqual(len(self.games), 20)

    def test_every_count_and_score(self):
        for game in self.games:
            plies = [ply.split(":") for ply in game[9:]] + [["B", 0, "pass"], ["W", 0, "pass"]]
            lines = [line for side, _, move in plies
                     for line in (f"all_legal {side}", f"play {side} {move}")]
            *replies, result, board = gtp([*lines, "final_score", "showboard"])
            with self.subTest(game=game[0]):
                self.assertEqual([len(reply[2:].split()) for reply in replies[::2]],
                                 [int(count) for _, count, _ in plies])
                self.assertEqual(replies[1::2], ["= "] * len(plies))
                for reply, (_, _, move) in zip(replies[::2], plies):
                    self.assertIn(move, reply[2:].split() or ["pass"])
                self.assertEqual([result[2:], *map(str, scores(board))], game[5:8])

    def test_its_files_hold_those_games(self):
        games = {game[0]: game for game in self.games}
        for number in "19", "37":
            plays = ["play {0} {2}".format(*ply.split(":")) for ply in games[number][9:]]
            self.assertEqual(gtp([f'loadsgf "{RECORDED}/game{number}.blksgf"', "showboard"]),
                             ["= ", gtp([*plays, "showboard"])[-1]])
