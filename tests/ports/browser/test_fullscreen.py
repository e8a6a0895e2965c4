"""Fullscreen in headless Chromium. test_engines.py has it with real keys."""
from harness import wait_until
from players import Keyboard
from tab import ALT, UNTIMED, BrowserTest

NO_LOCK = """Object.defineProperty(Navigator.prototype, "keyboard", {value: undefined});
    const request = Element.prototype.requestFullscreen;
    Element.prototype.requestFullscreen = function () { return request.call(this); };"""


class Fullscreen(BrowserTest):
    def test_fullscreen_follows_the_key_and_the_setting_follows_the_browser(self):
        tab = self.open(UNTIMED)
        tab.settle()
        tab.keys("Up")
        tab.key("Return", ALT)
        wait_until(lambda: tab.run("!!document.fullscreenElement"), "fullscreen")
        wait_until(lambda: b"fullscreen = on" in tab.stored()["config/settings.ini"], "the setting")
        tab.run("document.exitFullscreen()")
        wait_until(lambda: b"fullscreen = off" in tab.stored()["config/settings.ini"], "its end")
        self.assertEqual(tab.state["screen"], "pause")

    def test_the_prompts_change_only_where_escape_cannot_be_locked(self):
        for before in ("", NO_LOCK):
            tab = self.open(UNTIMED + "&world=plain", before=before)
            Keyboard(tab).press("pause")
            windowed = tab.still_picture()
            tab.key("Return", ALT)
            tab.await_page("!!document.fullscreenElement", "fullscreen")
            wait_until(lambda: (tab.still_picture() != windowed) == bool(before), "the prompts")
            self.assertEqual(Keyboard(tab).choose("settings")["screen"], "settings")
            self.assertEqual(Keyboard(tab).press("Backspace")["screen"], "pause")
            tab.run("document.exitFullscreen()")
            wait_until(lambda: b"fullscreen = off" in tab.stored()["config/settings.ini"], "an end")

    def test_a_frame_that_forbids_it_is_not_offered_it(self):
        for open_page, offered in ((self.open, True), (self.open_in_a_frame, False)):
            player = Keyboard(open_page())
            player.press("leave")
            first = player.choose("settings", "display")["item"]
            self.assertEqual(first == "Fullscreen", offered, first)
