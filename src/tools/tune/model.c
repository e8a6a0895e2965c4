#include "model.h"

#include "tune.h"

#include <math.h>

static const float MAX_SIGNAL = (float)NETWORK_MAX_SIGNAL / NETWORK_ONE;
static const float MAX_WEIGHT = (float)NETWORK_MAX_WEIGHT / NETWORK_ONE;
static const float MAX_SHORTFALL = 2.5F;

static float clamp(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

void model_randomise(TrainedNetwork *model, Rng *rng)
{
    for (int i = 0; i < WEIGHTS_ROOM; i++) {
        float reach = i < WEIGHTS_HIDDEN2 ? 0.1F : 0.3F;
        model->weights[i] = (2 * random_fraction(rng) - 1) * reach;
    }
    for (int j = 0; j < NETWORK_HIDDEN2; j++) model->weights[WEIGHTS_BIAS2 + j] = 0.5F;
    model->weights[WEIGHTS_ROOM] = -0.2F;
}

typedef struct {
    float hidden1[NETWORK_HIDDEN1], hidden2[NETWORK_HIDDEN2];
    float answer;
} Activations;

static Activations forward(const float *weights, const TrainingSample *sample)
{
    Activations activations = {.answer = weights[WEIGHTS_ROOM] * (float)sample->room};
    for (const uint16_t *input = sample->inputs.at; *input != NETWORK_INPUTS; input++) {
        const float *row = &weights[WEIGHTS_HIDDEN1 + *input * NETWORK_HIDDEN1];
        for (int i = 0; i < NETWORK_HIDDEN1; i++) activations.hidden1[i] += row[i];
    }
    for (int i = 0; i < NETWORK_HIDDEN1; i++)
        activations.hidden1[i] = clamp(activations.hidden1[i], 0, MAX_SIGNAL);
    for (int j = 0; j < NETWORK_HIDDEN2; j++) {
        const float *row = &weights[WEIGHTS_HIDDEN2 + j * NETWORK_HIDDEN1];
        float sum = weights[WEIGHTS_BIAS2 + j];
        for (int i = 0; i < NETWORK_HIDDEN1; i++) sum += activations.hidden1[i] * row[i];
        activations.hidden2[j] = clamp(sum, 0, MAX_SIGNAL);
        activations.answer += weights[WEIGHTS_OUT + j] * activations.hidden2[j];
    }
    return activations;
}

static bool responds(float signal)
{
    return signal > 0 && signal < MAX_SIGNAL;
}

float model_accumulate(TrainedNetwork *model, const TrainingSample *sample)
{
    const float *weights = model->weights;
    float *gradient = model->gradient;
    Activations activations = forward(weights, sample);
    float shortfall = sample->log_risk - activations.answer;
    /* This gradient is zero at the log of the mean risk, not at the mean of the log, so that rare
     * disasters get their full weight. */
    float slope = 1 - expf(fminf(shortfall, MAX_SHORTFALL));

    gradient[WEIGHTS_ROOM] += slope * (float)sample->room;
    float slopes1[NETWORK_HIDDEN1] = {0};
    for (int j = 0; j < NETWORK_HIDDEN2; j++) {
        gradient[WEIGHTS_OUT + j] += slope * activations.hidden2[j];
        if (!responds(activations.hidden2[j])) continue;
        float slope2 = slope * weights[WEIGHTS_OUT + j];
        gradient[WEIGHTS_BIAS2 + j] += slope2;
        for (int i = 0, at = WEIGHTS_HIDDEN2 + j * NETWORK_HIDDEN1; i < NETWORK_HIDDEN1;
             i++, at++) {
            gradient[at] += slope2 * activations.hidden1[i];
            slopes1[i] += slope2 * weights[at];
        }
    }
    for (int i = 0; i < NETWORK_HIDDEN1; i++)
        slopes1[i] = responds(activations.hidden1[i]) ? slopes1[i] : 0;
    for (const uint16_t *input = sample->inputs.at; *input != NETWORK_INPUTS; input++) {
        float *row = &gradient[WEIGHTS_HIDDEN1 + *input * NETWORK_HIDDEN1];
        for (int i = 0; i < NETWORK_HIDDEN1; i++) row[i] += slopes1[i];
    }
    return shortfall;
}

void model_step(TrainedNetwork *model, float rate)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        /* The tiny term keeps the means of unused weights from slow, denormal numbers. */
        float gradient = model->gradient[i] + 1e-12F;
        model->momentum[i] += 0.1F * (gradient - model->momentum[i]);
        model->variance[i] += 0.002F * (gradient * gradient - model->variance[i]);
        float step = rate * model->momentum[i] / sqrtf(model->variance[i] + 1e-6F);
        model->weights[i] = clamp(model->weights[i] - step, -MAX_WEIGHT, MAX_WEIGHT);
        model->gradient[i] = 0;
    }
}

void model_export(const TrainedNetwork *model, Network *network)
{
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float scaled = model->weights[i] * NETWORK_ONE;
        network->weights[i] = (int16_t)(scaled + copysignf(0.5F, scaled));
    }
}
