"""Versus for four pads, in a real window."""
import json

from harness import WindowTest
from party import RULES, play_a_match


class Party(WindowTest):
    def test_a_match_is_played_killed_continued_and_watched(self):
        game = self.start("play", *RULES, "--players", 4, "--quality", "low")

        def kill(pads):
            game.process.kill()
            game.process.wait()
            for pad in pads:
                pad.unplug()
            return self.start("--quality", "low")
        self.assertEqual(play_a_match(self, game, kill).stop(), 0)
        rounds = [json.loads(self.run_program("verify", file).stdout)
                  for file in sorted((self.data / "replays").iterdir())]
        self.assertEqual([[well["place"] for well in each["wells"]] for each in rounds],
                         [[2, 1, 3, 4], [4, 1, 3, 2]])
