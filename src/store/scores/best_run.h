/* The splits of the player's best game in a race's table, for the HUD to compare with. */
#pragma once

#include "platform/os/jobs.h"
#include "store/store.h"

/* Starts as {0}. It must not move until best_run_forget. */
typedef struct {
    bool asked;
    Job job;
    char path[PATH_SIZE];
    Splits splits;
} BestRun;

/* Call each frame. It returns no splits until the tables have been read and the best game played
 * through, or if there is no best. */
Splits best_run_splits(BestRun *best, Store *store, const Setup *setup);

/* Readies it for another game. */
void best_run_forget(BestRun *best);
