#include "store/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void library_init(Library *library, const char *data_folder, const char *cache_folder)
{
    paths_join(library->verdicts, cache_folder, "verdicts");
    paths_join(library->unfinished, data_folder, "unfinished");
    paths_join(library->finished, data_folder, "replays");
    paths_join(library->damaged, data_folder, "damaged");
}

void library_new_path(const Library *library, const Setup *setup, char path[PATH_SIZE])
{
    char date[DATE_SIZE];
    char name[DATE_SIZE + MODE_SIZE + 8];
    snprintf(name, sizeof name, "%s_%s.wfr",
             library_date(date, "%Y-%m-%d_%H-%M-%S", library_now_ms()), setup->mode);
    paths_join(path, library->unfinished, name);
}

StoredGame *game_list_add(GameList *list, const char *path, const Setup *setup,
                          const Result *result)
{
    size_t size = strlen(path) + 1;
    char *copy = bytes_reserve(&list->memory, sizeof(StoredGame)) ? malloc(size) : NULL;
    list->at = (StoredGame *)list->memory.at;
    if (!copy) return NULL;
    list->at[list->count] =
        (StoredGame){.path = memcpy(copy, path, size), .setup = *setup, .result = *result};
    list->memory.size += sizeof(StoredGame);
    return &list->at[list->count++];
}

static void add_file(void *list, const char *path)
{
    game_list_add(list, path, &(Setup){0}, &(Result){.date_ms = files_changed_ms(path)});
}

FileResult game_list_add_folder(GameList *list, const char *folder)
{
    return files_list(folder, add_file, list);
}

void game_list_sort(GameList *list, int (*compare)(const void *a, const void *b))
{
    if (list->count) qsort(list->at, (size_t)list->count, sizeof *list->at, compare);
}

void game_list_free(GameList *list)
{
    for (int i = 0; i < list->count; i++) free(list->at[i].path);
    bytes_free(&list->memory);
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

Diagnosis library_read(const char *path, FileData *data, Replay *replay)
{
    FileResult read = files_read(path, MAX_REPLAY_BYTES, data);
    if (read.status != FILE_OK) return diagnose(FAULT_DAMAGED, "%s", read.cause);
    return replay_open(replay, data->bytes, data->size);
}

Diagnosis library_watch(const char *path, Playback *playback)
{
    FileData data;
    Replay replay;
    Diagnosis diagnosis = library_read(path, &data, &replay);
    bool cut_short = diagnosis.fault == FAULT_UNSEALED;
    if (cut_short) {
        Reel reel;
        reel_init(&reel, &replay);
        diagnosis = reel_run(&reel);
        replay.result = summary_result(&reel.game, ENDING_NONE, reel.marks, reel.ticks);
    }
    if (!diagnosis.fault) diagnosis = playback_open(playback, &replay);
    playback->cut_short = cut_short;
    free(data.bytes);
    return diagnosis;
}

const char *library_date(char text[DATE_SIZE], const char *format, int64_t date_ms)
{
    const struct tm *local = localtime(&(time_t){(time_t)(date_ms / 1000)});
    if (!local || !strftime(text, DATE_SIZE, format, local)) text[0] = '\0';
    return text;
}

int64_t library_now_ms(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
