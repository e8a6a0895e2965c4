"""A scripted team that plays Together on virtual pads, from what the trace shows."""
import itertools
import time
from collections import Counter

from harness import BUTTONS, CHATTER_SECONDS, push, tap

TURNS = {"turn +x": lambda x, y, z: (x, -z, y), "turn -x": lambda x, y, z: (x, z, -y),
         "turn +y": lambda x, y, z: (z, y, -x), "turn -y": lambda x, y, z: (-z, y, x),
         "turn +z": lambda x, y, z: (-y, x, z), "turn -z": lambda x, y, z: (y, -x, z)}
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
MOST_PRESSES = 30


def corner(cells):
    return tuple(map(min, zip(*cells)))


def lie(cells):
    low = corner(cells)
    return frozenset(tuple(a - b for a, b in zip(cell, low)) for cell in cells)


def lies(cells):
    """Each way that the piece can lie, with the fewest turns that lead there."""
    found = {lie(cells): []}
    for _ in range(3):
        for (shape, turns), (name, turn) in itertools.product(list(found.items()), TURNS.items()):
            found.setdefault(lie([turn(*cell) for cell in shape]), [*turns, name])
    return found


def landings(state, cells):
    """Every straight drop, after its cost: low, snug and with no gap under it is best."""
    width, depth, _ = state["well"]
    top = dict.fromkeys(itertools.product(range(width), range(depth)), 0)
    for x, y, z in state["stack"]:
        top[x, z] = max(top[x, z], y + 1)
    for shape, (left, far) in itertools.product(lies(cells), top):
        if any((x + left, z + far) not in top for x, _, z in shape):
            continue
        rise = max(top[x + left, z + far] - y for x, y, z in shape)
        placed = {(x + left, y + rise, z + far) for x, y, z in shape}
        gaps = sum(y - top[x, z] for x, y, z in placed if (x, y - 1, z) not in placed)
        contacts = sum(top.get((x + dx, z + dz), y + 1) > y
                       for x, y, z in placed for dx, dz in SIDES)
        yield 14 * gaps + 3 * sum(y for _, y, _ in placed) - 2 * contacts, sorted(placed)


def clears(state, cells):
    filled = Counter(y for _, y, _ in [*state["stack"], *cells])
    return state["well"][0] * state["well"][1] in filled.values()


def columns(cells):
    return {(x, z) for x, _, z in cells}


class Team:
    """The pads have the first seats, in order, and the camera is on its first side."""

    def __init__(self, game, pads):
        self.game, self.pads = game, pads
        self.finisher = None  # of the last layer

    def seat(self, index):
        return self.game.state["seats"][index]

    def height(self, index):
        return corner(self.seat(index)["piece"]["cells"])[1]

    def steer(self, index, target):
        """Where another piece is in the way, it goes lower and tries again."""
        locked = self.seat(index)["pieces"]
        for _ in range(MOST_PRESSES):
            seat = self.seat(index)
            if seat["pieces"] > locked or not seat["piece"]:
                return
            cells = seat["piece"]["cells"]
            x, _, z = (a - b for a, b in zip(corner(target), corner(cells)))
            moves = [f"move {'+-'[gap < 0]}{axis}" for gap, axis in ((x, "x"), (z, "z")) if gap]
            wanted = lies(cells)[lie(target)][:1] or moves
            if not wanted:
                return
            for command in [*wanted, "down"]:
                tap(self.pads[index], BUTTONS[command])
                if self.game.state["ok"]:
                    break

    def aim(self, index, cost_of):
        options = landings(self.game.state, self.seat(index)["piece"]["cells"])
        target = min(options, key=lambda option: option[0] + cost_of(option[1]))[1]
        self.steer(index, target)
        return target

    def play_piece(self):
        """The lowest piece goes first, since it can pass under the others."""
        playing = [index for index in range(len(self.pads)) if self.seat(index)["piece"]]
        if not playing:
            self.game.settle()
            return
        index = min(playing, key=lambda index: (self.height(index), self.seat(index)["pieces"]))
        before = self.game.state
        yields = before.get("goal", {}).get("kind") == "relays" and index == self.finisher
        self.aim(index, lambda cells: 100 * (yields and clears(before, cells)))
        tap(self.pads[index], "rt")
        if self.game.state["layers"] > before["layers"]:
            self.finisher = index

    def drop_together(self):
        """Each keeps near where it is, and out of the others' columns."""
        for index in range(len(self.pads)):
            others = [seat["ghost"] for other, seat in enumerate(self.game.state["seats"])
                      if seat and seat["ghost"] and other != index]
            taken = columns(itertools.chain(*others))
            if not self.seat(index)["piece"]:
                self.game.until(lambda line, index=index: line["phase"] == "over" or
                                line["seats"][index]["piece"], "the next piece")
            if self.seat(index)["piece"]:
                x, _, z = corner(self.seat(index)["ghost"])
                self.aim(index, lambda cells, taken=taken, x=x, z=z:
                         100 * len(columns(cells) & taken) +
                         abs(corner(cells)[0] - x) + abs(corner(cells)[2] - z))
        time.sleep(CHATTER_SECONDS)
        for pad in self.pads[:-1]:
            pad.trigger("right", 1)
        tap(self.pads[-1], "rt")
        for pad in self.pads[:-1]:
            push(pad, "rt", False)

    def play(self, until):
        while self.game.state["phase"] != "over" and not until(self.game.state):
            in_step = self.game.state.get("goal", {}).get("kind") == "team-drops"
            (self.drop_together if in_step else self.play_piece)()
        return self.game.state
