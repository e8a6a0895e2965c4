"""Pads as they are sold: each plays at once, and only once, whatever its driver or Steam does."""
from harness import PATIENCE, WindowTest, push, tap
from players import Gamepad, Keyboard
from virtual_pad import models

FACE_AND_BUMPERS = {"y": "turn -x", "a": "turn +x", "x": "turn +z", "b": "turn -z",
                    "lb": "turn +y", "rb": "turn -y"}
MOVES = {"left": "move -x", "right": "move +x", "up": "move -z", "down": "move +z"}
STICK = {(-1, 0): "move -x", (1, 0): "move +x", (0, -1): "move -z", (0, 1): "move +z"}
USUAL = {"a", "b", "x", "y", "lb", "rb", "l2", "r2", "back", "start", "ls", "rs", *MOVES}
IGNORE = "SDL_GAMECONTROLLER_IGNORE_DEVICES"


def mirror(game, pad):
    copy = pad.mirror()
    copy.timeout = PATIENCE
    copy.wait_open()
    copy.settle = game.settle
    game.settle()
    return copy


def flick(pad, side, x, y):
    for way in ((x, y), (0, 0)):
        pad.stick(side, *way)
        pad.settle()


class Models(WindowTest):
    def check_model(self, model):
        game = self.play(size="320x240")
        player = Gamepad(game, model)
        pad = player.pad
        tap(pad, *FACE_AND_BUMPERS, *MOVES, "ls")
        for way in STICK:
            flick(pad, "left", *way)
        tap(pad, *sorted(set(models.GAMEPADS[model].buttons) - USUAL), "rt")
        self.assertEqual(game.commands(), [*FACE_AND_BUMPERS.values(), *MOVES.values(), "down",
                                           *STICK.values(), "drop"])
        self.assertEqual(player.press("hold")["command"], "hold")

        right = game.state["camera"]["right"]
        flick(pad, "right", 1, 0)
        game.until(lambda line: line["camera"]["right"] != right, "the camera to turn")
        self.assertEqual({line["screen"] for line in game.lines}, {"game"})

        tap(pad, "start")
        accept, leave = "ba" if model in ("switch_pro", "joy_cons") else "ab"
        Keyboard(game).focus("controls")
        tap(pad, accept)
        self.assertEqual(game.state["screen"], "controls")
        tap(pad, leave)
        self.assertEqual(game.state["screen"], "pause")
        self.assertEqual(game.errors.read_text(), "")


for name in models.GAMEPADS:
    setattr(Models, f"test_{name}_plays_from_its_first_press",
            lambda self, name=name: self.check_model(name))


class Misreading(WindowTest):
    def test_share_neither_presses_nor_releases_south(self):
        game = self.play()
        for model in ("series", "series_0501", "series_bt"):
            before = len(game.commands())
            pad = game.plug(model)
            for button, down in (("share", 1), ("y", 1), ("y", 0), ("share", 0), ("a", 1),
                                 ("share", 1), ("share", 0), ("share", 1), ("a", 0), ("a", 1)):
                push(pad, button, down)
            self.assertEqual(game.commands()[before:], ["turn -x", "turn +x", "turn +x"], model)

    def test_trackpads_touchpads_and_motion_sensors_do_nothing(self):
        game = self.play()
        deck, edge = game.plug("steam_deck"), game.plug("dualsense_edge")
        deck._move(dict(pad_x=0, pad_y=1, right_pad_x=1, right_pad_y=0))
        edge.parts()[-1].press("touch", "click")
        for part in deck.parts() + edge.parts():
            part.stick("left", 1, 1)
        game.settle()
        tap(edge, "x")
        self.assertEqual((game.commands(), game.state["screen"]), (["turn +z"], "game"))

    def test_a_pad_that_a_remapper_has_grabbed_is_silent(self):
        game = self.play()
        pad = game.plug("series")
        tap(pad, "y")
        pad.grab()
        tap(pad, "a", "left")
        self.assertEqual(game.commands(), ["turn -x"])

    def test_the_players_own_line_wins(self):
        (self.settings.parent / "gamecontrollerdb.txt").write_text(
            "030000005e040000120b000017050000,Mine,a:b1,b:b0,y:b11,platform:Linux,\n"
            "030000005e0400008e02000014010000,Mine,x:b0,platform:Linux,\n"
            "060000007e0500000820000000000000,Mine,leftshoulder:b0,platform:Linux,\n")
        game = self.play()
        tap(game.plug("series"), "a", "b", "share")
        tap(game.plug("xbox360"), "a")
        tap(game.plug("joy_cons"), "a")
        self.assertEqual(game.commands(), ["turn -z", "turn +x", "turn -x", "turn +z", "turn +y"])

    def test_each_of_two_identical_pads_has_its_own_motor(self):
        game = self.play()
        first, second = game.plug("series"), game.plug("series")
        tap(second, "rt")
        self.assertEqual(game.stop(), 0)
        self.assertEqual([len(first.rumble()), len(second.rumble())], [0, 2])


class SteamInput(WindowTest):
    def test_a_mirrored_pad_acts_once(self):
        game = self.play()
        for model in ("xbox360", "dualsense_edge", "switch_pro"):
            before = len(game.commands())
            pad = game.plug(model)
            mirror(game, pad)
            tap(pad, "left", "y")
            flick(pad, "left", 1, 0)
            tap(pad, "rt")
            self.assertEqual(game.commands()[before:], ["move -x", "turn -x", "move +x", "drop"])

    def test_so_does_one_whose_mirror_has_the_lower_slot(self):
        spare = self.hub.plug("xbox360")
        game = self.play()
        pad = game.plug("series")
        spare.unplug()
        game.settle()
        mirror(game, pad)
        tap(pad, "left", "y")
        self.assertEqual(game.commands(), ["move -x", "turn -x"])

    def test_the_variables_choose_between_a_pad_and_its_mirror(self):
        for env in ({IGNORE: "0x045e/0x028e,0x054C/0x0ce6"}, {IGNORE + "_EXCEPT": "0x28de/0x11ff"}):
            game = self.play(env=env)
            pad, copy = game.plug("dualsense"), game.plug("steam_virtual")
            tap(pad, "left")
            tap(copy, "right")
            self.assertEqual(game.commands(), ["move +x"])
            game.stop()
            pad.unplug()
            copy.unplug()


class Versus(WindowTest):
    def open_join(self):
        game = self.start()
        keys = Keyboard(game)
        keys.choose("choose-a-game", "versus")
        keys.focus("against")
        keys.press_until("more", lambda line: line["value"] == "A friend", "a friend")
        keys.choose("start")
        keys.on("join")
        return game

    def plug(self, game, model, unit):
        pad = self.hub.plug(model, unit)
        pad.timeout, pad.settle = PATIENCE, game.settle
        pad.wait_open()
        game.settle()
        return pad

    def assert_wells(self, game, *pads):
        game.until(lambda line: line["screen"] == "game", "the game")
        before = len(game.read())
        for pad in pads:
            tap(pad, "left")
        self.assertEqual([line["player"] for line in game.lines[before:] if line["command"]],
                         [1, 2])

    def test_two_mirrored_pads_of_one_model_take_a_well_each(self):
        game = self.open_join()
        pads = [game.plug("series"), game.plug("series")]
        for pad in pads:
            mirror(game, pad)
        for pad in pads:
            self.assertEqual(game.state["screen"], "join")
            tap(pad, "a")
        self.assert_wells(game, *pads)

    def test_pads_that_return_in_the_other_order_keep_their_wells(self):
        """They differ by model, by serial number, and by port alone."""
        for pair in (("series", "dualsense_edge"), ("dualsense",) * 2, ("series",) * 2):
            game = self.open_join()
            pads = [self.plug(game, model, unit) for unit, model in enumerate(pair)]
            for pad in pads:
                tap(pad, "a")
            self.assert_wells(game, *pads)
            for pad in pads:
                pad.unplug()
            game.screen("pause")
            game.settle()
            for unit in (1, 0):
                pads[unit] = self.plug(game, pair[unit], unit)
            Keyboard(game).choose("resume")
            self.assert_wells(game, *pads)
            game.stop()
            for pad in pads:
                pad.unplug()


class PadTest(WindowTest):
    def test_a_pad_alone_opens_it_sees_its_presses_and_leaves(self):
        player = Gamepad(self.play(size="1280x800"), "steam_deck")
        game, pad = player.game, player.pad
        player.press("pause")
        player.choose("controls", "test-the-gamepads")
        pictures = {game.picture().tobytes()}
        controls = ["a", "x", "lb", "rb", "back", "start", "guide", "ls", "rs", "lt", "rt", *MOVES]
        for control in controls:
            push(pad, control, True)
            pictures.add(game.picture().tobytes())
            push(pad, control, False)
        self.assertEqual((len(pictures), game.state["screen"]), (1 + len(controls), "pad-test"))
        push(pad, "b", True)
        player.on("controls")
