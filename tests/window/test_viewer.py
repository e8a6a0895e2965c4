"""The replay viewer, from each of its doors."""
import subprocess

from harness import PROGRAM, TINY_WELL, UNTIMED, WindowTest
from players import Gamepad, Keyboard, Mouse

PIECES, SECONDS_EACH = 4, 600  # far longer than any test, so that only seeking moves it on


class Viewer(WindowTest):
    def open_long_replay(self):
        file = self.home / "long.wfr"
        subprocess.run([PROGRAM, "sim", *map(str, UNTIMED), "--record", file], check=True,
                       input=f"wait {SECONDS_EACH * 1000}\ndrop\n".encode() * PIECES,
                       stdout=subprocess.DEVNULL)
        return self.start("replay", file)

    def check_seeking(self, player):
        steps = [player.press(step)["pieces"] for step in ("more", "more", "less", "more")]
        self.assertEqual(steps, [1, 2, 1, 2])
        now = player.game.state["time_ms"]
        self.assertEqual(player.press("skip on")["time_ms"], now + 10000)
        self.assertEqual(player.press("skip back")["time_ms"], now)

    def test_it_steps_and_skips_by_keyboard_and_back_leads_to_the_title(self):
        player = Keyboard(self.open_long_replay())
        self.check_seeking(player)
        self.assertEqual(player.press("leave")["screen"], "title")

    def test_it_steps_and_skips_on_a_pad(self):
        self.check_seeking(Gamepad(self.open_long_replay()))

    def test_it_pauses_and_the_camera_is_free(self):
        player = Keyboard(self.open_long_replay())

        def swing():
            player.game.skip()
            player.press("x")
            player.game.camera_rest()
            return player.game.state
        self.assertLess(swing()["time_ms"], swing()["time_ms"])
        player.press("accept")
        before, after = swing(), swing()
        self.assertEqual(before["time_ms"], after["time_ms"])
        self.assertNotEqual(before["camera"]["right"], after["camera"]["right"])

    def test_the_mouse_seeks(self):
        mouse = Mouse(self.open_long_replay())
        for x, pieces in ((400, 2), (160, 0), (540, 3)):
            mouse.point(x, 389)
            self.assertEqual(mouse.press("accept")["pieces"], pieces)

    def test_playing_on_from_there_is_not_ranked(self):
        player = Keyboard(self.open_long_replay())
        there = player.press("more", "more")
        player.press("other")
        self.assertEqual(player.on("game")["stack"], there["stack"])
        player.lose()
        self.assertEqual(self.scores(), [])

    def test_it_opens_from_the_results_and_the_scores_and_plays_to_the_same_end(self):
        player = Keyboard(self.play(*TINY_WELL))
        over = player.lose()

        def watch_and_return(screen):
            player.game.skip()
            self.assertEqual(player.press("accept")["screen"], "replay")
            player.press(*["previous item"] * 3)
            end = player.game.wait(lambda line: line["screen"] == "replay"
                                   and line["phase"] == "over", "the replay's end")
            self.assertEqual((end["stack"], end["score"]), (over["stack"], over["score"]))
            self.assertEqual(player.press("leave")["screen"], screen)
        player.focus("watch-the-replay")
        watch_and_return("over")
        player.choose("scores")
        player.focus("game")
        watch_and_return("scores")
