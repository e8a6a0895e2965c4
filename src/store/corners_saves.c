#include "store/corners_saves.h"

#include "core/words.h"
#include "store/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void folder_for(char folder[PATH_SIZE], const char *data_folder, bool finished)
{
    paths_join(folder, data_folder, finished ? "corners" : "corners/unfinished");
}

static bool lies_in(const char *path, const char *folder)
{
    char expected[PATH_SIZE];
    return paths_join(expected, folder, paths_name(path)) && strcmp(expected, path) == 0;
}

bool corners_save_named(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && words_equal(dot, ".blksgf");
}

static Diagnosis parse(CornersSave *save, FileResult read, FileData *data)
{
    CornersSgfError error;
    CornersFile opened = {0};
    bool sound = read.status == FILE_OK &&
                 corners_file_read(&opened, (const char *)data->bytes, data->size, &error);
    if (sound)
        *save = (CornersSave){opened.game, opened.heading, opened.source, opened.source_size,
                              save->file};
    free(data->bytes);
    return sound ? DIAGNOSIS_SOUND
                 : diagnose(FAULT_DAMAGED, "%s", read.status == FILE_OK ? error.cause : read.cause);
}

/* The file stays held, even if it turns out to be damaged. */
static Diagnosis open_held(CornersSave *save, const char *path)
{
    FileData data = {0};
    FileResult result = held_open(&save->file, path);
    if (result.status == FILE_OK) result = held_read(&save->file, CORNERS_SGF_MAX_BYTES, &data);
    return parse(save, result, &data);
}

Diagnosis corners_save_open(CornersSave *save, const char *data_folder, const char *path)
{
    char unfinished[PATH_SIZE];
    folder_for(unfinished, data_folder, false);
    if (!lies_in(path, unfinished)) {
        FileData data;
        return parse(save, files_read(path, CORNERS_SGF_MAX_BYTES, &data), &data);
    }
    Diagnosis diagnosis = open_held(save, path);
    if (diagnosis.fault != FAULT_NONE) corners_save_close(save);
    return diagnosis;
}

FileResult corners_save_write(CornersSave *save, const char *data_folder, bool ended)
{
    char folder[PATH_SIZE];
    bool finished = ended || corners_game_over(&save->game);
    folder_for(folder, data_folder, finished);
    CornersFile content = {save->game, save->heading, save->source, save->source_size};
    size_t size;
    CornersSgfError error;
    char *text = corners_file_write(&content, &size, &error);
    FileResult result = {FILE_OK, ""};
    if (!text) {
        result.status = FILE_FAILED;
        snprintf(result.cause, sizeof result.cause, "%.79s", error.cause);
        return result;
    }
    if (save->file.open) {
        result = held_overwrite(&save->file, text, size);
    } else if (save->game.laid_count > 0) {
        char name[DATE_SIZE];
        char path[PATH_SIZE];
        paths_join(path, folder, library_date(name, "%Y%m%d-%H%M%S.blksgf", library_now_ms()));
        result = held_create(&save->file, path, text, size);
    }
    free(text);
    if (!save->file.open || result.status != FILE_OK) return result;
    if (!lies_in(save->file.path, folder)) result = held_move(&save->file, folder);
    return finished && result.status == FILE_OK ? held_flush(&save->file) : result;
}

void corners_save_close(CornersSave *save)
{
    held_close(&save->file);
    free(save->source);
    save->source = NULL;
}

static void add_to_list(void *context, const char *path)
{
    CornersList *list = context;
    if (!corners_save_named(path)) return;
    int64_t date_ms = files_changed_ms(path);
    int place = list->count < MAX_CORNERS_LISTED ? list->count++ : MAX_CORNERS_LISTED;
    for (; place > 0 && list->at[place - 1].date_ms < date_ms; place--)
        if (place < MAX_CORNERS_LISTED) list->at[place] = list->at[place - 1];
    if (place == MAX_CORNERS_LISTED) return;
    snprintf(list->at[place].path, PATH_SIZE, "%s", path);
    list->at[place].date_ms = date_ms;
}

static void list_folder(CornersList *list, const char *data_folder, bool finished)
{
    char folder[PATH_SIZE];
    folder_for(folder, data_folder, finished);
    list->count = 0;
    files_list(folder, add_to_list, list);
}

void corners_saves_finished(CornersList *list, const char *data_folder)
{
    list_folder(list, data_folder, true);
}

void corners_saves_unfinished(CornersList *list, const char *data_folder, Notices *notices)
{
    Library library;
    library_init(&library, data_folder);
    list_folder(list, data_folder, false);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        CornersSave save = {0};
        const char *path = list->at[i].path;
        Diagnosis diagnosis = open_held(&save, path);
        if (diagnosis.fault == FAULT_NONE) {
            memmove(&list->at[kept++], &list->at[i], sizeof *list->at);
        } else if (save.file.open) {
            held_move(&save.file, library.damaged);
            notices_add(notices, "%s: %s. It is kept as %s.", path, diagnosis.cause,
                        save.file.path);
        }
        corners_save_close(&save);
    }
    list->count = kept;
}
