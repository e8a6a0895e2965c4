"""No output destroys anything, and a recording outlasts an interruption."""
import json
import os
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from program import BINARY, ENVIRONMENT, HOME, run, sim

REPLAY = (Path(__file__).parent.parent / "golden/standard.wfr").read_bytes()
PUZZLE = b"well: 3x3x4\ngoal: empty\npieces: T\n"
CORNERS = b"(;GM[Blokus Duo];B[e10])"
OWN = Path(HOME.name) / "wellfall"


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=HOME.name))
        self.addCleanup(shutil.rmtree, OWN, ignore_errors=True)

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path


class Refusals(InFolder):
    def assert_refused(self, path, cause, *arguments):
        before = path.read_bytes() if path.exists() else None
        result = run(*arguments)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertRegex(result.stderr.decode(), f"would destroy .*: .*{cause}")
        self.assertEqual(path.read_bytes() if path.exists() else None, before)

    def test_an_output_is_never_an_input_by_any_path(self):
        for name, content, call in (("a.wfr", REPLAY, ("replay", "{}", "--trace")),
                                    ("a.blksgf", CORNERS, ("replay", "{}", "--trace")),
                                    ("p.txt", PUZZLE, ("sim", "--puzzle", "{}", "--record")),
                                    ("bad.txt", b"well", ("play", "--puzzle", "{}", "--trace"))):
            path = self.put(name, content)
            (self.folder / f"soft-{name}").symlink_to(name)
            os.link(path, self.folder / f"hard-{name}")
            for alias in (name, f"soft-{name}", f"hard-{name}", f"../{self.folder.name}/{name}"):
                with self.subTest(alias):
                    self.assert_refused(path, "also the input",
                                        *(word.format(path) for word in call), self.folder / alias)

    def test_a_recording_does_not_replace_the_commands_that_it_reads(self):
        path = self.put("commands", b"drop\n")
        with path.open() as commands:
            result = subprocess.run([BINARY, "sim", "--record", path], stdin=commands,
                                    env=ENVIRONMENT, capture_output=True, timeout=60)
        self.assertEqual((result.returncode, path.read_bytes()), (2, b"drop\n"))

    def test_a_trace_and_a_recording_do_not_share_a_file(self):
        path = self.folder / "new"
        self.assert_refused(path, "--record", "play", "--record", path, "--trace",
                            f"{self.folder}/./new")

    def test_only_its_own_kind_replaces_one_of_the_game_s_files(self):
        files = {"replay": self.put("x", REPLAY), "puzzle": self.put("y", PUZZLE),
                 "Corners": self.put("z", CORNERS)}
        for cause, path in files.items():
            with self.subTest(cause):
                self.assert_refused(path, cause, "--trace", path)
                if cause != "replay":
                    self.assert_refused(path, cause, "sim", "--record", path)
                if cause != "Corners":
                    before = path.read_bytes()
                    reply = run("gtp", given=f"savesgf {path}\n".encode()).stdout.decode()
                    self.assertRegex(reply, f"^\\? cannot save .*{cause}")
                    self.assertEqual(path.read_bytes(), before)


class OwnFolders(InFolder):
    """The three folders are apart here, as they are for a player."""

    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch.dict(ENVIRONMENT, {
            f"XDG_{name.upper()}_HOME": str(self.folder / name)
            for name in ("config", "data", "cache")}))

    def write(self, output, path):
        """What the program said against it, if anything."""
        if output == "savesgf":
            return run("gtp", given=f"savesgf {path}\n".encode()).stdout.decode().strip("= \n")
        return run("sim" if output == "--record" else "play", output, path,
                   given=b"drop\n").stderr.decode()

    def assert_kept(self, path, outputs=("--trace", "--record", "savesgf")):
        def files():
            return {each: each.is_file() and each.read_bytes() for each in self.folder.rglob("*")}
        before = files()
        for output in outputs:
            with self.subTest(output=output, path=path):
                self.assertIn("among the game's own files", self.write(output, path))
                self.assertEqual(files(), before)

    def test_nothing_is_written_there_whether_or_not_the_file_exists(self):
        for part, name in (("config", "settings.ini"), ("config", "players/Ann.ini"),
                           ("config", "settings.ini.damaged"), ("config", "gamecontrollerdb.txt"),
                           ("data", "screenshots/a.png"), ("data", "progress/stage-1.gold"),
                           ("data", "damaged/a.wfr"), ("data", "puzzles/faulty.txt"),
                           ("data", "of/some/later/version"), ("cache", "verdicts")):
            path = self.folder / part / "wellfall" / name
            self.assert_kept(path)
            self.assert_kept(self.put(path, b"mine"))

    def test_no_file_takes_the_place_of_a_folder_that_is_not_made_yet(self):
        (self.folder / "data").mkdir()
        self.assert_kept(self.folder / "data/wellfall")
        (self.folder / "data/wellfall").mkdir()
        for name in ("replays", "corners"):
            self.assert_kept(self.folder / "data/wellfall" / name)

    def test_a_profile_is_kept_by_whatever_path(self):
        profile = self.put("config/wellfall/players/Ann.ini", b"[handling]\n")
        (self.folder / "soft").symlink_to(profile)
        (self.folder / "players").symlink_to(profile.parent)
        (self.folder / "dangling").symlink_to(profile.with_name("Bo.ini"))
        os.link(profile, self.folder / "hard")
        for alias in ("soft", "hard", "dangling", "players/Ann.ini", "players/../players/./Bo.ini",
                      "missing/../players/Ann.ini", "missing//./more/../../soft",
                      "data/wellfall/corners/../../../players/Ann.ini"):
            self.assert_kept(f"{self.folder.name}/{alias}")

    def test_what_a_link_in_them_leads_to_is_kept_too(self):
        own = self.put("config/wellfall/settings.ini", b"").parent
        (own / "players").symlink_to(self.put("dotfiles/players/Ann.ini", b"mine").parent)
        (own / "players/Bo.ini").symlink_to(self.put("dotfiles/bo", b"mine"))
        for name in ("players/Ann.ini", "players/New.ini", "bo"):
            self.assert_kept(self.folder / "dotfiles" / name)
        self.assertEqual(self.write("--record", self.folder / "dotfiles/players.wfr"), "")

    def test_a_loop_of_links_is_only_an_error(self):
        (self.folder / "loop").symlink_to("loop/deeper")
        self.assertIn("symbolic links", self.write("savesgf", self.folder / "loop/game"))

    def test_each_kind_of_game_may_go_among_its_own(self):
        own = self.put("data/wellfall/unfinished/cut.wfr", b"cut").parent.parent
        (own / "replays").symlink_to(self.put("other-disk/cut.wfr", b"cut").parent)
        for path in (own / "replays/cut.wfr", own / "unfinished/cut.wfr",
                     self.folder / "other-disk/new.wfr"):
            self.assert_kept(path, ("--trace", "savesgf"))
            self.assertEqual(self.write("--record", path), "")
            self.assertEqual(json.loads(run("verify", path).stdout)["pieces"], 1)
        game = own / "corners/unfinished/new.blksgf"
        self.assert_kept(game, ("--trace", "--record"))
        for _ in range(2):
            self.assertEqual(self.write("savesgf", game), "")
        self.assertIn(b"GM[Blokus Duo]", game.read_bytes())


class Recordings(InFolder):
    def verify(self, path):
        result = run("verify", path)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def test_a_replay_is_replaced_only_by_a_game_that_was_played(self):
        path = self.put("best.wfr", REPLAY)
        result = run("sim", "--record", path, given=b"nonsense\nplacements\nwait 100\n")
        self.assertEqual((result.returncode, path.read_bytes()), (0, REPLAY))
        self.assertIn(b"nothing was played", result.stderr)
        (self.folder / "link").symlink_to(path)
        sim(["drop"], "--record", self.folder / "link")
        self.assertEqual(self.verify(path)["pieces"], 1)

    def test_a_signal_seals_the_recording(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            path = self.folder / f"{number}.wfr"
            with subprocess.Popen([BINARY, "sim", "--seed", "1", "--record", path],
                                  stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE, env=ENVIRONMENT, bufsize=0) as process:
                process.stdin.write(b"drop\nturn +y\ndrop")  # the last line is not finished
                last = [json.loads(process.stdout.readline()) for _ in range(3)][-1]
                process.send_signal(number)
                self.assertEqual(process.wait(60), -number)
            self.assertEqual(self.verify(path), last)

    def test_a_daily_played_by_suggest_is_assisted_and_has_no_rank(self):
        path = self.put(OWN / "replays/daily.wfr", b"")
        with subprocess.Popen([BINARY, "sim", "--mode", "daily", "--record", path], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              env=ENVIRONMENT) as process:
            def ask(line):
                print(line, file=process.stdin, flush=True)
                return json.loads(process.stdout.readline())
            state = json.loads(process.stdout.readline())
            while state["phase"] != "over":
                state = [ask(command) for command in ask("suggest")["suggestion"]["path"]][-1]
        [row] = json.loads(run("scores", "--json").stdout)
        self.assertEqual((row["ending"], row["assisted"], row["rank"], row["standing"]),
                         ("goal", True, None, "untimed"))

    def test_sim_stores_its_rival_as_the_window_does(self):
        path = self.folder / "versus.wfr"
        for number, skill in enumerate(("random", "easy", "medium", "best"), 1):
            sim(["drop"], "--mode", "versus", "--skill", skill, "--record", path)
            controllers = bytes([72, 2, 0, 2 * number])  # the field's tag, count and values
            self.assertIn(controllers, path.read_bytes())


class SmallOnes(unittest.TestCase):
    def test_a_blank_line_is_answered_with_the_state_as_it_is(self):
        first, *rest = sim(["", " \t", "\r"])
        self.assertEqual(rest, [first] * 3)

    def test_help_that_cannot_be_written_fails(self):
        for arguments in (["--help"], ["sim", "--help"], ["--version"]):
            with open("/dev/full", "wb") as full:
                result = run(*arguments, stdout=full)
            self.assertEqual(result.returncode, 1)
            self.assertIn(b"cannot write", result.stderr)

    def test_the_bot_s_mean_is_that_of_its_list(self):
        for mode in ("ultra", "sprint", "marathon"):
            report = json.loads(run("bot", "--mode", mode, "--seed", "1", "--games", "2", "--json",
                                    "--max-pieces", "400").stdout)
            self.assertEqual(report["mean"], sum(report["pieces"]) / 2)

    def test_the_bot_s_daily_has_the_day_s_pieces_whatever_the_seed(self):
        seeds = [json.loads(run("bot", "--mode", "daily", "--seed", seed, "--games", "1",
                                "--json").stdout)["seed"] for seed in ("1", "2")]
        self.assertGreater(min(seeds), 20000)
