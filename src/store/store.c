#include "store/store.h"

#include "platform/os/jobs.h"
#include "store/corners_saves.h"
#include "store/puzzle_progress.h"
#include "store/recorder.h"
#include "store/unfinished.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { PROBLEMS_NAMED = 3 };

struct Store {
    SaveFolders folders;
    Journals journals;
    GameList unfinished;

    RecordedGame *match; /* being followed */
    bool kept;           /* the latest game is worth a file */
    Journal *game;       /* its journal, until it is saved or another game begins */
    SaveState saved;     /* and how it stood then */
    char saved_path[PATH_SIZE];

    Recorder recorder;

    Scores scores; /* the loader's while it is busy */
    Job loader;
    atomic_int files_read, file_count;
    atomic_bool scores_fresh; /* the loader gives up when this turns false */
};

Store *store_open(const char *data_folder, const char *cache_folder)
{
    Store *store = calloc(1, sizeof *store);
    if (!store) return NULL;
    save_folders_init(&store->folders, data_folder, cache_folder);
    snprintf(store->journals.data_folder, PATH_SIZE, "%s", data_folder);
    return store;
}

void store_close(Store *store)
{
    store->scores_fresh = false;
    store_wait(store);
    job_wait(&store->loader);
    journals_free(&store->journals);
    scores_free(&store->scores);
    game_list_free(&store->unfinished);
    free(store);
}

Journals *store_journals(Store *store)
{
    return &store->journals;
}

Error store_record(Store *store, const char *path)
{
    return recorder_open(&store->recorder, &store->journals, path);
}

const char *store_recorded(const Store *store)
{
    return store->recorder.sealed ? store->recorder.path : NULL;
}

/* Lets go of the latest game, which has been left. Its journal goes on trying if it has to. */
static void release_game(Store *store)
{
    if (!store->game) return;
    store->saved = journal_state(store->game);
    if (store->saved == SAVE_DONE)
        snprintf(store->saved_path, PATH_SIZE, "%s", journal_path(store->game));
    journal_close(store->game);
    store->game = NULL;
}

static void follow(Store *store, RecordedGame *match, Journal *journal, bool kept)
{
    release_game(store);
    store->match = match;
    store->game = journal;
    store->kept = kept;
    store->saved = SAVE_NOTHING;
    store->saved_path[0] = '\0';
}

void store_begin(Store *store, RecordedGame *match)
{
    assert(match != store->match);
    store_leave(store);
    char path[PATH_SIZE];
    save_folders_new_path(&store->folders, &match->setup, path);
    follow(store, match, journal_create(&store->journals, path), false);
}

/* Afterwards no file is held but that of a game in play, or one that could not be saved. */
static void wait_for_journals(Store *store)
{
    journals_wait(&store->journals);
    if (!store->match) release_game(store);
    journals_wait(&store->journals);
}

bool store_continue(Store *store, const char *path, RecordedGame *match)
{
    store_leave(store);
    wait_for_journals(store);
    Journal *journal = unfinished_take(&store->folders, &store->journals, path, match);
    if (journal) follow(store, match, journal, true);
    return journal;
}

static bool is_worth_keeping(const RecordedGame *match)
{
    bool shown_daily = match->setup.day && match->assisted;
    return (match->game.scoring.pieces > 0 || match->carried || shown_daily) && !match->bot;
}

static void seal(Store *store, RecordedGame *match)
{
    Bytes file = recorded_replay(match, clock_now_ms());
    journal_append(store->game, file.at, file.size);
    journal_flush(store->game, recorded_ended(match) ? store->folders.finished : NULL);
    bytes_free(&file);
}

void store_leave(Store *store)
{
    RecordedGame *match = store->match;
    if (!match) return;
    store->kept |= is_worth_keeping(match);
    if (store->kept) seal(store, match);
    recorder_seal(&store->recorder, match);
    if (match->game.won && rules_are_puzzle(&match->game.rules))
        puzzle_progress_save(&store->journals, &match->game.rules,
                             match->assisted || match->unranked);
    if (match->at_limit.ending && store->kept)
        messages_add(&store->journals.messages,
                     "This game has reached the limit of a replay, and is saved as finished here.");
    if (store->kept) store->scores_fresh = false;
    store->match = NULL;
}

void store_finish(Store *store)
{
    if (store->match && !recorded_ended(store->match)) store->match->ending = ENDING_QUIT;
    store_leave(store);
}

void store_sync(Store *store)
{
    if (store->match && recorded_ended(store->match)) store_leave(store);
    if (store->match) {
        const Recording *recording = &store->match->recording;
        store->kept |= is_worth_keeping(store->match);
        if (store->kept) journal_append(store->game, recording->bytes.at, recording->committed);
        recorder_sync(&store->recorder, store->match);
    } else if (store->game && journal_state(store->game) == SAVE_DONE) {
        release_game(store);
    }
    journals_update(&store->journals);
}

SaveState store_saving(Store *store)
{
    if (store->match && recorded_ended(store->match)) store_leave(store);
    if (journal_state(store->recorder.journal) == SAVE_PENDING) return SAVE_PENDING;
    return store->game ? journal_state(store->game) : store->saved;
}

const char *store_saved_path(Store *store)
{
    if (store_saving(store) == SAVE_DONE && !store->match) release_game(store);
    return store->saved_path;
}

bool store_wait(Store *store)
{
    store_leave(store);
    wait_for_journals(store);
    return journal_state(store->recorder.journal) != SAVE_FAILED;
}

bool store_has_unsaved(const Store *store)
{
    return journals_next_unsaved(&store->journals, NULL);
}

const GameList *store_unfinished(Store *store, int most)
{
    wait_for_journals(store);
    game_list_free(&store->unfinished);
    unfinished_list(&store->unfinished, &store->folders, &store->journals, most);
    corners_saves_unfinished(&store->unfinished, &store->folders, &store->journals, most);
    game_list_sort(&store->unfinished, game_list_newest_first);
    return &store->unfinished;
}

static bool note_progress(void *context, int done, int total)
{
    Store *store = context;
    store->files_read = done;
    store->file_count = total;
    return store->scores_fresh;
}

static void load_scores(void *context)
{
    Store *store = context;
    scores_free(&store->scores);
    scores_load(&store->scores, &store->folders, (ScoresProgress){note_progress, store});
}

static void report_score_problems(Store *store)
{
    Messages *messages = &store->journals.messages;
    int count = 0;
    for (const char *problem; (problem = messages_take(&store->scores.problems));)
        if (++count <= PROBLEMS_NAMED) messages_add(messages, "%s", problem);
    if (count > PROBLEMS_NAMED)
        messages_add(messages, "%d more cannot be read; 'wellfall scores' names them all.",
                     count - PROBLEMS_NAMED);
}

const Scores *store_scores(Store *store)
{
    if (job_busy(&store->loader)) return NULL;
    if (store->journals.late_saves) store->scores_fresh = false;
    if (store->scores_fresh) {
        report_score_problems(store);
        return &store->scores;
    }
    if (journals_busy(&store->journals)) return NULL; /* a game is on its way to `replays` */
    store->journals.late_saves = false;
    store->scores_fresh = true;
    store->files_read = store->file_count = 0;
    job_start(&store->loader, load_scores, store);
    return NULL;
}

void store_scores_progress(const Store *store, int *done, int *total)
{
    *done = store->files_read;
    *total = store->file_count;
}

void store_refresh_scores(Store *store)
{
    store->scores_fresh = false;
}

const char *store_notice(Store *store)
{
    return messages_take(&store->journals.messages);
}
