/* How a game was played, worked out from its steps as they are recorded or played back. No file
 * stores any of it. docs/playing/screen.md defines each figure. */
#pragma once

#include "replay/step.h"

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

/* Totals of one game or of many. The time runs to the present, and the other totals to the last
 * lock. An undo does not reduce them. */
typedef struct {
    int64_t ticks, pieces, keys, wasted_turns, holes, best_chain;
} Figures;

void figures_add(Figures *sum, const Figures *more);

/* Both are 0 before the first lock. */
double figures_pieces_a_second(const Figures *figures);
double figures_per_piece(const Figures *figures, int64_t total);

/* The player's presses for one piece. A key that is held counts once. */
typedef struct {
    int count;
    Command last;
    int64_t tick; /* of the last */
    int run;      /* how many times in a row it came */
    bool held;
} KeyCount;

typedef struct {
    Heights heights;
    Figures figures;
    bool stopped; /* nothing more is counted */

    /* What the falling pieces will add. */
    KeyCount keys[MAX_SEATS];
    int turns[MAX_SEATS];
    int chain;
    Grid stack; /* that they will lock on */
} Stats;

Stats stats_new(const Game *game);

/* Call after each tick and each accepted step, with the game as that left it. */
void stats_note(Stats *stats, const Step *step, const Game *game, const Events *events);
