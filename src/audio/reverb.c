#include "audio/reverb.h"

/* Primes, so that the echoes seldom fall together. */
static const int LENGTHS[REVERB_LINES] = {1559, 1999, 2579, 3191, 3967, 4871, 6007, 7499};
static const float FEEDBACK = 0.78F; /* it dies away in about 2.5 seconds */

/* More would cancel some pitches and double others, and a melody would come out uneven. */
static const float RETURN = 0.34F;

/* The bass would boom and the top would rattle, so only the middle goes in. */
static Stereo middle_of(Reverb *reverb, Stereo dry)
{
    reverb->bass = stereo_toward(reverb->bass, dry, 0.04F);
    Stereo rest = {dry.left - reverb->bass.left, dry.right - reverb->bass.right};
    return reverb->muffled = stereo_toward(reverb->muffled, rest, 0.35F);
}

void reverb_add(Reverb *reverb, float share, Stereo mix[SYNTH_FRAME])
{
    for (int i = 0; i < SYNTH_FRAME; i++) {
        float out[REVERB_LINES], sum = 0;
        for (int line = 0; line < REVERB_LINES; line++) {
            out[line] = reverb->lines[line][reverb->at[line]];
            sum += out[line];
        }
        Stereo in = middle_of(reverb, mix[i]);
        for (int line = 0; line < REVERB_LINES; line++) {
            /* A Householder reflection spreads each echo over all lines, and adds no energy. */
            float spread = out[(line + 1) % REVERB_LINES] - sum * 2 / REVERB_LINES;
            reverb->lines[line][reverb->at[line]] =
                FEEDBACK * spread + share * (line % 2 ? in.right : in.left);
            if (++reverb->at[line] == LENGTHS[line]) reverb->at[line] = 0;
        }
        mix[i].left += (out[0] - out[3] + out[5] - out[6]) * RETURN;
        mix[i].right += (out[1] - out[2] + out[4] - out[7]) * RETURN;
    }
}
