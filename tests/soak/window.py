"""Lets the monkey loose on a sanitizer build in a real window. Run it by scripts/soak."""
import argparse
import os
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
from online.hosting import Server  # type: ignore[import]
from screens import check_all_reached
from sound_devices import SoundDevices
from tour import ANY, CHOOSE, END, LAST_MEDAL, PAUSE, TOUR, Route, keys
from virtual_pad import vpad  # type: ignore[import]

HERE = Path(__file__).resolve().parent
ACTS_PER_OUTING = (5, 30)
FEWEST_SAMPLES = 30
# The score tables grow with each game, and the driver keeps each shader variant that it compiles.
ALLOWED_GROWTH = {"heap_kib": 1024, "files": 0, "threads": 0}

BROWSER_ONLY = {"challenge"}  # nothing brings a link to the window

# Ways into games, besides the tour and one for each mode.
ROUTES: list[Route] = [
    (), ("continue", ANY), ("daily",), ("journey", ANY), ("puzzle", ANY), ("settings", ANY),
    ("play", *END), ("play", *END, "watch-the-replay"),
    (CHOOSE, ANY, ANY, ANY, "start"), (CHOOSE, "puzzle", ANY, ANY), (CHOOSE, "corners", ANY),
    (CHOOSE, "versus", "against", "against", "start"),
    (CHOOSE, "versus", "players", "start"),
    (CHOOSE, "tutorial", *(PAUSE, "skip-lesson") * 11),
]

# With no bindings and no frames, no key or click is the window manager's.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse/><applications>
<application class="*"><decor>no</decor></application></applications></openbox_config>"""


class Usage(NamedTuple):
    heap_kib: int
    files: int
    threads: int


class MeteredHub(vpad.Hub):  # type: ignore[misc]
    """The game that sees these pads has heap_meter.c and one_server.c preloaded too."""

    def env(self, base: dict[str, str]) -> Any:
        meter = self.folder / "heap_meter.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", meter, HERE / "heap_meter.c",
                        HERE / "one_server.c", "-ldl"], check=True)
        return super().env(dict(base, LD_PRELOAD=f"{base['LD_PRELOAD']}:{meter}",
                                HEAP_METER=str(self.folder / "heap")))


def usage_at_rest(monkey: Monkey) -> Usage:
    """On the title, in a window of the same size each time, with no pad, and without the
    multisampling of high quality, whose buffers a software driver keeps on the heap."""
    game = monkey.game
    settings = game.home / "config/wellfall/settings.ini"
    if settings.exists() and "quality = high" in settings.read_text():
        monkey.follow(("settings", "display", "quality"))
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
    for to_plain_and_back in (keys("Left", "Left"), keys()):
        monkey.follow(("settings", "look", "world", to_plain_and_back))
        monkey.leave()
        monkey.follow(("settings", "display", "quality", "quality", "quality"))
        monkey.leave()
        monkey.follow(("settings", "look", "patterns"))
        monkey.leave()


def routes(monkey: Monkey) -> Iterator[Route]:
    """All of them, again and again."""
    monkey.choose(CHOOSE)
    every = TOUR + ROUTES + [(CHOOSE, mode, "start") for mode in sorted(set(monkey.read_menu()))]
    monkey.leave()
    while True:
        yield from monkey.chance.sample(every, len(every))


def bring_stored_games(home: Path) -> None:
    """Those of every release, as if copied in while the game shows its welcome."""
    for data in HERE.parent.glob("released/*/data"):
        shutil.copytree(data, home / "data", dirs_exist_ok=True)
    (home / "data/wellfall" / LAST_MEDAL).touch()


def take_the_tour(monkey: Monkey) -> None:
    """It comes before any random act, so that no screen's turn depends on luck or on time."""
    bring_stored_games(monkey.game.home)
    monkey.leave()
    for route in TOUR:
        monkey.follow(route)
        monkey.leave()
    monkey.touch_an_unknown_pad()
    monkey.leave()
    check_all_reached({line["screen"] for line in monkey.game.read()} | BROWSER_ONLY)
    monkey.strict = False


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
    take_the_tour(monkey)
    compile_every_shader(monkey)
    del game.lines[:-1]
    deadline = time.monotonic() + seconds
    screens: Counter[str] = Counter()
    samples = []
    for route in routes(monkey):
        monkey.follow(route)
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

    print(f"{monkey.acts.total()} acts in {game.count('frames')} frames: {dict(monkey.acts)}")
    print(f"{len(samples)} outings, of which each screen was in: {dict(screens)}")
    check_growth(samples)


def run(home: Path, seconds: int, seed: int) -> None:
    (home / "openbox").mkdir()
    (home / "openbox/rc.xml").write_text(OPENBOX)
    os.environ["XDG_CONFIG_HOME"] = str(home)
    with ExitStack() as stack:
        display = harness.Display("{}x{}".format(*SCREEN), manager=True)
        stack.callback(display.close)
        display.processes.append(subprocess.Popen(["xev", "-name", "rival"], env=display.env,
                                                  stdout=subprocess.DEVNULL))
        rival = display.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^rival$")
        hub = MeteredHub(home / "pads")
        sound = SoundDevices(home / "pulse", seed)
        stack.callback(sound.close)
        server = Server(home / "server")
        stack.callback(server.stop)
        game = harness.Game(display, home, hub, ["--size", "480x360", "--server", server.url],
                            {"MESA_DEBUG": "1", "ONE_SERVER_PORT": str(server.port), **sound.env})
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
