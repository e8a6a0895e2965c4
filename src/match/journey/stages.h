/* The stages of the Journey, as data. docs/contributing/content.md says how they are calibrated. */
#pragma once

#include "match/players.h"
#include "match/tutorial/lessons.h"
#include "replay/summary.h"

enum {
    STAGES_PER_WORLD = 4,
    JOURNEY_WORLDS = STAGE_COUNT / STAGES_PER_WORLD,
    TEAM_LANDMARK_SIZE = STAGES_PER_WORLD + 2, /* each stage of a world builds the next size */
    MOST_STAGE_SHAPES = 10,
    MOST_DRAWN_LAYERS = 13,
};

typedef struct {
    const char *title;
    const char *idea; /* short enough for a phone's banner */
    Cell well;        /* in Together it follows from the number of players */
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

extern const Stage TEAM_STAGES[TEAM_STAGE_COUNT];

/* Stages are numbered from 1 to LAST_STAGE, and worlds from 0. */
const Stage *stage_numbered(int number);

static inline bool stage_is_for_team(int number)
{
    return number > STAGE_COUNT;
}

/* Its number as players know it, since Together's count from 1 again. */
static inline int stage_shown_number(int number)
{
    return stage_is_for_team(number) ? number - STAGE_COUNT : number;
}

static inline int stage_world(int number)
{
    return stage_is_for_team(number) ? number - STAGE_COUNT - 1 : (number - 1) / STAGES_PER_WORLD;
}

/* A stage of Together is for two, unless the second function names another number. */
Setup stage_setup(int number, uint64_t seed);
Setup stage_setup_for(int number, int players, uint64_t seed);
