"""Players with one device each. They find menu items by id, and every press is handled by the
time that it returns."""
import time

from harness import BUTTONS, CHATTER_SECONDS, KEYS, tap, wait_until

MOST_PRESSES = 150


class Player:
    def __init__(self, game):
        self.game = game

    def press(self, *names):
        """Commands as from the camera's first side, or the names in `controls`."""
        for name in names:
            self.touch(self.controls.get(name, name))
        return self.game.state

    def press_until(self, name, condition, what):
        for _ in range(MOST_PRESSES):
            if condition(self.game.state):
                return self.game.state
            self.press(name)
        raise AssertionError(f"never came to {what}: {self.game.state}")

    def focus(self, item):
        return self.press_until("next item", lambda line: line["item_id"] == item, item)

    def choose(self, *items):
        for item in items:
            self.focus(item)
            self.press("accept")
        return self.game.state

    def lower(self, item, least):
        """Takes a number down to its end."""
        self.focus(item)
        self.press_until("less", lambda line: line["value"] == least, f"{item} {least}")

    def on(self, screen):
        return self.game.until(lambda line: line["screen"] == screen, f"the {screen} screen")

    def drop(self, count=1, button="drop"):
        """Returns the state once the next piece has come, or the end."""
        for _ in range(count):
            time.sleep(CHATTER_SECONDS)
            pieces = self.game.state["pieces"]
            self.press(button)
            self.game.until(lambda line: line["pieces"] > pieces and line["phase"] != "clearing",
                            "the piece to lock")
        return self.game.state

    def skip_lessons(self):
        """Returns the state of the stage that they lead into."""
        while not self.game.state.get("goal"):
            self.press("pause")
            self.choose("skip-lesson")
            self.game.settle()
        return self.game.state

    def lose(self, button="drop"):
        while self.game.state["phase"] != "over":
            self.drop(button=button)
        return self.on("over")


class Keyboard(Player):
    controls = {**KEYS, "next item": "Down", "previous item": "Up", "less": "Left",
                "more": "Right", "accept": "Return", "leave": "Escape", "pause": "p",
                "other": "Delete", "view": "v", "skip on": "Next", "skip back": "Prior"}

    def touch(self, key):
        self.game.keys(key)
        self.game.settle()


class Gamepad(Player):
    controls = {**BUTTONS, "next item": "down", "previous item": "up", "less": "left",
                "more": "right", "accept": "a", "leave": "b", "pause": "start", "other": "x",
                "view": "rs", "skip on": "rb", "skip back": "lb"}

    def __init__(self, game, model="xbox360"):
        super().__init__(game)
        self.pad = game.plug(model)

    def touch(self, button):
        tap(self.pad, button)


class Mouse(Player):
    """It finds an item as a person does: by pointing until the item lights up."""
    controls = {"accept": 1}

    def touch(self, button):
        self.game.xdo("click", button)
        self.game.settle()

    def point(self, x, y):
        self.game.point(x, y)
        return self.game.settle()

    def focus(self, item):
        """Only a change of item shows that the pointer is on one, so it sweeps down and up."""
        rows = range(60, self.game.geometry()[3] - 20, 24)
        for x in range(80, self.game.geometry()[2], 90):
            for y in [*rows, *reversed(rows)]:
                before = self.game.state["item_id"]
                if self.point(x, y)["item_id"] == item != before:
                    self.y = y
                    return self.game.state
        raise AssertionError(f"no {item} under the pointer: {self.game.state}")

    def click_back(self):
        """The first prompt in the panel's footer, which is the lowest text in the panel."""
        panel = self.game.picture().convert("L").crop((0, 0, 260, 480))
        text = panel.point(lambda level: 255 * (level > 110))
        bottom = text.getbbox()[3]
        self.point(text.crop((0, bottom - 12, 260, bottom)).getbbox()[0] + 5, bottom - 6)
        return self.press("accept")


def add_and_delete_a_player(player, files):
    """From the title. `files` lists the players' files."""
    player.choose("profiles", "new-profile")
    player.game.type("Zoe")
    player.press("accept")
    wait_until(files, "the player's file")
    player.choose("delete", "yes")
    wait_until(lambda: not files(), "the file to go")
