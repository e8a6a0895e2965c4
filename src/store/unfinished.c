#include "store/unfinished.h"

#include <stdio.h>
#include <stdlib.h>

/* One file, held while it is looked at. */
typedef struct {
    const SaveFolders *folders;
    Messages *messages;
    const char *path;
    HeldFile file;
    FileData data;
    Replay replay;
    Error error;
} Find;

static Error hold(Find *find)
{
    Error result = held_open(&find->file, find->path);
    if (result.kind == ERROR_NONE) result = held_read(&find->file, MAX_REPLAY_BYTES, &find->data);
    if (result.kind == ERROR_NONE)
        find->error = replay_open(&find->replay, find->data.bytes, find->data.size);
    return result;
}

static void refuse(const Find *find, const char *cause)
{
    messages_add(find->messages, "Cannot continue %s: %s.", find->path, cause);
}

static void move_aside(Find *find)
{
    const char *cause = find->error.cause;
    if (find->error.kind != ERROR_NEWER &&
        held_move(&find->file, find->folders->damaged).kind == ERROR_NONE)
        messages_add(find->messages, "Cannot continue %s: %s. It is kept in %s.",
                     paths_name(find->path), cause, find->folders->damaged);
    else
        refuse(find, cause);
}

static void copy_aside(Find *find, int pieces)
{
    char path[PATH_SIZE];
    char made[PATH_SIZE];
    paths_join(path, find->folders->damaged, paths_name(find->path));
    Error copied = storage_create(path, find->data.bytes, find->data.size, made);
    if (copied.kind) find->file.writable = copied; /* so the only copy stays whole */
    messages_add(find->messages, "%s: %s. The game goes on after piece %d; the file is kept as %s.",
                 paths_name(find->path), find->error.cause, pieces,
                 copied.kind == ERROR_NONE ? made : find->path);
}

/* Plays as much of the file as is sound into a match, or else gives it up. */
static bool resume(Find *find, RecordedGame *match)
{
    ReplayCursor cursor;
    bool playable = find->replay.steps_start && find->error.kind != ERROR_NEWER;
    if (playable) {
        replay_cursor_init(&cursor, &find->replay);
        Error played = replay_cursor_run(&cursor);
        if (!played.kind && !find->error.kind)
            played = replay_cursor_check_result(&cursor, &find->replay.result);
        if (played.kind) find->error = played;
        bool begun = cursor.heights.locks > 0 || (cursor.marks & (MARK_CARRIED | MARK_ASSISTED));
        playable = !played.kind && (begun || !find->error.kind);
    }
    if (!playable) {
        move_aside(find);
        return false;
    }
    if (find->error.kind == ERROR_DAMAGED) copy_aside(find, cursor.game.scoring.pieces);
    recorded_resume(match, &find->replay, &cursor);
    match->ending = find->replay.result.ending;
    return true;
}

/* Gives the file the result that it lacks, so that it need not be played through again. */
static bool mend(Find *find, int64_t date_ms)
{
    RecordedGame match;
    if (!resume(find, &match)) return false;
    Bytes sealed = recorded_replay(&match, date_ms);
    size_t kept = find->replay.steps_end;
    bool written =
        !sealed.failed &&
        held_write(&find->file, kept, sealed.at + kept, sealed.size - kept).kind == ERROR_NONE;
    find->replay.result = recorded_result(&match);
    find->replay.result.date_ms = date_ms;
    bytes_free(&sealed);
    recorded_free(&match);
    return written || find->replay.result.ending == ENDING_NONE;
}

static void consider(Find *find, int64_t date_ms, GameList *list)
{
    Error held = hold(find);
    if (held.kind == ERROR_TAKEN || held.kind == ERROR_MISSING) return;
    if (held.kind) {
        refuse(find, held.cause);
        return;
    }
    if (find->error.kind && !mend(find, date_ms)) return;
    if (find->replay.result.ending == ENDING_NONE)
        game_list_add(list, find->path, &find->replay.setup, &find->replay.result);
    else
        held_move(&find->file, find->folders->finished);
}

/* Opens what a journal could not save. Returns false if that is no unfinished replay. */
static bool open_unsaved(Replay *replay, const Journal *journal)
{
    const Bytes *content = journal_content(journal);
    return !replay_open(replay, content->at, content->size).kind && !replay->result.ending;
}

void unfinished_list(GameList *list, const SaveFolders *folders, Journals *journals, int most)
{
    Replay replay;
    for (Journal *each = NULL; (each = journals_next_unsaved(journals, each));)
        if (open_unsaved(&replay, each))
            game_list_add(list, journal_path(each), &replay.setup, &replay.result);

    GameList files = {0};
    game_list_add_folder(&files, folders->unfinished);
    game_list_sort(&files, game_list_newest_first);
    int read = 0;
    for (int before = list->count; read < files.count && list->count - before < most; read++) {
        Find find = {folders, &journals->messages, .path = files.at[read].path};
        if (journals_find_unsaved(journals, find.path)) continue;
        consider(&find, files.at[read].result.date_ms, list);
        held_close(&find.file);
        free(find.data.bytes);
    }
    list->unread += files.count - read;
    game_list_free(&files);
}

Journal *unfinished_take(const SaveFolders *folders, Journals *journals, const char *path,
                         RecordedGame *match)
{
    Find find = {folders, &journals->messages, .path = path};
    Journal *journal = journals_find_unsaved(journals, path);
    if (journal) {
        if (!open_unsaved(&find.replay, journal) || !resume(&find, match)) return NULL;
        journal_reopen(journal, find.replay.steps_end);
        return journal;
    }
    Error held = hold(&find);
    if (held.kind) refuse(&find, held.cause);
    bool taken = held.kind == ERROR_NONE && resume(&find, match);
    free(find.data.bytes);
    if (taken) return journal_adopt(journals, &find.file, find.replay.steps_end);
    held_close(&find.file);
    return NULL;
}
