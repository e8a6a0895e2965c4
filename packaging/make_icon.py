#!/usr/bin/env python3
"""Draws wellfall.svg beside this file: a piece over its gap, in the colours of the first theme."""
from pathlib import Path

Point = tuple[float, float, float]

SIDE = 3
LAYER_COLOURS = ["3A6BE8", "4FDDB6"]
PIECE_COLOUR = "FFFDF4"
GAP = [(2, 1, 1), (2, 1, 2), (1, 1, 2)]
LIFT = 2.5  # of the piece above its gap

# The three faces that show, each with its share of the light.
FACES: list[tuple[float, list[Point]]] = [
    (1.0, [(0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)]),
    (0.76, [(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)]),
    (0.56, [(1, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0)]),
]


def project(x: float, y: float, z: float) -> str:
    return f"{64 + 15 * (x - z):g},{78 + 7 * (x + z) - 18 * y:g}"


def shade(colour: str, light: float) -> str:
    return "#" + bytes(round(channel * light) for channel in bytes.fromhex(colour)).hex()


def cube(at: Point, colour: str) -> list[str]:
    x, y, z = at
    return [f'<path d="M{" ".join(project(x + i, y + j, z + k) for i, j, k in corners)}z" '
            f'fill="{shade(colour, light)}" stroke="{shade(colour, 0.72 * light)}"/>'
            for light, corners in FACES]


def main() -> None:
    cubes: list[tuple[Point, str]] = [
        ((x, y, z), colour) for y, colour in enumerate(LAYER_COLOURS)
        for x in range(SIDE) for z in range(SIDE) if (x, y, z) not in GAP]
    cubes += [((x, y + LIFT, z), PIECE_COLOUR) for x, y, z in sorted(GAP)]
    Path(__file__).with_name("wellfall.svg").write_text("\n".join([
        '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 128 128">',
        '<rect x="2" y="2" width="124" height="124" rx="24" fill="#0c1430"/>',
        '<g stroke-width="0.8" stroke-linejoin="round">',
        *(face for at, colour in cubes for face in cube(at, colour)),
        "</g>", "</svg>", ""]))


if __name__ == "__main__":
    main()
