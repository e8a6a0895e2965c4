"""The page opens the database and the links of 2.0.0. See tests/released/README.md."""
import base64
import json
from pathlib import Path

from players import Keyboard
from tab import UNTIMED, BrowserTest, Tab

RELEASED = Path(__file__).resolve().parents[2] / "released/2.0.0/browser"
RECORDS, LINKS, STATES = (json.loads((RELEASED / f"{name}.json").read_bytes())
                          for name in ("indexeddb", "links", "states"))

# The database as 2.0.0 laid it out, whatever the page's own code does today.
FILL_DATABASE = """new Promise((resolve) => {
    const opening = indexedDB.open("wellfall", 1);
    opening.onupgradeneeded = () => {
        const files = opening.result.createObjectStore("files", {keyPath: "path"});
        for (const file of %s) files.put({...file, bytes: Uint8Array.fromBase64(file.bytes)});
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""


class Released(BrowserTest):
    def assert_state(self, line, name, keys=("stack", "score", "pieces", "time_ms")):
        self.assertEqual({key: line[key] for key in keys}, {key: STATES[name][key] for key in keys})

    def open_database(self, query=""):
        tab = Tab(self.browser)
        tab.call("Page.navigate", url=f"{self.server.address}manifest.json")  # the same origin
        tab.run(FILL_DATABASE % json.dumps(RECORDS))
        return Keyboard(tab.load(self.address(query)))

    def test_the_player_the_settings_and_a_rebound_key_hold(self):
        player = self.open_database(UNTIMED)
        self.assertEqual(player.press("b")["command"], "hold")
        player.press("pause")
        player.choose("settings", "look")
        self.assertEqual(player.focus("theme")["value"], "Contrast")
        player.game.load(self.address())
        self.assertEqual(player.focus("journey")["value"], "1 of 24 stages · Mia")

    def test_progress_and_scores_hold_and_no_game_is_touched(self):
        player = self.open_database()
        self.assertEqual(player.focus("play")["value"], "Stage 2 · Crooked Twigs")
        player.choose("choose-a-game")
        player.game.until(lambda line: line["value"] == "Best 584", "the best Marathon")
        for mode, best in {"sprint": "Best 0:01.86", "journey": "1 of 24 stages",
                           "puzzle": "1 of 36 solved", "versus": "Rounds won: 1"}.items():
            self.assertEqual(player.focus(mode)["value"], best)
        games = {file["path"]: base64.b64decode(file["bytes"])
                 for file in RECORDS if file["path"].endswith((".wfr", ".blksgf"))}
        self.assertEqual(len(games), 10)
        self.assertLessEqual(games.items(), player.game.stored().items())
        self.assertEqual(player.game.notices(), "")

    def test_every_unfinished_game_goes_on_where_it_was(self):
        def go_on(mode):
            player.game.load(self.address())
            player.choose("continue")
            player.press_until("next item", lambda line: line["item"].startswith(mode), mode)
            return player.press("accept")
        player = self.open_database()
        self.assertEqual(player.game.settle()["value"], "3 games")
        self.assertEqual(go_on("Corners")["moves"], ["B e9,f9,e10,d11,e11", "W j5,j6,j7,i8,j8"])
        self.assert_state(go_on("Marathon"), "2027-01-02_18-07-20_marathon.wfr",
                          ("stack", "score", "piece", "next"))
        self.assert_state(go_on("Versus"), "2027-01-02_18-07-06_versus.wfr", ("well", "next"))

    def test_every_link_shows_its_game_and_can_be_taken_up(self):
        offers = {"sprint": "race-it", "marathon": "race-it", "stage": "race-it",
                  "puzzle": "try-the-puzzle", "versus": "play-this-match"}
        self.assertEqual(offers.keys(), LINKS.keys())
        for kind, offer in offers.items():
            with self.subTest(kind):
                player = Keyboard(self.open(LINKS[kind]))
                self.assert_state(player.on("challenge"), kind)
                player.choose(offer)
                begun = player.on("game")
                self.assertEqual((begun["well"], begun["pieces"]), (STATES[kind]["well"], 0))
                player.game.close()
