"""Lets the monkey loose on a sanitizer build in a real window. Run it by scripts/soak."""
import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Iterator, NamedTuple

import harness  # type: ignore[import]
from monkey import SCREEN, Monkey
from sound_devices import SoundDevices
from virtual_pad import vpad  # type: ignore[import]

HERE = Path(__file__).resolve().parent
ACTS_PER_OUTING = (5, 30)
FEWEST_SAMPLES = 30
# The score tables grow with each game, and the driver keeps each shader variant that it compiles.
ALLOWED_GROWTH = {"heap_kib": 1024, "files": 0, "threads": 0}

# Ways in from the title, besides one for each mode: chance alone would seldom get far.
# A step is an item, or ANY, or PAUSE.
ANY, PAUSE = "", "Escape"
CHOOSE = "Choose a game"
END = (PAUSE, "End game", "End the game")
ROUTES: list[tuple[str, ...]] = [
    (), ("Continue",), ("Daily",), ("Journey", ANY), (CHOOSE, "Daily"),
    ("Puzzles", ANY),
    ("Scores",), ("Scores", "History"), ("Settings", ANY), ("Controls",),
    ("Players", "New player"), ("Settings", "Handling", "Try it"),
    ("Play", *END), ("Play", *END, "Watch the replay"),
    (CHOOSE, ANY, ANY, ANY, "Start"), (CHOOSE, "Puzzles", ANY, ANY), (CHOOSE, "Corners", ANY),
    (CHOOSE, "Versus", "Against", "Against", "Start"),
    (CHOOSE, "Tutorial", *(PAUSE, "Skip lesson") * 11),
]

# With no bindings and no frames, no key or click is the window manager's.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/><applications>
<application class="*"><decor>no</decor></application></applications></openbox_config>"""


class Usage(NamedTuple):
    heap_kib: int
    files: int
    threads: int


class MeteredHub(vpad.Hub):  # type: ignore[misc]
    """The game that sees these pads has heap_meter.c preloaded too."""

    def env(self, base: dict[str, str]) -> Any:
        meter = self.folder / "heap_meter.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", meter, HERE / "heap_meter.c", "-ldl"],
                       check=True)
        return super().env(dict(base, LD_PRELOAD=f"{base['LD_PRELOAD']}:{meter}",
                                HEAP_METER=str(self.folder / "heap")))


def usage_at_rest(monkey: Monkey) -> Usage:
    """On the title, in a window of the same size each time, with no pad, and without the
    multisampling of high quality, whose buffers a software driver keeps on the heap."""
    game = monkey.game
    settings = game.home / "config/wellfall/settings.ini"
    if settings.exists() and "quality = high" in settings.read_text():
        follow(monkey, ("Settings", "Display", "Quality"))
        monkey.leave()
    for pad in list(monkey.pads):
        monkey.unplug(pad)
    if b"FULLSCREEN" in game.display.run("xprop", "-id", game.window, "_NET_WM_STATE"):
        monkey.press("F11")
    game.xdo("windowsize", game.window, 480, 360)
    game.settle()
    game.settle()
    process = Path(f"/proc/{game.process.pid}")
    return Usage(int.from_bytes((monkey.hub.folder / "heap").read_bytes(), sys.byteorder) // 1024,
                 len(os.listdir(process / "fd")), len(os.listdir(process / "task")))


def compile_every_shader(monkey: Monkey) -> None:
    """A software driver keeps 1 to 5 MiB for the first use of each quality, with patterns or
    scenery and without. The monkey might not come to one until late, and that would look like a
    leak."""
    for _ in range(2):
        follow(monkey, ("Settings", "Look", "World"))
        monkey.leave()
        follow(monkey, ("Settings", "Display", "Quality", "Quality", "Quality"))
        monkey.leave()
        follow(monkey, ("Settings", "Look", "Patterns"))
        monkey.leave()


def routes(monkey: Monkey) -> Iterator[tuple[str, ...]]:
    """All of them, again and again."""
    monkey.choose(CHOOSE)
    every = ROUTES + [(CHOOSE, mode, "Start") for mode in sorted(set(monkey.tour()))]
    monkey.leave()
    while True:
        yield from monkey.chance.sample(every, len(every))


def follow(monkey: Monkey, route: tuple[str, ...]) -> None:
    """As far as it can be: the monkey may have changed what the menus hold."""
    for step in route:
        if step == PAUSE:
            monkey.press(step)
            monkey.keep_off_quit()
        elif monkey.in_menu():
            monkey.choose(step)


def keep_a_game_of_corners(home: Path) -> None:
    """The monkey would never finish one, and so never see its result."""
    folder = home / "data/wellfall/corners"
    folder.mkdir(parents=True)
    subprocess.run([harness.PROGRAM, "gtp", "--skill", "random"], cwd=folder, check=True, text=True,
                   input="genmove b\ngenmove w\n" * 21 + "savesgf finished.blksgf\n",
                   stdout=subprocess.DEVNULL)


def check_growth(samples: list[Usage]) -> None:
    """The first third warms the caches. The last must use no more than the second."""
    if len(samples) < FEWEST_SAMPLES:
        print("too short a run to judge growth")
        return
    third = len(samples) // 3
    for name, allowed in ALLOWED_GROWTH.items():
        first, second, last = (statistics.median_low(getattr(each, name) for each in part) for part
                               in (samples[:third], samples[third:-third], samples[-third:]))
        print(f"{name}, by thirds of the run: {first}, {second}, {last}")
        assert last - second <= allowed, f"{name} grew"


def soak(monkey: Monkey, sound: SoundDevices, seconds: int) -> None:
    game = monkey.game
    compile_every_shader(monkey)
    deadline = time.monotonic() + seconds
    screens: Counter[str] = Counter()
    samples = []
    for route in routes(monkey):
        follow(monkey, route)
        for _ in range(monkey.chance.randrange(*ACTS_PER_OUTING)):
            monkey.act()
            sound.act()
            assert game.process.poll() is None, "the game ended"
        monkey.leave()
        sound.restore(lambda: monkey.press("Down", "Up"))
        samples.append(usage_at_rest(monkey))
        visited = [line["screen"] for line in game.read()]
        screens.update(set(visited))
        del game.lines[:-1]
        print(*dict.fromkeys(visited), samples[-1], flush=True)
        if time.monotonic() > deadline:
            break

    sources = "".join(path.read_text() for path in HERE.parents[1].glob("src/ui/screens/*.c"))
    unseen = set(re.findall(r'Screen \w+ = \{\s*"([a-z-]+)"', sources)) - set(screens)
    print(f"{monkey.acts.total()} acts in {game.count('frames')} frames: {dict(monkey.acts)}")
    print(f"{len(samples)} outings, of which each screen was in: {dict(screens)}")
    print(f"screens never reached: {' '.join(sorted(unseen)) or 'none'}")
    check_growth(samples)


def run(home: Path, seconds: int, seed: int) -> None:
    (home / "openbox").mkdir()
    (home / "openbox/rc.xml").write_text(OPENBOX)
    os.environ["XDG_CONFIG_HOME"] = str(home)
    keep_a_game_of_corners(home)
    with ExitStack() as stack:
        display = harness.Display("{}x{}".format(*SCREEN), manager=True)
        stack.callback(display.close)
        display.processes.append(subprocess.Popen(["xev", "-name", "rival"], env=display.env,
                                                  stdout=subprocess.DEVNULL))
        rival = display.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^rival$")
        hub = MeteredHub(home / "pads")
        sound = SoundDevices(home / "pulse", seed)
        stack.callback(sound.close)
        game = harness.Game(display, home, hub, ["--size", "480x360"],
                            {"MESA_DEBUG": "1", **sound.env})
        try:
            soak(Monkey(game, hub, rival.decode().strip(), seed), sound, seconds)
        finally:
            status = game.stop()  # a leak or an OpenGL error shows here
            print(errors := game.errors.read_text(), end="", file=sys.stderr)
        assert status == 0 and not errors, f"the game complained, or ended with status {status}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=int)
    parser.add_argument("seed", type=int)
    arguments = parser.parse_args()
    home = Path(tempfile.mkdtemp(prefix="wellfall-soak-"))
    print(f"if this fails, the game's files and trace stay in {home}", flush=True)
    run(home, arguments.seconds, arguments.seed)
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
