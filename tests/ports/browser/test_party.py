"""Versus for four pads, in Chromium."""
from harness import wait_until
from party import QUERY, play_a_match
from tab import BrowserTest


class Party(BrowserTest):
    def test_a_match_is_played_reloaded_continued_and_watched(self):
        tab = self.open(QUERY)
        play_a_match(self, tab, lambda _: tab.load(self.address()))

        def rounds():
            files = [data for path, data in sorted(tab.stored().items()) if "/replays/" in path]
            return len(files) == 2 and files
        states = map(self.verify, wait_until(rounds, "both rounds to be stored"))
        self.assertEqual([[well["place"] for well in each["wells"]] for each in states],
                         [[2, 1, 3, 4], [4, 1, 3, 2]])
