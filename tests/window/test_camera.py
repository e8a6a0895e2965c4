"""Orbit, zoom and pan, by mouse, keys and sticks."""
import math

from harness import WindowTest, dot, hold_back, minus
from players import Keyboard


def distance(camera):
    return math.dist(camera["eye"], camera["target"])


class Camera(WindowTest):
    def setUp(self):
        super().setUp()
        self.configure("[camera]\nspeed = 20\n")  # so that no stall carries it half way round
        self.game = self.play()
        self.game.skip()
        self.game.keys("equal")  # for a line from after the first frame
        self.game.camera_rest()

    def change(self, gesture):
        """How far the gesture takes the eye right, up and out, and the target right."""
        before = self.game.state["camera"]
        self.game.skip()
        gesture()
        self.game.settle()
        after = self.game.camera_rest()
        rises = [(each["eye"][1] - each["target"][1]) / distance(each) for each in (before, after)]
        turn = dot(minus(after["eye"], after["target"]), before["right"]) / distance(after)
        self.assertEqual(self.game.commands(), [])
        return {"orbit": turn, "rise": rises[1] - rises[0],
                "out": distance(after) - distance(before),
                "pan": dot(minus(after["target"], before["target"]), before["right"])}

    def check(self, gesture, what, sign):
        change = self.change(gesture)
        self.assertGreater(change[what] * sign, 0.002, (what, change))
        # Zooming takes the target to the landing.
        for other in {"orbit", "rise", "pan"} - {what, what == "out" and "pan"}:
            self.assertAlmostEqual(change[other], 0, delta=0.002, msg=(other, change))

    def drag(self, button, dx, dy):
        self.game.point(320, 240)
        self.game.xdo("mousedown", button)
        self.game.point(320 + dx, 240 + dy)
        self.game.xdo("mouseup", button)

    def test_mouse(self):
        self.check(lambda: self.drag(1, -60, 0), "orbit", 1)
        self.check(lambda: self.drag(1, 0, 60), "rise", 1)
        self.check(lambda: self.game.xdo("click", 4), "out", -1)
        self.check(lambda: self.game.xdo("click", 5), "out", 1)
        self.check(lambda: self.drag(3, 30, 0), "pan", -1)

    def test_keys(self):
        for key, what, sign in (("l", "orbit", 1), ("j", "orbit", -1), ("i", "rise", 1),
                                ("k", "rise", -1), ("equal", "out", -1), ("minus", "out", 1),
                                ("KP_Right", "pan", 1), ("x", "orbit", 1), ("z", "orbit", -1)):
            self.check(lambda: self.game.keys(key), what, sign)

    def test_sticks(self):
        pad = self.game.plug()

        def flick(side, x, y):
            pad.stick(side, x, y)
            self.game.settle()
            pad.stick(side, 0, 0)
        self.check(lambda: flick("right", 1, 0), "orbit", 1)
        self.check(lambda: flick("right", 0, -1), "rise", 1)
        hold_back(pad)
        self.check(lambda: flick("right", 0, -1), "out", -1)
        self.check(lambda: flick("left", -1, 0), "pan", -1)

    def test_it_stays_free_in_the_pause(self):
        self.game.keys("p")
        self.game.settle()
        self.check(lambda: self.game.keys("x"), "orbit", 1)
        self.assertEqual(self.game.state["screen"], "pause")

    def test_the_view_is_remembered_and_one_press_recentres_it(self):
        usual = self.game.state["camera"]
        self.change(lambda: self.game.keys("minus"))
        self.change(lambda: self.drag(1, 100, 60))
        left = self.game.state["camera"]
        self.game.stop()
        self.game = self.play()
        self.game.skip()
        self.game.point(2, 2)
        self.game.xdo("click", 5, "click", 4)  # out and in by a notch, to get a line of the trace
        for seen, due in zip(self.game.camera_rest()["eye"], left["eye"]):
            self.assertAlmostEqual(seen, due, delta=0.6)
        self.assertGreater(math.dist(left["eye"], usual["eye"]), 3)
        self.change(lambda: self.game.keys("v"))
        self.assertEqual(self.game.state["camera"]["right"], usual["right"])

    def test_the_photo_view_flies_freely_and_comes_back(self):
        player = Keyboard(self.game)
        before = player.press("pause")["camera"]
        player.choose("photo-view")
        self.game.until(lambda line: line["camera"]["target"] != before["target"], "the flight")
        self.assertEqual(self.game.state["screen"], "photo")
        start = self.game.state["camera"]
        self.game.xdo("keydown", "space")
        for _ in range(4):
            self.game.settle()
        self.game.xdo("keyup", "space")
        self.game.until(lambda line: line["camera"]["eye"][1] > start["eye"][1] + 0.01, "a rise")
        self.assertEqual(player.press("pause")["screen"], "pause")
        self.game.until(lambda line: line["camera"]["target"] == before["target"],
                        "the camera to land")
        self.assertEqual(self.game.state["pieces"], 0)
