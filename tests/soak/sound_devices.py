"""Makes sound devices, and their server, come and go under the game."""
import random
from collections import Counter
from pathlib import Path
from typing import Any

import harness  # type: ignore[import]
import sound_server  # type: ignore[import]

NAMES = ("speakers", "headset", "television")
CHANCE_OF_A_CHANGE = 0.25


class SoundDevices:
    """On a machine without PulseAudio it does nothing, and its report says so."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.chance = random.Random(seed)
        self.changes: Counter[str] = Counter()
        self.server: Any = sound_server.SoundServer(folder) if sound_server.AVAILABLE else None
        self.env: dict[str, str] = self.server.env if self.server else {}
        self.restore()

    def act(self) -> None:
        if not self.server or self.chance.random() > CHANCE_OF_A_CHANGE:
            return
        name = self.chance.choice(NAMES)
        if self.chance.random() < 0.1:
            self.server.close()
            self.server.start()
            self.changes["restart"] += 1
            return
        change = self.chance.choice(("unplug", "make_default") if name in self.server.devices
                                    else ("plug",))
        getattr(self.server, change)(name)
        self.changes[change] += 1

    def restore(self) -> None:
        """Leaves a device to play on, so that the game at rest always has the same files open."""
        if self.server and not self.server.devices:
            self.server.plug(NAMES[0])

    def check(self, game: Any) -> None:
        """The game, on its title, must still follow the default, and hold one stream."""
        if not self.server:
            print("no sound device came or went, as there is no PulseAudio")
            return
        for name in list(self.server.devices):
            self.server.unplug(name)
        self.restore()

        def is_back() -> bool:
            game.keys("Down", "Up")
            return bool(self.server.streams() == 1)
        harness.wait_until(is_back, "the sound to come back")
        print(f"changes of sound device: {dict(self.changes)}")

    def close(self) -> None:
        if self.server:
            self.server.close()
