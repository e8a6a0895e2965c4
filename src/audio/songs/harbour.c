/* The sea: a rolling song in 6/8 for concertina and guitar, with a jig, surf and a bell. */
#include "audio/song.h"

/* clang-format off */
const Song HARBOUR_SONG = {
    .name = "harbour", .key = "F mixolydian", .beats = 2, .steps = 12, .tempo = {64, 76},
    .reverb = 0.22F, .form = "ABCaBcAb",
    .sections = {
        {.chords = "F | F | Eb | Bb | F  | Dm | Eb | Cm |"
                   "F | F | Eb | Bb | Gm | Bb | Eb | F",
         .theme = "C5 - A4 F4 - A4   | C5 - D5 C5 - -   | Eb5 - D5 Bb4 - G4  | Bb4 - C5 D5 - - |"
                  "C5 - A4 F4 - A4   | D5 - F5 D5 - A4  | Bb4 - G4 Eb4 - F4  | G4 - - - . .    |"
                  "C5 - A4 F4 - A4   | C5 - D5 F5 - -   | G5 - F5 Eb5 - Bb4  | D5 - Eb5 F5 - - |"
                  "G5 F5 D5 Bb4 - G4 | F4 - Bb4 D5 - C5 | Bb4 - G4 Eb4 - G4  | F4 - - - . .",
         .descant = "F5 | A5 F5 | G5  | F5 | A5  | A5 F5 | G5 | Eb5 - - G5 F5 Eb5 |"
                    "F5 | A5    | Bb5 | Bb5 | D6 | Bb5   | G5 | A5 - - C6 Bb5 A5"},
        {.chords = "Bb | F | Gm | Dm | Eb | Bb | Cm | Cm |"
                   "Bb | F | Gm | Dm | Eb | Gm | Cm | Eb",
         .theme = "F5 - - - D5 F5       | F5 C5             | D5 - - - Bb4 D5  | D5 A4        |"
                  "G4 A4 Bb4 Eb5 - D5   | D5 - Bb4 F4 - Bb4 | C5 - D5 Eb5 - D5 | C5 - - - . . |"
                  "F5 - - - D5 F5       | A5 F5             | G5 - - - D5 G5   | F5 D5        |"
                  "Eb5 F5 G5 G5 - Eb5   | D5 - Bb4 G4 - Bb4 | C5 - Eb5 G5 - F5 | Eb5 - - Bb4 - .",
         .descant = "Bb5 | A5 | G5  | F5 | G5  | F5 | G5 | G5 - - Eb5 F5 G5 |"
                    "Bb5 | C6 | Bb5 | A5 | Bb5 | G5 | G5 | G5"},
        {.chords = "Dm | Bb | F | Cm | Dm | Bb | Eb | Eb",
         .theme = "A4 D5 D5 F5 D5 A4 | Bb4 D5 D5 F5 - .  | A4 C5 C5 F5 C5 A4 | G4 C5 C5 Eb5 - . |"
                  "A4 D5 D5 F5 G5 A5 | F5 D5 Bb4 D5 - F5 | G5 Eb5 Bb4 G4 Bb4 Eb5 | Bb4 - - - . .",
         .descant = ". | . Bb5 | . | . G5 | . | Bb5 | Bb5 | G5"},
    },
    .ending = {.chords = "F | Bb | Cm Eb | F",
               .theme = "C5 - A4 F4 - A4 | D5 - Eb5 F5 - - | G5 - F5 Eb5 - G5 | F5",
               .descant = "F5 | Bb5 | C6 Bb5 | A5"},
    .parts = {
        {REED,       THEME,    0, -21.5F,  -0.1F, .from = 0, .in = "ABC"},
        {GUITAR,     THEME,    0, -18.0F,  -0.1F, .from = 0, .in = "abc"},
        {GUITAR,     PATTERN,  4, -28.5F,  0.35F, .from = 0, .in = "ABC",
         .pattern = "* - * * - . | * - . * - *"},
        {REED,       PATTERN,  4, -30.5F,  0.35F, .from = 0, .in = "abc", .pattern = ". * - . * -"},
        {UPRIGHT,    PATTERN,  2, -23.0F,      0, .from = 0.15F, .pattern = "1 5 | 1 - - 5 - >"},
        {SURF,       PATTERN,  0, -33.5F,  -0.6F, .from = 0, .pattern = "x | . | . | ."},
        {SURF,       PATTERN,  0, -35.0F,   0.6F, .from = 0, .pattern = ". | . | x | ."},
        {FRAME_DRUM, PATTERN,  2, -22.0F,      0, .from = 0, .until = 0.55F,
         .pattern = "x . | x . . o . o"},
        {BELL,       PATTERN,  5, -27.5F,   0.6F, .from = 0,
         .pattern = "x | . | . | . | . | . | . | ."},
        {JINGLE,     PATTERN,  5, -24.5F, -0.45F, .from = 0.30F, .pattern = ". x | . . o x . o"},
        {FLUTE,      DESCANT,  0, -34.5F,   0.4F, .from = 0.45F},
        {FRAME_DRUM, PATTERN,  2, -17.5F,      0, .from = 0.55F,
         .pattern = "x . o x o o | x . . . o o x . o . o ."},
        {STRINGS,    CHORDS,   4, -32.0F,      0, .from = 0.70F},
        {HORN,       THEME,   -1, -29.0F,  -0.3F, .from = 0.85F},
    },
    .steering = {GUITAR, 4, "1' 5 3' 1' 5' 3' 1' 3 5"},
};
/* clang-format on */
