#include "model.h"

#include "tune.h"

#include <math.h>

static const float MAX_SIGNAL = (float)NETWORK_MAX_SIGNAL / NETWORK_ONE;
static const float MAX_WEIGHT = (float)NETWORK_MAX_WEIGHT / NETWORK_ONE;
static const float MAX_SURPRISE = 2.5F;

static float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

void model_randomise(Model *model, Rng *rng)
{
    for (int i = 0; i < WEIGHTS_ROOM; i++) {
        float reach = i < WEIGHTS_WAIST ? 0.1F : 0.3F;
        model->weights[i] = (2 * random_fraction(rng) - 1) * reach;
    }
    for (int j = 0; j < NETWORK_WAIST; j++) model->weights[WEIGHTS_WAIST_BIAS + j] = 0.5F;
    model->weights[WEIGHTS_ROOM] = -0.2F;
}

typedef struct {
    float wide[NETWORK_WIDTH], waist[NETWORK_WAIST];
    float answer;
} Signals;

static Signals forward(const float *weights, const Lesson *lesson)
{
    Signals signals = {.answer = weights[WEIGHTS_ROOM] * (float)lesson->room};
    for (const uint16_t *sign = lesson->inputs.at; *sign != SIGN_COUNT; sign++) {
        const float *row = &weights[WEIGHTS_SIGNS + *sign * NETWORK_WIDTH];
        for (int i = 0; i < NETWORK_WIDTH; i++) signals.wide[i] += row[i];
    }
    for (int i = 0; i < NETWORK_WIDTH; i++) signals.wide[i] = clamp(signals.wide[i], 0, MAX_SIGNAL);
    for (int j = 0; j < NETWORK_WAIST; j++) {
        const float *row = &weights[WEIGHTS_WAIST + j * NETWORK_WIDTH];
        float sum = weights[WEIGHTS_WAIST_BIAS + j];
        for (int i = 0; i < NETWORK_WIDTH; i++) sum += signals.wide[i] * row[i];
        signals.waist[j] = clamp(sum, 0, MAX_SIGNAL);
        signals.answer += weights[WEIGHTS_OUT + j] * signals.waist[j];
    }
    return signals;
}

static bool responds(float signal)
{
    return signal > 0 && signal < MAX_SIGNAL;
}

float model_study(Model *model, const Lesson *lesson)
{
    const float *weights = model->weights;
    float *gradient = model->gradient;
    Signals signals = forward(weights, lesson);
    float shortfall = lesson->log_risk - signals.answer;
    /* This slope is level at the logarithm of the mean risk, not at the mean logarithm, so that
     * rare disasters weigh what they should. */
    float slope = 1 - expf(fminf(shortfall, MAX_SURPRISE));

    gradient[WEIGHTS_ROOM] += slope * (float)lesson->room;
    float wide_slopes[NETWORK_WIDTH] = {0};
    for (int j = 0; j < NETWORK_WAIST; j++) {
        gradient[WEIGHTS_OUT + j] += slope * signals.waist[j];
        if (!responds(signals.waist[j])) continue;
        float waist_slope = slope * weights[WEIGHTS_OUT + j];
        gradient[WEIGHTS_WAIST_BIAS + j] += waist_slope;
        for (int i = 0, at = WEIGHTS_WAIST + j * NETWORK_WIDTH; i < NETWORK_WIDTH; i++, at++) {
            gradient[at] += waist_slope * signals.wide[i];
            wide_slopes[i] += waist_slope * weights[at];
        }
    }
    for (int i = 0; i < NETWORK_WIDTH; i++)
        wide_slopes[i] = responds(signals.wide[i]) ? wide_slopes[i] : 0;
    for (const uint16_t *sign = lesson->inputs.at; *sign != SIGN_COUNT; sign++) {
        float *row = &gradient[WEIGHTS_SIGNS + *sign * NETWORK_WIDTH];
        for (int i = 0; i < NETWORK_WIDTH; i++) row[i] += wide_slopes[i];
    }
    return shortfall;
}

void model_step(Model *model, float rate)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        /* The tiny term keeps the means of unused weights from slow, denormal numbers. */
        float gradient = model->gradient[i] + 1e-12F;
        model->momentum[i] += 0.1F * (gradient - model->momentum[i]);
        model->energy[i] += 0.002F * (gradient * gradient - model->energy[i]);
        float step = rate * model->momentum[i] / sqrtf(model->energy[i] + 1e-6F);
        model->weights[i] = clamp(model->weights[i] - step, -MAX_WEIGHT, MAX_WEIGHT);
        model->gradient[i] = 0;
    }
}

void model_export(const Model *model, Network *network)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float scaled = model->weights[i] * NETWORK_ONE;
        network->weights[i] = (int16_t)(scaled + copysignf(0.5F, scaled));
    }
}
