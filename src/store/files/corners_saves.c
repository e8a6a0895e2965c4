#include "store/files/corners_saves.h"

#include "base/words.h"
#include "match/modes/modes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *folder_for(char folder[PATH_SIZE], const char *data_folder, bool finished)
{
    paths_join(folder, data_folder, finished ? "corners" : "corners/unfinished");
    return folder;
}

bool corners_save_named(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && words_equal(dot, ".blksgf");
}

static Error parse(CornersFile *file, const uint8_t *text, size_t size)
{
    Error error;
    return corners_file_read(file, (const char *)text, size, &error) ? SUCCESS : error;
}

static Error parse_and_free(CornersFile *file, Error read, FileData *data)
{
    Error error = read.kind ? read : parse(file, data->bytes, data->size);
    free(data->bytes);
    return error;
}

Error corners_load(CornersFile *file, const char *path)
{
    FileData data;
    return parse_and_free(file, storage_read(path, CORNERS_SGF_MAX_BYTES, &data), &data);
}

/* The file stays held, even if it turns out to be damaged. */
static Error load_held(CornersFile *file, HeldFile *held, const char *path)
{
    FileData data = {0};
    Error result = held_open(held, path);
    if (!result.kind) result = held_read(held, CORNERS_SGF_MAX_BYTES, &data);
    return parse_and_free(file, result, &data);
}

static Error load_resumable(CornersFile *file, const Journal *journal)
{
    return parse(file, journal_content(journal)->at, journal_content(journal)->size);
}

Error corners_take(CornersFile *file, Journals *journals, const char *path, Journal **journal)
{
    Journal *resumable = journals_find_resumable(journals, path);
    if (resumable) {
        Error error = load_resumable(file, resumable);
        if (!error.kind) journal_reopen(*journal = resumable, journal_content(resumable)->size);
        return error;
    }
    char folder[PATH_SIZE];
    if (!storage_lies_under(path, folder_for(folder, journals->data_folder, false)))
        return corners_load(file, path);
    HeldFile held = {0};
    Error error = load_held(file, &held, path);
    if (error.kind)
        held_close(&held);
    else
        *journal = journal_adopt(journals, &held, 0);
    return error;
}

Journal *corners_new_journal(Journals *journals)
{
    char folder[PATH_SIZE];
    char name[DATE_SIZE];
    char path[PATH_SIZE];
    paths_join(path, folder_for(folder, journals->data_folder, false),
               clock_format_date(name, "%Y%m%d-%H%M%S.blksgf", clock_now_ms()));
    return journal_create(journals, path);
}

void corners_write(const CornersFile *file, Journals *journals, Journal *journal)
{
    size_t size = 0;
    Error error;
    char *text = corners_file_write(file, &size, &error);
    if (text)
        journal_replace(journal, text, size);
    else
        messages_add(&journals->messages, "Cannot save this game of Corners: %s.", error.cause);
    free(text);
}

void corners_move_save(Journals *journals, Journal *journal, bool finished)
{
    char folder[PATH_SIZE];
    journal_flush(journal, folder_for(folder, journals->data_folder, finished));
}

static void add_if_game(void *list, const char *path)
{
    if (corners_save_named(path)) game_list_add_file(list, path);
}

static void list_folder(GameList *list, const char *data_folder, bool finished)
{
    char folder[PATH_SIZE];
    storage_list(folder_for(folder, data_folder, finished), add_if_game, list);
    game_list_sort(list, game_list_newest_first);
}

void corners_saves_finished(GameList *list, const char *data_folder)
{
    list_folder(list, data_folder, true);
}

static void add_unfinished(GameList *list, const char *path, const CornersFile *file,
                           int64_t date_ms)
{
    Setup setup = mode_setup(MODE_CORNERS, NULL, 0, 0);
    StoredGame *game = game_list_add(
        list, path, &setup, &(Result){.pieces = file->game.laid_count, .date_ms = date_ms});
    const CornersHeading *heading = &file->heading;
    if (*heading->players[CORNERS_B] && *heading->players[CORNERS_W])
        snprintf(game->players, sizeof game->players, "%.30s v %.30s", heading->players[CORNERS_B],
                 heading->players[CORNERS_W]);
}

static void list_file(GameList *list, const SaveFolders *folders, Journals *journals,
                      const StoredGame *found)
{
    char folder[PATH_SIZE];
    CornersFile file = {0};
    HeldFile held = {0};
    Error error = load_held(&file, &held, found->path);
    if (!error.kind) {
        bool filed =
            corners_game_over(&file.game) &&
            held_move(&held, folder_for(folder, journals->data_folder, true)).kind == ERROR_NONE;
        if (!filed) add_unfinished(list, found->path, &file, found->result.date_ms);
    } else if (held.open) {
        held_move(&held, folders->damaged);
        messages_add(&journals->messages, "%s: %s. It is kept as %s.", found->path, error.cause,
                     held.path);
    }
    held_close(&held);
    corners_file_free(&file);
}

void corners_saves_unfinished(GameList *list, const SaveFolders *folders, Journals *journals,
                              int most)
{
    for (Journal *each = NULL; (each = journals_next_resumable(journals, each));) {
        CornersFile file = {0};
        if (corners_save_named(journal_path(each)) && !load_resumable(&file, each).kind)
            add_unfinished(list, journal_path(each), &file, clock_now_ms());
        corners_file_free(&file);
    }
    GameList files = {0};
    list_folder(&files, journals->data_folder, false);
    int read = 0;
    for (int before = list->count; read < files.count && list->count - before < most; read++)
        if (!journals_find_resumable(journals, files.at[read].path))
            list_file(list, folders, journals, &files.at[read]);
    list->unread += files.count - read;
    game_list_free(&files);
}
