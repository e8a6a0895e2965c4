"""The Journey and the Daily's calendar, in a real window."""
import time

from harness import WindowTest, suggest, wait_until
from players import Gamepad, Keyboard, Mouse


class Journey(WindowTest):
    def test_a_win_leads_on_and_is_remembered(self):
        rules = ["--mode", "journey", "--stage", 1, "--seed", 1]
        player, commands = Keyboard(self.start("play", *rules)), []
        while player.game.state["phase"] != "over":
            path = suggest(rules, commands)
            player.press(*path[:-1])
            player.drop()
            commands += path
        end = player.on("over")
        self.assertEqual((end["won"], end["item_id"]), (True, "next-stage"))
        self.assertEqual(player.game.stop(), 0)

        player = Gamepad(self.start())
        self.assertEqual(player.focus("play")["value"], "Stage 2 · Crooked Twigs")
        self.assertEqual(player.choose("journey")["item"], "2 · Crooked Twigs")
        self.assertEqual(player.press("previous item")["value"], f"Gold · {end['pieces']} pieces")
        self.assertEqual(player.press("next item", "accept")["goal"]["amount"], 8)

    def test_lessons_that_are_killed_and_continued_lead_into_their_stage_once(self):
        self.write_settings("")
        player = Gamepad(self.start())
        self.assertEqual(player.game.state["screen"], "welcome")
        self.assertEqual(player.press("leave", "pause")["screen"], "pause")
        left = player.choose("skip-lesson")
        wait_until(lambda: list(self.data.glob("unfinished/*.wfr")), "the lessons to be saved")
        player.game.process.kill()
        player.game.process.wait()

        player = Keyboard(self.start())
        self.assertEqual(player.focus("continue")["value"], "Tutorial · before stage 1")
        player.press("accept")
        self.assertEqual(player.on("game")["stack"], left["stack"])
        self.assertEqual(player.skip_lessons()["goal"]["amount"], 6)
        self.assertEqual(player.game.stop(), 0)
        self.assertEqual(Keyboard(self.start()).choose("play")["goal"]["amount"], 6)

    def test_the_calendar_plays_today_by_any_device(self):
        for make_player in (Keyboard, Gamepad, Mouse):
            player = make_player(self.start())
            before = time.strftime("%Y-%m-%d", time.gmtime())
            state = player.choose("choose-a-game", "daily")
            self.assertEqual(state["screen"], "daily")
            self.assertIn(player.focus("play")["value"],
                          (before, time.strftime("%Y-%m-%d", time.gmtime())))
            self.assertEqual(player.press("accept")["goal"]["amount"], 10)
            self.assertEqual(player.game.stop(), 0)
