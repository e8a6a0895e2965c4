"""`wellfall bot`, and the text protocol's `placements` and `suggest`."""
import json
import statistics
import unittest

from cli.program import run, sim

SHORT_GAMES = ["--skill", "random", "--level", "0", "--max-pieces", "1000"]
OVERHANG = ["fill 0 1 0", "fill 2 0 2", "fill 2 2 1", "piece L"]


class Games(unittest.TestCase):
    def play(self, *arguments):
        result = run("bot", "--json", *arguments)
        self.assertEqual(result.returncode, 0, result)
        return json.loads(result.stdout)

    def test_the_summary_follows_from_the_list(self):
        for games in [1, 4, 7]:
            report = self.play(*SHORT_GAMES, "--seed", "3", "--games", str(games))
            self.assertEqual(len(report["pieces"]), games)
            self.assertAlmostEqual(report["mean"], statistics.mean(report["pieces"]))
            self.assertEqual(report["median"], statistics.median(report["pieces"]))
            self.assertEqual(report["capped"], 0)
            self.assertGreater(report["decisions_per_cpu_second"], 0)

    def test_seeds_count_up_and_each_game_stands_alone(self):
        for level in ["0", "20"]:
            options = [*SHORT_GAMES, "--level", level]
            together = self.play(*options, "--seed", "10", "--games", "4")["pieces"]
            alone = [self.play(*options, "--seed", str(seed), "--games", "1")["pieces"][0]
                     for seed in range(10, 14)]
            self.assertEqual(together, alone)
            self.assertGreater(len(set(together)), 1)

    def test_a_fresh_seed_is_reported_so_that_the_run_can_be_repeated(self):
        first = self.play(*SHORT_GAMES)
        again = self.play(*SHORT_GAMES, "--seed", str(first["seed"]))
        self.assertEqual(first["pieces"], again["pieces"])

    def test_the_default_skill_reaches_the_cap_with_or_without_gravity(self):
        for level in ["0", "20"]:
            report = self.play("--seed", "1", "--level", level, "--games", "2",
                               "--max-pieces", "80")
            self.assertEqual((report["pieces"], report["capped"]), ([80, 80], 2))
            self.assertEqual("slowest_tick_cpu_ms" in report, level != "0")

    def test_a_game_lost_on_its_last_allowed_piece_is_not_capped(self):
        options = [*SHORT_GAMES, "--seed", "1", "--games", "1"]
        length = self.play(*options)["pieces"][0]
        self.assertEqual(self.play(*options, "--max-pieces", str(length))["capped"], 0)
        self.assertEqual(self.play(*options, "--max-pieces", str(length - 1))["capped"], 1)

    def test_each_game_has_its_score_its_time_and_whether_it_was_won(self):
        sprint = ["--mode", "sprint", "--goal", "2"]
        report = self.play(*sprint, "--seed", "4", "--games", "2")
        second = self.play(*sprint, "--seed", "5", "--games", "1")
        for field in ["scores", "time_ms", "won"]:
            self.assertEqual(report[field][1:], second[field])
        self.assertEqual(report["won"], [True, True])
        self.assertGreater(min(report["scores"] + report["time_ms"]), 0)
        stopped = self.play(*sprint, "--seed", "4", "--games", "1", "--max-pieces", "3")
        self.assertEqual(stopped["won"], [False])

    def test_the_aim_decides_the_share_of_four_layer_clears(self):
        for level in ["0", "20"]:
            options = ["--seed", "1", "--level", level, "--games", "1", "--max-pieces", "150"]
            default = self.play(*options)
            survive = self.play(*options, "--aim", "survive")
            score = self.play(*options, "--aim", "score")
            self.assertEqual(default["scores"], survive["scores"])
            self.assertLess(survive["four_layer_share"], 0.3)
            self.assertGreaterEqual(score["four_layer_share"], 0.7)

    def test_an_unknown_aim_is_a_wrong_call(self):
        for command in ["bot", "sim", "play"]:
            result = run(command, "--aim", "odd")
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertRegex(result.stderr.decode(), r"\A.*survive or score.*odd.*\n\Z")

    def test_a_pace_holds_with_or_without_gravity(self):
        for level in ("0", "1"):
            result = self.play("--seed", "1", "--games", "1", "--max-pieces", "60",
                               "--level", level, "--pace", "1.5")
            self.assertAlmostEqual(result["time_ms"][0], 40000, delta=500)
            self.assertNotIn("grades", result)

    def test_master_has_a_finish_and_grades(self):
        result = self.play("--mode", "master", "--seed", "1", "--games", "1", "--pace", "1",
                           "--aim", "score")
        self.assertEqual((result["won"], result["grades"]), ([True], ["Topaz"]))
        self.assertAlmostEqual(result["time_ms"][0], 625000, delta=20000)

    def test_classic(self):
        report = self.play("--seed", "1", "--pieces", "classic", "--games", "1",
                           "--max-pieces", "200")
        self.assertEqual(report["capped"], 1)

    def test_the_plain_report(self):
        result = run("bot", "--seed", "1", "--games", "2", "--max-pieces", "5")
        self.assertEqual(result.returncode, 0)
        self.assertIn(b"mean 5.0, median 5.0", result.stdout)

    def test_an_unknown_skill_is_a_wrong_call(self):
        for command in ["bot", "sim"]:
            result = run(command, "--skill", "odd")
            self.assertEqual((result.returncode, result.stdout), (2, b""))
            self.assertRegex(
                result.stderr.decode(),
                r"\A.*random, easy, medium, hard, expert or best.*odd.*\n\Z")

    def test_a_result_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "wb") as full:
            for form in [[], ["--json"]]:
                result = run("bot", *SHORT_GAMES, *form, stdout=full)
                self.assertEqual(result.returncode, 1)
                self.assertIn(b"cannot write", result.stderr)


class Protocol(unittest.TestCase):
    def assert_plays(self, setup, placement, *options):
        states = sim(setup + placement["path"], *options)[len(setup):]
        self.assertTrue(all(state["ok"] for state in states[1:]))
        self.assertEqual(states[-1]["pieces"], states[0]["pieces"] + 1)
        self.assertCountEqual(states[-2]["ghost"], placement["cells"])
        return states[-1]

    def test_placements_are_distinct_and_their_paths_lead_there(self):
        options = ["--well", "3x3x5"]
        placements = sim(OVERHANG + ["placements"], *options)[-1]["placements"]
        cells = {frozenset(map(tuple, each["cells"])) for each in placements}
        self.assertEqual(len(cells), len(placements))
        self.assertTrue(any((0, 0, 0) in each for each in cells))
        for placement in placements[::5] + placements[-3:]:
            self.assert_plays(OVERHANG, placement, *options)

    def test_asking_changes_nothing(self):
        before, listed, suggested = sim(["placements", "suggest"])
        del listed["placements"], suggested["suggestion"]
        self.assertEqual([listed, suggested], [before, before])

    def test_suggestions_can_be_played_and_some_begin_with_hold(self):
        lines = []
        for _ in range(12):
            suggestion = sim(lines + ["suggest"])[-1]["suggestion"]
            self.assert_plays(lines, suggestion)
            lines += suggestion["path"]
        self.assertIn("hold", lines)

    def test_a_suggestion_for_score_leaves_the_shaft_open(self):
        setup = [f"fill {x} 0 {z}" for x in range(5) for z in range(5) if x or z] + ["piece L"]
        for aim, layers in [("survive", 1), ("score", 0)]:
            options = ["--seed", "1", "--preview", "0", "--hold", "off", "--aim", aim]
            suggestion = sim(setup + ["suggest"], *options)[-1]["suggestion"]
            self.assertEqual(self.assert_plays(setup, suggestion, *options)["layers"], layers)

    def test_there_is_a_suggestion_when_every_placement_loses(self):
        options = ["--well", "3x3x4", "--hold", "off"]
        setup = [f"fill {x} 3 {z}" for x in range(3) for z in range(3) if (x + z) % 2]
        setup.append("piece O")
        suggestion = sim(setup + ["suggest"], *options)[-1]["suggestion"]
        self.assertEqual(self.assert_plays(setup, suggestion, *options)["phase"], "over")

        listed, suggested = sim(setup + suggestion["path"] + ["placements", "suggest"],
                                *options)[-2:]
        self.assertEqual((listed["placements"], suggested["suggestion"]), ([], None))
