"""Rankings, short links and exports in Chromium."""
import zipfile

from harness import wait_until
from online.desk import Desk
from online.hosting import HostingTest
from page import SITE
from players import Keyboard
from tab import LOSABLE, BrowserTest, Tab


class Rankings(BrowserTest):
    def test_a_game_ranks_after_a_reload_and_its_short_link_opens_elsewhere(self):
        hosting = HostingTest()
        self.addCleanup(hosting.doCleanups)
        host = hosting.server("--site", SITE)
        tab = Tab(self.browser).load(f"{host.url}?trace&quality=low")
        keys = Keyboard(tab)
        if keys.game.state["screen"] != "title":
            keys.press("leave")
        keys.choose("play-online", "rankings", "join", "join")
        tab.type("Ann")
        keys.press("accept")
        keys.on("rankings")
        wait_until(lambda: b" on " in tab.stored().get("config/online/accounts.txt", b""),
                   "the account")

        tab.load(f"{host.url}?trace&quality=low&mode=marathon")
        keys.on("game")
        played = keys.lose()
        desk = Desk(host.port)
        self.addCleanup(desk.close)
        row, = wait_until(lambda: desk.page("marathon")["rows"], "the row")
        self.assertEqual((row["name"], row["figure"]), ("Ann", played["score"]))

        keys.choose("challenge-a-friend")
        keys.on("short-link")
        keys.choose("copy-the-link")
        link = wait_until(lambda: tab.run("document.querySelector('.notice input')?.value"),
                          "a link")
        self.assertRegex(link, rf"^{host.url}r/\w+$")
        friend = Tab(self.browser)
        friend.go(link)
        wait_until(lambda: "replay=" in friend.run("location.search"), "the page to lead on")
        friend.load(f"{host.url}?trace&quality=low&replay={link.rpartition('/')[2]}")
        self.assertEqual(Keyboard(friend).on("challenge")["stack"], played["stack"])

    def test_an_export_is_downloaded_and_imported_by_another_site(self):
        def games(tab):
            return {path: data for path, data in tab.stored().items() if "/replays/" in path}

        first = self.open(LOSABLE)
        keys = Keyboard(first)
        keys.lose()
        keys.press("leave")
        keys.choose("profiles", "export-and-import", "export")
        path = self.download("wellfall-*.zip")
        with zipfile.ZipFile(path) as archive:
            self.assertIsNone(archive.testzip())

        self.server = self.serve(self.server.folder)
        second = self.open()
        second.drop_file(path)
        Keyboard(second).on("travel")
        Keyboard(second).choose("yes")
        self.assertEqual(wait_until(lambda: games(second), "the game to arrive"), games(first))
