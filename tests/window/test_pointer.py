"""Whole games in a real window, by mouse alone."""
import json
import subprocess

from harness import PROGRAM, WindowTest
from pointer import Pointer, lie, ways_to_turn


def can_lie_as(cells, target):
    return lie(target) in ways_to_turn(cells, {1: [1, 0, 0], 2: [0, 1, 0]})


def simulate(commands, *options):
    """The state after each command."""
    text = subprocess.check_output([PROGRAM, "sim", *map(str, options)], text=True,
                                   input="".join(f"{command}\n" for command in ["", *commands]))
    return [json.loads(line) for line in text.splitlines()][-len(commands) - 1:]


class ByMouse(WindowTest):
    def begin(self, *options):
        player = Pointer(self.start("play", *options, size="800x600"))
        player.take_piece()
        return player

    def play_as_the_bot_would(self, player, options, done):
        """It asks a second copy of the game, so that this one is not assisted."""
        while not done(player.game.state):
            suggestion = simulate([*player.game.commands(), "suggest"], *options)[-1]["suggestion"]
            if "down" in suggestion["path"]:  # a tuck, which may be out of sight
                state = simulate([*player.game.commands(), "placements"], *options)[-1]
                suggestion = min((each for each in state["placements"]
                                  if "down" not in each["path"]),
                                 key=lambda each: sum(cell[1] for cell in each["cells"]))
            if suggestion["path"][0] == "hold":
                player.button("hold")
            player.place(suggestion["cells"])

    def test_a_sprint(self):
        options = ("--mode", "sprint", "--well", "3x3x10", "--pieces", "flat", "--level", 0,
                   "--seed", 1)
        player = self.begin(*options)
        self.play_as_the_bot_would(player, options, lambda line: line["phase"] == "over")
        self.assertTrue(player.on("over")["won"])
        self.assertEqual(player.game.stop(), 0)
        self.assertEqual([(row["rank"], row["assisted"]) for row in self.scores()], [(1, False)])

    def test_a_game_of_classic(self):
        options = ("--mode", "classic", "--level", 0, "--seed", 1)
        player = self.begin(*options)
        self.play_as_the_bot_would(player, options, lambda line: line["layers"] > 0)
        while player.drop_here()["phase"] != "over":
            pass
        player.on("over")

    def test_the_first_start_and_its_lessons(self):
        self.settings.unlink()
        player = Pointer(self.start(size="800x600"))
        player.point(700, 60)
        player.touch(1)
        player.take_piece()
        self.assertEqual(self.pass_lessons(player)["goal"]["amount"], 6)

    def test_the_whole_tutorial(self):
        self.assertTrue(self.pass_lessons(self.begin("--mode", "tutorial"))["won"])

    def pass_lessons(self, player):
        def done(line):
            return line["screen"] == "over" or line.get("goal")

        game = player.game
        while not done(game.until(lambda line: line["marked"] and line["piece"] or done(line),
                                  "a target")):
            target = game.state["marked"]
            if not can_lie_as(game.state["piece"]["cells"], target):
                player.point_at_well()
                player.look_again()
                player.button("hold")
            player.aim(target)
            for look in (lambda: player.orbit(200), lambda: player.button("xray"), None):
                player.click()
                if game.read()[-1]["command"] != "drop" or game.state["ok"]:
                    break
                look()
                player.aim(target)
            game.until(lambda line: line["marked"] != target, "the next target")
        return game.state

    def test_a_puzzle_of_each_kind(self):
        for name in ("03-tuck", "14-twins", "27-step-aside"):
            line = subprocess.check_output([PROGRAM, "solve", name], text=True)
            commands = line.strip().split(": solved: ")[1].split(", ")
            states = simulate(commands, "--puzzle", name)
            player = self.begin("--puzzle", name)
            for command, before, after in zip(commands, states, states[1:]):
                if command == "drop":
                    player.place(before["ghost"])
                elif command == "switch":
                    player.button("switch")
                elif command.startswith("walk"):
                    player.walk(after["climber"]["cell"])
            self.assertTrue(player.on("over")["won"], name)
            player.game.stop()
