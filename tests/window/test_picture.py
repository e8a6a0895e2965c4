"""The pixels show what the state says."""
import itertools
import time

from harness import WindowTest, project, wait_until
from PIL import Image, ImageChops, ImageStat
from pixels import shows_piece
from players import Keyboard

# A dark, still background, on which the piece is the one bright thing.
BARE = ("[look]\nworld = plain\n"
        "[aids]\nguide_lines = off\nwall_shadows = off\nturn_guide = off\ncompass = off\n"
        "controls = off\nlayer_maps = off\n")


def bounds(state, cells):
    xs, ys = zip(*(project(state["camera"], [a + b for a, b in zip(cell, corner)])
                   for cell in cells for corner in itertools.product((0, 1), repeat=3)))
    return min(xs), min(ys), max(xs), max(ys)


def change_in_well(state, a, b):
    """The box round what differs in the lowest layers."""
    width, depth, _ = state["well"]
    box = bounds(state, [(x, y, z) for x in (0, width - 1) for y in (0, 2) for z in (0, depth - 1)])
    changed = Image.new("L", a.size)
    changed.paste(ImageChops.difference(a, b).convert("L").crop(box), box)
    return changed.point(lambda level: 255 * (level > 12)).getbbox()


class Picture(WindowTest):
    def wait_for_piece(self, game, state):
        def at_rest():
            picture = game.picture()
            time.sleep(0.15)
            game.settle()
            return all(shows_piece(picture, state)) and picture == game.picture() and picture
        return wait_until(at_rest, "the piece to be drawn in its place")

    def test_the_piece_is_where_the_state_says_and_not_where_it_was(self):
        self.configure(BARE)
        player = Keyboard(self.play("--well", "9x5x8"))
        left = player.press(*["move -x"] * 4, *["move +z"] * 2)  # clear of the height scale
        self.wait_for_piece(player.game, left)
        right = player.press("turn -x", *["move +x"] * 8)
        self.assertFalse(any(shows_piece(self.wait_for_piece(player.game, right), left)))

    def test_the_ghost_is_where_the_state_says(self):
        pictures = []
        for ghost in ("off", "on"):
            self.configure(BARE + f"ghost = {ghost}\n[view]\nkind = whole\n")  # clear of the piece
            game = self.play()
            state = Keyboard(game).press("move -x", "move +z")
            pictures.append(self.wait_for_piece(game, state))
        # Its footprint spills by 0.01 of a cell.
        lit = [(x + spill_x, y, z + spill_z) for x, y, z in state["ghost"]
               for spill_x in (-0.01, 0.01) for spill_z in (-0.01, 0.01)]
        for seen, *due in zip(change_in_well(state, *pictures), bounds(state, state["ghost"]),
                              bounds(state, lit)):
            self.assertTrue(min(due) - 2 <= seen <= max(due) + 2, (seen, due))

    def test_a_hint_is_a_second_ghost_and_marks_the_game(self):
        self.configure(BARE + "ghost = off\n")
        player = Keyboard(self.play())
        game, state = player.game, player.press("move -x")
        plain = self.wait_for_piece(game, state)
        player.press("h", "h")  # the first names its price
        wait_until(lambda: change_in_well(state, plain, game.picture()), "the hint")
        player.press("h")
        wait_until(lambda: not change_in_well(state, plain, game.picture()), "the hint to go")
        player.lose()
        self.assertEqual([each["assisted"] for each in self.scores()], [True])

    def test_every_quality_draws_without_an_error(self):
        """An OpenGL error gives a line and exit status 1."""
        for quality, theme in (("low", "contrast"), ("auto", "ember"), ("high", "midnight")):
            with self.subTest(quality):
                self.configure(BARE + f"[look]\ntheme = {theme}\npatterns = on\n")
                player = Keyboard(self.play("--quality", quality))
                self.wait_for_piece(player.game, player.drop(2))
                player.game.xdo("keydown", "Tab")
                player.press("view", "pause")
                player.game.xdo("keyup", "Tab")
                self.assertEqual((player.game.stop(), player.game.errors.read_text()), (0, ""))

    def test_every_world_is_drawn_round_the_same_piece_and_high_contrast_has_none(self):
        def look(*options):
            game = self.play(*options)
            state = Keyboard(game).press("move -x")
            time.sleep(0.3)
            game.settle()
            picture = game.picture()
            self.assertEqual((game.stop(), game.errors.read_text()), (0, ""))
            return state, picture.resize((32, 24), Image.BOX), picture

        def apart(a, b):
            return sum(ImageStat.Stat(ImageChops.difference(a, b)).mean)
        self.configure(BARE)
        thumbnails = [look()[1]]
        for index, world in enumerate(("meadow", "harbour", "desert", "peak", "city", "orbit")):
            with self.subTest(world):
                state, thumbnail, picture = look("--world", world,
                                                 "--quality", ("auto", "high", "low")[index % 3])
                self.assertTrue(all(shows_piece(picture, state)))
                self.assertGreater(min(apart(thumbnail, other) for other in thumbnails), 25)
                thumbnails.append(thumbnail)
        self.assertIn("world = plain", self.settings.read_text())
        self.configure(BARE + "[look]\ntheme = contrast\n")
        self.assertLess(apart(look()[1], look("--world", "desert")[1]), 1)

    def test_f12_saves_the_window_as_a_png(self):
        self.configure(BARE)
        game = self.play(size="641x483")
        state = Keyboard(game).press("turn +y")
        self.wait_for_piece(game, state)
        Keyboard(game).press("F12", "F12")
        self.assertEqual(game.stop(), 0)  # which waits for the thread that writes them
        files = list((self.data / "screenshots").iterdir())
        self.assertEqual(len(files), 2)
        with Image.open(files[0]) as saved:
            self.assertEqual((saved.format, saved.size), ("PNG", (641, 483)))
            self.assertEqual(saved.convert("RGBA").getextrema()[3], (255, 255))
            self.assertTrue(all(shows_piece(saved.convert("RGB"), state)))

    def test_it_is_framed_again_after_any_resize(self):
        self.configure(BARE)
        player = Keyboard(self.play())
        game = player.game
        for size in ((1, 1), (40, 600), (900, 8), (500, 900), (1000, 420)):
            game.xdo("windowsize", "--sync", game.window, *size)
            game.settle()
            state = player.press("turn +y")
            self.assertEqual((state["command"], game.geometry()[2:]), ("turn +y", size))
            if min(size) > 100:
                self.assertAlmostEqual(state["camera"]["lens"][0], size[0] / 2, delta=size[0] / 7)
                self.wait_for_piece(game, state)
