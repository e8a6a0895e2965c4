"""Controls follow the screen. What is expected comes from the trace's camera alone."""
from harness import WindowTest, cross, dot, hold_back, minus, push, tap
from players import Gamepad, Keyboard

UP = [0, 1, 0]
AXES = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]]


def turned(axis, vector):
    """A right-handed quarter turn."""
    return [c + a * dot(axis, vector) for c, a in zip(cross(axis, vector), axis)]


def negative(vector):
    return [-part for part in vector]


class Steering(WindowTest):
    def check_every_control(self, player):
        """Returns the way that is right on the screen."""
        camera = player.game.state["camera"]
        right = max(AXES, key=lambda axis: dot(axis, camera["right"]))
        away = cross(UP, right)
        below = camera["eye"][1] < camera["target"][1]
        screen_up = negative(away) if below else away
        ways = {"move +x": right, "move -x": negative(right), "move -z": screen_up,
                "move +z": negative(screen_up)}
        # To tip is to roll the top that way; a spin that is anticlockwise takes right to up.
        axes = {"turn -x": cross(UP, away), "turn +x": cross(away, UP),
                "turn +z": cross(right, UP), "turn -z": cross(UP, right),
                "turn +y": cross(right, screen_up), "turn -y": cross(screen_up, right)}
        for control, way in ways.items():
            before = player.game.state["piece"]["cells"]
            after = player.press(control)["piece"]["cells"]
            self.assertEqual([minus(*pair) for pair in zip(after, before)], [way] * len(before),
                             (control, camera))
        for control, axis in axes.items():
            before = zip(*player.game.state["piece"]["matrix"])
            after = zip(*player.press(control)["piece"]["matrix"])
            self.assertEqual([list(column) for column in after],
                             [turned(axis, column) for column in before], (control, camera))
        return right

    def go_round(self, player, swing):
        game, rights = player.game, []
        for _ in range(4):
            rights.append(self.check_every_control(player))
            game.skip()
            swing()
            game.camera_rest()
        self.assertCountEqual(rights, AXES)

    def check_all_sides(self, player, swing):
        self.go_round(player, swing)
        for _ in range(2):
            player.game.skip()
            player.press("view")
            camera = player.game.camera_rest()
        x, _, z = minus(camera["eye"], camera["target"])
        self.assertLess(abs(x) + abs(z), 0.01)
        self.go_round(player, swing)

    def test_keyboard_from_every_side_and_from_above(self):
        player = Keyboard(self.play("--well", "8x8x6"))
        self.check_all_sides(player, lambda: player.press("x"))

    def test_keyboard_from_below(self):
        player = Keyboard(self.play("--well", "8x8x6"))
        game = player.game
        game.point(320, 470)
        game.xdo("mousedown", 1)
        game.point(320, 270)
        game.xdo("sleep", 0.4, "mouseup", 1)
        game.until(lambda line: line["camera"]["eye"][1] < 0, "the camera to go under the floor")
        self.go_round(player, lambda: player.press("x"))

    def test_pad_from_every_side_and_from_above(self):
        player = Gamepad(self.play("--well", "8x8x6"))

        def swing():
            hold_back(player.pad)
            tap(player.pad, "lb")
            push(player.pad, "back", False)
        self.check_all_sides(player, swing)

    def test_a_stick_steps_once_and_its_drift_not_at_all(self):
        game = self.play()
        pad = game.plug()
        for x, y in ((0.03, -0.03), (0.75, -0.65), (0.68, -0.72), (0, 0), (0, -1), (0, 0)):
            pad.stick("left", x, y)
            game.settle()
        self.assertEqual(game.commands(), ["move +x", "move -z"])

    def test_keys_that_arrive_in_one_frame_all_count_in_order(self):
        """No key comes twice, since GLFW takes two presses in one millisecond for one."""
        game = self.play("--fps", 20)
        ghost = game.state["ghost"]
        game.xdo("key", "--delay", 0, "space", "Left", "w", "q", "a")
        self.assertCountEqual(game.settle()["stack"], ghost)
        self.assertEqual(game.commands(), ["drop", "move -x", "turn -x", "turn +y", "turn +z"])

    def test_the_keys_and_the_drag_invert_separately(self):
        def drag():
            game.point(320, 240)
            game.xdo("mousedown", 1)
            game.point(260, 240)
            game.xdo("mouseup", 1)

        def way_of(orbit):
            before = game.state["camera"]["right"]
            game.skip()
            orbit()
            game.settle()
            return 1 if dot(cross(before, game.camera_rest()["right"]), UP) > 0 else -1
        for lines, ways in (("drag_invert_x = on", [1, -1]), ("invert_x = on", [-1, -1]),
                            ("invert_x = on\ndrag_invert_x = off", [-1, 1])):
            self.configure(f"[camera]\nspeed = 20\n{lines}\n")
            game = self.play()
            self.assertEqual([way_of(lambda: game.keys("l")), way_of(drag)], ways, lines)
            game.stop()
