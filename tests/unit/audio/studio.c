#include "studio.h"

#include <math.h>
#include <stdlib.h>

int studio_open(void **state)
{
    static Studio studio;
    studio.mixer = mixer_new(1);
    studio.request = (MixerRequest){.volumes = {100, 100, 100}};
    studio.length = 0;
    *state = &studio;
    return 0;
}

int studio_close(void **state)
{
    free(((Studio *)*state)->mixer);
    return 0;
}

Studio *studio_playing(void **state, WorldId world, float build)
{
    assert_int_equal(studio_close(state) || studio_open(state), 0);
    Studio *studio = *state;
    studio->request.scene = (AudioScene){.music = true, .world = world, .build = build};
    return studio;
}

void studio_record(Studio *studio, double seconds, double between_updates)
{
    int step = (int)(between_updates * SAMPLE_RATE);
    for (long updates = lround(seconds / between_updates); updates > 0; updates--) {
        mixer_update(studio->mixer, &studio->request);
        studio->request.cues.count = 0;
        assert_true(studio->length + step <= TAPE_SAMPLES);
        studio->sounding = mixer_render(studio->mixer, studio->tape + studio->length, step);
        studio->length += step;
    }
}

/* Differences, 24 deep and scaled: they pass 0.14 of a jump, but 1e-6 of a tone or a drum's noise
 * at 8 kHz. The weights are a row of Pascal's triangle with every other sign turned. */
static double click_on(const Studio *studio)
{
    enum { DEPTH = 24 };
    double weights[DEPTH + 1] = {1.74 / (1 << DEPTH)}, click = 0;
    for (int k = 1; k <= DEPTH; k++) weights[k] = -weights[k - 1] * (DEPTH + 1 - k) / k;
    for (int i = DEPTH; i < studio->length; i++) {
        double high = 0;
        for (int k = 0; k <= DEPTH; k++) high += weights[k] * studio->tape[i - k].left;
        if (fabs(high) > click) click = fabs(high);
    }
    return click;
}

Measures studio_measure(Studio *studio)
{
    Measures measures = {.click = click_on(studio)};
    for (int i = 0; i < studio->length; i++) {
        double left = studio->tape[i].left, right = studio->tape[i].right;
        double size = fmax(fabs(left), fabs(right));
        measures.peak = fmax(measures.peak, size);
        measures.left += left * left / studio->length;
        measures.right += right * right / studio->length;
        if (size > 0.001) measures.audible = (double)i / SAMPLE_RATE;
    }
    measures.left = sqrt(measures.left);
    measures.right = sqrt(measures.right);
    studio->length = 0;
    return measures;
}

/* Goertzel's recurrence, under a window that rises and falls as a parabola. */
double studio_power(const Studio *studio, double from, double to, Pitch pitch)
{
    int start = (int)(from * SAMPLE_RATE), count = (int)((to - from) * SAMPLE_RATE);
    assert_true(start >= 0 && start + count <= studio->length);
    double hertz = 440 * exp2((pitch - 69) / 12.0);
    double coefficient = 2 * cos(2 * M_PI * hertz / SAMPLE_RATE), a = 0, b = 0;
    for (int i = 0; i < count; i++) {
        Stereo sample = studio->tape[start + i];
        double next = (double)i * (count - i) * (sample.left + sample.right) - b + coefficient * a;
        b = a;
        a = next;
    }
    return (a * a + b * b - coefficient * a * b) / pow(count, 6);
}

Pitch studio_strongest(const Studio *studio, double from, double to, Pitch lowest)
{
    Pitch strongest = 0;
    double most = 0;
    for (Pitch pitch = lowest; pitch <= B6; pitch++) {
        double power = studio_power(studio, from, to, pitch);
        if (power > most) strongest = pitch;
        most = fmax(most, power);
    }
    return strongest;
}
