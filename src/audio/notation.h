/* Reads the lines of text that songs are written in.
 *
 * A line is bars between `|`, and starts again when it runs out. The words of a bar share its time
 * equally, so their number must divide the song's steps.
 *
 *   F#4 Bb3   a note                     -     holds the word before, within the bar
 *   1 3 5 7   a note of the chord        .     a rest
 *   5' 5,     an octave up, or down      *     the whole chord
 *   x o       the keynote, loud or soft  >     a note of the key that leads to the next bar's root
 *
 * The 7 of a chord with three notes is its octave. In a line of chords, the words are chords. */
#pragma once

#include "audio/scale.h"

/* What a line says at one step. */
typedef struct {
    Span text;   /* never a hold, but the word that is held */
    bool starts; /* at this step */
    int steps;   /* that are left of it, this one included */
} Word;

int line_bars(const char *line);

/* The number of words in that bar. */
int line_words(const char *line, int bar);

/* The word at that step of a bar of so many steps. */
Word line_word(const char *line, int bar, int step, int steps);

/* The pitch of a word such as 5', with the chord's root in `octave`. `above` adds steps up the
 * chord. */
Pitch word_in_chord(Span word, const Scale *chord, int octave, int above);
