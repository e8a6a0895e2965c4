"""Each mode, played to its end in a real window."""
import json
import subprocess

from harness import NO_REPEAT, PROGRAM, WindowTest, hold_back, push, simulate, suggest, tap
from players import Gamepad, Keyboard


def as_seen(command, camera):
    """The command that the same button gives from the camera's first side."""
    verb, _, way = command.partition(" ")
    if way[1:] not in ("x", "z"):
        return command
    x, z = (int(way[0] + "1") * (way[1] == axis) for axis in "xz")
    right_x, _, right_z = map(round, camera["right"])
    x, z = x * right_x + z * right_z, z * right_x - x * right_z
    return f"{verb} {'+' if x + z > 0 else '-'}{'x' if x else 'z'}"


class Modes(WindowTest):
    def play_by_suggestions(self, rules, player_type=Keyboard):
        game = self.start("play", *rules)
        player, commands = player_type(game), []
        while game.state["phase"] != "over":
            path = suggest(rules, commands)
            player.press(*path[:-1])
            player.drop()
            commands += path
        return player.on("over")

    def scores(self):
        return json.loads(subprocess.check_output(
            [PROGRAM, "scores", "--json"], env={"XDG_DATA_HOME": str(self.home / "data")}))

    def test_a_sprint_ends_at_ten_layers(self):
        end = self.play_by_suggestions(
            ["--mode", "sprint", "--preset", "narrow", "--level", 0, "--seed", 1])
        self.assertTrue(end["won"])
        self.assertIn(end["layers"], (10, 11, 12))
        self.assertEqual([game["mode"] for game in self.scores()], ["sprint"])

    def test_a_race_is_retried_by_key_and_by_pad(self):
        game = self.start("play", "--mode", "sprint", "--goal", 5)
        self.assertEqual(game.lines[0]["screen"], "count-in")
        pad = game.plug()
        for retry in (lambda: game.xdo("keydown", "Return"),
                      lambda: (hold_back(pad), tap(pad, "start"), push(pad, "back", False))):
            game.keys("space")
            game.wait(lambda line: line["pieces"] == 1, "a drop")
            retry()
            game.screen("count-in")
            game.xdo("keyup", "Return")
            line = game.screen("game")
            self.assertEqual((line["pieces"], line["goal"]["amount"]), (0, 5))

    def test_dig_ends_when_the_rubble_is_gone(self):
        end = self.play_by_suggestions(
            ["--mode", "dig", "--well", "4x4x6", "--pieces", "flat", "--level", 0, "--seed", 1],
            Gamepad)
        self.assertTrue(end["won"])
        self.assertEqual(end["goal"]["progress"], end["goal"]["amount"])

    def test_ultra_and_daily_can_be_lost_and_started_again(self):
        for mode in ("ultra", "daily"):
            player = Keyboard(self.start("play", "--mode", mode))
            first = player.game.lines[0]["next"]
            self.assertFalse(player.lose()["won"])
            player.choose("play-again")
            again = player.on("game")
            self.assertEqual(again["pieces"], 0)
            if mode == "daily":
                self.assertEqual(again["next"], first)
            player.game.stop()

    def test_practice_takes_pieces_back(self):
        player = Keyboard(self.start("play", "--mode", "practice", "--seed", 1))
        one, two = player.drop()["stack"], player.drop()["stack"]
        self.assertEqual(player.press("BackSpace")["stack"], one)
        self.assertEqual(player.press("BackSpace")["stack"], [])
        self.assertEqual(player.press("y", "y")["stack"], two)

    def test_classic_has_the_usual_keys_and_buttons(self):
        game = self.play("--mode", "classic")
        Keyboard(game).press("Left", "Right", "Up", "x", "z", "Down", "c", "space")
        Gamepad(game).press("left", "right", "b", "x", "a", "move +z", "lb", "up")
        usual = ["move -x", "move +x", "turn -z", "turn -z", "turn +z", "down", "hold", "drop"]
        self.assertEqual(game.commands(), 2 * usual)

    def test_the_tutorial_on_a_pad(self):
        self.write_settings(NO_REPEAT)
        rules, commands = ["--mode", "tutorial", "--seed", 1], []
        game = self.start("play", *rules)
        player = Gamepad(game)
        while (state := simulate(rules, [*commands, "placements"]))["phase"] != "over":
            lesson = state["lesson"]
            game.until(lambda line: sorted(line["marked"]) == sorted(lesson["target"])
                       and line["piece"] and line["stack"] == state["stack"], lesson["title"])
            game.until(lambda line: line["camera"]["right"][0] > 0.88, "the view from the front")
            if lesson["title"] == "Orbit":
                self.assertFalse(player.press("drop")["ok"])
                self.orbit_half_way(player)
            if lesson["title"] == "X-ray":
                hold_back(player.pad)
                player.press("ls")
                push(player.pad, "back", False)
            path = self.path_to_target(rules, commands, state)
            player.press(*(as_seen(command, game.state["camera"]) for command in path))
            commands += path
        self.assertTrue(player.on("over")["won"])
        player.choose("title")
        game.stop()
        self.assertIn("tutorial_offered = on", self.settings.read_text())

    def orbit_half_way(self, player):
        game = player.game
        while game.state["camera"]["right"][0] > 0:
            game.skip()
            player.pad.stick("right", 1, 0)
            for _ in range(4):
                game.settle()
            player.pad.stick("right", 0, 0)
            game.camera_rest()
        game.skip()
        player.press("view")  # which recentres it, well off the diagonal
        game.camera_rest()

    def path_to_target(self, rules, commands, state):
        target = sorted(state["lesson"]["target"])
        for placement in state["placements"]:
            if sorted(placement["cells"]) == target:
                return placement["path"]
        held = [*commands, "hold"]
        return ["hold", *self.path_to_target(rules, held, simulate(rules, [*held, "placements"]))]


class Versus(WindowTest):
    def latest(self, game, player):
        return next(line for line in reversed(game.read()) if line["player"] == player)

    def join(self):
        game = self.play("--mode", "versus", "--well", "4x4x4")
        pads = Gamepad(game), Gamepad(game, "ds4")
        pads[0].on("join")
        for pad in pads:
            pad.press("accept")
        pads[0].on("game")
        return game, pads

    def swing(self, game, pad):
        game.skip()
        pad.press("view")
        game.wait(lambda line: line["player"] == 2 and not line["command"], "both cameras")

    def test_neither_pad_moves_the_other_s_piece_or_camera(self):
        game, pads = self.join()
        for pad in pads:
            self.swing(game, pad)
        for number, pad in enumerate(pads, 1):
            own, other = self.latest(game, number), self.latest(game, 3 - number)
            pad.press("move +z", "turn +x")
            self.swing(game, pad)
            for key in ("piece", "camera"):
                self.assertNotEqual(self.latest(game, number)[key], own[key])
                self.assertEqual(self.latest(game, 3 - number)[key], other[key])

    def test_best_of_three_and_a_rematch(self):
        game, (first, second) = self.join()
        for loser, label in ((2, "next-round"), (1, "next-round"), (2, "rematch")):
            while self.latest(game, loser)["phase"] != "over":
                (first, second)[loser - 1].press("drop")
            self.assertEqual(first.on("over")["item_id"], label)
            self.assertTrue(self.latest(game, 3 - loser)["won"])
            first.choose(label)
            first.on("game")
            self.swing(game, second)
        self.assertEqual(self.latest(game, 2)["stack"], [])

    def test_a_pad_that_comes_back_has_its_own_well_again(self):
        game, (first, second) = self.join()
        first.pad.unplug()
        second.on("pause")
        again = Gamepad(game)
        again.choose("resume")
        again.on("game")
        self.assertEqual(again.press("move -x")["player"], 1)
        self.assertEqual(second.press("move -x")["player"], 2)
