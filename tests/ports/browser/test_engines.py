"""What must work in every browser, in Chromium, Firefox and WebKit alike."""
import unittest

import sound_server
from desktop import WINDOW, DesktopTest
from engines import ChromiumEngine, FirefoxEngine, WebKitEngine
from harness import simulate, wait_until
from page import GOLDEN, LOSABLE, UNTIMED, fragment, is_a_picture
from pixels import shows_piece
from players import Keyboard

PLAIN = UNTIMED + "&world=plain"
REPLAY = (GOLDEN / "standard.wfr").read_bytes()


class InEveryEngine:
    def test_it_draws_the_piece_where_it_is_at_each_quality(self):
        for quality in ("auto", "low", "high"):
            with self.subTest(quality):
                page = self.open(f"{PLAIN}&well=9x5x8&quality={quality}")
                before = Keyboard(page).press(*["move +x"] * 3)
                page.see_piece()
                Keyboard(page).press(*["move -x"] * 6)
                page.see_piece()
                self.assertFalse(any(shows_piece(page.picture(), before)))
                self.check_webgl()

                page = self.open(f"{UNTIMED}&world=peak&quality={quality}")
                wait_until(lambda: is_a_picture(page.picture()), "a world")
                self.check_webgl()

    def test_a_game_is_played_saved_continued_and_kept(self):
        moves = ["move -x", "turn -x", "drop", "hold", "move +z"]
        page = self.open(LOSABLE)
        player = Keyboard(page)
        player.press(*moves[:2])
        player.drop()
        left = player.press(*moves[3:])
        expected = simulate(("--level", 0, "--seed", 1, "--well", "3x3x4"), moves)
        self.assertEqual((left["stack"], left["piece"]), (expected["stack"], expected["piece"]))

        wait_until(lambda: any("unfinished" in path for path in page.stored()), "the save")
        self.open()
        player.choose("continue")
        state = player.on("game")
        self.assertEqual((state["stack"], state["piece"]), (left["stack"], left["piece"]))

        score = player.lose()["score"]
        kept, = wait_until(lambda: [data for path, data in page.stored().items()
                                    if "/replays/" in path], "the game to be kept")
        self.assertEqual(self.verify(kept)["score"], score)

    @unittest.skipUnless(sound_server.AVAILABLE, "needs PulseAudio")
    def test_sound_reaches_the_speakers_after_the_first_press(self):
        page = self.open(UNTIMED)
        wait_until(lambda: not self.speakers.sounds("speakers"), "silence")
        wait_until(lambda: Keyboard(page).press("turn -x") and self.speakers.sounds("speakers"),
                   "sound")

    def test_a_link_opens_and_is_raced(self):
        page = self.open(fragment(REPLAY))
        player = Keyboard(page)
        self.assertEqual(player.on("challenge")["stack"], self.verify(REPLAY)["stack"])
        player.choose("watch-it")
        player.on("replay")
        self.assertEqual(page.run("location.hash"), fragment(REPLAY))
        player.press("leave")
        player.choose("race-it")
        self.assertEqual(player.on("game")["pieces"], 0)
        self.assertEqual(page.run("location.hash"), "")

        page.back()
        player.on("pause")
        self.assertEqual(page.run("location.hash"), "")
        page.run(f"location.hash = {fragment(REPLAY)!r}")
        player.on("challenge")

    def test_back_goes_back_one_screen_and_leaves_from_the_title(self):
        self.window.go(self.server.address + "icon.svg")
        page = self.open()
        player = Keyboard(page)
        player.press("leave")
        player.choose("settings", "sound")
        for screen in ("settings", "title"):
            page.back()
            player.on(screen)
        player.choose("settings", "sound")
        page.load()
        player.on("title")
        page.back()
        page.await_page("location.pathname === '/icon.svg'", "the page before")
        self.open()

    def test_a_name_is_typed_in_the_browsers_own_field(self):
        page = self.open()
        player = Keyboard(page)
        player.press("leave")
        player.choose("profiles", "new-profile")
        player.press("A", "slash", "n", "Left", "n", "End", "space", "b", "BackSpace", "BackSpace")
        player.press("ctrl+a", "ctrl+c", "End", "ctrl+v")
        self.assertEqual(page.run("text.value"), "AnnAnn")
        player.press("accept")
        wait_until(lambda: "config/players/AnnAnn.ini" in page.stored(), "the player's file")
        self.assertEqual(player.press("leave")["screen"], "title")

    def test_ctrl_turns_in_classic_and_stops_no_other_key(self):
        page = self.open("mode=classic&level=0&seed=1")
        page.settle()
        page.xdo("keydown", "ctrl")
        try:
            Keyboard(page).press("Left", "x", "a", "c")
        finally:
            page.key("ctrl")
        self.assertEqual(page.commands(), ["turn +z", "move -x", "turn -z", "half-turn z", "hold"])

    def test_a_click_of_the_wheel_turns_the_piece_once_at_any_zoom(self):
        page = self.open(PLAIN)
        page.xdo("mousemove", WINDOW[0] // 2, WINDOW[1] * 3 // 5, "click", 1)  # takes the piece
        page.settle()
        for keys in (["ctrl+equal"] * 2, ["ctrl+equal"] * 2, ["ctrl+0"]):  # a zoom outlasts a test
            for button in (4, 5):
                page.settle()
                page.skip()
                page.xdo("click", button)
                page.wait(lambda line: (line["command"] or "").startswith("turn"), "a turn")
            for key in keys:
                width = page.run("innerWidth")
                page.xdo("key", key)
                page.await_page(f"innerWidth !== {width}", "the zoom")
        self.assertEqual(sum(command.startswith("turn") for command in page.commands()), 6)


class WithKeyboardLock:
    def test_fullscreen_outlasts_escape_and_a_games_end(self):
        page = self.open(LOSABLE)
        player = Keyboard(page)
        self.addCleanup(page.run, "document.fullscreenElement && document.exitFullscreen()")
        player.press("pause")
        player.choose("settings", "display", "fullscreen")
        page.await_page("!!document.fullscreenElement && innerHeight === screen.height",
                        "fullscreen")
        page.await_page("spies.locked || !navigator.keyboard?.lock", "the lock on Escape")
        self.assertEqual(player.press("leave")["screen"], "settings")
        player.press("leave", "leave")
        player.on("game")
        player.lose()
        wait_until(lambda: any("/replays/" in path for path in page.stored()), "the replay")
        player.press("next item")
        self.assertTrue(page.run("!!document.fullscreenElement"))
        self.assertIn(b"fullscreen = on", page.stored()["config/settings.ini"])

    def test_ctrl_w_asks_before_it_closes_a_game_that_uses_ctrl(self):
        page = self.open("mode=classic&level=0&seed=1")
        Keyboard(page).press("Left")
        page.skip()
        page.xdo("keydown", "ctrl")
        page.command()
        page.xdo("key", "w", "keyup", "ctrl")
        wait_until(page.engine.dismiss_question, "the browser to ask")
        Keyboard(page).on("pause")


class InChromium(InEveryEngine, WithKeyboardLock, DesktopTest):
    engine = ChromiumEngine


class InFirefox(InEveryEngine, WithKeyboardLock, DesktopTest):
    engine = FirefoxEngine


class InWebKit(InEveryEngine, DesktopTest):
    engine = WebKitEngine
