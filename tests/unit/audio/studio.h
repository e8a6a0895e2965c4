/* Records what a Mixer plays, faster than real time. */
#pragma once

#include "audio/mixer.h"
#include "audio/synth.h"
#include "check.h"

enum { TAPE_SAMPLES = 40 * SAMPLE_RATE, C2 = 36, C4 = 60, B6 = 95 };

typedef struct {
    Mixer *mixer;
    MixerRequest request; /* sent with each update; it starts at full volume, with no music */
    bool sounding;        /* as the mixer last answered */
    int length;
    Stereo tape[TAPE_SAMPLES];
} Studio;

/* Measures of the tape. */
typedef struct {
    double peak;
    double left, right; /* root mean square */
    double click;       /* the peak of what lies far above our highest notes */
    double audible;     /* seconds until the last sample above -60 dB */
} Measures;

/* The test's state is an open Studio. */
#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, studio_open, studio_close)
int studio_open(void **state);
int studio_close(void **state);

/* Starts again with a new mixer and an empty tape, playing that world's music. */
Studio *studio_playing(void **state, WorldId world, float build);

/* Adds to the tape, with an update every so many seconds. */
void studio_record(Studio *studio, double seconds, double between_updates);

/* Measures the tape, and rewinds it. */
Measures studio_measure(Studio *studio);

/* The power of one pitch on the tape, between two times in seconds. */
double studio_power(const Studio *studio, double from, double to, Pitch pitch);

/* The pitch with the most power there, from `lowest` up to B6. */
Pitch studio_strongest(const Studio *studio, double from, double to, Pitch lowest);
