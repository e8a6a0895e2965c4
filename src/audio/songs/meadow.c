/* Dawn: a slow waltz for flute and harp. The theme climbs as the tree does, and C is birds. */
#include "audio/song.h"

/* clang-format off */
const Song MEADOW_SONG = {
    .name = "meadow", .key = "G major", .beats = 3, .steps = 12, .tempo = {84, 96},
    .reverb = 0.32F, .form = "ABaCbAcB",
    .sections = {
        {.chords = "G | Cmaj7 | G  | D  | Em | C | Am7     | D |"
                   "G | Cmaj7 | Bm | Em | C  | G | Am7 - D | G",
         .theme = "B4 - - D5 G5 - | E5 - - - D5 C5  | D5 - B4 - G4 B4    | A4 - - - . .   |"
                  "B4 - - E5 G5 - | G5 - - A5 G5 E5 | C5 - E5 - D5 C5    | D5 - - - . .   |"
                  "B4 - - D5 G5 - | E5 - - - G5 A5  | B5 - F#5 - D5 F#5  | G5 - - - E5 D5 |"
                  "C5 - - E5 G5 - | D5 - - C5 B4 -  | A4 - C5 B4 A4 F#4  | G4 - - - . .",
         .descant = "G4 | G4 - E4 | D4  | F#4 E4 D4 | G4 | E4 | A4 - G4 | F#4 G4 A4 |"
                    "G4 | G4      | F#4 | E4 F#4 G4 | E4 | G4 | E4 - D4 | B3 C4 D4"},
        {.chords = "Em | Bm | C | G | Am | Em | C     | D |"
                   "Em | Bm | C | G | Am | C  | Dsus4 | D",
         .theme = ". . G5 F#5 E5 -  | F#5 - D5 - B4 - | . . E5 D5 C5 -   | D5 - B4 - G4 - |"
                  "A4 B4 C5 - E5 -  | G5 - - F#5 E5 - | E5 - G5 - E5 C5  | A4 - - - . .   |"
                  ". . B5 A5 G5 -   | F#5 - - E5 D5 - | . . G5 F#5 E5 -  | D5 - - C5 B4 - |"
                  "C5 D5 E5 - A5 -  | G5 - - - E5 -   | G5 - - - A5 -    | F#5 - - - . .",
         .descant = "B4 | F#4 | G4 | D4 | E4 | B4 - G4 | G4 | F#4 E4 F#4 |"
                    "G4 | B4  | G4 | G4 | A4 | C5      | A4 | A4 G4 F#4"},
        {.chords = "Cmaj7 | G | Cmaj7 | Em | Am7 | Bm7 | C | D",
         .theme = "G5 E5 . . G5 E5 | D5 - - - . .     | G5 E5 . . G5 A5 | B5 - - - . . |"
                  "A5 E5 . . C5 E5 | F#5 D5 . . B4 D5 | E5 - G5 - E5 -  | D5 - - - . .",
         .descant = ". | . B4 G4 | . | . G4 E4 | . A4 . | . F#4 . | G4 | F#4 A4 F#4"},
    },
    .ending = {.chords = "G | C | G - D | G",
               .theme = "B4 - - D5 G5 - | E5 - - - G5 A5 | B5 - - - A5 F#5 | G5",
               .descant = "G4 | G4 - C5 | D5 - C5 | B4"},
    .parts = {
        {FLUTE,      THEME,    0, -24.5F,   0.1F, .from = 0, .in = "ABC"},
        {KALIMBA,    THEME,    0, -20.5F,   0.1F, .from = 0, .in = "abc"},
        {HARP,       PATTERN,  3, -24.5F,  -0.4F, .from = 0, .until = 0.45F,
         .pattern = "1 5 3' - 5 - | 1 5 1' 3' 5 -"},
        {HARP,       PATTERN,  3, -24.5F,  -0.4F, .from = 0.45F,
         .pattern = "1 - 5 - 1' - 3' - 5' - 3' - | 1 - 5 - 1' 3' 5' - 3' - 1' 5"},
        {PAD,        CHORDS,   4, -32.0F,      0, .from = 0},
        {BLOCK,      PATTERN,  5, -23.5F,   0.5F, .from = 0,
         .pattern = ". o . | . o o | . o . | . . o . x o"},
        {UPRIGHT,    PATTERN,  2, -22.0F,      0, .from = 0.15F,
         .pattern = "1 | 1 - 5 | 1 | 1 5 >"},
        {SHAKER,     PATTERN,  0, -24.5F,  -0.5F, .from = 0.30F, .pattern = "o . x o x o"},
        {STRINGS,    DESCANT,  0, -24.5F,  0.45F, .from = 0.50F, .in = "ABC"},
        {FLUTE,      DESCANT,  0, -29.5F,  0.45F, .from = 0.50F, .in = "abc"},
        {FRAME_DRUM, PATTERN,  2, -20.5F,      0, .from = 0.65F, .in = "ABab",
         .pattern = "x | x . . . . o"},
        {HARP,       PATTERN,  5, -31.5F,   0.6F, .from = 0.75F,
         .pattern = ". . . 5, 1 3 | . . . 3 1 5,"},
        {CELESTA,    THEME,    1, -30.0F,  -0.3F, .from = 0.85F},
    },
    .steering = {KALIMBA, 4, "5 1' 3' 5' 3' 1' 3' 5"},
};
/* clang-format on */
