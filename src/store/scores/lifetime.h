/* Each player's figures over all their games in the score tables. */
#pragma once

#include "store/scores/scores.h"

enum { RECENT_GAMES = 10 };

typedef struct {
    int games;
    int64_t layers;
    Figures figures;
} Totals;

/* The flat game is played so differently that it is counted apart. */
typedef struct {
    char player[PLAYER_NAME_SIZE];
    WellKind well;
    Totals all, recent;
} Lifetime;

/* A growable array for the caller to free, with whoever played last first. */
Lifetime *lifetimes_of(const Scores *scores);
