#include "store/files/unfinished.h"

#include "base/memory.h"
#include "replay/round.h"

#include <string.h>

/* A repair plays the game through, so one listing makes only a few. */
enum { REPAIRS_AT_ONCE = 4 };

/* One file, locked while it is examined. */
typedef struct {
    const SaveFolders *folders;
    Messages *messages;
    const char *path;
    HeldFile file;
    FileData data;
    Replay replay;
    Error error;
} FoundFile;

static Error open_locked(FoundFile *found)
{
    Error result = held_open(&found->file, found->path);
    if (!result.kind) result = held_read(&found->file, MAX_REPLAY_BYTES, &found->data);
    if (!result.kind)
        found->error = replay_open(&found->replay, found->data.bytes, found->data.size);
    return result;
}

static void refuse(const FoundFile *found, const char *cause)
{
    messages_add(found->messages, "Cannot continue %s: %s.", found->path, cause);
}

static void move_aside(FoundFile *found)
{
    const char *cause = found->error.cause;
    if (found->error.kind != ERROR_NEWER &&
        held_move(&found->file, found->folders->damaged).kind == ERROR_NONE)
        messages_add(found->messages, "Cannot continue %s: %s. It is kept in %s.",
                     paths_name(found->path), cause, found->folders->damaged);
    else
        refuse(found, cause);
}

static void copy_aside(FoundFile *found, int pieces)
{
    char path[PATH_SIZE];
    char made[PATH_SIZE];
    paths_join(path, found->folders->damaged, paths_name(found->path));
    Error copied = storage_create(path, found->data.bytes, found->data.size, made);
    if (copied.kind) found->file.writable = copied; /* never truncate the only copy */
    messages_add(
        found->messages, "%s: %s. The game goes on after piece %d; the file is kept as %s.",
        paths_name(found->path), found->error.cause, pieces, !copied.kind ? made : found->path);
}

/* Plays the valid part of the file. If that is unusable, it moves the file to `damaged`. */
static bool play_valid_part(FoundFile *found, ReplayCursor *cursor)
{
    bool playable = found->replay.steps_start && found->error.kind != ERROR_NEWER;
    if (playable) {
        RoundCursor *all = NEW(RoundCursor);
        round_cursor_init(all, &found->replay);
        Error played = round_cursor_run(all);
        if (!played.kind && !found->error.kind)
            played = round_cursor_check_result(all, &found->replay.result);
        *cursor = all->wells[0];
        int locks = 0;
        for (int well = 0; well < all->count; well++) locks += all->wells[well].stats.heights.locks;
        free(all);
        if (played.kind) found->error = played;
        bool begun = locks > 0 || (cursor->flags & (FLAG_CARRIED | FLAG_ASSISTED)) ||
                     (found->error.kind == ERROR_UNSEALED && replay_cursor_place(cursor) > 0);
        playable = !played.kind && (begun || !found->error.kind);
    }
    if (!playable) {
        move_aside(found);
        return false;
    }
    if (found->error.kind == ERROR_DAMAGED) copy_aside(found, cursor->game.scoring.pieces);
    return true;
}

static bool resume(FoundFile *found, Match *match)
{
    ReplayCursor cursor;
    if (!play_valid_part(found, &cursor)) return false;
    match_resume(match, &found->replay, &cursor);
    match->wells[0].ending = found->replay.result.ending;
    return true;
}

/* Gives the file the result that it lacks, so that it need not be played through again. */
static bool repair(FoundFile *found, int64_t date_ms)
{
    ReplayCursor cursor;
    if (!play_valid_part(found, &cursor)) return false;
    RecordedGame *wells = allocate(MAX_WELLS * sizeof *wells);
    recorded_resume(wells, &found->replay, &cursor);
    round_resume(wells);
    Bytes sealed = recorded_replay(wells, date_ms);
    size_t kept = found->replay.steps_end;
    bool written =
        held_write(&found->file, kept, sealed.at + kept, sealed.size - kept).kind == ERROR_NONE;
    found->replay.result = recorded_result(wells);
    found->replay.result.date_ms = date_ms;
    bytes_free(&sealed);
    for (int well = 0; well < MAX_WELLS; well++) recorded_free(&wells[well]);
    free(wells);
    return written || found->replay.result.ending == ENDING_NONE;
}

static void list_file(FoundFile *found, int64_t date_ms, GameList *list, int *repairs)
{
    Error held = open_locked(found);
    if (held.kind == ERROR_TAKEN || held.kind == ERROR_MISSING) return;
    if (held.kind) {
        refuse(found, held.cause);
        return;
    }
    bool cut_off = found->error.kind == ERROR_UNSEALED && found->replay.steps_start;
    if (cut_off && ++*repairs > REPAIRS_AT_ONCE) {
        game_list_add(list, found->path, &found->replay.setup, &(Result){.date_ms = date_ms})
            ->unplayed = true;
        return;
    }
    if (found->error.kind && !repair(found, date_ms)) return;
    if (found->replay.result.ending == ENDING_NONE)
        game_list_add(list, found->path, &found->replay.setup, &found->replay.result);
    else
        held_move(&found->file, found->folders->finished);
}

/* Opens a closed journal's content. Returns false unless it is an unfinished replay. */
static bool open_resumable(Replay *replay, const Journal *journal)
{
    const Bytes *content = journal_content(journal);
    return !replay_open(replay, content->at, content->size).kind && !replay->result.ending;
}

void unfinished_list(GameList *list, const SaveFolders *folders, Journals *journals, int most,
                     const char *mode)
{
    Replay replay;
    for (Journal *each = NULL; (each = journals_next_resumable(journals, each));)
        if (open_resumable(&replay, each))
            game_list_add(list, journal_path(each), &replay.setup, &replay.result);

    GameList files = {0};
    storage_list(folders->unfinished, game_list_add_file, &files);
    game_list_sort(&files, game_list_newest_first);
    int read = 0;
    int repairs = 0;
    for (int before = list->count; read < files.count && list->count - before < most; read++) {
        FoundFile found = {folders, &journals->messages, .path = files.at[read].path};
        if (!strstr(paths_name(found.path), mode) || journals_find_resumable(journals, found.path))
            continue;
        list_file(&found, files.at[read].result.date_ms, list, &repairs);
        held_close(&found.file);
        free(found.data.bytes);
    }
    list->unread += files.count - read;
    game_list_free(&files);
}

/* How much of the file the resumed match keeps. One that has been upgraded replaces it all. */
static size_t bytes_kept(const Replay *replay, const Match *match)
{
    return match->plan.setup.round.wells == replay->setup.round.wells ? replay->steps_end : 0;
}

Journal *unfinished_take(const SaveFolders *folders, Journals *journals, const char *path,
                         Match *match)
{
    FoundFile found = {folders, &journals->messages, .path = path};
    Journal *journal = journals_find_resumable(journals, path);
    if (journal) {
        if (!open_resumable(&found.replay, journal) || !resume(&found, match)) return NULL;
        journal_reopen(journal, bytes_kept(&found.replay, match));
        return journal;
    }
    Error held = open_locked(&found);
    if (held.kind) refuse(&found, held.cause);
    bool taken = !held.kind && resume(&found, match);
    free(found.data.bytes);
    if (taken) return journal_adopt(journals, &found.file, bytes_kept(&found.replay, match));
    held_close(&found.file);
    return NULL;
}
