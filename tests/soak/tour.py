"""Ways by keyboard from the title to every screen, for the soaks of the window and the browser.
Chance alone would seldom get far."""
import random
import time
from collections import Counter
from typing import Any, Callable, Union

import harness  # type: ignore[import]

MOST_ITEMS = 16
SHORT_PATIENCE = 3  # seconds
LAST_MEDAL = "progress/stage-24.gold"  # an empty file in the data folder, which opens the ending


class Walker:
    """Each step ends once the game has handled it, so the trace always tells where the walker is.
    No step moves the focus and then accepts unseen, and none leaves the focus on Quit."""

    def __init__(self, game: Any, seed: int) -> None:
        self.game = game
        self.chance = random.Random(seed)
        self.chosen: Counter[tuple[str, str]] = Counter()
        self.strict = True  # until random play may have changed what the menus hold

    @property
    def screen(self) -> str:
        return str(self.game.state["screen"])

    def press(self, *keys: str) -> None:
        self.game.keys(*keys)
        self.game.settle()

    def in_menu(self) -> bool:
        return self.game.state["item_id"] is not None

    def on_quit(self) -> bool:
        return self.screen == "title" and self.game.state["item_id"] == "quit"

    def keep_off_quit(self) -> None:
        if self.on_quit():
            self.press("Up")

    def read_menu(self) -> list[str]:
        """Goes down the menu, and returns the ids that had the focus, in order."""
        first = len(self.game.read())
        self.game.keys(*["Down"] * MOST_ITEMS)
        screen = self.game.settle()["screen"]
        return [line["item_id"] for line in self.game.lines[first:]
                if line["screen"] == screen and line["item_id"] is not None]

    def choose(self, wanted: str = "") -> None:
        """That item if it is there, or else one of those least chosen so far."""
        if wanted != self.game.state["item_id"] or not wanted:
            item_ids = self.read_menu() or [self.game.state["item_id"]]
            if not wanted or wanted not in item_ids:
                assert not (wanted and self.strict), f"{self.screen} has no {wanted}: {item_ids}"
                wanted = min(item_ids, key=lambda item_id: (
                    item_id == "quit", self.chosen[self.screen, item_id], self.chance.random()))
            self.go_back_to(wanted, item_ids[::-1].index(wanted))
        self.chosen[self.screen, wanted] += 1
        if not self.on_quit():
            self.press("Return")
        self.keep_off_quit()

    def go_back_to(self, item_id: str, guess: int) -> None:
        """The guess may be out, as the trace has lines for other things, and none for a move
        between two rows that read the same."""
        if guess:
            self.press(*["Up"] * guess)
        for key in ["Down"] * 2 + ["Up"] * (2 + MOST_ITEMS) + ["Down"] * MOST_ITEMS:
            if self.game.state["item_id"] != item_id:
                self.press(key)

    def follow(self, route: "Route") -> None:
        for step in route:
            if callable(step):
                step(self)
            elif self.in_menu() or self.strict:
                self.choose(step)


# A step is an item's id, or ANY, or one of the functions below.
Step = Union[str, Callable[[Walker], None]]
Route = tuple[Step, ...]
ANY = ""


def keys(*names: str) -> Step:
    def press(walker: Walker) -> None:
        for name in names:
            walker.press(name)
            walker.keep_off_quit()
    return press


def typed(text: str) -> Step:
    """And then Enter. A browser's keys bring no text."""
    def enter(walker: Walker) -> None:
        if hasattr(walker.game, "type"):
            walker.game.type(text)
        else:
            walker.follow((keys(*text),))
        walker.follow((keys("Return"),))
    return enter


def menu_of(screen: str) -> Step:
    """Waits for items that a job brings. Their coming has no line of the trace, but a move does."""
    def wait(walker: Walker) -> None:
        deadline = time.monotonic() + (harness.PATIENCE if walker.strict else SHORT_PATIENCE)
        while time.monotonic() < deadline and not (walker.screen == screen and walker.in_menu()):
            walker.press(*["Down", "Up"] if walker.screen == screen else [])
        assert not walker.strict or walker.in_menu(), f"no menu of {screen}: {walker.game.state}"
    return wait


def arrival_at(screen: str) -> Step:
    """For a screen that a server brings."""
    def wait(walker: Walker) -> None:
        deadline = time.monotonic() + (harness.PATIENCE if walker.strict else SHORT_PATIENCE)
        while time.monotonic() < deadline and walker.screen != screen:
            time.sleep(0.05)
    return wait


def offer_of(item_id: str) -> Step:
    """For an item that a server's answer brings."""
    def wait(walker: Walker) -> None:
        deadline = time.monotonic() + harness.PATIENCE
        while walker.strict and time.monotonic() < deadline and item_id not in walker.read_menu():
            time.sleep(0.05)
    return wait


CHOOSE, PAUSE, MORE, CLEAR = "choose-a-game", keys("Escape"), keys("F2"), keys("Delete")
END = (PAUSE, "end-game", "yes", menu_of("over"))
SCORES = ("scores", menu_of("scores"))
BAD_GAME = (CHOOSE, "practice", "more-options", "seed", "start", keys(*["space"] * 5), *END)
REVIEW = (MORE, "review", menu_of("review"), keys("Return", "Right"))

ROOM = ("play-online", "play-a-friend", arrival_at("lobby"))
RANKINGS = ("play-online", "rankings")
LEAVE_ROOM = (keys("Escape"), "yes")

# With stored games, LAST_MEDAL and a server, these pass through every screen that a menu leads to.
TOUR: list[Route] = [
    ("continue", CLEAR), ("journey", CLEAR), ("puzzle", "clear"), ("credits",),
    (*SCORES, "history"), (*SCORES, "lifetime-figures"),
    (*SCORES, keys("Up", "Return"), MORE, "photo-view"),
    (*BAD_GAME, "watch-the-replay", *REVIEW * 4),
    ("settings", "handling", "try-it"), ("profiles", "new-profile"),
    ("controls", "test-the-gamepads"), ("controls", "move_left"),
    (CHOOSE, "daily"), (CHOOSE, "sprint", "start"),
    (CHOOSE, "versus", "start", *END, "figures"),
    (CHOOSE, "versus", "against", keys("Left", "Left", "Left"), "start"),
    (CHOOSE, "together", "campaign", "stage-1", arrival_at("game"), PAUSE, "seats"),
    ("play-online", "server"),
    ("play-online", "join-a-room", typed("zzzzzz"), arrival_at("not-connected")),
    ("profiles", "export-and-import", "export"),
    (*RANKINGS, offer_of("join"), "join", "join", typed("a"), arrival_at("rankings"),
     offer_of("you"),
     "you", "another-device", arrival_at("sign-in-code")),
    (CHOOSE, "daily", "play", arrival_at("game"), PAUSE),
    (*BAD_GAME, "challenge-a-friend", arrival_at("short-link")),
    (*ROOM, "rules", PAUSE, "players", "you", PAUSE, PAUSE, "say", "emote-1", *LEAVE_ROOM),
    (*ROOM, "add-a-bot", "start", arrival_at("game"), PAUSE, "leave", "yes"),
]
