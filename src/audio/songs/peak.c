/* Snow: a slow 5/4 on five notes, for bamboo flute and koto, with wind and a temple bell. */
#include "audio/song.h"

/* clang-format off */
const Song PEAK_SONG = {
    .name = "peak", .key = "A minor", .beats = 5, .steps = 20, .tempo = {66, 78},
    .reverb = 0.36F, .form = "ABCabcA",
    .sections = {
        {.chords = "Am | Fmaj7 | Dm | Esus4 | Am | Fmaj7 | Esus4 | Am",
         .theme = "E5 - - - A5 - E5 - F5 E5  | C5 - - - - - A4 - . .  |"
                  "A4 - C5 - F5 - - - E5 C5  | B4 - - - - - - - . .   |"
                  "E5 - - - A5 - B5 - C6 B5  | A5 - - - F5 - E5 - . . |"
                  "E5 - F5 E5 B4 - - - C5 B4 | A4 - - - - - - - . .",
         .descant = ". | . . . . A5 C6 E6 - C6 - | . | . . . . E6 - B5 A5 B5 - |"
                    ". | . . . . . . . . C6 E6   | . | . . . . E6 C6 B5 - A5 -"},
        {.chords = "Fmaj7 | Am | Dm | Am | Fmaj7 | Dm | Esus4 | Esus4",
         .theme = ". . A4 C5 E5 - F5 - A5 - | E5 - - - C5 B4 C5 - - - |"
                  ". . F4 A4 C5 - E5 - F5 - | C5 - - - B4 A4 E4 - - - |"
                  ". . C5 E5 F5 - A5 - C6 - | A5 - - - B5 A5 F5 - - - |"
                  "E5 - - - B4 - A4 - B4 -  | E5 - - - - - . . . .",
         .descant = "C6 . . . . | . . . A5 E6 | A5 . . . . | . . . E6 C6 |"
                    "E6 . . . . | . . . . A5  | B5 . . . . | . . . . E6 B5 A5 E5 B5 -"},
        {.chords = "Am | Fmaj7 | Dm | Esus4",
         .theme = "A5 E5 C5 . . . B4 C5 E5 - | F5 C5 A4 . . . E5 F5 A5 - |"
                  "F5 - A4 . . . F5 E5 A4 -  | B4 - - - E5 - - - . .",
         .descant = ". . . A5 E6 C6 . . . . | . . . F5 C6 A5 . . . . |"
                    ". . . A5 F6 A5 . . . . | . . . . B5"},
    },
    .ending = {.chords = "Am - - Dm Esus4 | Am",
               .theme = "E5 - A5 B5 C6 - A5 F5 E5 B5 | A5",
               .descant = ". | E6"},
    .parts = {
        {BAMBOO,  THEME,    0, -23.5F,   0.1F, .from = 0, .in = "Abc"},
        {KOTO,    THEME,    0, -17.0F,   0.1F, .from = 0, .in = "BCa"},
        {KOTO,    PATTERN,  3, -22.0F, -0.45F, .from = 0, .until = 0.45F,
         .pattern = "1 - 5 - 1' - - - 5 - | 1 5 1' - - - 5 - - -"},
        {KOTO,    PATTERN,  3, -21.5F, -0.45F, .from = 0.45F,
         .pattern = "1 5 1' 5 3' - 1' 5 1' 5 | 1 - 5 - 1' 3' 5' - 3' - 1' - 5 - 1' - 5 1' 5 -"},
        {BELL,    PATTERN,  3, -22.0F,   0.3F, .from = 0, .pattern = "x | . | . | ."},
        {WIND,    PATTERN,  0, -35.0F,  -0.5F, .from = 0, .pattern = ". | x | . | ."},
        {WIND,    PATTERN,  0, -36.5F,   0.5F, .from = 0, .pattern = ". | . | . | x"},
        {BLOCK,   PATTERN,  6, -24.5F,  0.55F, .from = 0,
         .pattern = ". . . x . | . . . . . . x . o o"},
        {CHOIR,   CHORDS,   4, -31.5F,      0, .from = 0.15F},
        {TAIKO,   PATTERN,  2, -19.5F,      0, .from = 0.30F, .until = 0.70F,
         .pattern = "x . . o ."},
        {CELESTA, DESCANT,  0, -28.5F,   0.5F, .from = 0.55F},
        {TAIKO,   PATTERN,  2, -17.0F,      0, .from = 0.70F,
         .pattern = "x . . o o . x . . o | x . . . . . o . o . . . x . . . o o x ."},
        {RIM,     PATTERN,  5, -21.5F,  -0.3F, .from = 0.70F, .pattern = ". o x . . o . o x ."},
        {DRONE,   PATTERN,  2, -22.5F,      0, .from = 0.85F, .pattern = "1"},
    },
    .steering = {KOTO, 5, "5 3 1 5, 1 3 5 1' 5 1"},
};
/* clang-format on */
