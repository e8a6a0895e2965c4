"""A player who does anything at all to the game's window, except choose Quit."""
import string
import time
from collections import Counter
from typing import Any, Callable, Optional

from tour import Walker
from virtual_pad import models, vpad  # type: ignore[import]

SCREEN = (800, 600)
MOST_PADS = 3
MOST_PRESSES_TO_LEAVE = 40
PLAYED = ("game", "count-in", "photo", "handling-trial")  # screens that Start leaves
HANDS_STOP_SECONDS = 0.8  # a result ignores presses that come faster
RESULT_SECONDS = 1.0
MIRRORED_SHARE = 0.3  # of the pads, which Steam Input repeats
LEAVING_PAD = "xbox360"  # never used at random, which might set its buttons up anew
RANDOM_PADS = [*(model for model in models.MODELS if model != LEAVING_PAD), "unmapped", "unmapped"]

ACCEPT_KEYS = ["Return", "space", "KP_Enter"]
LIKELY_KEYS = "Left Right Up Down w a s d q e r c h f g y BackSpace Delete Tab Next Prior".split()
RARE_KEYS = [*string.ascii_lowercase, *string.digits, *"""Escape Home End minus equal comma period
             Shift_L Control_L KP_Left KP_Up F1 F11 F12 alt+Return""".split()]


class Monkey(Walker):
    def __init__(self, game: Any, hub: Any, rival_window: str, seed: int) -> None:
        super().__init__(game, seed)
        self.hub, self.rival_window = hub, rival_window
        self.pads: dict[Any, Any] = {}  # each with its model
        self.releases: list[Callable[[], Any]] = []
        self.acts: Counter[str] = Counter()
        self.pad_settings = {"confirm": "Auto", "glyphs": "Auto"}

    def let_go(self) -> None:
        while self.releases:
            self.releases.pop()()
        self.game.settle()

    def keep_off_quit(self) -> None:
        if self.game.settle()["screen"] == "title" and self.releases:
            self.let_go()
        super().keep_off_quit()

    def any_key(self) -> str:
        keys: list[str] = LIKELY_KEYS if self.chance.random() < 0.9 else RARE_KEYS
        return self.chance.choice(keys)

    def type_keys(self) -> None:
        first = self.chance.choice(ACCEPT_KEYS) if self.chance.random() < 0.6 else self.any_key()
        self.game.keys(first, *(self.any_key() for _ in range(self.chance.randrange(12))))

    def hammer(self) -> None:
        """Enough hard drops to end most games, and then the wait for the result."""
        self.game.keys(*["space"] * 25)
        if self.game.settle()["phase"] == "over":
            time.sleep(RESULT_SECONDS)

    def hold_key(self) -> None:
        key = self.chance.choice(LIKELY_KEYS + list("ijkl"))
        self.game.xdo("keydown", key)
        self.releases.append(lambda: self.game.xdo("keyup", key))

    def point(self) -> None:
        """The menus are on the left."""
        width, height = self.game.geometry()[2:]
        self.game.point(self.chance.random() ** 2 * width, self.chance.random() * height)

    def use_mouse(self) -> None:
        self.point()
        self.keep_off_quit()
        if self.screen == "title" and self.game.state["item_id"] in ("quit", "credits"):
            return  # the pointer may be on Quit, though the focus has been moved off it
        button = self.chance.choice([1, 1, 1, 1, 2, 3, 4, 5])
        self.game.xdo("mousedown", button)
        if self.chance.random() < 0.3:
            self.point()
        self.game.xdo("mouseup", button)

    def plug(self, model: Optional[str] = None) -> Any:
        """A model that is not asked for may come with a mirror."""
        mirrored = not model and self.chance.random() < MIRRORED_SHARE
        model = model or self.chance.choice(RANDOM_PADS)
        pad = self.game.plug(model)
        self.pads[pad] = models.MODELS[model]
        if mirrored and model != "touchpad":
            copy = pad.mirror()
            copy.timeout = pad.timeout
            copy.wait_open()
            self.game.settle()
            self.acts["mirror"] += 1
        return pad

    def unplug(self, pad: Any) -> None:
        del self.pads[pad]
        pad.unplug()

    def touch_an_unknown_pad(self) -> None:
        pad = self.plug("unmapped")
        pad.press("b0")
        self.game.settle()
        pad.release("b0")
        self.game.settle()

    def change_pads(self) -> None:
        if self.chance.randrange(MOST_PADS) < len(self.pads):
            self.unplug(self.chance.choice(list(self.pads)))
        else:
            self.plug()

    def use_pad(self) -> None:
        pad = self.chance.choice(list(self.pads)) if self.pads else self.plug()
        model = self.pads[pad]
        button = self.chance.choice([*model.buttons, *(vpad.DPAD if "hat_x" in model.axes else ())])
        side = self.chance.choice(["left", "right"])
        x, y = self.chance.uniform(-1, 1), self.chance.uniform(-1, 1)
        ways: list[Callable[[int], Any]] = [
            lambda down: (pad.press if down else pad.release)(button)] * 3
        if "rx" in model.axes:
            ways.append(lambda down: pad.stick(side, x * down, y * down))
        if "lt" in model.axes or "l2" in model.buttons:
            ways.append(lambda down: pad.trigger(side, down))
        push = self.chance.choice(ways)
        push(1)
        self.releases.append(lambda: pad in self.pads and push(0))
        if self.chance.random() < 0.8:
            self.game.settle()
            self.releases.pop()()

    def resize(self) -> None:
        size = [self.chance.choice([1, 40, most]) if self.chance.random() < 0.15
                else self.chance.randrange(100, most) for most in SCREEN]
        self.game.xdo("windowsize", self.game.window, *size, "windowmove", self.game.window, 0, 0)

    def go_away(self) -> None:
        """To another window, or by minimising this one, with whatever is held."""
        if self.chance.random() < 0.5:
            self.game.xdo("windowactivate", "--sync", self.rival_window)
        else:
            self.game.xdo("windowminimize", "--sync", self.game.window)
        self.keep_off_quit()
        self.use_pad()
        self.let_go()
        self.game.xdo("windowactivate", "--sync", self.game.window)

    def act(self) -> None:
        in_menu = self.in_menu()
        odds: dict[Callable[[], None], int] = {
            self.type_keys: 12 if in_menu else 40, self.choose: 25 if in_menu else 0,
            self.hammer: 1 if in_menu else 5, self.hold_key: 3, self.let_go: 4, self.use_mouse: 12,
            self.use_pad: 20, self.change_pads: 4, self.resize: 3, self.go_away: 3}
        act = self.chance.choices(list(odds), list(odds.values()))[0]
        self.acts[act.__name__] += 1
        act()
        self.keep_off_quit()

    def accept_and_back(self) -> tuple[str, str]:
        """The leaving pad's buttons, by the settings as the trace last showed them."""
        self.pad_settings.update((line["item_id"], line["value"]) for line in self.game.read()
                                 if line["item_id"] in self.pad_settings)
        confirm, symbols = self.pad_settings.values()
        swapped = confirm == "Right" or (confirm == "Auto" and symbols == "Nintendo")
        return ("b", "a") if swapped else ("a", "b")

    def leave(self) -> None:
        """Goes back to the title as a person would, by the keyboard alone or by one pad alone."""
        self.let_go()
        pad = self.plug(LEAVING_PAD) if self.chance.random() < 0.4 else None
        accept, back = self.accept_and_back()
        path = []
        while self.screen != "title":
            path.append(before := (self.screen, self.game.state["item_id"]))
            assert len(path) <= MOST_PRESSES_TO_LEAVE, \
                f"no way to the title by {'pad' if pad else 'keyboard'}: {path}"
            leaves_room = before[0] == "confirm" and self.game.state["room"]
            key, button = (("Return", accept) if before[0] == "pause" and
                           before[1] in ("save-and-leave", "leave") else
                           ("Return", accept) if leaves_room and before[1] == "yes" else
                           ("Up", "up") if self.screen == "pause" or leaves_room else
                           ("Escape", "start") if self.screen in PLAYED else
                           ("Escape", back))
            if pad:
                pad.press(button)
                self.game.settle()
                if before[0] == "pad-test":  # it is left by holding the button
                    self.game.until(lambda line: line["screen"] != "pad-test", "the hold to count")
                pad.release(button)
                self.game.settle()
            else:
                self.press(key)
            if before == (self.screen, self.game.state["item_id"]):
                time.sleep(HANDS_STOP_SECONDS)
        if pad:
            self.unplug(pad)
        self.keep_off_quit()
