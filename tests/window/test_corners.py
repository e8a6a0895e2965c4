"""Corners in a real window."""
import subprocess

from harness import PROGRAM, WindowTest, project
from players import Gamepad, Keyboard, Mouse

BOARD_X = 7  # where the board starts on the table, after a tray


def engine(moves, question):
    script = "".join(f"play {move}\n" for move in moves) + question + "\n"
    output = subprocess.run([PROGRAM, "gtp"], input=script, text=True, capture_output=True,
                            check=True).stdout
    return output.strip().split("\n\n")[-1].lstrip("= ").split()


def cells_of(word):
    return sorted([ord(cell[0]) - ord("a"), 0, 14 - int(cell[1:])] for cell in word.split(","))


def form(cells):
    x, _, z = map(min, zip(*cells))
    return sorted((cell[0] - x, cell[2] - z) for cell in cells)


class Corners(WindowTest):
    def play_corners(self):
        return self.start("play", "--mode", "corners", "--skill", "random", "--seed", 1)

    def my_turn(self, game):
        return game.until(lambda line: line["turn"] == "B" or line["phase"] == "over", "my turn")

    def lay_the_piece_in_hand(self, player):
        """Turns and flips it until it has the form of a legal move, and walks it there."""
        game = player.game
        legal = [cells_of(word) for word in engine(game.state["moves"], "all_legal b")]
        for button in ["rb"] * 3 + ["x"] + ["rb"] * 4:
            held = sorted(game.state["piece"]["cells"])
            if places := [cells for cells in legal if form(cells) == form(held)]:
                break
            player.press(button)
        goal = min(places, key=lambda to: sum(abs(a - b) for a, b in zip(to[0], held[0])))
        x, _, z = (a - b for a, b in zip(goal[0], held[0]))
        player.press(*["left"] * -x, *["right"] * x, *["up"] * -z, *["move +z"] * z)
        played = len(game.state["moves"])
        self.assertEqual(cells_of(player.press("a")["moves"][played][2:]), goal)

    def test_a_whole_game_on_a_pad(self):
        game = self.play_corners()
        player = Gamepad(game)
        while self.my_turn(game)["phase"] != "over":
            self.lay_the_piece_in_hand(player)
        end = player.on("over")
        lead = end["scores"][0] - end["scores"][1]
        result = f"B+{lead}" if lead > 0 else f"W+{-lead}" if lead else "0"
        self.assertGreater(len(end["moves"]), 16)
        [saved] = (self.data / "corners").glob("*.blksgf")
        self.assertEqual(engine([], f"loadsgf {saved}\nfinal_score"), [result])
        self.assertEqual(list((self.data / "corners/unfinished").iterdir()), [])

    def test_the_mouse_picks_and_places_and_a_kill_loses_nothing(self):
        game = self.play_corners()
        mouse = Mouse(game)
        camera = Keyboard(game).press("q")["camera"]
        mouse.point(*project(camera, (5, 0, 13)))
        self.assertEqual(mouse.press("accept")["piece"]["name"], "cube")
        mouse.point(*project(camera, (BOARD_X + 0.5, 0, 0.5)))
        self.assertFalse(mouse.press("accept")["ok"])
        mouse.point(*project(camera, (BOARD_X + 4.5, 0, 4.5)))
        mouse.press("accept")
        moves = game.until(lambda line: len(line["moves"]) == 2, "the reply")["moves"]
        self.assertEqual(moves[0], "B e10")
        game.process.kill()
        game.process.wait()

        player = Keyboard(self.start())
        self.assertEqual(player.choose("continue")["moves"], moves)
        self.assertEqual(player.press("BackSpace")["moves"], [])
