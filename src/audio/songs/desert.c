/* The temple: a dance in 7/8, counted 2 + 2 + 3, for oud and shawm over a drone and drums. */
#include "audio/song.h"

/* clang-format off */
const Song DESERT_SONG = {
    .name = "desert", .key = "E phrygian dominant", .beats = 7, .steps = 14, .tempo = {204, 240},
    .reverb = 0.28F, .form = "ABCabcAB",
    .sections = {
        {.chords = "E | E | F  | E  | Dm | Dm | F  | E |"
                   "E | E | Am | Am | Dm | F  | Dm | E",
         .theme = "E4 - B4 - B4 C5 B4   | G#4 A4 B4 - - - .   | C5 - A4 - F4 G#4 A4   |"
                  "G#4 F4 E4 - - - .    | D4 - A4 - A4 B4 A4  | F4 G#4 A4 - - - .     |"
                  "C5 B4 A4 - A4 G#4 F4 | G#4 - - - - . .     |"
                  "E4 - B4 - B4 C5 B4   | B4 D5 E5 - - - .    | E5 - C5 - A4 B4 C5    |"
                  "C5 B4 A4 - - - .     | D5 - A4 - F4 G#4 A4 | C5 - A4 - A4 G#4 F4   |"
                  "F4 - D4 - F4 G#4 F4  | E4 - - - - . .",
         .descant = ". | . . . . E5 F5 E5  | . | . . . . B5 A5 G#5 |"
                    ". | . . . . D5 E5 F5  | . | . . E5 F5 G#5 F5 E5 |"
                    ". | . . . . G#5 A5 B5 | . | . . . . E5 F5 E5 |"
                    "F5 | A5 | A5 | G#5 - B5 A5 G#5 F5 E5"},
        {.chords = "Am | Am | Dm | Am | F | Dm | F | E |"
                   "Am | Am | Dm | Dm | F | Dm | F | E",
         .theme = "E5 - - - - F5 E5     | C5 - E5 - A5 - -    | F5 - - - E5 D5 F5  |"
                  "E5 - - - - . .       | C5 - - - - D5 C5    | A4 - D5 - F5 - -   |"
                  "F5 E5 D5 C5 C5 B4 A4 | B4 - - - - . .      |"
                  "E5 - - - - F5 E5     | A5 - G#5 - A5 - -   | A5 - F5 - D5 E5 F5 |"
                  "D5 - - - - . .       | C5 D5 C5 - A4 - -   | A4 B4 A4 - F4 - -  |"
                  "A4 - C5 - A4 G#4 F4  | E4 - - - - . .",
         .descant = "A5 | . | A5 | . . C6 B5 A5 G#5 A5 | A5 | . | . | . . G#5 A5 B5 A5 G#5 |"
                    "A5 | . | .  | . . F5 G#5 A5 G#5 F5 | F5 | D5 | F5 | . . E5 F5 G#5 F5 E5"},
        {.chords = "E | E | Dm | E | E | F | Dm | E",
         .theme = "B4 B4 . B4 E5 . .    | B4 B4 . A4 G#4 . .  | A4 A4 . A4 D5 . . |"
                  "B4 A4 G#4 F4 E4 - .  | B4 B4 . B4 E5 F5 E5 | F5 F5 . E5 C5 . . |"
                  "D5 C5 B4 A4 A4 G#4 F4 | E4 - - - - . .",
         .descant = ". . . . . B5 G#5 | . . . . . F5 E5 | . . . . . A5 F5 | . |"
                    ". | . . . . . A5 F5 | . | . . B5 A5 G#5 F5 E5"},
    },
    .ending = {.chords = "E | Am | Dm | F | E",
               .theme = "E4 - B4 - B4 C5 B4 | C5 D5 E5 - - - . | A5 - F5 - D5 E5 F5 |"
                        "A5 - - - A5 G#5 F5 | E5",
               .descant = ". | A5 | A5 | C6 | B5"},
    .parts = {
        {OUD,        THEME,    0, -16.5F, -0.15F, .from = 0, .in = "ACb"},
        {SHAWM,      THEME,    0, -21.0F,  0.15F, .from = 0, .in = "Bac"},
        {DRONE,      PATTERN,  3, -24.5F,  -0.3F, .from = 0, .pattern = "1"},
        {DRONE,      PATTERN,  3, -29.5F,   0.3F, .from = 0, .pattern = "5"},
        {FRAME_DRUM, PATTERN,  2, -20.0F,      0, .from = 0,
         .pattern = "x . . . x . . | x . . o x . ."},
        {RIM,        PATTERN,  5, -21.0F,   0.3F, .from = 0, .until = 0.45F,
         .pattern = ". . x . . . o"},
        {UPRIGHT,    PATTERN,  2, -23.0F,      0, .from = 0.15F,
         .pattern = "1 - - - 5 - - | 1 - 1 - 5 - >"},
        {OUD,        PATTERN,  3, -24.0F,   0.5F, .from = 0.30F, .pattern = ". 5 1' 5 . 1' 5"},
        {RIM,        PATTERN,  5, -18.5F,   0.3F, .from = 0.45F,
         .pattern = ". . o o x . o . . . x . o o | . . o . x . . o . . x o x o"},
        {BAMBOO,     DESCANT,  0, -31.5F,  -0.5F, .from = 0.55F},
        {JINGLE,     PATTERN,  5, -23.5F,  -0.5F, .from = 0.70F, .pattern = "x . o . x o o"},
        {STRINGS,    CHORDS,   4, -33.0F,      0, .from = 0.85F},
        {TAIKO,      PATTERN,  2, -22.5F,      0, .from = 0.85F, .pattern = "1 | ."},
    },
    .steering = {OUD, 4, "1' 3' 1' 5 1' 5' 3'"},
};
/* clang-format on */
