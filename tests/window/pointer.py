"""A player who has only a mouse, and finds cells on the screen by the trace's camera."""
import math
import time

from harness import PATIENCE, cross, dot, minus
from players import Mouse

RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN = 3, 4, 5
TUCK_SECONDS = 0.4
DOUBLE_CLICK_SECONDS = 0.3
OFF_THE_WELL = (2, 2)
MOST_LIES = 6


def lie(cells):
    low = [min(axis) for axis in zip(*cells)]
    return frozenset(tuple(minus(cell, low)) for cell in cells)


def turned(cells, axis):
    return lie([[dot(axis, cell) * a + c for a, c in zip(axis, cross(axis, cell))]
                for cell in cells])


def ways_to_turn(cells, axes):
    """For each way that the cells can lie, the fewest of those buttons that lead there."""
    ways = [(lie(cells), [])]
    for now, clicks in ways:
        for button, axis in axes.items():
            after = turned(now, axis)
            if after not in dict(ways):
                ways.append((after, [*clicks, button]))
    return dict(ways)


class Pointer(Mouse):
    def __init__(self, game):
        super().__init__(game)
        self.last_click = 0

    def project(self, point):
        camera = self.game.state["camera"]
        back = minus(camera["eye"], camera["target"])
        back = [part / math.hypot(*back) for part in back]
        offset = minus(point, camera["eye"])
        x, y, focal = camera["lens"]
        scale = focal / -dot(offset, back)
        return (x + dot(offset, camera["right"]) * scale,
                y - dot(offset, cross(back, camera["right"])) * scale)

    def click(self):
        """Never so soon after the last as to be a double click."""
        time.sleep(max(self.last_click + DOUBLE_CLICK_SECONDS - time.monotonic(), 0))
        self.touch(1)
        self.last_click = time.monotonic()

    def point_at_well(self):
        width, depth, _ = self.game.state["well"]
        top = max((cell[1] for cell in self.game.state["stack"]), default=0)
        self.point(*self.project([width / 2, top + 0.5, depth / 2]))

    def take_piece(self):
        self.game.until(lambda line: line["screen"] == "game", "the game")
        x, y = (side // 2 for side in self.game.geometry()[2:])
        self.point(*OFF_THE_WELL)
        self.touch(1)  # a mouse that is in use takes the piece as it comes to the well
        self.point(x, y)
        self.look_again()

    def look_again(self):
        """A turn of the wheel and back brings a line with the present buttons and camera."""
        self.game.settle()
        self.last_click = time.monotonic()
        self.touch(WHEEL_UP)
        self.touch(WHEEL_DOWN)

    def button(self, action):
        self.point(*self.game.state["buttons"][action])
        self.touch(1)

    def orbit(self, pixels):
        self.point(*OFF_THE_WELL)
        self.game.xdo("mousedown", 1, "mousemove_relative", pixels, 0)
        self.game.settle()
        time.sleep(0.3)  # so that it does not coast
        self.game.skip()
        self.game.xdo("mouseup", 1)
        self.game.camera_rest()

    def turn_to(self, cells):
        """The right button goes through the lies, until the wheel can do the rest."""
        flat = self.game.state["well"][1] == 1
        axis = [0, 0, 1] if flat else [0, 1, 0]
        axes = {WHEEL_UP: axis, WHEEL_DOWN: [-part for part in axis]}
        for _ in range(MOST_LIES):
            clicks = ways_to_turn(self.game.state["piece"]["cells"], axes).get(lie(cells))
            if clicks != []:
                self.point_at_well()
            for button in [RIGHT_BUTTON] if clicks is None else clicks:
                self.touch(button)
            if clicks is not None:
                return

    def spots(self, cells):
        """Places in each column of the cells, and whether they are under a cube. The floor of a pit
        may be hidden, and then its far side shows higher up."""
        stack = {tuple(cell) for cell in self.game.state["stack"]}
        edges = [(x, 0, z) for x in (0.93, 0.5, 0.07) for z in (0.93, 0.5, 0.07)]
        for offset in ((0.5, 0.1, 0.5), (0.5, 0.8, 0.1), (0.5, 0.1, 0.9), (0.5, 1.8, 0.1), *edges):
            for x, z in sorted({(x, z) for x, _, z in cells}):
                y = min(cell[1] for cell in cells if cell[::2] == [x, z])
                covered = any(c[0] == x and c[2] == z and c[1] > y for c in stack)
                while y > 0 and (x, y - 1, z) not in stack:
                    y -= 1
                yield [a + b for a, b in zip((x, y, z), offset)], covered

    def aim(self, cells):
        """Orbits if no place that it can see will do."""
        deadline = time.monotonic() + 2 * PATIENCE
        while time.monotonic() < deadline:
            for spot, covered in self.spots(cells):
                self.turn_to(cells)
                self.point(*self.project(spot))
                if covered:
                    time.sleep(TUCK_SECONDS)
                if sorted(self.game.settle()["ghost"]) == sorted(cells):
                    return
            self.orbit(120)
        raise AssertionError(f"could not aim at {cells}: {self.game.state}")

    def drop_here(self):
        pieces = self.game.state["pieces"]
        self.click()
        return self.game.until(lambda line: line["pieces"] > pieces and line["phase"] != "clearing",
                               "the piece to lock")

    def place(self, cells):
        self.aim(cells)
        return self.drop_here()

    def walk(self, cell):
        for _ in range(8):
            self.point(*self.project([cell[0] + 0.5, cell[1], cell[2] + 0.5]))
            self.click()
            self.game.until(lambda line: not line["climber"]["stepping"], "the step to end")
            if self.game.state["climber"]["cell"] == cell:
                return
            self.orbit(120)
        raise AssertionError(f"could not walk to {cell}: {self.game.state}")
