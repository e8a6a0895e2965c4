/* The finale: a flight in 12/8 for horn, choir and pulses. C recalls the meadow's theme. */
#include "audio/song.h"

/* clang-format off */
const Song ORBIT_SONG = {
    .name = "orbit", .key = "Db lydian", .beats = 4, .steps = 12, .tempo = {108, 126},
    .reverb = 0.34F, .form = "ABcaCbA",
    .sections = {
        {.chords = "Db | Eb | Db | Eb | Fm  | Cm | Bbm | Eb |"
                   "Db | Eb | Fm | Ab | Bbm | Cm | Eb  | Db",
         .theme = "Ab4 - - - - - Db5 - Eb5 F5 - -    | G5 - Eb5 Bb4                    |"
                  "Ab4 - - - - - Db5 - F5 Ab5 - -    | G5 - - .                        |"
                  "Ab5 - - G5 - F5 C5 - - F5 - -     | G5 - - F5 - Eb5 C5 - - Eb5 - -  |"
                  "F5 - - Db5 - C5 Bb4 - - Db5 - -   | Eb5 - - .                       |"
                  "Ab4 - - - - - Db5 - Eb5 F5 - -    | G5 - Bb5 G5                     |"
                  "Ab5 - - - - - F5 - G5 Ab5 - -     | C6 - Ab5 Eb5                    |"
                  "F5 - - Bb5 - Ab5 F5 - - Db5 - -   | Eb5 - - G5 - F5 Eb5 - - C5 - -  |"
                  "Bb4 - - Eb5 - F5 G5 - - Eb5 - -   | Db5 - - .",
         .descant = "F4 | G4  | F4 | Bb4 - Ab4 G4 | Ab4 | G4 | F4 | G4 - Ab4 Bb4 |"
                    "F4 | Bb4 | C5 | C5           | Db5 | G4 | G4 | F4 - G4 Ab4"},
        {.chords = "Bbm | Fm | Ab | Eb | Bbm | Fm | Cm | Cm |"
                   "Bbm | Fm | Ab | Eb | Dbmaj7 | Fm | Ebsus4 | Eb",
         .theme = "F5 Db5 Bb4 | C5 - - - Ab4 C5 | Eb5 C5 Ab4 | Bb4 - - . |"
                  "F5 Db5 F5  | Ab5 - - - G5 F5 | G5 Eb5 C5  | G5 - - .  |"
                  "Bb5 F5 Db5 | F5 - - - C5 F5  | Ab5 Eb5 C5 | Eb5 - - - F5 G5 |"
                  "Ab5 F5 Ab5 | C6 - - - Bb5 Ab5 | Bb5 Ab5 Eb5 | G5 - - .",
         .descant = "Db4 | F4  | Eb4 | G4  | F4  | C5  | C5  | Eb5 - Db5 C5 |"
                    "Bb4 | Ab4 | Ab4 | Bb4 | Ab4 | Ab4 | Ab4 | Bb4 - Ab4 G4"},
        {.chords = "Db | Bbm7 | Db | Ab | Bbm | Fm | Cm | Eb",
         .theme = "F5 - - Ab5 Db6 - | Bb5 - - - Ab5 G5   | Ab5 - F5 - Db5 F5 | Eb5 - - - . . |"
                  "F5 - - Bb5 Db6 - | C6 - - Db6 C6 Ab5  | G5 - C6 - G5 Eb5  | Bb5 - - - . .",
         .descant = "Ab4 | F4 | F4 | C5 - Ab4 | Db5 | C5 | G4 | G4 Ab4 Bb4"},
    },
    .ending = {.chords = "Db | Eb | Fm Bbm | Ab Eb | Db",
               .theme = "Ab4 - - - - - Db5 - Eb5 F5 - - | G5 - Bb5 G5 | Ab5 - Bb5 F5 |"
                        "C6 - - Ab5 - - Bb5 - - G5 Bb5 C6 | Db6",
               .descant = "F4 | Bb4 | C5 Db5 | Eb5 | F5"},
    .parts = {
        {HORN,       THEME,    0, -22.5F,      0, .from = 0, .in = "ABC"},
        {CELESTA,    THEME,    0, -21.5F,      0, .from = 0, .in = "abc"},
        {CHOIR,      CHORDS,   4, -33.5F,      0, .from = 0},
        {PULSE,      PATTERN,  4, -24.0F,  -0.6F, .from = 0, .pattern = "1 . 5 . 1' . 5 . 3 . 5 ."},
        {KICK,       PATTERN,  2, -21.5F,      0, .from = 0, .until = 0.45F, .pattern = "x . o ."},
        {SYNTH_BASS, PATTERN,  2, -22.5F,      0, .from = 0, .until = 0.45F,
         .pattern = "1 | 1 - - >"},
        {PULSE,      PATTERN,  4, -24.0F,   0.6F, .from = 0.15F,
         .pattern = ". 3 . 5, . 3' . 1' . 1 . 3"},
        {SHAKER,     PATTERN,  0, -25.5F,  0.35F, .from = 0.30F,
         .pattern = "o o x o o x o o x o x x"},
        {KICK,       PATTERN,  2, -20.0F,      0, .from = 0.45F, .pattern = "x x x x"},
        {SYNTH_BASS, PATTERN,  2, -22.5F,      0, .from = 0.45F,
         .pattern = "1 . 1 . 1 1' 1 . 1 . 1 5 | 1 . 1 . 1 1' 1 . 5 . 1' >"},
        {STRINGS,    DESCANT,  0, -26.5F,  -0.4F, .from = 0.55F},
        {SNARE,      PATTERN,  4, -24.0F,  -0.1F, .from = 0.70F,
         .pattern = ". x . x | . x . x | . x . x | . . . x . . . o o x o x"},
        {CYMBAL,     PATTERN,  0, -33.5F,   0.4F, .from = 0.85F, .pattern = "x | . | . | ."},
        {GLASS,      THEME,    1, -30.0F,   0.3F, .from = 0.85F},
    },
    .steering = {PULSE, 5, "1 3 5 1' 3 5 1' 3' 5 3 1 5,"},
};
/* clang-format on */
