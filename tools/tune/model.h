/* The network of ai/network.h in floating point, with what it takes to train it. */
#ifndef WELLFALL_TUNE_MODEL_H
#define WELLFALL_TUNE_MODEL_H

#include "ai/network.h"
#include "core/rng.h"

typedef struct {
    float weights[WEIGHT_COUNT];
    float gradient[WEIGHT_COUNT];
    float momentum[WEIGHT_COUNT], energy[WEIGHT_COUNT]; /* Adam's two running means */
} Model;

typedef struct {
    Signs signs;
    int room;
    float log_risk; /* what the network should answer */
} Lesson;

/* The model must be zeroed before. */
void model_randomise(Model *model, Rng *rng);

/* Adds the lesson to the gradient, and returns by how much the model's answer fell short. */
float model_study(Model *model, const Lesson *lesson);

/* Moves the weights against the gradient, and clears it. */
void model_step(Model *model, float rate);

void model_export(const Model *model, Network *network);

#endif
