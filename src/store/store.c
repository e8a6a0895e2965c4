#include "store/store.h"

#include "platform/thread.h"
#include "store/unfinished.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { PROBLEMS_NAMED = 3 };

struct Store {
    Library library;
    Notices notices;
    GameList unfinished;

    Match *match; /* being followed */
    bool kept;    /* the latest game is worth a file */
    FileResult started;
    Journal *game, *previous; /* the previous game may still be on its way to the disk */

    Journal *record;
    char record_path[PATH_SIZE];

    Scores scores; /* the loader's while there is one */
    Thread *loader;
    bool scores_fresh;
};

Store *store_open(const char *data_folder)
{
    Store *store = calloc(1, sizeof *store);
    if (store) library_init(&store->library, data_folder);
    return store;
}

void store_close(Store *store)
{
    store_wait(store);
    journal_close(store->game, NULL);
    journal_close(store->record, NULL);
    if (store->loader) thread_join(store->loader);
    scores_free(&store->scores);
    game_list_free(&store->unfinished);
    notices_free(&store->notices);
    free(store);
}

FileResult store_record(Store *store, const char *path)
{
    journal_close(store->record, NULL);
    snprintf(store->record_path, PATH_SIZE, "%s", path);
    return journal_record(&store->record, path);
}

/* Notices drop repeats, so one cause is told once, however many writes it fails. */
static void report(Store *store, FileResult result)
{
    if (result.status == FILE_OK) return;
    const char *folder = store->library.finished;
    int length = (int)(paths_name(folder) - folder);
    notices_add(&store->notices, "Cannot save games%s%.*s: %s. You can play on.",
                length ? " in " : "", length, folder, result.cause);
}

static void report_all(Store *store)
{
    if (store->previous && !journal_busy(store->previous)) {
        report(store, journal_close(store->previous, NULL));
        store->previous = NULL;
    }
    if (store->kept) report(store, store->game ? journal_result(store->game) : store->started);
    FileResult recorded = journal_result(store->record);
    if (recorded.status != FILE_OK)
        notices_add(&store->notices, "Cannot record to %s: %s.", store->record_path,
                    recorded.cause);
}

static void follow(Store *store, Match *match, JournalPlan *plan)
{
    report(store, journal_close(store->previous, NULL));
    store->previous = store->game;
    store->game = NULL;
    store->match = match;
    store->kept = false;
    store->started = *plan->path
                         ? journal_start(&store->game, plan)
                         : (FileResult){FILE_FAILED, "neither XDG_DATA_HOME nor HOME is set"};
}

void store_begin(Store *store, Match *match)
{
    assert(match != store->match);
    store_leave(store);
    JournalPlan plan = {.finished_folder = store->library.finished};
    library_new_path(&store->library, &match->setup, plan.path);
    follow(store, match, &plan);
}

bool store_continue(Store *store, const char *path, Match *match)
{
    store_leave(store);
    journal_wait(store->game);
    JournalPlan plan;
    if (!unfinished_take(&store->library, &store->notices, path, match, &plan)) return false;
    follow(store, match, &plan);
    store->kept = true;
    return true;
}

static void decide_to_keep(Store *store)
{
    const Match *match = store->match;
    store->kept |= (match->game.tally.pieces > 0 || match->carried) && !match->bot;
}

void store_leave(Store *store)
{
    Match *match = store->match;
    if (!match) return;
    decide_to_keep(store);
    journal_seal(store->game, store->kept ? match : NULL);
    journal_seal(store->record, match);
    if (match->at_limit.ending && store->kept)
        notices_add(&store->notices,
                    "This game has reached the limit of a replay, and is saved as finished here.");
    if (match_ended(match)) store->scores_fresh = false;
    store->match = NULL;
}

void store_finish(Store *store)
{
    if (store->match && !match_ended(store->match)) store->match->ending = ENDING_QUIT;
    store_leave(store);
}

void store_sync(Store *store)
{
    if (store->match && match_ended(store->match)) store_leave(store);
    if (store->match) {
        decide_to_keep(store);
        if (store->kept) journal_sync(store->game, store->match);
        journal_sync(store->record, store->match);
    }
    report_all(store);
}

SaveState store_saving(Store *store)
{
    if (store->match && match_ended(store->match)) store_leave(store);
    if (journal_busy(store->record) || (store->kept && journal_busy(store->game)))
        return SAVE_PENDING;
    if (!store->kept) return SAVE_NOTHING;
    return store->game && journal_result(store->game).status == FILE_OK ? SAVE_DONE : SAVE_FAILED;
}

const char *store_saved_path(Store *store)
{
    return store_saving(store) == SAVE_DONE && !store->match ? journal_wait(store->game) : "";
}

bool store_wait(Store *store)
{
    store_leave(store);
    journal_wait(store->previous);
    journal_wait(store->game);
    journal_wait(store->record);
    report_all(store);
    return journal_result(store->record).status == FILE_OK;
}

const GameList *store_unfinished(Store *store)
{
    journal_wait(store->previous);
    if (!store->match) journal_wait(store->game);
    game_list_free(&store->unfinished);
    store->unfinished = unfinished_list(&store->library, &store->notices);
    return &store->unfinished;
}

static void load_scores(Thread *thread, void *context)
{
    (void)thread;
    Store *store = context;
    scores_free(&store->scores);
    scores_load(&store->scores, &store->library);
}

static void report_score_problems(Store *store)
{
    int count = 0;
    for (const char *problem; (problem = notices_take(&store->scores.problems));)
        if (++count <= PROBLEMS_NAMED) notices_add(&store->notices, "%s", problem);
    if (count > PROBLEMS_NAMED)
        notices_add(&store->notices, "%d more cannot be read; 'wellfall scores' names them all.",
                    count - PROBLEMS_NAMED);
}

const Scores *store_scores(Store *store)
{
    if (store->loader) {
        if (!thread_done(store->loader)) return NULL;
        thread_join(store->loader);
        store->loader = NULL;
    }
    if (!store->scores_fresh) {
        if (journal_busy(store->previous) || (!store->match && journal_busy(store->game)))
            return NULL;
        store->loader = thread_start(load_scores, store);
        store->scores_fresh = store->loader;
        return NULL;
    }
    report_score_problems(store);
    return &store->scores;
}

void store_refresh_scores(Store *store)
{
    store->scores_fresh = false;
}

const char *store_notice(Store *store)
{
    return notices_take(&store->notices);
}
