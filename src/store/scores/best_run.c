#include "store/scores/best_run.h"

#include "replay/splits.h"

#include <stdio.h>
#include <stdlib.h>

static void play_through(void *context)
{
    BestRun *best = context;
    FileData data;
    Replay replay;
    if (!replay_file_read(best->path, &data, &replay).kind)
        best->splits = splits_of_replay(&replay);
    free(data.bytes);
}

Splits best_run_splits(BestRun *best, Store *store, const Setup *setup)
{
    const Scores *scores =
        !best->asked && setup->ranking == RANK_BY_TIME ? store_scores(store) : NULL;
    const ScoreTable *table = scores ? scores_table(scores, setup, (Category){0}) : NULL;
    if (scores) best->asked = true;
    const StoredGame *own = scores_best(table, store_progress_of_game(store, setup)->player);
    if (own) {
        snprintf(best->path, PATH_SIZE, "%s", own->path);
        job_start(&best->job, play_through, best);
    }
    return job_busy(&best->job) ? (Splits){0} : best->splits;
}

void best_run_forget(BestRun *best)
{
    job_wait(&best->job);
    best->asked = false;
    best->splits.count = 0;
}
