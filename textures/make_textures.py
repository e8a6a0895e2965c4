#!/usr/bin/env python3
"""Draws patterns.png beside this file: one tile for each layer, in which white is ink."""
import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

TILE = 96

# For each layer's pattern, the distance from a point of the face to its ink: negative inside.
PATTERNS: list[Callable[[float, float], float]] = [
    lambda x, y: math.hypot(x, y) - 0.15,
    lambda x, y: max(abs(y) - 0.06, abs(x) - 0.28),
    lambda x, y: abs(math.hypot(x, y) - 0.22) - 0.045,
    lambda x, y: max(min(abs(x), abs(y)) - 0.05, max(abs(x), abs(y)) - 0.27),
    lambda x, y: math.hypot(abs(x) - 0.17, abs(y) - 0.17) - 0.075,
    lambda x, y: max(abs(x + y) * 0.707 - 0.055, math.hypot(x, y) - 0.33),
    lambda x, y: abs(max(abs(x), abs(y)) - 0.21) - 0.04,
    lambda x, y: (abs(x) + abs(y) - 0.26) * 0.707,
]


def smooth(value: float, low: float, high: float) -> float:
    t = min(max((value - low) / (high - low), 0.0), 1.0)
    return t * t * (3 - 2 * t)


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    places = [(i + 0.5) / TILE - 0.5 for i in range(TILE)]
    rows = b"".join(
        b"\0" + bytes(round(255 * smooth(-pattern(x, y), -0.012, 0.012))
                      for pattern in PATTERNS for x in places)
        for y in places)
    header = struct.pack(">IIBBBBB", TILE * len(PATTERNS), TILE, 8, 0, 0, 0, 0)
    Path(__file__).with_name("patterns.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b""))


if __name__ == "__main__":
    main()
