/* Statistics for the results screen, beyond those in ScoreState. */
#pragma once

#include <stdint.h>

enum { MAX_HEIGHTS = 256 };

/* The stack's height after each lock. Once there are too many, neighbours merge into the higher
 * of the two, so the series always spans the whole game and keeps its peaks. It starts as {0}. */
typedef struct {
    uint8_t at[MAX_HEIGHTS];
    int count;
    int merges; /* each point covers 2^merges locks */
    int locks;
} Heights;

void heights_add(Heights *heights, int height);

/* 0 if no time has passed. */
double stats_pieces_per_minute(int pieces, int64_t time_ms);
