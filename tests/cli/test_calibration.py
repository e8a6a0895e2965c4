"""The calibration of the Journey and of Together on bots."""
import unittest

from journey_table import STAGES, golden, meant, play
from program import BINARY

SEED = 9001


class Calibration(unittest.TestCase):
    def test_a_bot_at_a_human_pace_wins_every_stage_and_earns_its_gold(self):
        for stage in STAGES:
            with self.subTest(stage):
                games = play(BINARY, stage, SEED, 3, *golden(stage))
                self.assertLessEqual(golden(stage)[1], 1.5)
                self.assertEqual(games["won"], [True] * 3)
                self.assertIn("gold", games["medals"])

    def test_easy_passes_the_first_world_and_medium_the_first_four(self):
        for skill, last in (("easy", 4), ("medium", 16)):
            for stage in range(1, last + 1):
                with self.subTest(skill=skill, stage=stage):
                    games = play(BINARY, stage, SEED, 10, "--skill", skill)
                    self.assertGreater(sum(games["won"]), 5)

    def test_the_player_that_a_stage_is_meant_for_mostly_wins_it(self):
        for stage in STAGES:
            with self.subTest(stage):
                self.assertGreater(sum(play(BINARY, stage, SEED, 10, *meant(stage))["won"]), 5)

    def test_a_team_at_a_human_pace_wins_every_stage_of_together_and_a_quick_one_earns_gold(self):
        for stage in range(1, 7):
            for players in (2, 4):
                with self.subTest(stage=stage, players=players):
                    team = ("--mode", "together", "--players", players)
                    steady = play(BINARY, stage, SEED, 3, *team, "--skill", "hard", "--pace", 0.45)
                    self.assertGreater(sum(steady["won"]), 1)
                    quick = play(BINARY, stage, SEED, 2, *team, "--pace", 0.7)
                    self.assertIn("gold", quick["medals"])
