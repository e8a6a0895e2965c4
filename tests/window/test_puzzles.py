"""Puzzles in a real window, on a virtual pad."""
import subprocess

from harness import PROGRAM, WindowTest, hold_back, push
from players import Gamepad, Keyboard

PLUG = "well: 3x3x4\ngoal: clear 1\npieces: cube\n\nlayer 1\n###\n###\n##.\n"


def solution(name):
    line = subprocess.check_output([PROGRAM, "solve", name], text=True)
    return line.strip().split(": solved: ")[1].split(", ")


def with_back(player, button):
    hold_back(player.pad)
    player.press(button)
    push(player.pad, "back", False)


class Puzzles(WindowTest):
    def solve(self, player, name):
        for command in solution(name):
            if command == "switch":
                with_back(player, "up")
            elif command == "drop":
                player.drop()
            else:
                player.press(command.replace("walk", "move"))
                player.game.until(lambda line: not line.get("climber", {}).get("stepping"),
                                  "the step to end")
        self.assertTrue(player.on("over")["won"])

    def test_one_of_each_goal_from_the_select_screen(self):
        player = Gamepad(self.start("play", "--mode", "puzzle"))
        for kind, steps, name in (("clear", 2, "03-tuck"), ("build", 1, "14-twins"),
                                  ("climb", 2, "27-step-aside")):
            player.choose(kind)
            player.press(*["more"] * steps, "accept")
            self.solve(player, name)
            player.choose("other-puzzles")
            player.press("leave")
        player.game.stop()

        again = Keyboard(self.start("play", "--mode", "puzzle"))
        for kind in ("clear", "build", "climb"):
            self.assertEqual(again.focus(kind)["value"], "1 of 12 solved")

    def test_a_file_with_a_miss_an_undo_and_a_hint(self):
        file = self.home / "mine.txt"
        file.write_text(PLUG)
        player = Keyboard(self.start("play", "--puzzle", file))
        self.assertEqual(player.drop()["phase"], "over")
        self.assertEqual(player.press("BackSpace")["pieces"], 0)
        player.press("h")
        player.game.until(lambda line: line["marked"] == [[2, 0, 2]], "the hint")
        player.press("move +x", "move +z", "drop")
        self.assertTrue(player.on("over")["won"])

    def test_the_player_s_own_folder_is_offered(self):
        (self.data / "puzzles").mkdir(parents=True)
        (self.data / "puzzles/mine.txt").write_text("title: Mine\n" + PLUG)
        player = Keyboard(self.start("play", "--mode", "puzzle"))
        self.assertEqual(player.choose("your-own")["item"], "Mine")
        self.assertEqual(len(player.press("accept")["stack"]), 8)
