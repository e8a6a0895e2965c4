"""A name comes from the browser's own text input. test_engines.py types one with real keys."""
from harness import wait_until
from players import Keyboard
from tab import BrowserTest


class Names(BrowserTest):
    def new_player(self):
        tab = self.open()
        Keyboard(tab).press("leave")
        Keyboard(tab).choose("profiles", "new-profile")
        return tab

    def finish_as(self, tab, name):
        self.assertEqual(tab.run("text.value"), name)
        Keyboard(tab).press("accept")
        wait_until(lambda: f"config/players/{name}.ini" in tab.stored(), "the player's file")
        self.assertTrue(tab.run("text.hidden"))

    def test_an_input_method_is_left_to_finish_a_letter(self):
        tab = self.new_player()
        tab.type("Zo")
        tab.call("Input.imeSetComposition", text="\u0308", selectionStart=1, selectionEnd=1)
        self.assertEqual(Keyboard(tab).press("accept")["screen"], "name")
        self.assertEqual(tab.run("text.value"), "Zo\u0308")
        tab.type("e\u0308")
        self.finish_as(tab, "Zoë")

    def test_what_the_game_cannot_draw_is_taken_out_of_the_field(self):
        tab = self.new_player()
        for text in ("Я", "דנה", "小明", "🐱", "na"):
            tab.type(text)
        self.finish_as(tab, "Яna")

    def test_a_phones_keyboard_ends_the_name_and_leaves_the_layout_for_fingers(self):
        tab = self.open(size=(390, 700), phone=True)
        Keyboard(tab).press("leave")
        Keyboard(tab).choose("profiles", "new-profile")
        tab.tap(380, 20)
        tab.tap(*tab.run("[text.offsetLeft + 20, text.offsetTop + 10]"))
        tab.type("Mia")
        self.finish_as(tab, "Mia")
        self.assertEqual(tab.state["screen"], "players")
        self.assertIn("buttons", tab.state)
