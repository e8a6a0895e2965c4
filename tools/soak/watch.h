/* The invariants of a game in the well. */
#ifndef WELLFALL_SOAK_WATCH_H
#define WELLFALL_SOAK_WATCH_H

#include "match/match.h"
#include "soak.h"

typedef struct {
    Game before; /* the step now being checked */
    int cubes;
    bool setting_up; /* set it while cubes may come from nowhere */
    Totals *totals;
} Watch;

/* Becomes the match's listener, and so checks every step, whoever takes it. */
void watch_begin(Watch *watch, Match *match, Totals *totals);

/* The recording so far must play back to the same game. */
void watch_check_replay(Match *match);

#endif
