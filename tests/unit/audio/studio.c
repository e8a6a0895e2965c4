#define AL_ALEXT_PROTOTYPES

#include "studio.h"

#include <AL/al.h>
#include <math.h>
#include <stdlib.h>

int studio_open(void **state)
{
    /* clang-format off */
    const ALCint attributes[] = {MIXER_ATTRIBUTES, ALC_FREQUENCY, SAMPLE_RATE,
                                 ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                                 ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, 0};
    /* clang-format on */
    static Studio studio;
    setenv("ALSOFT_DRIVERS", "null", 1); /* so that no sound server is woken */
    studio.device = alcLoopbackOpenDeviceSOFT(NULL);
    studio.mixer = mixer_open(studio.device, attributes, 1);
    studio.request = (MixerRequest){.volumes = {100, 100, 100}};
    studio.length = 0;
    *state = &studio;
    return !studio.mixer;
}

int studio_close(void **state)
{
    Studio *studio = *state;
    bool failed = alGetError() != AL_NO_ERROR;
    mixer_close(studio->mixer);
    return !alcCloseDevice(studio->device) || failed;
}

void studio_record(Studio *studio, double seconds, double between_updates)
{
    int step = (int)(between_updates * SAMPLE_RATE);
    for (long updates = lround(seconds / between_updates); updates > 0; updates--) {
        studio->sounding = mixer_update(studio->mixer, &studio->request);
        studio->request.cues.count = 0;
        assert_true(studio->length + step <= TAPE_SAMPLES);
        alcRenderSamplesSOFT(studio->device, studio->tape + studio->length, step);
        studio->length += step;
    }
}

Measures studio_measure(Studio *studio)
{
    Measures measures = {0};
    double last[8] = {0};
    for (int i = 0; i < studio->length; i++) {
        double left = studio->tape[i].left, right = studio->tape[i].right;
        double size = fmax(fabs(left), fabs(right));
        measures.peak = fmax(measures.peak, size);
        measures.left += left * left / studio->length;
        measures.right += right * right / studio->length;
        if (size > 0.001) measures.audible = (double)i / SAMPLE_RATE;

        /* Halved differences, eight deep: they pass 0.14 of a jump, but 1e-3 of a 6 kHz tone. */
        double high = left;
        for (int depth = 0; depth < 8; depth++) {
            double difference = (high - last[depth]) / 2;
            last[depth] = high;
            high = difference;
        }
        if (i >= 8) measures.click = fmax(measures.click, fabs(high));
    }
    measures.left = sqrt(measures.left);
    measures.right = sqrt(measures.right);
    studio->length = 0;
    return measures;
}

/* Goertzel's recurrence for the power at one frequency. */
static double power_at(const Studio *studio, double hertz)
{
    double coefficient = 2 * cos(2 * M_PI * hertz / SAMPLE_RATE), a = 0, b = 0;
    for (int i = 0; i < studio->length; i++) {
        double next = studio->tape[i].left + coefficient * a - b;
        b = a;
        a = next;
    }
    return a * a + b * b - coefficient * a * b;
}

int studio_strongest_note(const Studio *studio)
{
    int strongest = 0;
    double most = 0;
    for (int pitch = 36; pitch < 96; pitch++) {
        double power = power_at(studio, 440 * exp2((pitch - 69) / 12.0));
        if (power > most) strongest = pitch;
        most = fmax(most, power);
    }
    return strongest % 12;
}
