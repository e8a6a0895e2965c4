/* The invariants of a game in the well. */
#pragma once

#include "replay/recorded_game.h"
#include "soak.h"

typedef struct {
    Game before; /* the step now being checked */
    int cubes;
    bool setting_up; /* set it while cubes may come from nowhere */
    Totals *totals;
} Watch;

/* Becomes the match's listener, and so checks every step, whoever takes it. */
void watch_begin(Watch *watch, RecordedGame *match, Totals *totals);

/* The recording so far must play back to the same game. */
void watch_check_replay(RecordedGame *match);
