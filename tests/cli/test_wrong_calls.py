"""A wrong call gets exit status 2, and one line that names the cause and what is allowed."""
import unittest

from cli.program import run


class WrongCalls(unittest.TestCase):
    def refused(self, arguments, *mentions):
        with self.subTest(arguments=arguments):
            result = run(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            line = result.stderr.decode()
            self.assertRegex(line, r"\Awellfall: [^\x00-\x1f]{10,600}\n\Z")
            for mention in mentions:
                self.assertIn(mention, line)

    def test_unknown_words(self):
        self.refused(["dance"], "dance", "sim")
        self.refused(["sim", "--colour"], "--colour", "--preset")
        self.refused(["sim", "--fullscreen"], "--fullscreen", "--preset")
        self.refused(["sim", "stray"], "stray")
        self.refused(["sim", ""], "--preset")

    def test_choices(self):
        for option, allowed in [("--mode", "marathon"), ("--preset", "narrow"), ("--hold", "off"),
                                ("--pieces", "extended"), ("--randomizer", "uniform")]:
            self.refused(["sim", option, "odd"], option, "odd", allowed)
            self.refused(["sim", option], option, allowed)
            self.refused(["sim", option, "--seed", "1"], option, allowed)

    def test_numbers(self):
        for value in ["-1", "21", "1.5", "3x", "", "9" * 30]:
            self.refused(["sim", "--level", value], "--level", "0 to 20")
        self.refused(["sim", "--preview=6"], "--preview", "0 to 5")
        self.refused(["sim", "--seed", "9" * 30], "--seed")

    def test_paces(self):
        for value in ["0", "0.09", "4.01", "-1", "1.", ".", "1.234", "1,5", "1e0", "", "9" * 30]:
            self.refused(["bot", "--pace", value], "--pace", "0.1 to 4")
        self.refused(["sim", "--pace", "1"], "--pace", "--skill")

    def test_handicaps_and_races(self):
        self.refused(["sim", "--handicap", "2"], "--handicap", "versus")
        for layers in ["9", "-9"]:
            self.refused(["sim", "--mode", "versus", "--handicap", layers], "lower than 4")
        self.refused(["play", "--against", "a.wfr", "--seed", "1"], "--against", "--seed")
        self.refused(["play", "--against", __file__, "--trace", __file__], "also the input")

    def test_skills_that_corners_lacks(self):
        for skill in ["hard", "expert"]:
            for call in [["gtp"], ["play", "--mode", "corners"]]:
                self.refused([*call, "--skill", skill], skill, "random, easy, medium or best")

    def test_impossible_wells(self):
        for well in ["2x5x12", "5x11x12", "5x5x3", "5x5x25", "0x0x0", "10x1x20"]:
            self.refused(["sim", "--well", well], well, "3 to 10", "4 to 24")
        self.refused(["sim", "--well", "4294967301x5x12"], "3 to 10")
        for well in ["5x5", "5x5x12x2", "5x-5x12", "x5x5", "5,5,12", "wide"]:
            self.refused(["sim", "--well", well], well, "WxDxH")

    def test_odd_text_stays_on_one_short_line(self):
        self.refused(["sim", "--preset", "a\nb\x1b[2J%s%n"], "%s%n")
        self.refused(["sim", "--" + "x" * 100000])


class HelpAndVersion(unittest.TestCase):
    def test_they_work_everywhere(self):
        for before in [[], ["sim"], ["sim", "--level", "99"]]:
            for flag, expected in [("--help", r"--well WxDxH"),
                                   ("--version", r"\Awellfall \d+\.\d+\.\d+\n\Z")]:
                result = run(*before, flag)
                self.assertEqual((result.returncode, result.stderr), (0, b""))
                self.assertRegex(result.stdout.decode(), expected)
