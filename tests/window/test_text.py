"""Titles and key names that Inter lacks, with fonts of the test's own choosing."""
import os
from pathlib import Path

from harness import WindowTest, wait_until
from players import Keyboard

PLUG = "well: 3x3x4\ngoal: clear 1\npieces: cube\nlayer 1\n###\n#.#\n###\n"
ARMENIAN, HEBREW, JAPANESE = "Աստիճան", "מדרגות", "階段"  # DejaVu Sans has the first two


class Titles(WindowTest):
    def setUp(self):
        super().setUp()
        (self.data / "puzzles").mkdir(parents=True)
        self.fonts = self.home / "fonts"
        self.fonts.mkdir()
        self.font_settings = self.home / "fonts.conf"
        self.font_settings.write_text(f"<fontconfig><dir>{self.fonts}</dir>"
                                      f"<cachedir>{self.home}/font-cache</cachedir></fontconfig>")

    def add(self, name, title=""):
        (self.data / f"puzzles/{name}.txt").write_bytes(f"title: {title}\n{PLUG}".encode())

    def tiles(self, count):
        player = Keyboard(self.start("play", "--mode", "puzzle",
                                     env={"FONTCONFIG_FILE": str(self.font_settings)}))
        first = player.choose("your-own")["item"]
        return [first, *(player.press("more")["item"] for _ in range(count - 1))]

    def install_dejavu(self):
        (self.fonts / "sans.ttf").symlink_to(next(
            font for folder in ("/usr/share/fonts", "/usr/local/share/fonts")
            for font in Path(folder).rglob("DejaVuSans.ttf")))

    def test_a_title_uses_a_system_font_or_else_the_file_s_name(self):
        for name, title in ("a", ARMENIAN), ("b", HEBREW), ("c", JAPANESE), (JAPANESE, ""):
            self.add(name, title)
        self.assertEqual(self.tiles(4), ["a", "b", "c", "Puzzle"])
        self.install_dejavu()
        self.assertEqual(self.tiles(4), [ARMENIAN, "b", "c", "Puzzle"])

    def test_fonts_are_looked_for_only_when_a_character_is_missing(self):
        self.install_dejavu()
        self.add("a", "Лестница")
        self.assertEqual(self.tiles(1), ["Лестница"])
        self.assertFalse((self.home / "font-cache").exists())
        self.add("a", ARMENIAN)
        self.assertEqual(self.tiles(1), [ARMENIAN])
        self.assertTrue((self.home / "font-cache").exists())

    def test_a_title_is_shown_without_its_invisible_characters(self):
        self.add("a", "♥\ufe0f\u3000so\u00adft")
        self.assertEqual(self.tiles(1), ["♥ soft"])

    def test_a_latin_1_file_name_gives_a_clean_title_and_trace(self):
        self.add(os.fsdecode(b"Fa\xe7ade"))
        self.assertEqual(self.tiles(1), ["Façade"])


class KeyNames(WindowTest):
    def test_hebrew_and_arabic_layouts_show_the_us_names(self):
        game = self.play()
        player = Keyboard(game)
        player.press("pause")
        player.choose("controls")
        player.focus("tip_left")
        player.press("F5")
        us = game.picture()
        for layout in "il", "ara":
            self.display.run("setxkbmap", "ru")
            wait_until(lambda: player.press("F5") and game.picture() != us, "Russian labels")
            self.display.run("setxkbmap", layout)
            wait_until(lambda: player.press("F5") and game.picture() == us, "the US labels")
