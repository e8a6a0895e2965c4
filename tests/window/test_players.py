"""Players with names and controls of their own, in a real window."""
from harness import WindowTest, push, tap
from players import Gamepad, Keyboard


class Players(WindowTest):
    def test_a_typed_name_comes_to_the_score_table(self):
        player = Keyboard(self.start())
        player.choose("profiles", "new-profile")
        player.game.xdo("type", "--delay", 4, "Jill Kx")  # J, L and K also orbit, and space accepts
        player.press("BackSpace", "accept", "leave")
        player.choose("play")
        player.skip_lessons()
        player.lose()
        self.assertEqual(player.game.stop(), 0)
        self.assertEqual([row["player"] for row in self.scores()], ["Jill K"])
        self.assertIn("by Jill K", self.run_program("scores").stdout)

    def test_two_players_with_different_profiles_play_versus_and_are_remembered(self):
        folder = self.settings.parent / "players"
        folder.mkdir()
        (folder / "Ann.ini").write_text("[gamepad]\nlayout = expert\n")
        (folder / "Bo.ini").write_text("[buttons]\nhold = guide\n")
        for choices in ((["right"], ["right"]), ([], [])):
            game = self.start(size="1280x800")
            ann, bo = Gamepad(game, "steam_deck"), Gamepad(game, "dualsense_edge")
            ann.choose("choose-a-game", "versus")
            ann.focus("against")
            ann.press_until("less", lambda line: line["value"] == "A friend", "a friend")
            ann.choose("start")
            for player, choice in zip((ann, bo), choices):
                tap(player.pad, *choice, "a")
            ann.on("game")
            before = len(game.read())
            for player in (ann, bo):
                push(player.pad, "lt", True)
            given = {(line["player"], line["command"]) for line in game.read()[before:]}
            self.assertEqual({each for each in given if each[1]}, {(1, "hold"), (2, "down")})
            push(bo.pad, "lt", False)
            tap(bo.pad, "guide")
            self.assertEqual(game.commands()[-1], "hold")
            self.assertEqual(game.stop(), 0)
            self.assertEqual(game.errors.read_text(), "")
            ann.pad.unplug()
            bo.pad.unplug()
