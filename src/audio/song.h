/* A song is data: one file in songs/ for each world. Its lines are written as notation.h says. */
#pragma once

#include "audio/instruments.h"
#include "audio/scale.h"
#include "view/world_id.h"

enum { SONG_SECTIONS = 3, SONG_PARTS = 20 };

/* Three lines with the same number of bars. */
typedef struct {
    const char *chords, *theme, *descant;
} Section;

/* Which line a part plays: its own, or one of the section's. */
typedef enum { PATTERN, CHORDS, THEME, DESCANT } Role;

/* One player in the band. */
typedef struct {
    Timbre timbre;
    Role role;
    int octave;        /* of a chord's root; for a written line, a shift in octaves */
    float decibels;    /* below 0, which is full scale */
    float pan;         /* a whole chord is spread about it */
    float from, until; /* it plays while Mood.build is in this range; `until` is optional */
    const char *in;    /* the letters of `form` that it plays in; NULL for all */
    const char *pattern;
} Part;

typedef struct {
    const char *name, *key;
    int beats, steps; /* in a bar */
    float tempo[2];   /* beats a minute, at no build and at full build */
    float swing;      /* every second step is late by this share of a step */
    float reverb;     /* the share of the sound that is sent there */

    /* The sections in playing order, one letter each, repeated for ever. A small letter is the same
     * section as its capital, but lets other parts play it. The ending uses the parts that play in
     * A at full build. */
    const char *form;
    Section sections[SONG_SECTIONS], ending;
    Part parts[SONG_PARTS];

    /* Moves and turns play these notes of the chord, one after another. */
    struct {
        Timbre timbre;
        int octave;
        const char *notes;
    } steering;
} Song;

/* The music that is playing, which sound effects must be in tune with. */
typedef struct {
    const Song *song;
    Scale chord;
} Harmony;

extern const Song PLAIN_SONG, MEADOW_SONG, HARBOUR_SONG, DESERT_SONG, PEAK_SONG, CITY_SONG,
    ORBIT_SONG;

const Song *song_of(WorldId world);

Scale song_key(const Song *song);

int song_parts(const Song *song);
