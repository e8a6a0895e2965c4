"""Online play in Chromium, on a page that wellfall-server has sent."""
from harness import wait_until
from online.hosting import HostingTest
from online.wire import until
from page import SITE
from players import Keyboard
from tab import BrowserTest, Tab


class Online(BrowserTest):
    def setUp(self):
        super().setUp()
        self.hosting = HostingTest()
        self.addCleanup(self.hosting.doCleanups)
        self.host = self.hosting.server("--site", SITE)

    def visit(self, query, **options):
        return Tab(self.browser, **options).load(f"{self.host.url}?trace&quality=low&{query}")

    def test_a_link_leads_into_the_lobby_and_a_reload_into_the_round(self):
        friend = self.hosting.player(self.host, name="Ann")
        tab = self.visit(f"room={friend.code}")
        keys = Keyboard(tab)
        self.assertEqual(keys.on("lobby")["room"], friend.code)
        friend.send("ready", value=1)
        keys.on("game")
        stack = keys.drop()["stack"]
        wait_until(lambda: "config/online/accounts.txt" in tab.stored(), "the token")
        until(lambda: bytes([11, 78]) in friend.log, "the drop to be relayed")
        tab.load()
        self.assertEqual(keys.on("game")["stack"], stack)
        friend.overflow()
        self.assertEqual(keys.on("over")["members"], 2)
        kept = self.host.replay(friend.header(1)["id"])
        wait_until(lambda: [data for path, data in tab.stored().items() if "/replays/" in path]
                   == [kept], "the whole replay")

    def test_the_address_has_the_room_for_as_long_as_the_player_is_in_it(self):
        tab = self.visit("room=new&first-to=3")
        keys = Keyboard(tab)
        code = keys.on("lobby")["room"]
        self.assertEqual(tab.run("location.search"), f"?trace=&quality=low&room={code}")
        keys.choose("copy-the-link")
        tab.notice("a friend")
        self.assertEqual(tab.run("document.querySelector('.notice input').value"),
                         f"{self.host.url}?room={code}")
        second = self.visit(f"room={code}")
        self.assertEqual(Keyboard(second).on("lobby")["members"], 2)
        tab.show()
        keys.press("leave")
        keys.choose("yes")
        self.assertEqual(tab.run("location.search"), "?trace=&quality=low")

    def test_a_page_asks_nothing_of_its_server_and_a_plain_host_asks_for_one(self):
        Keyboard(self.visit("mode=marathon")).drop()
        self.assertEqual(self.browser.heard("Network.webSocketCreated"), [])
        tab = self.open("room=new")
        keys = Keyboard(tab)
        keys.on("address")
        tab.type(self.host.url)
        keys.press("accept")
        code = keys.on("lobby")["room"]
        self.assertEqual(Keyboard(tab.load()).on("lobby")["room"], code)
