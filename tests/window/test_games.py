"""Whole games, the bot, and the bot's help."""
from harness import TINY_WELL, UNTIMED, WindowTest, simulate, suggest, wait_until
from players import Gamepad, Keyboard

FLAT_WELL = ("--well", "3x3x6", "--pieces", "flat", "--hold", "off")


class Games(WindowTest):
    def play_whole_game(self, player):
        before = player.drop()
        self.assertEqual(player.press("pause")["screen"], "pause")
        player.press("move -x", "turn +y")
        player.choose("resume")
        after = player.on("game")
        self.assertEqual((after["piece"], after["stack"]), (before["piece"], before["stack"]))
        over = player.lose()
        self.assertEqual([(game["score"], game["pieces"]) for game in self.scores()],
                         [(over["score"], over["pieces"])])
        again = player.choose("play-again")
        self.assertEqual((again["screen"], again["stack"], again["score"]), ("game", [], 0))
        player.drop()
        player.press("pause")
        self.assertEqual(player.choose("restart")["item_id"], "cancel")
        self.assertEqual(player.choose("yes")["pieces"], 0)

    def test_a_whole_game_by_keyboard(self):
        self.play_whole_game(Keyboard(self.play(*TINY_WELL)))

    def test_a_whole_game_on_a_pad_alone(self):
        self.play_whole_game(Gamepad(self.play(*TINY_WELL), "ds4"))

    def clear_a_layer(self, player):
        while player.game.state["layers"] == 0:
            cubes = len(player.game.state["stack"]) + len(player.game.state["ghost"])
            player.press(*suggest(UNTIMED + FLAT_WELL, player.game.commands())[:-1])
            state = player.drop()
        self.assertEqual(len(state["stack"]), cubes - 9 * state["layers"])

    def test_key_presses_clear_a_layer(self):
        self.clear_a_layer(Keyboard(self.play(*FLAT_WELL)))

    def test_a_pad_rumbles_for_a_drop_a_clear_and_the_end(self):
        player = Gamepad(self.play(*FLAT_WELL))

        def lengths():
            return {entry["ms"] for entry in player.pad.rumble() if entry["op"] == "upload"}
        player.press("move +z", "move -z")
        self.assertEqual(lengths(), set())
        for kinds, stage in enumerate((Gamepad.drop, self.clear_a_layer, Gamepad.lose), 1):
            stage(player)
            wait_until(lambda: len(lengths()) >= kinds, "another kind of rumble")
        self.assertIn("play", [entry["op"] for entry in player.pad.rumble()])

    def test_the_bot_plays_while_the_camera_is_free(self):
        game = self.play("--bot", *FLAT_WELL)
        right = game.state["camera"]["right"]
        game.keys("x")
        game.wait(lambda line: abs(line["camera"]["right"][0] - right[2]) < 0.001, "the swing")
        game.until(lambda line: line["layers"] > 0, "the bot to clear a layer")
        self.assertIn("drop", game.commands())
        self.assertEqual(game.stop(), 0)
        self.assertEqual(self.scores(), [])

    def test_fit_sends_commands_that_the_rules_take(self):
        player = Keyboard(self.play(*TINY_WELL))
        player.drop()
        state = player.press_until("f", lambda _: len(player.game.commands()) > 1, "a fit")
        simulated = simulate(UNTIMED + TINY_WELL, player.game.commands())
        self.assertEqual(simulated["piece"], state["piece"])
        player.lose()
        self.assertEqual([game["assisted"] for game in self.scores()], [True])
