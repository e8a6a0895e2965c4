/* No world: glass over eight slow chords. */
#include "audio/song.h"

/* clang-format off */
static const char EIGHT_CHORDS[] = "Dsus2 | D     | Bm7   | Bm7   | Gmaj7 | Gmaj7 | Asus2 | Asus2 |"
                                   "Bm7   | Bm7   | Gsus2 | Gsus2 | Em7   | Em7   | Asus4 | Asus4";

const Song PLAIN_SONG = {
    .name = "plain", .key = "D major", .beats = 4, .steps = 8, .tempo = {68, 116},
    .reverb = 0.45F, .form = "ABaB",
    .sections = {
        {.chords = EIGHT_CHORDS,
         .theme = ". . A5 - - - E5 -   | F#5 - D5 -  | . . F#5 - - - D5 -    | B4 - - .   |"
                  ". . D5 - - E5 F#5 - | B5 - F#5 -  | E5 - - - B4 - D5 -    | E5 - - .   |"
                  ". . A5 - - - B5 -   | F#5 - D5 -  | . . D5 - - - A5 -     | D5 - B4 -  |"
                  ". . B4 - - D5 E5 -  | B5 - E5 -   | D5 - - - A4 - B4 -    | A4 - - ."},
        {.chords = EIGHT_CHORDS,
         .theme = "D5 - - E5 A4 - - -  | . A4 D5 F#5 | D5 - - F#5 B4 - - -   | . B4 D5 A5 |"
                  "B5 - - A5 F#5 - - - | D5 - B4 -   | A4 - - B4 E5 - - -    | .          |"
                  "F#5 - - A5 B5 - - - | . D6 B5 F#5 | A5 - - B5 D5 - - -    | . A4 B4 D5 |"
                  "E5 - - F#5 B4 - - - | D5 - B4 -   | A4 - - D5 E5 - - -    | ."},
    },
    .ending = {.chords = "D | Gmaj7 Asus4 | D",
               .theme = "A5 - - - E5 - F#5 A5 | B5 - A5 F#5 E5 - A4 E5 | D5"},
    .parts = {
        {GLASS,   THEME,    0, -18.0F,   0.1F, .from = 0, .in = "AB"},
        {CELESTA, THEME,    0, -18.5F,  -0.1F, .from = 0, .in = "a"},
        {PAD,     CHORDS,   4, -24.5F,      0, .from = 0},
        {THUD,    PATTERN,  2, -20.5F,      0, .from = 0.10F, .pattern = "1"},
        {WOOD,    PATTERN,  4, -22.5F,  -0.5F, .from = 0.26F,
         .pattern = ". 3 . 1 . 5, . 5 | . 1 . 5 . 3 . 1"},
        {THUD,    PATTERN,  2, -22.5F,      0, .from = 0.47F, .pattern = ". . . 1 . . 1 ."},
        {WOOD,    PATTERN,  4, -23.0F,   0.5F, .from = 0.63F, .pattern = "1 . 5 . 3 . 5, ."},
        {GLASS,   PATTERN,  6, -30.5F,  -0.4F, .from = 0.78F,
         .pattern = ". 1 . . 5 . . 3 | . . 1 . . 5, . ."},
    },
    .steering = {WOOD, 4, "5 1' 3' 1' 5 3 5 1'"},
};
/* clang-format on */
