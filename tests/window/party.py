"""A whole match for four pads, for the window and for a browser."""
import time

from harness import suggest
from players import Gamepad

RULES = ("--mode", "versus", "--level", 0, "--seed", 1, "--well", "4x4x6")
QUERY = "mode=versus&players=4&level=0&seed=1&well=4x4x6"
REST_SECONDS = 0.8  # a result takes no press until all hands have been still for a moment


def well(game, number):
    return next(line for line in reversed(game.read()) if line["player"] == number)


def join(game, count):
    players = [Gamepad(game) for _ in range(count)]
    for player in players:
        time.sleep(0.15)  # pads that press together are taken for copies of one
        player.press("accept")
    players[0].on("game")
    return players


def overflow(game, players, number):
    players[number - 1].press("move -x", "move +x")
    while well(game, number)["phase"] != "over":
        players[number - 1].press("drop")


def play_a_match(test, game, kill):
    """`kill` ends the program and its pads, and starts it again. Returns that game."""
    players = join(game, 4)
    players[1].press("back")
    test.assertEqual(well(game, 2)["attacking"], 4)
    commands = []
    while not well(game, 2)["rubble"]["sent"]:
        path = suggest(RULES[2:], commands)
        commands += path
        players[1].press(*path)
    game.until(lambda _: players[3].press("move -x")["rubble"]["pending"], "the attack")
    for number in (4, 3, 1):
        overflow(game, players, number)
    players[0].on("over")
    time.sleep(REST_SECONDS)
    players[2].press("accept")
    players[0].on("game")

    overflow(game, players, 1)
    players[2].press("drop")
    stack = well(game, 3)["stack"]
    game = kill([player.pad for player in players])
    first = Gamepad(game)
    first.choose("continue")
    first.on("join")
    first.press("accept")
    players = [None, first, *join(game, 2)]
    test.assertEqual(players[2].press("move -x")["stack"], stack)
    for number in (3, 4):
        overflow(game, players, number)
    test.assertEqual(first.on("over")["item_id"], "rematch")
    time.sleep(REST_SECONDS)
    first.choose("watch-the-replay")
    first.on("replay")
    return game
