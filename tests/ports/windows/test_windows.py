"""wellfall.exe, its zip and its installer, under Wine."""
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import tempfile
import termios
import threading
import unittest
import zipfile
from pathlib import Path

from harness import NO_REPEAT, PATIENCE, PROGRAM, SEASONED, UNTIMED, loudest, simulate, wait_until
from online.hosting import HostingTest, certificate
from pixels import shows_piece
from players import Keyboard, add_and_delete_a_player
from wine import BUILD, USER, Wine, WineGame, as_windows

GOLDEN = Path(__file__).resolve().parents[2] / "golden"
EXE = BUILD / "wellfall.exe"
MOVES = ["move -x", "turn -x", "turn +y", "move +z", "drop", "hold", "move +x"]
SYSTEM_DLLS = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "shell32", "user32",
               "winhttp", "winmm", "xinput9_1_0"}
wine = None


def setUpModule():
    global wine
    wine = Wine()
    unittest.addModuleCleanup(wine.close)


def newest(pattern):
    return max(BUILD.glob(pattern), key=lambda file: file.stat().st_mtime)


def on_linux(*arguments, **options):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, **options).stdout


class Program(unittest.TestCase):
    def test_it_is_a_window_program_with_an_icon_that_needs_only_the_systems_dlls(self):
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", EXE], text=True)
        needed = {name.lower() for name in re.findall(r"DLL Name: (\w+)", headers)}
        self.assertTrue(needed and needed <= SYSTEM_DLLS, needed - SYSTEM_DLLS)
        self.assertIn("(Windows GUI)", headers)
        self.assertIn("GLFW_ICON", headers)
        self.assertIn(b"PerMonitorV2", EXE.read_bytes())

    def test_the_golden_replays_come_to_the_same_states_as_on_linux(self):
        replays = sorted(GOLDEN.glob("*.wfr"))
        self.assertGreaterEqual(len(replays), 10)
        for replay in replays:
            played = wine.run(EXE, "verify", as_windows(replay))
            self.assertEqual((played.returncode, played.stdout), (0, on_linux("verify", replay)))

    def test_text_commands_work_through_either_program_and_in_any_folder(self):
        folder = wine.folder / "Spiele für 雨" / ("long " * 30 + "name") / ("more " * 30 + "name")
        folder.mkdir(parents=True)
        lines = "\r\n".join([*MOVES, ""]).encode()
        for program in (EXE, BUILD / "wellfall.com"):
            record = folder / f"Партия{program.suffix}.wfr"
            played = wine.run(program, "sim", *UNTIMED, "--record", as_windows(record), input=lines)
            self.assertEqual((played.returncode, played.stdout),
                             (0, on_linux("sim", *UNTIMED, input=lines)), played.stderr)
            self.assertEqual(json.loads(on_linux("verify", record))["pieces"], 1)
            failed = wine.run(program, "verify", "Zoë.wfr")
            self.assertEqual(failed.returncode, 1)
            self.assertIn("Zoë.wfr: file not found", failed.stderr.decode())

    def test_sim_is_played_in_a_terminal(self):
        record = wine.folder / "typed.wfr"
        terminal, console = pty.openpty()
        termios.tcsetwinsize(console, (24, 1000))  # so that no line is broken
        self.addCleanup(os.close, terminal)
        process = subprocess.Popen(
            ["setsid", "--ctty", "wine", BUILD / "wellfall.com", "sim", "--record",
             as_windows(record)], env=wine.env, cwd=BUILD, stdin=console, stdout=console,
            stderr=console)
        self.addCleanup(process.kill)
        os.close(console)
        shown = bytearray()

        def shows(text):
            if select.select([terminal], [], [], 0.05)[0]:
                shown.extend(os.read(terminal, 65536))
            return text in re.sub(rb"\x1b\[[?0-9;]*[a-zA-Z]|\s", b"", shown)
        wait_until(lambda: shows(b'"pieces":0'), "the first state")
        wait_until(lambda: not termios.tcgetattr(terminal)[3] & termios.ICANON, "Wine to listen")
        os.write(terminal, b"drop\r")
        wait_until(lambda: shows(b'"pieces":1'), "the answer")
        os.write(terminal, b"\x03")  # Ctrl-C, which seals the recording
        wait_until(lambda: on_linux("verify", record), "the recording's result")
        process.wait(PATIENCE)

    def test_an_output_does_not_destroy_its_input_under_another_spelling(self):
        replay = Path(shutil.copy(GOLDEN / "standard.wfr", wine.folder / "input.wfr"))
        refused = wine.run(EXE, "replay", as_windows(replay), "--trace",
                           as_windows(wine.folder / "INPUT.WFR"))
        self.assertEqual(refused.returncode, 2)
        self.assertEqual(replay.read_bytes(), (GOLDEN / "standard.wfr").read_bytes())

    def test_an_output_does_not_destroy_a_player_under_another_spelling(self):
        profile = wine.data / "players/Ann.ini"
        profile.parent.mkdir(parents=True, exist_ok=True)
        profile.write_text("[handling]")
        own = f"C:/USERS/{USER}/appdata/Roaming/wellfall"
        for path in (as_windows(profile), f"{own}/PLAYERS/ann.ini", f"{own}/x/../players/Bo.ini"):
            self.assertEqual(wine.run(EXE, "sim", "--record", path, input=b"drop\n").returncode, 2)
        self.assertEqual([file.read_text() for file in profile.parent.iterdir()], ["[handling]"])
        (wine.data / "replays").mkdir(exist_ok=True)
        recorded = wine.run(EXE, "sim", "--record", f"{own}/Replays/a.wfr", input=b"drop\n")
        self.assertEqual(recorded.returncode, 0, recorded.stderr)

    def test_the_installer_installs_what_the_zip_holds_and_removes_only_that(self):
        def files(folder):
            return {file.relative_to(folder).as_posix(): file.read_bytes()
                    for file in folder.rglob("*") if file.is_file()}
        with zipfile.ZipFile(newest("*-windows.zip")) as packed:
            packed.extractall(wine.folder / "zip")
        zipped = files(wine.folder / "zip/Wellfall")
        self.assertEqual(zipped["wellfall.exe"], EXE.read_bytes())
        self.assertIn(b"Open Font License", zipped["notices/Inter.txt"])

        self.assertEqual(wine.run(newest("*-setup.exe"), "/S").returncode, 0)
        folder = wine.profile / "AppData/Local/Programs/Wellfall"
        installed = files(folder)
        del installed["uninstall-wellfall.exe"]
        self.assertTrue(installed == zipped, installed.keys() ^ zipped.keys())
        shortcut, = wine.profile.rglob("Wellfall.lnk")
        self.assertEqual(wine.run(folder / "wellfall.exe", "--version").stdout,
                         on_linux("--version"))

        wine.data.mkdir(parents=True, exist_ok=True)
        for mine in (folder / "mine.txt", wine.data / "mine.txt"):
            mine.write_text("mine")
        wine.run(folder / "uninstall-wellfall.exe", "/S")
        wait_until(lambda: not shortcut.exists(), "the uninstaller")
        self.assertEqual(files(folder), {"mine.txt": b"mine"})
        self.assertTrue((wine.data / "mine.txt").exists())


class Online(HostingTest):
    def test_the_bot_plays_a_match_through_a_cut(self):
        server = self.server()
        line = self.proxy(server)
        host = self.bot(server, "new", "--well", "3x3x7", "--pieces", "basic", "--first-to", 1)
        cut = threading.Timer(8, lambda: (line.cut(), setattr(line, "down", False)))
        self.addCleanup(cut.cancel)
        cut.start()
        guest = subprocess.run(["wine", EXE, "bot", "--server", line.url, "--room", host.code,
                                "--skill", "medium", "--json"], env=wine.env, timeout=300,
                               capture_output=True, check=True)
        own, other = json.loads(guest.stdout.splitlines()[-1]), host.result()
        self.assertEqual((own["replays"], own["won"]), (other["replays"], not other["won"]))
        wells = self.verify(server.replay(own["replays"][0]))["wells"]
        self.assertEqual([each.get("forfeit") for each in wells], [None, None])

    def test_an_unknown_certificate_is_refused(self):
        file = certificate(self.folder(), "localhost")
        server = self.server("--certificate", file, "--key", file.with_name("key.pem"))
        result = wine.run(EXE, "bot", "--server", f"https://localhost:{server.port}", "--room",
                          "new")
        self.assertEqual((result.returncode, result.stdout), (1, b""))
        self.assertIn(b"not trusted", result.stderr)


class WindowCase(unittest.TestCase):
    def setUp(self):
        shutil.rmtree(wine.data, ignore_errors=True)
        wine.data.mkdir(parents=True)
        self.folder = Path(tempfile.mkdtemp(dir=wine.folder))
        self.settings = wine.data / "settings.ini"
        self.settings.write_text(NO_REPEAT + SEASONED + "[look]\nworld = plain\n", newline="\r\n")

    def start(self, *arguments, **options):
        game = WineGame(wine, *arguments, **options)
        self.addCleanup(game.kill)
        return Keyboard(game)

    def fake_dll(self, name, *sources):
        """The game loads it if it is run from `self.folder`."""
        subprocess.run(
            ["x86_64-w64-mingw32-gcc", "-shared", "-o", self.folder / f"{name}.dll",
             *(Path(__file__).with_name(source) for source in sources), "-limm32", "-lopengl32"],
            check=True)


class Window(WindowCase):
    def go_on(self):
        player = self.start()
        player.choose("continue")
        player.on("game")
        return player

    def test_a_game_is_drawn_heard_killed_and_continued(self):
        player = self.start("play", *UNTIMED)
        player.press(*MOVES)
        game, expected = player.game, simulate(UNTIMED, MOVES)
        self.assertEqual((game.state["stack"], game.state["piece"]),
                         (expected["stack"], expected["piece"]))
        wait_until(lambda: all(shows_piece(game.picture(), game.state)), "the piece to be drawn")
        wait_until(lambda: 0.01 < loudest(wine.sound) <= 1, "a sound")
        game.keys("r")
        game.xdo("key", "F12")
        shot, = wait_until(lambda: [file for file in wine.data.glob("screenshots/*.png")
                                    if file.read_bytes().endswith(b"IEND\xaeB`\x82")], "a picture")
        self.assertEqual(struct.unpack(">II", shot.read_bytes()[16:24]), (640, 480))

        stack = player.drop()["stack"]
        game.kill()
        player = self.go_on()
        self.assertEqual(player.game.state["stack"], stack)
        left = player.press("move +z")
        self.assertEqual((player.game.close_window(), player.game.errors.read_text()), (0, ""))

        player = self.go_on()
        self.assertEqual(player.game.state["piece"], left["piece"])
        score = player.lose()["score"]
        listed, = json.loads(wine.run(EXE, "scores", "--json").stdout)
        self.assertEqual(listed["score"], score)
        self.assertRegex(listed["date"], r"\A[\d-]{10}T[\d:]{8}[+-]\d{4}\Z")
        self.assertIn("\\Zoë 雨\\AppData\\Roaming\\Wellfall\\replays\\", listed["replay"])

    def test_two_copies_keep_both_games_and_both_settings(self):
        first = self.start("play", *UNTIMED, "--well", "3x3x4")
        first.drop()
        second = self.start()
        self.assertNotEqual(second.game.state["item_id"], "continue", "the other copy has it")
        second.choose("settings", "sound")
        second.press("less")
        first.game.focus()
        first.on("pause")
        first.choose("settings", "sound")
        first.press("next item", "less", "leave", "leave", "leave")
        first.on("game")
        first.lose()
        self.assertEqual([player.game.close_window() for player in (first, second)], [0, 0])
        text = self.settings.read_bytes()
        self.assertIn(b"master = 75\r\n", text)
        self.assertIn(b"effects = 95\r\n", text)
        self.assertEqual([file.parent.name for file in wine.data.rglob("*.wfr")], ["replays"])

    def test_a_deleted_player_stays_deleted(self):
        add_and_delete_a_player(self.start(), lambda: list(wine.data.glob("players/*.ini")))

    def test_an_xinput_pad_plays_and_its_rumble_stops(self):
        for name in ("xinput1_4", "xinput9_1_0"):
            self.fake_dll(name, "fake_xinput.c")
        buttons, motors = self.folder / "buttons", self.folder / "motors"
        buttons.write_text("0")
        motors.touch()
        game = self.start("play", *UNTIMED, program=shutil.copy(EXE, self.folder), env={
            "FAKE_PAD": as_windows(buttons), "FAKE_MOTORS": as_windows(motors),
            "WINEDLLOVERRIDES": wine.env["WINEDLLOVERRIDES"] + ";xinput1_4,xinput9_1_0=n"}).game
        d_pad_left, right_trigger = 4, 1 << 16
        buttons.write_text(str(d_pad_left))
        self.assertEqual(game.command()["command"], "move -x")
        buttons.write_text(str(right_trigger))
        wait_until(lambda: motors.read_text().endswith("1 0 0\n"), "the motors to stop")
        self.assertRegex(motors.read_text(), r"\A1 [1-9]\d* \d+\n")

    def test_corners_replaces_its_held_file_after_each_move(self):
        player = self.start("replay", as_windows(GOLDEN / "opening.blksgf"))
        laid = len(player.game.state["moves"])
        player.press("BackSpace", "BackSpace")
        moves = player.game.state["moves"]
        self.assertLess(len(moves), laid - 1)
        player.game.kill()
        self.assertEqual(player.game.errors.read_text(), "")
        self.assertEqual(self.go_on().game.state["moves"][:len(moves)], moves)
        self.assertEqual(len(list(wine.data.rglob("*.blksgf"))), 1)


class Desktop(WindowCase):
    """What the game asks of Windows, as desktop_spy.c sees it."""
    IN_USE, SHORTCUT, OTHERS = 1, 4, 122  # flags of Sticky Keys and of Filter Keys
    USUAL = SHORTCUT | OTHERS

    def spy_on(self, *arguments, sticky=USUAL, filter=USUAL):
        self.fake_dll("xinput9_1_0", "fake_xinput.c", "desktop_spy.c")
        self.log = self.folder / "log"
        self.log.touch()
        return self.start(*arguments, program=shutil.copy(EXE, self.folder), env={
            "SPY_LOG": as_windows(self.log), "SPY_CRASH": as_windows(self.folder / "crash"),
            "SPY_STICKY": str(sticky), "SPY_FILTER": str(filter), "FAKE_PAD": "none",
            "FAKE_MOTORS": "none",
            "WINEDLLOVERRIDES": wine.env["WINEDLLOVERRIDES"] + ";xinput9_1_0=n"})

    def seen(self):
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]

    def expect(self, **wanted):
        wait_until(lambda: any(wanted.items() <= line.items() for line in self.seen()[-1:]), wanted)

    def expect_shortcuts(self, active):
        flags = self.USUAL if active else self.OTHERS
        self.expect(sticky=flags, filter=flags, written=0)

    def test_fullscreen_is_not_topmost_and_keeps_vsync_and_the_display_awake(self):
        game = self.spy_on("play", *UNTIMED, "--quality", "low").game
        for _ in range(2):
            self.expect(fullscreen=0, topmost=0, interval=0, awake=1)  # GLFW waits by DwmFlush
            game.xdo("key", "F11")
            self.expect(fullscreen=1, topmost=0, interval=1, awake=1)
            game.xdo("key", "F11")

    def test_a_menu_in_fullscreen_lets_the_display_sleep(self):
        self.spy_on("--fullscreen", "--quality", "low")
        self.expect(fullscreen=1, topmost=0, interval=1, awake=0)

    def test_the_input_method_is_attached_only_while_a_name_is_typed(self):
        player = self.spy_on()
        for _ in range(2):
            self.expect(input_method=0)
            player.choose("profiles", "new-profile")
            self.expect(input_method=1)
            player.press("leave", "leave")
        self.expect(input_method=0)

    def test_shift_s_shortcuts_are_off_only_in_play(self):
        player = self.spy_on("play", *UNTIMED)
        self.expect_shortcuts(False)
        player.press("pause")
        self.expect_shortcuts(True)
        player.press("pause")
        self.expect_shortcuts(False)
        self.assertEqual(player.game.close_window(), 0)
        self.expect_shortcuts(True)

    def test_they_return_with_the_loss_of_focus_though_a_replay_runs_on(self):
        game = self.spy_on("replay", as_windows(GOLDEN / "standard.wfr")).game
        self.expect_shortcuts(False)
        self.start()
        self.expect_shortcuts(True)
        game.focus()
        self.expect_shortcuts(False)

    def test_they_return_after_a_crash(self):
        game = self.spy_on("play", *UNTIMED).game
        self.expect_shortcuts(False)
        (self.folder / "crash").touch()
        self.assertNotEqual(game.process.wait(PATIENCE), 0)
        self.expect_shortcuts(True)

    def test_a_feature_in_use_and_a_shortcut_that_is_off_are_left_alone(self):
        own = {"sticky": self.USUAL | self.IN_USE, "filter": self.OTHERS}
        game = self.spy_on("play", *UNTIMED, **own).game
        self.expect(awake=1)
        self.assertEqual(game.close_window(), 0)
        self.assertTrue(all(own.items() <= line.items() for line in self.seen()), self.seen())
