"""Master, a raced replay and the review, by pad in a real window."""
import subprocess

from harness import PROGRAM, UNTIMED, WindowTest, hold_back, push, simulate, suggest
from players import Gamepad

SPRINT = ("--mode", "sprint", "--goal", 1, *UNTIMED)


class Feedback(WindowTest):
    def record_slow_sprint(self):
        """It waits ten minutes for each piece, so that no machine is too slow to beat it."""
        commands = []
        while simulate(SPRINT, commands)["phase"] != "over":
            commands += ["wait 600000", *suggest(SPRINT, commands)]
        file = self.home / "slow.wfr"
        subprocess.run([PROGRAM, "sim", *map(str, SPRINT), "--record", file], check=True,
                       input="\n".join([*commands, ""]).encode(), stdout=subprocess.DEVNULL)
        return file, [command for command in commands if not command.startswith("wait")]

    def test_a_friends_file_is_raced_on_its_pieces_and_a_retry_races_it_again(self):
        file, commands = self.record_slow_sprint()
        player = Gamepad(self.start("play", "--against", file))
        first = player.game.state["piece"]
        player.drop()
        player.game.skip()
        hold_back(player.pad)
        player.press("start")
        push(player.pad, "back", False)
        player.game.screen("count-in")
        self.assertEqual(player.game.screen("game")["piece"], first)
        for command in commands:
            player.drop() if command == "drop" else player.press(command)
        self.assertTrue(player.on("over")["won"])

    def test_the_review_leads_to_a_game_with_the_better_place_marked(self):
        player = Gamepad(self.play())
        over = player.lose()
        player.choose("review")
        player.game.until(lambda line: line["screen"] == "review" and line["item"], "the list")
        shown = player.press("next item")
        self.assertLess(shown["pieces"], over["pieces"])
        self.assertEqual(player.press("accept")["screen"], "replay")
        player.press("other")
        there = player.game.until(lambda line: line["screen"] == "game" and line["marked"],
                                  "a mark")
        self.assertEqual(there["stack"], shown["stack"])

    def test_master_ends_in_its_own_table(self):
        player = Gamepad(self.start("play", "--mode", "master", "--seed", 1))
        self.assertFalse(player.lose()["won"])
        self.assertEqual([(row["mode"], row["rank"]) for row in self.scores()], [("master", 1)])
