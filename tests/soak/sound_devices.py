"""Makes sound devices, and their server, come and go under the game."""
import random
from collections import Counter
from pathlib import Path
from typing import Any, Callable

import harness  # type: ignore[import]
import sound_server  # type: ignore[import]

NAMES = ("speakers", "headset", "television")
CHANCE_OF_A_CHANGE = 0.25


class SoundDevices:
    """On a machine without PulseAudio it does nothing, and says so."""

    def __init__(self, folder: Path, seed: int) -> None:
        self.chance = random.Random(seed)
        self.changes: Counter[str] = Counter()
        self.server: Any = sound_server.SoundServer(folder) if sound_server.AVAILABLE else None
        self.env: dict[str, str] = self.server.env if self.server else {}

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

    def restore(self, make_a_sound: Callable[[], None]) -> None:
        """Leaves a device, and waits until the game has one stream open. So the sound must always
        come back, and the game at rest always holds the same things."""
        if not self.server:
            return
        if not self.server.devices:
            self.server.plug(NAMES[0])

        def is_back() -> bool:
            make_a_sound()
            return bool(self.server.streams() == 1)
        harness.wait_until(is_back, "the sound to come back")

    def close(self) -> None:
        if self.server:
            self.server.close()
        print("changes of sound device:", dict(self.changes) if self.server else "no PulseAudio")
