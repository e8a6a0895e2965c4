/* Rubble: layers that are full but for their gaps, and come up from under the stack. A game may
 * start with some, and a rival may send more. */
#pragma once

#include "well/paint_grid.h"
#include "well/rng.h"
#include "well/rules.h"

enum { MAX_PENDING_ATTACKS = 8, MAX_ATTACK_LAYERS = 255 };

/* What one attack sent. The layers of it that rise together have their gaps in line. */
typedef struct {
    int layers;
    int64_t due; /* the tick from which it may rise */
} PendingAttack;

typedef struct {
    Rng rng;                 /* its own, so that the pieces are the same with or without rubble */
    uint16_t gaps[MAX_SIDE]; /* of the last layer to rise, as a Grid has its rows */
    int layers;              /* in the well; they are always its lowest */
    int attack_count;
    PendingAttack attacks[MAX_PENDING_ATTACKS]; /* incoming, the oldest first */
    int sent, received;                         /* in the whole game */
} Rubble;

/* Lays the rules' starting layers in an empty well. No gap lies right over another. */
Rubble rubble_new(const Rules *rules, uint64_t seed, Grid *grid, PaintGrid *paint);

/* The incoming layers, and those of them that are due by that tick. */
int rubble_pending(const Rubble *rubble);
int rubble_due(const Rubble *rubble, int64_t tick);

void rubble_receive(Rubble *rubble, const RubbleRules *rules, int layers, int64_t tick);

typedef struct {
    int cancelled, sent;
} Attack;

/* A clear first cancels incoming layers, and sends what is left of its strength. */
Attack rubble_after_clear(Rubble *rubble, const RubbleRules *rules, LayerMask cleared, int combo,
                          int64_t tick);

/* Raises what is due under a stack that is within the rim, and returns how many layers. */
int rubble_rise(Rubble *rubble, const RubbleRules *rules, int64_t tick, Grid *grid,
                PaintGrid *paint);
