/* Night and rain: a swung groove of seventh chords, for electric piano, synth and drums. */
#include "audio/song.h"

/* clang-format off */
const Song CITY_SONG = {
    .name = "city", .key = "B dorian", .beats = 4, .steps = 16, .tempo = {90, 102},
    .swing = 0.22F, .reverb = 0.25F, .form = "AaBCAbcaB",
    .sections = {
        {.chords = "Bm7 | E7 | Bm7 | E7 | Dmaj7 | C#m7 | F#m7 E7 | Bm7",
         .theme = ". . F#5 - . A5 - F#5 - - D5 - B4 - D5 -  | E5 - - G#4 - - B4 - - - - - . . . . |"
                  ". . F#5 - . A5 - B5 - - A5 - F#5 - D5 -  | E5 - - G#5 - - E5 - - - - - . . . . |"
                  "A5 - - F#5 - - C#5 - - - D5 - F#5 - A5 - |"
                  "G#5 - - E5 - - B4 - - - C#5 - E5 - . .   |"
                  "F#5 - - C#5 - - A4 - G#4 - - B4 - - D5 - | B4 - . .",
         .descant = ". | . . . . . . . . . . B5 D6 E6 - D6 - |"
                    ". | . . . . . . . . . . E6 D6 B5 - G#5 - |"
                    "C#6 | B5 | A5 B5 | . . . . . . F#6 E6 D6 - B5 - A5 B5 - -"},
        {.chords = "Dmaj7 | Amaj7 | C#m7 | F#m7 | Dmaj7 | E | F#m7 | E7",
         .theme = "F#5 - - - - E5 F#5 A5  | G#5 - - E5 - - C#5 - | E5 - - - - C#5 E5 G#5 |"
                  "F#5 - - C#5 - - A4 -   | F#5 - - - - E5 F#5 A5 | B5 - - G#5 - - E5 -  |"
                  "A5 - F#5 E5 - C#5 - E5 | D5 - - B4 - - . .",
         .descant = "A5 C#6 | C#6 E6 | B5 G#5 | A5 C#6 | A5 D6 | E6 B5 | C#6 A5 | G#5 B5"},
        {.chords = "Bm7 | F#m7 | Bm7 | C#m7 | Dmaj7 | E7 | Dmaj7 | F#m7",
         .theme = "B4 . . B4 D5 . B4 . . . A4 B4 - . . .   | C#5 - - A4 - - F#4 - . . . . . . . . |"
                  "B4 . . B4 D5 . E5 . . . F#5 D5 - . . .  | E5 - - C#5 - - G#4 - . . . . . . . . |"
                  "D5 . . D5 F#5 . D5 . . . C#5 D5 - . . . |"
                  "E5 . . E5 G#5 . E5 . . . D5 E5 - . . .  |"
                  "F#5 . . F#5 A5 . F#5 . . . E5 F#5 - . A5 - | C#5 - . .",
         .descant = ". | . . . . . A5 C#6 A5 | . | . . . . . B5 E6 B5 |"
                    ". | . | . | . . . . E6 C#6 A5 F#5"},
    },
    .ending = {.chords = "Bm7 | Dmaj7 - E7 F#m7 | Bm",
               .theme = ". . F#5 - . A5 - F#5 - - D5 - B4 - D5 - | F#5 - - A5 G#5 - F#5 A5 | B5",
               .descant = ". | C#6 - B5 C#6 | D6"},
    .parts = {
        {NEON,       THEME,    0, -20.5F,   0.1F, .from = 0, .in = "ABC"},
        {TINES,      THEME,    0, -21.0F,   0.1F, .from = 0, .in = "abc"},
        {TINES,      PATTERN,  4, -30.0F, -0.25F, .from = 0,
         .pattern = "* - - - - - * - - - . . . . . . | * - - * - - . . . . * - - - . ."},
        {SYNTH_BASS, PATTERN,  2, -22.0F,      0, .from = 0, .until = 0.45F,
         .pattern = "1 - - - . 1 5 - | 1 - - 1 . . . >"},
        {SYNTH_BASS, PATTERN,  2, -20.5F,      0, .from = 0.45F,
         .pattern = "1 - - 1 . . 1' . . 5 7 - 5 - 1 . | 1 - - 1 . . 5 - . . 1' . 5 - > -"},
        {RAIN,       PATTERN,  0, -44.5F,  -0.7F, .from = 0, .pattern = "x | ."},
        {RAIN,       PATTERN,  0, -45.0F,   0.7F, .from = 0, .pattern = ". | x"},
        {RIM,        PATTERN,  5, -23.5F,   0.2F, .from = 0, .until = 0.30F, .pattern = ". x . x"},
        {KICK,       PATTERN,  2, -18.5F,      0, .from = 0.15F,
         .pattern = "x . . . . . . o . . x . . . . . | x . . o . . . . . . x . . o . ."},
        {SNARE,      PATTERN,  4, -22.0F,   0.1F, .from = 0.30F,
         .pattern = ". x . x | . x . x | . x . x | . . . . x . . . . o . . x . o o"},
        {SHAKER,     PATTERN,  0, -23.5F,  -0.4F, .from = 0.30F, .until = 0.70F,
         .pattern = "o x o x o x o x"},
        {PULSE,      DESCANT,  0, -24.0F, -0.55F, .from = 0.55F},
        {SHAKER,     PATTERN,  0, -24.0F,  -0.4F, .from = 0.70F,
         .pattern = "x o x o x o x o x o x o x o x x"},
        {STRINGS,    CHORDS,   4, -32.0F,   0.2F, .from = 0.85F},
    },
    .steering = {TINES, 5, "5 7 5 3 1 3 5 1' 7 3"},
};
/* clang-format on */
