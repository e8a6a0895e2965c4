"""Together for four pads, in a real window."""
import json

from harness import WindowTest, tap
from team import Team


class Together(WindowTest):
    def join(self, game, count):
        pads = [game.plug() for _ in range(count)]
        for pad in pads:
            tap(pad, "a")
        game.until(lambda line: line["screen"] == "game", "the game")
        return pads

    def test_a_team_clears_a_layer_is_killed_and_goes_on_with_a_newcomer(self):
        game = self.start("play", "--mode", "together", "--players", 3, "--well", "5x5x10",
                          "--pieces", "flat", "--level", 0, "--seed", 1, "--quality", "low")
        pads = self.join(game, 3)
        before = Team(game, pads).play(until=lambda line: line["layers"])
        self.assertEqual(before["team"]["layers"], 1)
        game.process.kill()
        game.process.wait()
        for pad in pads:
            pad.unplug()

        game = self.start("--quality", "low")
        game.keys("Return")
        self.assertEqual(game.screen("join")["stack"], before["stack"])
        self.join(game, 3)
        tap(game.plug(), "start", "rt")
        self.assertEqual(game.state["player"], 4)
        self.assertEqual([seat["bot"] for seat in game.state["seats"]], [False] * 4)
        self.assertEqual(game.stop(), 0)
        [saved] = (self.data / "unfinished").iterdir()
        state = json.loads(self.run_program("verify", saved).stdout)
        self.assertEqual((state["score"], state["seats"][3]["pieces"]),
                         (game.lines[-1]["score"], 1))
