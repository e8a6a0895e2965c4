"""A result gives a link, and whoever opens it can watch or race that game, and no more."""
from harness import wait_until
from page import fragment
from players import Keyboard
from tab import GOLDEN, LOSABLE, BrowserTest, Tab

REPLAY = (GOLDEN / "standard.wfr").read_bytes()


class Challenge(BrowserTest):
    def test_a_link_is_watched_and_raced_and_only_the_openers_own_game_is_kept(self):
        sender = self.open(LOSABLE)
        Keyboard(sender).press("move -x")
        theirs = Keyboard(sender).lose()
        Keyboard(sender).choose("challenge-a-friend")
        link = wait_until(lambda: sender.run("document.querySelector('.notice input')?.value"),
                          "the link")
        page, _, text = link.partition("#")
        self.assertEqual(page, f"{self.server.address}index.html")

        self.server = self.serve(self.server.folder)  # so that the opener has storage of their own
        tab = self.open("world=plain#" + text)
        player = Keyboard(tab)
        shown = player.on("challenge")
        self.assertEqual((shown["stack"], shown["score"]), (theirs["stack"], theirs["score"]))
        player.choose("watch-it")
        self.assertEqual(player.on("replay")["pieces"], 0)
        player.press("leave")
        self.assertEqual([path for path in tab.stored() if path.startswith("data/")], [])

        player.choose("race-it")
        self.assertEqual(player.on("game")["piece"], sender.lines[0]["piece"])
        player.press("turn -x", "move +z")
        tab.see_piece()
        own = player.lose()
        self.assertNotEqual(own["stack"], theirs["stack"])
        kept, = wait_until(lambda: [data for path, data in tab.stored().items()
                                    if path.startswith("data/replays/")], "the game to be kept")
        self.assertEqual(self.verify(kept)["stack"], own["stack"])

    def test_a_race_goes_on_after_a_reload_and_its_link_does_not_open_again(self):
        tab = self.open(fragment(REPLAY))
        player = Keyboard(tab)
        player.on("challenge")
        player.choose("race-it")
        player.on("game")
        left = player.drop()
        tab.load()
        player.choose("continue")
        state = player.on("game")
        self.assertNotIn("challenge", [line["screen"] for line in tab.lines])
        self.assertEqual(state["stack"], left["stack"])
        self.assertEqual(state["camera"]["lens"], left["camera"]["lens"], "beside the rival's well")
        rival, = [data for path, data in tab.stored().items() if path.startswith("data/raced/")]
        self.assertEqual(self.verify(rival), self.verify(REPLAY))

    def test_a_link_opens_as_mail_leaves_it_and_over_a_game_in_play(self):
        tab = self.open(LOSABLE)
        Keyboard(tab).drop()
        whole = fragment(REPLAY)
        endings = ("", ").", "==", "”", "*", "_", "__")
        for link in (*(whole + end for end in endings), f"{whole[:70]}%0D%0A{whole[70:]}"):
            tab.skip()
            tab.run(f"location.hash = {link!r}")
            self.assertGreater(tab.screen("challenge")["pieces"], 1)
        Keyboard(tab).choose("not-now")
        self.assertEqual(Keyboard(tab).on("pause")["pieces"], 1)

    def test_a_bad_link_is_refused_with_its_cause(self):
        altered = REPLAY[:200] + bytes([REPLAY[200] ^ 1]) + REPLAY[201:]
        tab = Tab(self.browser).load(self.address())
        for link, cause in ((fragment(REPLAY)[:-50], "Chat programs cut long links short"),
                            (fragment(altered), "altered: the block"),
                            ("#challenge=<img src=x onerror=alert(1)>", "its end is missing"),
                            (fragment(b"<script>alert(1)</script>"), "not a Wellfall replay"),
                            (fragment(REPLAY.ljust(512 * 1024 + 1)), "the limit of 512 KiB")):
            tab.run(f"location.hash = {link!r}")
            tab.notice(cause)
        self.assertEqual(tab.settle()["screen"], "welcome")
