/* What each instrument is made of: some sine waves, and a band of noise. */
#pragma once

/* clang-format off */
typedef enum {
    GLASS, WOOD, THUD, KALIMBA, CELESTA, BELL, TINES,                      /* struck */
    HARP, GUITAR, OUD, KOTO, PULSE,                                        /* plucked */
    FLUTE, BAMBOO, REED, SHAWM, HORN, NEON,                                /* blown */
    PAD, STRINGS, CHOIR, DRONE,                                            /* held */
    UPRIGHT, SYNTH_BASS,                                                   /* low */
    KICK, FRAME_DRUM, TAIKO, SNARE, RIM, BLOCK, SHAKER, JINGLE, CYMBAL,    /* drums */
    SURF, WIND, RAIN,                                                      /* weather */
    TIMBRE_COUNT,
} Timbre;
/* clang-format on */

enum { PARTIALS = 10 };

/* Times are in seconds. To die away is to fall by 60 dB. */
typedef struct {
    float attack;
    float ring, release; /* to die away while the note is held, and after it */
    struct {
        float ratio; /* to the note's frequency */
        float share; /* of the note's loudness */
        float haste; /* how many times as fast as the note it dies away */
    } partials[PARTIALS];
    struct {
        float share, haste;
        float hertz, sharpness; /* the middle of the band, and its Q */
    } noise;
    struct {
        float semitones, seconds; /* a pitch bend: its size at the start, and its length */
    } bend;
    float vibrato; /* semitones */
} Instrument;

extern const Instrument INSTRUMENTS[TIMBRE_COUNT];
