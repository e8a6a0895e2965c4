"""The game in Chromium: its rules, its devices, its picture and its sound."""
import gzip
import subprocess
import time

from chromium import PLAIN_HOST
from harness import PROGRAM, simulate, tap, wait_until
from page import is_a_picture
from PIL import Image
from pixels import shows_piece
from players import Gamepad, Keyboard
from tab import ALT, CTRL, GOLDEN, SITE, UNTIMED, BrowserTest, Tab

RULES = ("--level", 0, "--seed", 1)
PLAIN = UNTIMED + "&world=plain"
MOVES = ["move -x", "turn -x", "turn +y", "move +z", "drop", "hold", "move +x"]
DOUBLE_TAP_SECONDS = 0.25
HAT = {"up": -1, "right": -3 / 7, "down": 1 / 7, "left": 5 / 7, "rest": 9 / 7}


class Rules(BrowserTest):
    def test_the_golden_replays_come_to_the_same_states_as_on_linux(self):
        tab = self.open()
        replays = sorted(GOLDEN.glob("*.wfr"))
        self.assertGreaterEqual(len(replays), 10)
        for replay in replays:
            printed = tab.run(f"""(async () => {{
                const lines = [];
                const files = new (await import("./files.js")).Files();
                files.put("game.wfr", Uint8Array.fromHex("{replay.read_bytes().hex()}"));
                const create = (await import("./wellfall.js")).default;
                const program = await create({{files, print: (line) => lines.push(line)}});
                program.callMain(["verify", "game.wfr"]);
                return lines.join("") + "\\n";
            }})()""")
            self.assertEqual(printed, subprocess.check_output([PROGRAM, "verify", replay],
                                                              text=True), replay.name)

    def test_the_site_is_within_a_megabyte_with_gzip(self):
        files = [file for file in SITE.rglob("*") if file.is_file()]
        self.assertIn(SITE / "wellfall.wasm", files)
        self.assertLessEqual(sum(len(gzip.compress(file.read_bytes(), 6)) for file in files), 10**6)

    def test_every_mode_starts_and_draws(self):
        tab = Tab(self.browser)
        for mode in ("sprint ultra dig daily journey practice tutorial classic master versus puzzle"
                     " corners together").split():
            quality = "high" if mode == "journey" else "auto"
            tab.load(f"{self.server.address}?trace&mode={mode}&quality={quality}")
            self.assertIsNone(tab.ending())
            wait_until(lambda: is_a_picture(tab.picture()), f"a picture of {mode}")

    def test_a_wrong_option_is_named_as_text_and_a_trackers_is_passed_over(self):
        tab = self.open("mode=<b>x</b>")
        self.assertIn("not '<b>x</b>'", tab.ending())
        tab.load(self.address("utm_source=mail&fbclid=1&<i>mdoe=dig&record=config/settings.ini"))
        self.assertEqual(tab.state["screen"], "welcome")
        self.assertIn("“record”", tab.notices())
        self.assertEqual(tab.load(self.address("utm_source=mail&fbclid=1")).notices(), "")
        self.assertIn("“<i>mdoe”", tab.load(self.address("<i>mdoe=dig")).notices())


class Devices(BrowserTest):
    def play_moves(self, player):
        before = player.game.state
        player.press(*MOVES)
        self.assertEqual(player.game.commands(), MOVES)
        expected = simulate(RULES, MOVES)
        for field in ("piece", "stack", "hold"):
            self.assertEqual(player.game.state[field], expected[field])
            self.assertNotEqual(before[field], expected[field])
        player.game.see_piece()

    def test_keys_play_and_the_piece_is_drawn_where_it_went(self):
        player = Keyboard(self.open(PLAIN + "&well=9x5x8"))
        left = player.press(*["move -x"] * 4, *["move +z"] * 2)  # clear of the height scale
        player.game.see_piece()
        player.press("turn -x", *["move +x"] * 8)
        player.game.see_piece()
        self.assertFalse(any(shows_piece(player.game.picture(), left)))
        self.play_moves(Keyboard(self.open(PLAIN)))

    def test_a_pad_plays_orbits_and_rumbles_and_unplugging_it_pauses(self):
        tab = self.open(PLAIN)
        self.play_moves(Gamepad(tab, "Pad (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)"))
        effect = tab.run("spies.rumbles[0]")
        self.assertEqual(effect["kind"], "dual-rumble")
        self.assertTrue(effect["duration"] > 0 and 0 < effect["strongMagnitude"] <= 1, effect)

        eye = tab.state["camera"]["eye"]
        tab.run("spies.pads[0].axes[2] = 1")
        time.sleep(0.3)
        tab.settle()
        tab.run("spies.pads[0].axes[2] = 0")
        tab.until(lambda line: abs(line["camera"]["eye"][0] - eye[0]) > 1, "the camera to orbit")
        tab.run("spies.pads[0] = null")
        tab.until(lambda line: line["screen"] != "game", "a pause")

    def test_the_press_that_shows_a_pad_counts_and_an_unknown_pad_is_set_up(self):
        tab = self.open()
        tab.run("spies.plug('Pad', 'standard'); spies.pads[0].buttons[0].pressed = true")
        tab.screen("game")
        tab.run("spies.plug('Stick', ''); spies.pads[1].buttons[3].pressed = true")
        tab.screen("pad-setup")

    def test_a_hat_that_comes_as_one_axis_is_set_up_and_still_plays_after_a_reload(self):
        def plug():
            pad = tab.plug("Stick (Vendor: 1209 Product: 0001)", "")
            tab.run("spies.pads[0].axes = Array(10).fill(0)")  # no word from the hat yet
            return pad

        def push(axis, *values):
            for value in values:
                tab.run(f"spies.pads[0].axes[{axis}] = {value}")
                tab.settle()

        def tilt(*ways):
            for way in ways:
                push(9, HAT[way], HAT["rest"])
        tab = self.open(UNTIMED)
        pad = plug()
        push(9, HAT["rest"])
        tap(pad, "a")
        tab.screen("pad-setup")
        tap(pad, "a", "b", "x", "y")
        tilt("up", "right", "down", "left")
        tap(pad, "lb", "rb", "lt", "rt", "back", "start")
        for axis, click in ((0, "ls"), (2, "rs")):
            push(axis, 1, 0)
            push(axis + 1, 1, 0)
            tap(pad, click)
        Keyboard(tab).on("pause")
        wait_until(lambda: any(b"dpleft:h0.8" in data for data in tab.stored().values()), "a hat")

        self.start(tab, UNTIMED)
        plug()
        push(9, HAT["rest"])
        tilt("left", "up", "right", "down")
        self.assertEqual(tab.commands(), ["move -x", "move -z", "move +x", "move +z"])

    def test_the_mouse_takes_the_piece_turns_it_and_drops_it(self):
        tab = self.open(PLAIN)
        tab.click(320, 260)
        tab.mouse("mouseWheel", 320, 260, deltaX=0, deltaY=-120)
        tab.wait(lambda line: (line["command"] or "").startswith("turn"), "a turn")
        time.sleep(0.4)  # or it would be a double click
        self.assertEqual(tab.click(320, 260)["pieces"], 1)

    def test_fingers_play_on_a_sharp_phone_either_way_up(self):
        for size in ((390, 700), (844, 340)):
            tab = self.open(PLAIN, size=size, scale=2, phone=True)
            self.assertEqual(tab.run("[game.width, game.height]"), [2 * side for side in size])
            tab.settle()
            middle = (size[0] / 2, size[1] / 2)
            tab.fingers("touchStart", middle)
            tab.fingers("touchMove", (middle[0], middle[1] - 60))
            tab.fingers("touchEnd")
            drop = tab.command()["buttons"]["hard_drop"]
            tab.see_piece()
            tab.fingers("touchStart", (drop[0] / 2, drop[1] / 2))
            self.assertEqual(tab.settle()["pieces"], 1)  # a button acts as it goes down
            tab.fingers("touchCancel")
            self.assertEqual(tab.settle()["pieces"], 1)
            time.sleep(DOUBLE_TAP_SECONDS)
            self.assertEqual(tab.tap(drop[0] / 2, drop[1] / 2)["pieces"], 2)

    def test_the_browser_keeps_its_keys_outside_play(self):
        tab = self.open(UNTIMED)
        tab.settle()
        tab.run("addEventListener('keydown', (event) => window.taken = event.defaultPrevented)")

        def taken(*key):
            tab.key(*key)
            return tab.run("window.taken")
        self.assertEqual([taken("Tab"), taken("Up"), taken("F5"), taken("r", CTRL)],
                         [True, True, False, False])
        self.assertEqual(tab.settle()["command"], "move -z")
        Keyboard(tab).press("pause")
        keys = [("Tab",), ("F3",), ("F5",), ("F11",), ("F12",), ("l", CTRL), ("Left", ALT)]
        self.assertEqual([key for key in keys if taken(*key)], [])

    def test_tab_is_bound_without_moving_the_focus_and_then_plays(self):
        tab = self.open(UNTIMED)
        player = Keyboard(tab)
        tab.run("addEventListener('keydown', (event) => window.taken = event.defaultPrevented)")
        player.press("pause")
        self.assertEqual(player.choose("controls", "hard_drop")["screen"], "capture")
        self.assertEqual(player.press("Tab")["screen"], "controls")
        self.assertTrue(tab.run("window.taken"))
        player.press("leave", "leave")
        player.on("game")
        self.assertEqual(player.drop(button="Tab")["pieces"], 1)

    def test_a_screenshot_is_a_download(self):
        tab = self.open(PLAIN)
        Keyboard(tab).press("move -x")
        tab.see_piece()
        tab.keys("F12")
        picture = Image.open(self.download("wellfall-*.png"))
        self.assertEqual(picture.size, tab.size)
        self.assertTrue(all(shows_piece(picture, tab.state)))


class Page(BrowserTest):
    def test_sound_starts_at_the_first_press_with_or_without_https(self):
        for host in ("127.0.0.1", PLAIN_HOST):
            tab = Tab(self.browser).load(self.address(UNTIMED).replace("127.0.0.1", host))
            self.assertEqual(tab.run("isSecureContext"), host != PLAIN_HOST)
            tab.settle()
            self.assertEqual(tab.run("spies.contexts.length"), 0)
            Keyboard(tab).drop()
            wait_until(lambda: tab.run("spies.loudness()") > 0.005, f"sound at {host}")
            wait_until(lambda: any("unfinished" in path for path in tab.stored()), "the save")

    def test_a_hidden_tab_pauses_and_sleeps_and_comes_back_with_a_new_sound_context(self):
        tab = self.open("mode=marathon&seed=1")
        Keyboard(tab).press("move -x")
        wait_until(lambda: tab.run("spies.loudness()") > 0.005, "the music")
        Tab(self.browser)
        tab.screen("pause")
        counts = tab.run("[spies.frames, spies.polls]")
        wait_until(lambda: tab.run("spies.contexts[0].state") == "closed", "the sound to end")
        self.assertEqual(tab.run("[spies.frames, spies.polls]"), counts)
        tab.show()
        Keyboard(tab).choose("resume")
        Keyboard(tab).on("game")
        wait_until(lambda: tab.run("spies.contexts.length === 2 && spies.loudness() > 0.005"),
                   "the music again")

    def test_it_asks_to_be_heard_despite_a_mute_switch_unless_it_is_muted_itself(self):
        tab = self.open(UNTIMED, before="navigator.audioSession = {type: 'auto'}")
        player = Keyboard(tab)
        player.press("move -x", "pause")
        self.assertEqual(tab.run("navigator.audioSession.type"), "playback")
        player.choose("settings", "sound")
        player.press_until("less", lambda line: line["value"] in ("0%", "Off"), "silence")
        self.assertEqual(tab.run("navigator.audioSession.type"), "ambient")

    def test_a_lost_context_pauses_and_comes_back_with_the_same_picture(self):
        tab = self.open(PLAIN)
        Keyboard(tab).drop()
        Keyboard(tab).press("pause")
        before = tab.still_picture()
        tab.run("window.loser = game.getContext('webgl2').getExtension('WEBGL_lose_context');"
                "loser.loseContext()")
        wait_until(lambda: not is_a_picture(tab.picture()), "the picture to go")
        tab.run("loser.restoreContext()")
        self.assertEqual(tab.still_picture(), before)

        Keyboard(tab).choose("resume")
        Keyboard(tab).on("game")
        tab.run("loser.loseContext()")
        self.assertEqual(Keyboard(tab).on("pause")["pieces"], 1)

    def test_without_webgl_2_the_page_says_so(self):
        tab = self.open(before="HTMLCanvasElement.prototype.getContext = () => null")
        self.assertIn("no WebGL 2", tab.ending())
