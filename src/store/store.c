#include "store/store.h"

#include "base/memory.h"
#include "net/round_follower.h"
#include "platform/os/jobs.h"
#include "store/files/corners_saves.h"
#include "store/files/raced_replay.h"
#include "store/files/recorder.h"
#include "store/files/unfinished.h"

#include <limits.h>
#include <stdio.h>

enum { PROBLEMS_NAMED = 3, DRAFT_TICKS = TICKS_PER_SECOND / 2, NOTES_PER_FRAME = 4 };

struct Store {
    SaveFolders folders;
    Journals journals;
    GameList unfinished;

    Match *match;       /* the match being saved, or NULL */
    bool kept;          /* the latest game is worth a file */
    bool resumable;     /* it was left before its end */
    int64_t drafted_at; /* the tick at which a race's time was last saved */
    Journal *game;      /* its journal, until it is saved or another game begins */
    SaveState saved;    /* the journal's state when it was released */
    char saved_path[PATH_SIZE];
    int corners_changes;       /* the match's count at the last write */
    bool corners_was_finished; /* the file has been moved to the finished games */

    Recorder recorder;

    ProgressBook progress;

    Scores scores;        /* owned by the loader job while that is busy */
    ScoresReader *reader; /* likewise; not NULL while a reading is under way */
    Job loader;
    atomic_int files_read, file_count;
    atomic_bool scores_fresh; /* the loader gives up when this turns false */
};

Store *store_open(const char *data_folder, const char *cache_folder)
{
    Store *store = NEW(Store);
    save_folders_init(&store->folders, data_folder, cache_folder);
    snprintf(store->journals.data_folder, PATH_SIZE, "%s", data_folder);
    store->progress = (ProgressBook){.journals = &store->journals};
    progress_refresh(&store->progress);
    return store;
}

void store_close(Store *store)
{
    store_refresh_scores(store);
    store_wait(store);
    job_wait(&store->loader);
    if (store->reader) scores_end(store->reader);
    progress_free(&store->progress);
    journals_free(&store->journals);
    scores_free(&store->scores);
    game_list_free(&store->unfinished);
    free(store);
}

const char *store_data_folder(const Store *store)
{
    return store->journals.data_folder;
}

Error store_record(Store *store, const char *path)
{
    return recorder_open(&store->recorder, &store->journals, path);
}

const char *store_recorded(const Store *store)
{
    return store->recorder.sealed ? store->recorder.path : NULL;
}

/* Releases the latest game's journal. Its file is unlocked at once if it is saved, and otherwise
 * it keeps retrying. */
static void release_game(Store *store)
{
    if (!store->game) return;
    store->saved = journal_state(store->game);
    if (store->saved == SAVE_DONE)
        snprintf(store->saved_path, PATH_SIZE, "%s", journal_path(store->game));
    journal_close(store->game, store->resumable);
    store->game = NULL;
    journals_collect(&store->journals);
}

static void follow(Store *store, Match *match, Journal *journal, bool kept)
{
    release_game(store);
    store->match = match;
    store->game = journal;
    store->kept = kept;
    store->drafted_at = 0;
    store->saved = SAVE_NOTHING;
    store->saved_path[0] = '\0';
    store->corners_changes = match->corners_changes;
    store->corners_was_finished = false;
}

void store_begin(Store *store, Match *match)
{
    if (match == store->match) return;
    store_leave(store);
    char path[PATH_SIZE];
    save_folders_new_path(&store->folders, &match->plan.setup, path);
    follow(store, match, match->corners ? NULL : journal_create(&store->journals, path), false);
}

static bool continue_corners(Store *store, const char *path, Match *match)
{
    CornersFile file = {0};
    Journal *journal = NULL;
    Error error = corners_take(&file, &store->journals, path, &journal);
    if (error.kind) {
        messages_add(&store->journals.messages, "%s: %s", path, error.cause);
        return false;
    }
    match_open_corners(match, &file, clock_seed());
    follow(store, match, journal, true);
    return true;
}

bool store_continue(Store *store, const char *path, Match *match)
{
    store_leave(store);
    release_game(store);
    if (corners_save_named(path)) return continue_corners(store, path, match);
    Journal *journal = unfinished_take(&store->folders, &store->journals, path, match);
    if (journal) follow(store, match, journal, true);
    return journal;
}

/* A move can be taken back after the end, so a game of Corners is followed until it is left. */
static void sync_corners(Store *store, const Match *match)
{
    if (store->corners_changes == match->corners_changes && !match->given_up) return;
    store->corners_changes = match->corners_changes;
    if (!store->game && match->corners->game.laid_count > 0)
        store->game = corners_new_journal(&store->journals);
    corners_write(match->corners, &store->journals, store->game);
    store->corners_was_finished |= match_ended(match);
    if (store->corners_was_finished)
        corners_move_save(&store->journals, store->game, match_ended(match));
}

static bool is_worth_keeping(const Match *match)
{
    const RecordedGame *well = &match->wells[0];
    bool played = false;
    for (int i = 0; i < match->well_count; i++)
        played |= !match->wells[i].bot && match->wells[i].game.scoring.pieces > 0;
    return played ||
           ((well->carried || (match->type->worth_keeping && match->type->worth_keeping(well))) &&
            match_count_people(match) > 0 && (match->referee || !well->bot));
}

/* A race against a replay is kept even if nothing was played, because the link may not be opened
 * again. */
bool store_keeps_game(const Store *store)
{
    const Match *match = store->match;
    if (!match) return false;
    if (match->corners) return store->game;
    const RecordedGame *well = &match->wells[0];
    return store->kept || is_worth_keeping(match) ||
           (match->plan.against && !well->bot && !recorded_ended(well));
}

static void keep_game(Store *store, const Match *match)
{
    if (store->kept) return;
    store->kept = true;
    const Setup *setup = &match->wells[0].setup;
    if (setup->day) {
        store_refresh_progress(store); /* another copy may have begun the try meanwhile */
        progress_begin_daily(&store->progress, setup);
    }
    if (match->plan.against && !match_ended(match))
        raced_replay_save(&store->journals, setup, match->plan.against);
}

static void seal_well(Store *store, Match *match)
{
    RecordedGame *well = &match->wells[0];
    recorder_seal(&store->recorder, well);
    if (!store_keeps_game(store)) return;
    keep_game(store, match);

    Bytes file = recorded_replay(well, clock_now_ms());
    journal_append(store->game, file.at, file.size);
    journal_flush(store->game, recorded_ended(well) ? store->folders.finished : NULL);
    Replay replay;
    if (recorded_ended(well) && !replay_open(&replay, file.at, file.size).kind) {
        progress_end_game(&store->progress, &replay);
        raced_replay_remove(store->folders.data, &well->setup);
    }
    bytes_free(&file);
    if (well->at_limit.ending)
        messages_add(&store->journals.messages,
                     "This game has reached the limit of a replay, and is saved as finished here.");
    store_refresh_scores(store);
}

void store_leave(Store *store)
{
    Match *match = store->match;
    if (!match) return;
    if (match->corners)
        sync_corners(store, match);
    else
        seal_well(store, match);
    store->resumable = !match_ended(match);
    store->match = NULL;
}

void store_finish(Store *store)
{
    if (store->match) match_give_up(store->match);
    store_leave(store);
}

void store_keep_round(Store *store, const ClientRound *round)
{
    char part[PATH_SIZE];
    char whole[PATH_SIZE];
    save_folders_round_path(&store->folders, &round->header, false, part);
    save_folders_round_path(&store->folders, &round->header, true, whole);
    Bytes file = round_log_replay(&round->log);
    if (file.size && !storage_changed_ms(whole)) {
        if (storage_changed_ms(part)) storage_remove(part);
        journal_save_file(&store->journals, round->ended ? whole : part, file.at, file.size);
        store_refresh_scores(store);
    }
    bytes_free(&file);
}

/* A race is also saved between locks, so that a crash gives no time back. */
static void save_well(Store *store, RecordedGame *well)
{
    Recording *recording = &well->recording;
    size_t size = recording->committed;
    if (mode_is_race(&well->setup) && recording->ticks >= store->drafted_at + DRAFT_TICKS) {
        store->drafted_at = recording->ticks;
        if (well->referee) recorded_commit(well); /* a draft would lack the other wells */
        size = recording_draft(recording);
    }
    journal_append_draft(store->game, recording->bytes.at, recording->committed, size);
}

static void sync_match(Store *store)
{
    Match *match = store->match;
    if (!match) return;
    if (match->corners) {
        sync_corners(store, match);
    } else if (match_ended(match)) {
        store_leave(store);
    } else {
        RecordedGame *well = &match->wells[0];
        if (is_worth_keeping(match)) keep_game(store, match);
        if (store->kept) save_well(store, well);
        recorder_sync(&store->recorder, well);
    }
}

void store_sync(Store *store)
{
    sync_match(store);
    if (!store->match && journal_state(store->game) == SAVE_DONE) release_game(store);
    journals_update(&store->journals);
    if (!journals_busy(&store->journals) && !journals_failed(&store->journals))
        progress_save(&store->progress, NOTES_PER_FRAME);
}

SaveState store_saving(Store *store)
{
    if (store->match && match_ended(store->match)) sync_match(store);
    if (journal_state(store->recorder.journal) == SAVE_PENDING) return SAVE_PENDING;
    return store->game ? journal_state(store->game) : store->saved;
}

const char *store_saved_path(Store *store)
{
    if (store_saving(store) != SAVE_DONE || (store->match && !match_ended(store->match))) return "";
    return store->game ? journal_path(store->game) : store->saved_path;
}

bool store_wait(Store *store)
{
    store_leave(store);
    progress_save(&store->progress, INT_MAX);
    journals_wait(&store->journals);
    release_game(store);
    return journal_state(store->recorder.journal) != SAVE_FAILED;
}

bool store_has_unsaved(const Store *store)
{
    return journals_failed(&store->journals);
}

static const GameList *list_unfinished(Store *store, int most, const char *mode)
{
    if (!store->match) release_game(store);
    GameList *games = &store->unfinished;
    game_list_free(games);
    unfinished_list(games, &store->folders, &store->journals, most, mode);
    for (int i = 0; i < games->count; i++)
        renames_apply(store->progress.renames, &games->at[i].setup);
    if (!*mode) corners_saves_unfinished(games, &store->folders, &store->journals, most);
    game_list_sort(games, game_list_newest_first);
    return games;
}

const GameList *store_unfinished(Store *store, int most)
{
    return list_unfinished(store, most, "");
}

const GameList *store_unfinished_dailies(Store *store)
{
    return list_unfinished(store, INT_MAX, MODES[MODE_DAILY].name);
}

static void note_file(void *found, const char *path)
{
    (void)path;
    *(bool *)found = true;
}

bool store_has_games(Store *store)
{
    GameList corners = {0};
    corners_saves_finished(&corners, store_data_folder(store));
    bool found = corners.count > 0;
    game_list_free(&corners);
    storage_list(store->folders.finished, note_file, &found);
    return found || store_unfinished(store, 1)->count > 0;
}

/* Without threads, it works for part of a frame and is started again in the next. */
static void load_scores(void *context)
{
    Store *store = context;
    if (!store->reader) {
        scores_free(&store->scores);
        store->reader = scores_begin(&store->scores, &store->folders);
    }
    while (store->scores_fresh && scores_read_next(store->reader)) {
        int done = 0;
        int total = 0;
        scores_progress(store->reader, &done, &total);
        store->files_read = done;
        store->file_count = total;
        if (job_should_pause(&store->loader)) return;
    }
    scores_end(store->reader);
    store->reader = NULL;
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
    if (store->journals.late_saves) store_refresh_scores(store);
    if (store->scores_fresh && !store->reader) {
        report_score_problems(store);
        progress_use_scores(&store->progress, &store->scores);
        return &store->scores;
    }
    if (!store->reader) {
        if (journals_busy(&store->journals)) return NULL; /* a game is on its way to `replays` */
        store->journals.late_saves = false;
        store->scores_fresh = true;
        store->files_read = store->file_count = 0;
    }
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
    progress_use_scores(&store->progress, NULL);
}

const Progress *store_progress(Store *store, const char *player)
{
    return progress_of_player(&store->progress, player);
}

const Progress *store_progress_of_game(Store *store, const Setup *game)
{
    return progress_of_game(&store->progress, game);
}

void store_refresh_progress(Store *store)
{
    if (progress_refresh(&store->progress)) store_refresh_scores(store);
}

void store_skip_stage(Store *store, const Setup *game)
{
    progress_skip_stage(&store->progress, game);
}

bool store_is_daily_try(Store *store, const Setup *game)
{
    return game->day &&
           daily_is_try(&store_progress_of_game(store, game)->daily, game->day, game->started_ms);
}

bool store_may_rank(Store *store, const Setup *game)
{
    return game->day ? store_is_daily_try(store, game) : game->ranking != RANK_NOT;
}

Error store_rename_player(Store *store, const char *from, const char *to)
{
    Error error = renames_add(store->folders.data, from, to, clock_now_ms());
    store_refresh_progress(store);
    return error;
}

const char *store_message(Store *store)
{
    return messages_take(&store->journals.messages);
}
