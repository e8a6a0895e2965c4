"""Tours the site and then plays it at random. It fails on any exception, WebGL error or complaint,
if a screen is not reached, or if a finished game does not play back on Linux.
Usage: soak.py [SECONDS [SEED]]"""
import json
import sys
import time
import unittest

from page import fragment
from online.hosting import Server
from screens import check_all_reached
from tab import GOLDEN, STANDARD_BUTTONS, BrowserTest, Tab
from test_released import FILL_DATABASE, RECORDS
from tour import LAST_MEDAL, TOUR, Walker

SECONDS, SEED = (int(word) for word in (sys.argv[1:] + ["600", "1"][len(sys.argv) - 1:]))
KEYS = ("Return Return Return Down Down Down Up Left Right Escape space space space Delete F2 Next"
        " Tab w a s d q e c f h v z l Backspace").split()
SIZES = [(640, 480), (390, 700), (844, 340), (200, 150)]
QUERIES = ["", "", "mode=versus&skill=easy", "mode=corners&skill=easy", "mode=classic", "stage=9",
           "puzzle=26-stairs", "mode=practice", "well=3x3x4", "mode=dig&quality=high"]

# Whatever address is typed by chance leads to the soak's own server.
ONE_SERVER = """WebSocket = class extends WebSocket {
    constructor(url) { super("ws://127.0.0.1:%d" + new URL(url).pathname); }
};"""


class Soak(BrowserTest):
    def use_a_device(self, tab, chance):
        place = [chance.uniform(0, side) for side in tab.size]
        roll = chance.random()
        if roll < 0.6:
            tab.key(chance.choice(KEYS))
        elif roll < 0.7:
            tab.click(*place)
        elif roll < 0.85:
            tab.fingers("touchStart", place)
            tab.fingers("touchMove", [side + chance.choice([0, 40]) for side in place])
            tab.fingers(chance.choice(["touchEnd"] * 5 + ["touchCancel"]))
        else:
            pad = tab.plug() if not tab.run("spies.pads.length") else self.pad
            self.pad, button = pad, chance.choice(STANDARD_BUTTONS)
            for change in (pad.press, pad.release):
                change(button)
                tab.settle()

    def reload(self, tab, query=""):
        self.screens |= {line["screen"] for line in tab.read()}
        tab.load(self.address(f"v={time.time()}&server={self.host.url}&{query}"))

    def take_the_tour(self, tab, walker):
        """From a first visit, and then with the database of 2.0.0."""
        tab.load(self.address())
        self.screens = {line["screen"] for line in tab.read()}
        tab.call("Page.navigate", url=f"{self.server.address}manifest.json")  # the same origin
        tab.call("Storage.clearDataForOrigin", origin=self.server.address, storageTypes="indexeddb")
        tab.run(FILL_DATABASE % json.dumps([*RECORDS, {"path": f"data/{LAST_MEDAL}", "bytes": ""}]))
        tab.load(self.address(f"server={self.host.url}"))
        for route in TOUR:
            walker.follow(route)
            self.reload(tab)
        tab.run(f"location.hash = {fragment((GOLDEN / 'wild.wfr').read_bytes())!r}")
        tab.screen("challenge")
        tab.plug("Stick", "").press("y")
        tab.screen("pad-setup")
        self.reload(tab)
        check_all_reached(self.screens)
        walker.strict = False

    def interrupt(self, tab, walker):
        chance = walker.chance
        replay = chance.choice(sorted(GOLDEN.glob("*.wfr")))
        what = chance.choice(["reload", "route", "resize", "hide", "context", "link", "drop"])
        if what == "reload":
            self.reload(tab, chance.choice(QUERIES))
        if what == "route":
            self.reload(tab)
            walker.follow(chance.choice(TOUR))
        if what == "resize":
            tab.resize(*chance.choice(SIZES))
        if what == "hide":
            Tab(self.browser).close()
            tab.show()
        if what == "context":
            tab.run("window.loser ??= game.getContext('webgl2').getExtension('WEBGL_lose_context');"
                    "loser.loseContext();"
                    "new Promise((resolve) => game.addEventListener('webglcontextlost',"
                    "  () => setTimeout(() => resolve(loser.restoreContext()), 50), {once: true}))")
            tab.run("new Promise((resolve) => setTimeout(resolve, 300))")
        if what == "link":
            tab.run(f"location.hash = {fragment(replay.read_bytes())!r}")
        if what == "drop":
            tab.drop_file(replay)

    def test_at_random(self):
        self.host = Server(self.folder / "server")
        self.addCleanup(self.host.stop)
        tab = Tab(self.browser, before=ONE_SERVER % self.host.port)
        walker = Walker(tab, SEED)
        self.take_the_tour(tab, walker)
        chance, rounds, end = walker.chance, 0, time.monotonic() + SECONDS
        while time.monotonic() < end:
            for _ in range(chance.randrange(5, 60)):
                self.use_a_device(tab, chance)
            self.assertIsNone(tab.ending())
            self.interrupt(tab, walker)
            rounds += 1
        self.assertEqual(self.browser.heard("Runtime.consoleAPICalled"), [])
        finished = [data for path, data in tab.stored().items() if "/replays/" in path]
        for data in finished:
            self.verify(data)
        print(f"{rounds} rounds, {len(finished)} finished games")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], defaultTest="Soak")
