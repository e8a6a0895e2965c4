/* Rubble (garbage): layers with gaps that rise from under the stack. A game may start with some,
 * and a rival may send more. */
#pragma once

#include "well/paint_grid.h"
#include "well/rng.h"
#include "well/score_state.h"

enum {
    MAX_PENDING_ATTACKS = 8,
    MAX_ATTACK_LAYERS = 255,
    OVERTIME_WAVE_TICKS = 10 * TICKS_PER_SECOND
};

/* One incoming attack. Its layers that rise together have their gaps lined up. */
typedef struct {
    int layers;
    int64_t due; /* the tick from which it may rise */
} PendingAttack;

typedef struct {
    Rng rng;                 /* separate, so that rubble does not change the order of pieces */
    uint16_t gaps[MAX_SIDE]; /* in the last layer to rise, laid out like a layer of a Grid */
    int layers;              /* in the well; they are always its lowest */
    int attack_count;
    PendingAttack attacks[MAX_PENDING_ATTACKS]; /* incoming, the soonest due first */
    int sent, received;                         /* in the whole game */
} Rubble;

/* Adds the rules' starting rubble to an empty well, with no gap directly over another. If the
 * scenario has put cubes there already, those are the rubble. */
Rubble rubble_new(const Rules *rules, uint64_t seed, Grid *grid, PaintGrid *paint);

/* How many layers are incoming, and how many of those may rise by `tick`. */
int rubble_pending(const Rubble *rubble);
int rubble_due(const Rubble *rubble, int64_t tick);

/* The warning runs from `tick`. */
void rubble_receive(Rubble *rubble, const RubbleRules *rules, int layers, int64_t tick);

/* Call on every tick. In overtime, rubble comes in waves, each a layer more than the last. Returns
 * the layers that came now, which do not count as received. */
int rubble_overtime(Rubble *rubble, const RubbleRules *rules, int64_t tick);

/* The same for the tide, which brings one layer at a time. */
int rubble_tide(Rubble *rubble, const RubbleRules *rules, int64_t tick);

typedef struct {
    int cancelled, sent;
} Attack;

/* Works out a clear's attack, which first cancels incoming layers and then sends the rest. */
Attack rubble_after_clear(Rubble *rubble, const RubbleRules *rules, const ClearResult *clear,
                          int64_t tick);

/* Raises the layers that are due, and returns how many. The stack must be within the rim. */
int rubble_rise(Rubble *rubble, const RubbleRules *rules, int64_t tick, Grid *grid,
                PaintGrid *paint);
