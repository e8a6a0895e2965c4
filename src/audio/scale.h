/* Pitches, and the sets of them that keys and chords are. */
#pragma once

#include "base/span.h"

/* A MIDI number: middle C, or C4, is 60. */
typedef int Pitch;

enum { OCTAVE = 12 };

/* A key or a chord. */
typedef struct {
    int root; /* semitones from C: -3 for A, up to 8 for G sharp */
    int count;
    int intervals[7]; /* semitones above the root, rising */
} Scale;

/* From a name such as "F#4" or "Bb3". */
Pitch pitch_named(Span name);

float pitch_hertz(Pitch pitch);

/* From a name such as "B dorian" or "Ebmaj7". Its count is 0 if there is no such kind. */
Scale scale_named(Span name);

/* The note so many steps up the scale from its root in that octave. */
Pitch scale_pitch(const Scale *scale, int octave, int step);

/* The same note moved to where the roots of that octave lie. */
Pitch pitch_in_octave(Pitch pitch, int octave);

bool scale_has(const Scale *scale, Pitch pitch);
