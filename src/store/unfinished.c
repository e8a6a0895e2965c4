#include "store/unfinished.h"

#include <stdio.h>
#include <stdlib.h>

/* One file, held while it is looked at. */
typedef struct {
    const Library *library;
    Notices *notices;
    const char *path;
    HeldFile file;
    FileData data;
    Replay replay;
    Diagnosis diagnosis;
} Find;

static FileResult hold(Find *find)
{
    FileResult result = held_open(&find->file, find->path);
    if (result.status == FILE_OK) result = held_read(&find->file, MAX_REPLAY_BYTES, &find->data);
    if (result.status == FILE_OK)
        find->diagnosis = replay_open(&find->replay, find->data.bytes, find->data.size);
    return result;
}

static void refuse(const Find *find, const char *cause)
{
    notices_add(find->notices, "Cannot continue %s: %s.", find->path, cause);
}

static void move_aside(Find *find)
{
    const char *cause = find->diagnosis.cause;
    if (find->diagnosis.fault != FAULT_NEWER &&
        held_move(&find->file, find->library->damaged).status == FILE_OK)
        notices_add(find->notices, "Cannot continue %s: %s. It is kept in %s.",
                    paths_name(find->path), cause, find->library->damaged);
    else
        refuse(find, cause);
}

static void copy_aside(Find *find, int pieces)
{
    char path[PATH_SIZE];
    char made[PATH_SIZE];
    paths_join(path, find->library->damaged, paths_name(find->path));
    FileResult copied = files_create(path, find->data.bytes, find->data.size, made);
    if (copied.status != FILE_OK) find->file.writable = copied; /* so the only copy stays whole */
    notices_add(find->notices, "%s: %s. The game goes on after piece %d; the file is kept as %s.",
                paths_name(find->path), find->diagnosis.cause, pieces,
                copied.status == FILE_OK ? made : find->path);
}

/* Plays as much of the file as is sound into a match, or else gives it up. */
static bool resume(Find *find, Match *match)
{
    Reel reel;
    bool playable = find->replay.steps_start && find->diagnosis.fault != FAULT_NEWER;
    if (playable) {
        reel_init(&reel, &find->replay);
        Diagnosis played = reel_run(&reel);
        if (!played.fault && !find->diagnosis.fault)
            played = reel_check_result(&reel, &find->replay.result);
        if (played.fault) find->diagnosis = played;
        bool begun = reel.heights.locks > 0 || (reel.marks & (MARK_CARRIED | MARK_ASSISTED));
        playable = !played.fault && (begun || !find->diagnosis.fault);
    }
    if (!playable) {
        move_aside(find);
        return false;
    }
    if (find->diagnosis.fault == FAULT_DAMAGED) copy_aside(find, reel.game.tally.pieces);
    match_resume(match, &find->replay, &reel);
    match->ending = find->replay.result.ending;
    return true;
}

/* Gives the file the result that it lacks, so that it need not be played through again. */
static bool mend(Find *find, int64_t date_ms)
{
    Match match;
    if (!resume(find, &match)) return false;
    Bytes sealed = match_replay(&match, date_ms);
    size_t kept = find->replay.steps_end;
    bool written =
        !sealed.failed &&
        held_write(&find->file, kept, sealed.at + kept, sealed.size - kept).status == FILE_OK;
    find->replay.result = match_result(&match);
    find->replay.result.date_ms = date_ms;
    bytes_free(&sealed);
    match_free(&match);
    return written || find->replay.result.ending == ENDING_NONE;
}

static void consider(Find *find, int64_t date_ms, GameList *list)
{
    FileResult held = hold(find);
    if (held.status == FILE_TAKEN || held.status == FILE_MISSING) return;
    if (held.status != FILE_OK) {
        refuse(find, held.cause);
        return;
    }
    if (find->diagnosis.fault && !mend(find, date_ms)) return;
    if (find->replay.result.ending == ENDING_NONE)
        game_list_add(list, find->path, &find->replay.setup, &find->replay.result);
    else
        held_move(&find->file, find->library->finished);
}

/* Opens what a journal could not save. Returns false if that is no unfinished replay. */
static bool open_unsaved(Replay *replay, const Journal *journal)
{
    const Bytes *content = journal_content(journal);
    return !replay_open(replay, content->at, content->size).fault && !replay->result.ending;
}

void unfinished_list(GameList *list, const Library *library, Journals *journals, int most)
{
    Replay replay;
    for (Journal *each = NULL; (each = journals_next_unsaved(journals, each));)
        if (open_unsaved(&replay, each))
            game_list_add(list, journal_path(each), &replay.setup, &replay.result);

    GameList files = {0};
    game_list_add_folder(&files, library->unfinished);
    game_list_sort(&files, game_list_newest_first);
    int read = 0;
    for (int before = list->count; read < files.count && list->count - before < most; read++) {
        Find find = {library, &journals->notices, .path = files.at[read].path};
        if (journals_find_unsaved(journals, find.path)) continue;
        consider(&find, files.at[read].result.date_ms, list);
        held_close(&find.file);
        free(find.data.bytes);
    }
    list->unread += files.count - read;
    game_list_free(&files);
}

Journal *unfinished_take(const Library *library, Journals *journals, const char *path, Match *match)
{
    Find find = {library, &journals->notices, .path = path};
    Journal *journal = journals_find_unsaved(journals, path);
    if (journal) {
        if (!open_unsaved(&find.replay, journal) || !resume(&find, match)) return NULL;
        journal_reopen(journal, find.replay.steps_end);
        return journal;
    }
    FileResult held = hold(&find);
    if (held.status != FILE_OK) refuse(&find, held.cause);
    bool taken = held.status == FILE_OK && resume(&find, match);
    free(find.data.bytes);
    if (taken) return journal_adopt(journals, &find.file, find.replay.steps_end);
    held_close(&find.file);
    return NULL;
}
