"""What the machine lacks or does: displays, drivers, sound cards, frame rates and sleep."""
import signal
import time

from harness import WindowTest, alsa_config, loudest, wait_until
from players import Keyboard

# Enough for two wells in their scenery, and their HUD.
MOST_DRAW_CALLS = 36


class Machine(WindowTest):
    def check_refusal(self, env, cause):
        for arguments in ((), ("play",)):
            result = self.run_program(*arguments, env=env)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, rf"\Awellfall: .*{cause}.*\n\Z")

    def test_no_display(self):
        self.check_refusal({"DISPLAY": ""}, "display")

    def test_no_opengl_3_3(self):
        self.check_refusal({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")

    def test_high_quality_on_a_driver_that_cannot_multisample(self):
        game = self.play("--quality", "high", size="320x240", env={"GALLIUM_DRIVER": "softpipe"})
        wait_until(lambda: game.count("swaps") or game.process.poll() is not None, "a picture")
        self.assertGreater(len(game.picture().getcolors(320 * 240)), 100)
        self.assertEqual((game.stop(), game.errors.read_text()), (0, ""))

    def test_bench_reports_its_trials_and_keeps_no_game(self):
        result = self.run_program("bench", "--size", "320x240")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        trials = result.stdout.splitlines()[2:]
        self.assertEqual(len(trials), 11)
        for trial in trials:
            most = MOST_DRAW_CALLS * (2 if trial.startswith("Four wells") else 1)
            self.assertIn(int(trial.split()[-1]), range(1, most + 1))
        self.assertEqual(list(self.data.rglob("*.wfr")), [])
        self.assertNotIn("[view]", self.settings.read_text())

    def test_another_window_size_compiles_no_more_shaders(self):
        cache = self.home / "shaders"

        def compiled_after(size):
            game = self.play(size=size, env={"MESA_SHADER_CACHE_DIR": str(cache),
                                             "MESA_SHADER_CACHE_DISABLE": "false"})
            wait_until(lambda: game.count("swaps") > 10, "the frames that compile")
            self.assertEqual(game.stop(), 0)
            return set(cache.rglob("*"))
        first = compiled_after("640x480")
        self.assertTrue(first)
        for size in ("1024x480", "640x512"):
            self.assertEqual(compiled_after(size), first)

    def test_a_window_that_opens_under_the_pointer_is_not_paused(self):
        self.display.run("xdotool", "mousemove", 20, 20)
        self.assertEqual(self.play().settle()["screen"], "game")

    def test_no_sound_card_is_not_mentioned(self):
        game = self.play(env={"ALSA_CONFIG_PATH": "/dev/null"})
        Keyboard(game).drop()
        self.assertEqual((game.stop(), game.errors.read_text()), (0, ""))

    def test_a_drop_sounds(self):
        sound = self.home / "sound.raw"
        self.configure("[sound]\nmusic = 0\n")
        game = self.play(env={"ALSA_CONFIG_PATH": alsa_config(self.home, sound)})
        self.assertEqual(loudest(sound), 0)
        wait_until(lambda: Keyboard(game).press("drop", "turn +y") and loudest(sound) > 0.03,
                   "a sound")

    def test_a_paused_game_swaps_no_frames(self):
        game = self.play()
        Keyboard(game).press("drop", "pause")

        def rests():
            swaps = game.count("swaps")
            for _ in range(4):
                game.settle()
            return game.count("swaps") == swaps
        wait_until(rests, "the swaps to stop")
        swaps = game.count("swaps")
        Keyboard(game).press("next item")
        self.assertGreater(game.count("swaps"), swaps)

    def test_the_limiter_holds_its_cap_where_vsync_does_nothing(self):
        for cap, arguments in ((60, ()), (25, ("--fps", 25))):
            game = self.play("--quality", "low", *arguments, size="320x240")
            began, swaps = time.monotonic(), game.count("swaps")
            wait_until(lambda: game.count("swaps") >= swaps + 25, "frames")
            self.assertLessEqual(25, cap * (time.monotonic() - began) + 3)
            self.assertEqual(game.stop(), 0)

    def test_a_game_does_not_catch_up_after_the_machine_slept(self):
        player = Keyboard(self.start("play", "--level", 1))
        began, before = time.monotonic(), player.press("turn +y")
        player.game.process.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        player.game.process.send_signal(signal.SIGCONT)
        player.game.settle()
        after = player.press("turn -y")
        awake = time.monotonic() - began - 1.5
        self.assertLess((after["time_ms"] - before["time_ms"]) / 1000, awake + 0.5)
