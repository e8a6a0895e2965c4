#include "audio/scale.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { A4 = 69, LOWEST_ROOT = -3 };

static const struct {
    const char *name;
    int count, intervals[7];
} KINDS[] = {
    {"", 3, {0, 4, 7}},
    {"m", 3, {0, 3, 7}},
    {"sus2", 3, {0, 2, 7}},
    {"sus4", 3, {0, 5, 7}},
    {"7", 4, {0, 4, 7, 10}},
    {"m7", 4, {0, 3, 7, 10}},
    {"maj7", 4, {0, 4, 7, 11}},
    {" major", 7, {0, 2, 4, 5, 7, 9, 11}},
    {" minor", 7, {0, 2, 3, 5, 7, 8, 10}},
    {" dorian", 7, {0, 2, 3, 5, 7, 9, 10}},
    {" lydian", 7, {0, 2, 4, 6, 7, 9, 11}},
    {" mixolydian", 7, {0, 2, 4, 5, 7, 9, 10}},
    {" phrygian dominant", 7, {0, 1, 4, 5, 7, 8, 10}},
};

/* Takes a letter and its sharp or flat off the name, and returns their semitones from C. */
static int take_letter(Span *name)
{
    static const char LETTERS[] = "C.D.EF.G.A.B";
    int semitones = (int)(strchr(LETTERS, *name->start++) - LETTERS);
    if (span_length(*name) > 0 && strchr("#b", *name->start))
        semitones += *name->start++ == '#' ? 1 : -1;
    return semitones;
}

static Pitch c_of(int octave)
{
    return OCTAVE * (octave + 1);
}

Pitch pitch_named(Span name)
{
    int semitones = take_letter(&name);
    return c_of(*name.start - '0') + semitones;
}

float pitch_hertz(Pitch pitch)
{
    return 440 * exp2f((float)(pitch - A4) / OCTAVE);
}

Pitch pitch_in_octave(Pitch pitch, int octave)
{
    return c_of(octave) + LOWEST_ROOT + (pitch - LOWEST_ROOT) % OCTAVE;
}

Scale scale_named(Span name)
{
    Scale scale = {.root = pitch_in_octave(take_letter(&name), 0) - c_of(0)};
    char kind[24];
    span_copy(name, kind, sizeof kind);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (strcmp(kind, KINDS[i].name) != 0) continue;
        scale.count = KINDS[i].count;
        memcpy(scale.intervals, KINDS[i].intervals, sizeof scale.intervals);
    }
    return scale;
}

Pitch scale_pitch(const Scale *scale, int octave, int step)
{
    return c_of(octave + step / scale->count) + scale->root + scale->intervals[step % scale->count];
}

bool scale_has(const Scale *scale, Pitch pitch)
{
    for (int i = 0; i < scale->count; i++)
        if ((pitch - scale->root - scale->intervals[i]) % OCTAVE == 0) return true;
    return false;
}
