#!/usr/bin/env python3
"""Draws cube.png beside this file. shaders/cube.frag says what its channels mean."""
import math
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

TILE = 96
INSET = 0.94  # the share of a tile that covers the face
BEVEL = 0.115
CORNER = 0.1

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


def texel(x: float, y: float, ink: float) -> tuple[float, float, float, float]:
    """x and y run from -0.5 to 0.5 across a face, which is a rounded square."""
    radius = BEVEL + CORNER
    out_x, out_y = max(abs(x) - 0.5 + radius, 0.0), max(abs(y) - 0.5 + radius, 0.0)
    out = math.hypot(out_x, out_y)
    slope = smooth(out, CORNER, CORNER + 0.65 * BEVEL) * 0.8 / max(out, 1e-6)
    pillow = 0.22  # the flat part bulges a little, so that light plays across it
    slope_x = math.copysign(out_x, x) * slope + pillow * x
    slope_y = math.copysign(out_y, y) * slope + pillow * y
    shade = 1 - 0.42 * smooth(out, radius - 0.04, radius + 0.025)
    return 0.5 + slope_x / 2, 0.5 + slope_y / 2, shade, smooth(ink, -0.012, 0.012)


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def main() -> None:
    places = [((i + 0.5) / TILE - 0.5) / INSET for i in range(TILE)]
    rows = b"".join(
        b"\0" + bytes(round(255 * channel) for pattern in PATTERNS for x in places
                      for channel in texel(x, y, pattern(x, y)))
        for y in places)
    header = struct.pack(">IIBBBBB", TILE * len(PATTERNS), TILE, 8, 6, 0, 0, 0)
    Path(__file__).with_name("cube.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b""))


if __name__ == "__main__":
    main()
