"""Pads that come and go, things that only look like pads, and other keyboard layouts."""
from harness import WindowTest, push, tap, wait_until
from players import Gamepad, Keyboard


class Pads(WindowTest):
    def test_unplugging_pauses_and_the_pad_works_again(self):
        game = self.play()
        pad = game.plug()
        push(pad, "left", True)
        pad.unplug()
        game.screen("pause")
        player = Gamepad(game)
        player.choose("resume")
        player.on("game")
        player.press("move +z")
        self.assertEqual(game.commands(), ["move -x", "move +z"])

    def test_two_pads_steer_and_the_idle_one_may_leave(self):
        game = self.play()
        first, second = game.plug(), game.plug("dualsense")
        tap(first, "y")
        tap(second, "x")
        first.unplug()
        game.settle()
        tap(second, "lb")
        self.assertEqual(game.commands(), ["turn -x", "turn +z", "turn +y"])

    def test_a_touchpad_as_joystick_0_moves_nothing(self):
        touchpad = self.hub.plug("touchpad")
        game = self.play()
        touchpad.wait_open()
        right = game.state["camera"]["right"]
        touchpad.press("finger", "touch", "click")
        for x in (0, 1, -1):
            touchpad.stick("left", x, 0.2)
            game.settle()
        touchpad.release("finger", "touch", "click")
        state = Gamepad(game, "ds4").press("move +x")
        self.assertEqual((game.commands(), state["camera"]["right"]), (["move +x"], right))
        self.assertEqual({line["screen"] for line in game.lines}, {"game"})

    def test_the_button_that_closed_a_menu_does_not_reach_the_piece(self):
        player = Gamepad(self.start())
        game = player.game
        player.focus("play")
        push(player.pad, "a", True)
        player.on("game")
        push(player.pad, "a", False)
        player.press("pause")
        game.xdo("keydown", "space")
        player.on("game")
        game.xdo("keyup", "space")
        player.press("turn +y")
        self.assertEqual(game.commands(), ["turn +y"])

    def test_an_unmapped_pad_is_taught_played_with_and_remembered(self):
        game = self.play()
        pad = game.plug("unmapped")
        tap(pad, "b5")
        self.assertEqual(game.state["screen"], "pad-setup")
        tap(pad, "b2", "b1", "b3", "b0", "up", "right", "down", "left",
            "b4", "b5", "b6", "b7", "b8", "b9")
        for side, click in (("left", "b10"), ("right", "b11")):
            for way in ((1, 0), (0, 0), (0, 1), (0, 0)):
                pad.stick(side, *way)
                game.settle()
            tap(pad, click)
        player = Keyboard(game)
        player.on("pause")
        tap(pad, "b9")
        player.on("game")
        tap(pad, "left", "b0", "b2", "b4", "b7")
        self.assertEqual(game.commands(), ["move -x", "turn -x", "turn +x", "turn +y", "drop"])
        self.assertEqual(game.stop(), 0)

        pad.unplug()
        game = self.play()
        tap(game.plug("unmapped"), "b3", "up")
        self.assertEqual(game.commands(), ["turn +z", "move -z"])

    def test_a_mapping_may_come_from_the_environment(self):
        line = "03000000091200000100000000010000,Pad,a:b7,dpleft:h0.8,platform:Linux,"
        game = self.play(env={"SDL_GAMECONTROLLERCONFIG": line})
        tap(game.plug("unmapped"), "b7", "left")
        self.assertEqual(game.commands(), ["turn +x", "move -x"])  # and no unmapped trigger


class Azerty(WindowTest):
    def test_bindings_go_by_position_and_labels_by_layout(self):
        game = self.play()
        player = Keyboard(game)
        player.press("pause")
        player.choose("controls")
        player.focus("tip_left")
        qwerty = game.picture()
        player.press("F5")
        self.assertEqual(game.picture(), qwerty)
        self.display.run("setxkbmap", "fr")
        wait_until(lambda: player.press("F5") and game.picture() != qwerty, "other labels")
        self.assertEqual(game.stop(), 0)

        game = self.play()
        Keyboard(game).press("z", "q", "a")  # where a US keyboard has W, A and Q
        self.assertEqual(game.commands(), ["turn -x", "turn +z", "turn +y"])
