/* The stages of the Journey, as data. docs/contributing/content.md says how they are calibrated. */
#pragma once

#include "match/players.h"
#include "match/tutorial/lessons.h"
#include "replay/summary.h"

enum {
    STAGES_PER_WORLD = 4,
    JOURNEY_WORLDS = STAGE_COUNT / STAGES_PER_WORLD,
    MOST_STAGE_SHAPES = 10,
    MOST_DRAWN_LAYERS = 13,
};

typedef struct {
    const char *title;
    const char *idea; /* short enough for a phone's banner */
    Cell well;
    int level;
    Goal goal; /* none in a duel */
    Ranking ranking;
    int silver, gold; /* in points, seconds or pieces */

    PieceSet set;
    const char *shapes[MOST_STAGE_SHAPES]; /* if any are named, these are dealt and not the set */

    /* The rubble, the top layer first. Spaces part a layer's rows, which go from far to near. */
    const char *stack[MOST_DRAWN_LAYERS];
    void (*finish)(Rules *rules); /* if any, sets the rules that few stages need */
    Skill rival;                  /* in a duel */
    int controls;                 /* Teach bits of the controls that it practises */
} Stage;

/* Stages are numbered from 1 to STAGE_COUNT, and worlds from 0. */
const Stage *stage_numbered(int number);

static inline int stage_world(int number)
{
    return (number - 1) / STAGES_PER_WORLD;
}

Setup stage_setup(int number, uint64_t seed);
