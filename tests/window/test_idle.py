"""The desktop is kept from idling while a game or a replay runs, and only then."""
import ctypes
import signal
import subprocess
import time

from harness import PROGRAM, TINY_WELL, UNTIMED, WindowTest, wait_until
from players import Gamepad, Keyboard
from session_bus import ScreenSaver, SessionBus


class OnTheBus(WindowTest):
    def setUp(self):
        super().setUp()
        self.bus = SessionBus(self.home)
        self.addCleanup(self.bus.close)
        self.env = {"DBUS_SESSION_BUS_ADDRESS": self.bus.address}

    def expect(self, saver, count):
        wait_until(lambda: len(saver.inhibitors) == count, f"{count} inhibitors")

    def test_a_game_inhibits_and_the_title_a_pause_and_a_result_do_not(self):
        saver = ScreenSaver(self.bus)
        title = self.start(env=self.env)
        Keyboard(title).choose("settings")
        self.assertEqual((title.stop(), saver.calls), (0, 0))

        player = Gamepad(self.play(*TINY_WELL, env=self.env))
        self.expect(saver, 1)
        self.assertEqual(list(saver.inhibitors.values()), [("Wellfall", "A game is on")])
        player.press("pause")
        self.expect(saver, 0)
        player.press("accept")
        player.on("game")
        self.expect(saver, 1)
        player.lose()
        self.expect(saver, 0)

    def test_a_replay_inhibits_until_it_is_paused_or_ends(self):
        saver = ScreenSaver(self.bus)
        replay = self.home / "five-minutes.wfr"
        subprocess.run([PROGRAM, "sim", *map(str, UNTIMED), "--record", replay], check=True,
                       input=b"wait 300000\ndrop\n", stdout=subprocess.DEVNULL)
        player = Keyboard(self.start("replay", replay, env=self.env))
        for count in (1, 0):
            self.expect(saver, count)
            player.press("accept")
        self.expect(saver, 1)
        player.press_until("skip on", lambda line: not saver.inhibitors, "the end")

    def test_no_way_of_ending_leaves_it_inhibited(self):
        saver = ScreenSaver(self.bus)
        for ending in (signal.SIGTERM, signal.SIGKILL):
            game = self.play(env=self.env)
            self.expect(saver, 1)
            game.process.send_signal(ending)
            game.process.wait()
            self.expect(saver, 0)

    def check_it_plays_on(self, game):
        player = Keyboard(game)
        player.press("pause", "accept")
        player.on("game")
        player.drop()
        self.assertEqual((game.stop(), game.errors.read_text()), (0, ""))

    def test_a_bus_without_the_service_is_not_mentioned(self):
        self.check_it_plays_on(self.play(env=self.env))

    def test_a_bus_that_hangs_holds_up_neither_play_nor_the_exit(self):
        self.bus.daemon.send_signal(signal.SIGSTOP)
        self.check_it_plays_on(self.play(env=self.env))

    def test_the_bus_may_end_in_the_middle_of_a_call(self):
        saver = ScreenSaver(self.bus, answer=False)
        game = self.play(env=self.env)
        self.expect(saver, 1)
        self.bus.close()
        self.check_it_plays_on(game)


class OnX11(WindowTest):
    def setUp(self):
        super().setUp()
        self.xcb = ctypes.CDLL("libxcb-screensaver.so.0")
        self.xcb.xcb_connect.restype = ctypes.c_void_p
        self.xcb.xcb_screensaver_query_info_reply.restype = ctypes.POINTER(ctypes.c_uint8)
        self.server = ctypes.c_void_p(
            self.xcb.xcb_connect(self.display.env["DISPLAY"].encode(), None))
        self.addCleanup(self.xcb.xcb_disconnect, self.server)
        self.root = int(self.display.run("xwininfo", "-root", "-int").split()[3])

    def is_blank(self):
        request = self.xcb.xcb_screensaver_query_info(self.server, self.root)
        return self.xcb.xcb_screensaver_query_info_reply(self.server, request, None)[1] == 1

    def outlasts_the_timeout(self):
        self.xcb.xcb_force_screen_saver(self.server, 0)  # wakes it
        self.xcb.xcb_set_screen_saver(self.server, 1, 0, 1, 1)  # blanks after a second
        self.xcb.xcb_flush(self.server)
        time.sleep(2)
        return not self.is_blank()

    def test_the_screen_blanks_in_a_pause_and_not_in_pad_play(self):
        player = Gamepad(self.play())
        wait_until(self.outlasts_the_timeout, "the screen to stay on")
        player.press("pause")
        wait_until(self.is_blank, "the screen to blank")
