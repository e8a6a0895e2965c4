#include "store/files/game_files.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

void save_folders_init(SaveFolders *folders, const char *data_folder, const char *cache_folder)
{
    paths_join(folders->data, data_folder, "");
    paths_join(folders->verdicts, cache_folder, "verdicts");
    paths_join(folders->unfinished, data_folder, "unfinished");
    paths_join(folders->finished, data_folder, "replays");
    paths_join(folders->damaged, data_folder, "damaged");
}

void save_folders_new_path(const SaveFolders *folders, const Setup *setup, char path[PATH_SIZE])
{
    char date[DATE_SIZE];
    char name[DATE_SIZE + MODE_SIZE + 8];
    snprintf(name, sizeof name, "%s_%s.wfr",
             clock_format_date(date, "%Y-%m-%d_%H-%M-%S", clock_now_ms()), setup->mode);
    paths_join(path, folders->unfinished, name);
}

void save_folders_round_path(const SaveFolders *folders, const RoundHeader *round, bool whole,
                             char path[PATH_SIZE])
{
    char date[DATE_SIZE];
    char name[DATE_SIZE + REPLAY_ID_SIZE + 24];
    snprintf(name, sizeof name, whole ? "%s_online_%s.wfr" : "%s_online_%s_part.wfr",
             clock_format_date(date, "%Y-%m-%d_%H-%M-%S", round->setup.started_ms), round->id);
    paths_join(path, folders->finished, name);
}

StoredGame *game_list_add(GameList *list, const char *path, const Setup *setup,
                          const Result *result)
{
    size_t size = strlen(path) + 1;
    StoredGame game = {
        .path = memcpy(allocate(size), path, size), .setup = *setup, .result = *result};
    arrput(list->at, game);
    return &list->at[list->count++];
}

void game_list_add_file(void *list, const char *path)
{
    game_list_add(list, path, &(Setup){0}, &(Result){.date_ms = storage_changed_ms(path)});
}

void game_list_sort(GameList *list, int (*compare)(const void *a, const void *b))
{
    if (list->count) qsort(list->at, (size_t)list->count, sizeof *list->at, compare);
}

void game_list_free(GameList *list)
{
    for (int i = 0; i < list->count; i++) free(list->at[i].path);
    arrfree(list->at);
    *list = (GameList){0};
}

int game_list_by_date(const void *a, const void *b)
{
    const StoredGame *first = a;
    const StoredGame *second = b;
    if (first->result.date_ms == second->result.date_ms) return strcmp(first->path, second->path);
    return first->result.date_ms < second->result.date_ms ? -1 : 1;
}

int game_list_newest_first(const void *a, const void *b)
{
    return game_list_by_date(b, a);
}

Error replay_file_read(const char *path, FileData *data, Replay *replay)
{
    Error error = storage_read(path, MAX_REPLAY_BYTES, data);
    return error.kind ? error : replay_open(replay, data->bytes, data->size);
}

Error replay_file_watch(const char *path, Playback *playback)
{
    FileData data;
    Replay replay;
    Error error = replay_file_read(path, &data, &replay);
    bool cut_short = error.kind == ERROR_UNSEALED;
    if (cut_short) {
        RoundCursor *cursor = NEW(RoundCursor);
        round_cursor_init(cursor, &replay);
        error = round_cursor_run(cursor);
        replay.result = round_cursor_result(cursor, ENDING_NONE);
        free(cursor);
    }
    if (!error.kind) error = playback_open(playback, &replay);
    playback->cut_short = cut_short;
    free(data.bytes);
    return error;
}
