/* The network of well/bot/evaluation/network.h in floating point, with the state needed to train
 * it. */
#pragma once

#include "well/bot/evaluation/network.h"
#include "well/rng.h"

typedef struct {
    float weights[WEIGHT_COUNT];
    float gradient[WEIGHT_COUNT];
    float momentum[WEIGHT_COUNT], variance[WEIGHT_COUNT]; /* Adam's two running means */
} TrainedNetwork;

typedef struct {
    NetworkInputs inputs;
    int room;
    float log_risk; /* what the network should answer */
} TrainingSample;

/* The model must be zeroed first. */
void model_randomise(TrainedNetwork *model, Rng *rng);

/* Adds the sample to the gradient, and returns the target minus the model's answer. */
float model_accumulate(TrainedNetwork *model, const TrainingSample *sample);

/* Moves the weights against the gradient, and clears it. */
void model_step(TrainedNetwork *model, float rate);

void model_export(const TrainedNetwork *model, Network *network);
