"""Nothing is lost in a browser; files come in and go out; and the page works offline."""
import hashlib
import shutil
import subprocess
import time
from pathlib import Path

from harness import PROGRAM, wait_until
from players import Keyboard, add_and_delete_a_player
from tab import GOLDEN, LOSABLE, SITE, UNTIMED, BrowserTest, Tab

PUZZLE = Path(__file__).resolve().parents[3] / "src/well/puzzle/bundled/01-plug.txt"
BLOCK_DATABASE = ("function refuse() { throw new DOMException('denied', 'SecurityError') };"
                  "IDBFactory.prototype.open = refuse;")


def games(tab, folder, under="data"):
    return {path: data for path, data in tab.stored().items() if f"{under}/{folder}/" in path}


def offers_continue(tab):
    return tab.settle()["item_id"] == "continue"


class Saves(BrowserTest):
    def go_on(self, tab):
        Keyboard(tab).choose("continue")
        return Keyboard(tab).on("game")

    def test_a_reload_and_a_closed_tab_keep_the_game_with_its_piece(self):
        tab = self.open(UNTIMED)
        Keyboard(tab).drop(2)
        left = Keyboard(tab).press("move -x", "turn -x")
        tab.load(self.address())
        self.assertEqual(self.go_on(tab)["piece"], left["piece"])

        for leave in (tab.load, tab.close):
            Keyboard(tab).drop()
            left = Keyboard(tab).press("move +x")
            leave()
            if leave == tab.close:
                tab = self.open()
            state = self.go_on(tab)
            self.assertEqual((state["stack"], state["piece"]), (left["stack"], left["piece"]))
        self.assertEqual(len(games(tab, "unfinished")), 1)

    def test_a_tab_that_crashes_keeps_every_locked_piece(self):
        tab = self.open(UNTIMED)
        left = Keyboard(tab).drop(3)
        self.browser.send("Page.crash", tab.session)
        wait_until(lambda: self.browser.heard("Inspector.targetCrashed"), "the crash")
        self.assertEqual(self.go_on(self.open())["stack"], left["stack"])

    def test_two_tabs_keep_both_games_and_both_settings(self):
        first = self.open(LOSABLE)
        Keyboard(first).drop()
        second = self.open(LOSABLE.replace("seed=1", "seed=2"))
        scores = [Keyboard(second).lose()["score"]]
        second.load(self.address())
        self.assertFalse(offers_continue(second), "the other tab is playing that game")
        Keyboard(second).choose("settings", "sound")
        Keyboard(second).press("less")

        first.show()
        Keyboard(first).choose("settings", "sound")
        Keyboard(first).press("next item", "less", "leave", "leave", "leave")
        Keyboard(first).on("game")
        scores.append(Keyboard(first).lose()["score"])
        first.close()
        second.close()

        tab = self.open()
        kept = [self.verify(data)["score"] for data in games(tab, "replays").values()]
        self.assertCountEqual(kept, scores)
        self.assertEqual(games(tab, "unfinished"), {})
        sound = tab.stored()["config/settings.ini"].decode().split("[sound]")[1].split("\n[")[0]
        self.assertRegex(sound, r"(?m)^master = 75$")
        self.assertRegex(sound, r"(?m)^effects = 95$")

    def test_a_game_is_free_for_another_tab_once_its_own_has_closed(self):
        first = self.open(UNTIMED)
        left = Keyboard(first).drop(2)
        second = self.open()
        Keyboard(second).press("leave")
        self.assertFalse(offers_continue(second))
        first.close()

        def offered():
            Keyboard(second).choose("settings")
            Keyboard(second).press("leave", *["previous item"] * 8)
            return any(line["item_id"] == "continue" for line in second.read())
        wait_until(offered, "Continue")
        self.assertEqual(self.go_on(second)["stack"], left["stack"])

    def test_without_locks_two_tabs_that_go_on_with_one_game_both_keep_it(self):
        no_locks = "Object.defineProperty(Navigator.prototype, 'locks', {value: undefined})"
        first = self.open(UNTIMED, before=no_locks)
        Keyboard(first).drop()
        second = self.open(before=no_locks)
        self.go_on(second)
        Keyboard(second).press("move -x")
        stacks = [Keyboard(second).drop()["stack"]]
        first.show()
        Keyboard(first).choose("resume")
        Keyboard(first).on("game")
        Keyboard(first).press("move +z")
        stacks.append(Keyboard(first).drop()["stack"])
        for tab in (first, second):
            tab.call("Page.navigate", url="about:blank")
        kept = games(self.open(), "unfinished").values()
        self.assertCountEqual([self.verify(data)["stack"] for data in kept], stacks)

    def test_blocked_storage_is_said_and_the_game_plays(self):
        tab = self.open(UNTIMED, before=BLOCK_DATABASE + "window.BroadcastChannel = refuse")
        self.assertIn("blocked the game's storage", tab.notices())
        self.assertEqual(Keyboard(tab).drop()["pieces"], 1)

    def test_a_tab_that_could_not_read_the_settings_does_not_replace_them(self):
        def lower_the_volume(tab, *keys):
            Keyboard(tab).choose("settings", "sound")
            Keyboard(tab).press(*keys)
        sound = self.open()
        Keyboard(sound).press("leave")
        lower_the_volume(sound, "less", "less")
        blocked = self.open(before=BLOCK_DATABASE)
        Keyboard(blocked).press("leave")
        lower_the_volume(blocked, "less")
        sound.show()
        Keyboard(sound).press("next item", "less")
        self.assertRegex(sound.stored()["config/settings.ini"], rb"(?s)master = 70\n.*effects = 95")

    def test_a_deleted_player_stays_deleted(self):
        tab = self.open()
        Keyboard(tab).press("leave")
        add_and_delete_a_player(Keyboard(tab), lambda: list(games(tab, "players", "config")))

    def test_reloading_the_daily_goes_on_with_the_first_try(self):
        tab = self.open("mode=daily")
        left = Keyboard(tab).drop()
        self.assertEqual(Keyboard(tab.load()).on("game")["stack"], left["stack"])

    def test_full_storage_is_said_and_the_game_is_saved_once_there_is_room(self):
        origin = self.server.address.rstrip("/")
        tab = Tab(self.browser)
        tab.call("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
        tab.load(self.address(LOSABLE))
        score = Keyboard(tab).lose()["score"]
        tab.notice("storage is full")
        self.assertEqual(games(tab, "replays"), {})
        tab.call("Storage.overrideQuotaForOrigin", origin=origin)
        saved, = wait_until(lambda: games(tab, "replays"), "the game to be saved").values()
        self.assertEqual(self.verify(saved)["score"], score)
        wait_until(lambda: not tab.notices(), "the notice to go")


class Eviction(BrowserTest):
    """As Safari, by the vendor's name alone."""
    AS_SAFARI = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"

    def test_safari_is_told_that_an_installed_app_starts_empty(self):
        tab = self.open(LOSABLE, before=self.AS_SAFARI)
        self.assertEqual(tab.notices(), "")
        Keyboard(tab).lose()
        tab.notice("it starts there empty")

    def test_safari_in_a_frame_is_told_that_games_end_when_it_quits(self):
        tab = self.open_in_a_frame(LOSABLE, before=self.AS_SAFARI)
        Keyboard(tab).lose()
        tab.notice("only until this browser quits")
        self.assertNotIn("Home Screen", tab.notices())


class Files(BrowserTest):
    def title(self):
        tab = self.open()
        Keyboard(tab).press("leave")
        return tab

    def test_a_picked_replay_is_watched_and_downloads_as_it_came(self):
        tab = self.title()
        tab.call("Page.setInterceptFileChooserDialog", enabled=True)
        Keyboard(tab).choose("open-a-file")
        wait_until(lambda: self.browser.heard("Page.fileChooserOpened"), "the picker")
        tab.choose_file(GOLDEN / "standard.wfr")
        tab.screen("replay")
        Keyboard(tab).press("F2")
        Keyboard(tab).choose("download-the-replay")
        states = [subprocess.check_output([PROGRAM, "verify", file])
                  for file in (self.download("*_marathon.wfr"), GOLDEN / "standard.wfr")]
        self.assertEqual(*states)
        self.assertEqual(games(tab, "replays"), {})

    def test_a_dropped_puzzle_is_played_kept_once_and_downloads_as_it_came(self):
        text = PUZZLE.read_bytes().replace(b"Plug", "Zoë's plug".encode())
        dropped = self.folder / "from" / "Zoë.txt"
        dropped.parent.mkdir()
        dropped.write_bytes(text)
        tab = self.title()
        for _ in range(2):
            tab.skip()
            tab.drop_file(dropped)
            tab.screen("game")
        self.assertEqual(games(tab, "puzzles"), {"data/puzzles/Zoë.txt": text})
        Keyboard(tab).press("pause")
        Keyboard(tab).choose("download-the-puzzle")
        self.assertEqual(self.download("*.txt").read_bytes(), text)

    def test_a_game_of_corners_comes_in_and_goes_out(self):
        tab = self.title()
        tab.drop_file(GOLDEN / "opening.blksgf")
        moves = tab.wait(lambda line: "moves" in line, "Corners")["moves"]
        Keyboard(tab).press("pause")
        Keyboard(tab).choose("download-the-game")
        downloaded = self.download("*.blksgf")
        tab.load().drop_file(downloaded)
        self.assertEqual(tab.wait(lambda line: "moves" in line)["moves"][:len(moves)], moves)

    def test_a_file_past_the_limit_is_refused_by_its_name(self):
        huge = self.folder / "<img src=x>.wfr"
        with huge.open("wb") as file:
            file.truncate(33 << 20)
        tab = self.title()
        tab.drop_file(huge)
        tab.notice("Cannot open <img src=x>.wfr: it is larger than the limit of 32 MiB")


class Offline(BrowserTest):
    def test_it_can_be_installed_works_offline_and_picks_up_a_new_version(self):
        site = shutil.copytree(SITE, self.folder / "site" / "some folder")
        self.server = self.serve(site.parent)
        self.server.address += "some%20folder/"
        tab = self.open()
        wait_until(lambda: tab.run("!!navigator.serviceWorker.controller"), "the service worker")
        self.assertEqual(tab.call("Page.getInstallabilityErrors")["installabilityErrors"], [])

        style, worker = site / "page.css", site / "service_worker.js"
        old = style.read_bytes()
        new = old + b"html { order: 7 }"
        time.sleep(1)  # the server dates files by the second
        style.write_bytes(new)
        worker.write_text(worker.read_text().replace("${FAMILY}", "${FAMILY}next ").replace(
            hashlib.sha256(old).hexdigest(), hashlib.sha256(new).hexdigest()))

        def order():
            return tab.run("getComputedStyle(document.documentElement).order")
        tab.load().notice("A new version")
        self.assertEqual(order(), "0")

        self.server.close()
        tab.load(f"{self.server.address}?trace&{UNTIMED}")
        self.assertEqual((order(), len(tab.run("caches.keys()"))), ("7", 1))
        self.assertEqual(Keyboard(tab).drop()["pieces"], 1)
        wait_until(lambda: tab.run("spies.loudness()") > 0.005, "sound, offline")
