/* The music's reverb: a ring of delay lines that feed each other. */
#pragma once

#include "audio/synth.h"

enum { REVERB_LINES = 8, REVERB_LONGEST = 8192 };

/* Starts as {0}. */
typedef struct {
    float lines[REVERB_LINES][REVERB_LONGEST];
    int at[REVERB_LINES];
    Stereo bass, muffled; /* the low-pass filters on the way in */
} Reverb;

/* Feeds `share` of the mix into the reverb, and adds the reverb's output to the mix. */
void reverb_add(Reverb *reverb, float share, Stereo mix[SYNTH_FRAME]);

/* One step of a low-pass filter, whose cut-off is about 7 kHz times the rate. */
static inline Stereo stereo_toward(Stereo from, Stereo to, float rate)
{
    return (Stereo){from.left + rate * (to.left - from.left),
                    from.right + rate * (to.right - from.right)};
}
