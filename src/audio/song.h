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
    int octave;        /* where a chord's root lies; a written line is moved by so many instead */
    float decibels;    /* below 0, which is full scale */
    float pan;         /* a whole chord is spread about it */
    float from, until; /* it plays while the build is between them; `until` may be left out */
    const char *in;    /* the letters of the form that it plays in; all if left out */
    const char *pattern;
} Part;

typedef struct {
    const char *name, *key;
    int beats, steps; /* in a bar */
    float tempo[2];   /* beats a minute, at no build and at full build */
    float swing;      /* every second step is late by this share of a step */
    float reverb;     /* the share of the sound that is sent there */

    /* The order of the sections, which goes round. A small letter is the same section as its
     * capital, for other parts to play. The ending is played as A is at full build. */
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

/* What an effect must fit. */
typedef struct {
    const Song *song;
    Scale chord;
} Harmony;

extern const Song PLAIN_SONG, MEADOW_SONG, HARBOUR_SONG, DESERT_SONG, PEAK_SONG, CITY_SONG,
    ORBIT_SONG;

const Song *song_of(WorldId world);

Scale song_key(const Song *song);

int song_parts(const Song *song);
