/* The network of well/bot/network.h in floating point, with the state needed to train it. */
#pragma once

#include "well/bot/network.h"
#include "well/rng.h"

typedef struct {
    float weights[WEIGHT_COUNT];
    float gradient[WEIGHT_COUNT];
    float momentum[WEIGHT_COUNT], variance[WEIGHT_COUNT]; /* Adam's two running means */
} Model;

typedef struct {
    NetworkInputs inputs;
    int room;
    float log_risk; /* what the network should answer */
} TrainingSample;

/* The model must be zeroed first. */
void model_randomise(Model *model, Rng *rng);

/* Adds the sample to the gradient, and returns the target minus the model's answer. */
float model_accumulate(Model *model, const TrainingSample *sample);

/* Moves the weights against the gradient, and clears it. */
void model_step(Model *model, float rate);

void model_export(const Model *model, Network *network);
