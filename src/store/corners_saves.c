#include "store/corners_saves.h"

#include "core/words.h"
#include "platform/files_held.h"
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

Diagnosis corners_save_open(CornersSave *save, const char *data_folder, const char *path)
{
    FileData data;
    FileResult result = files_read(path, CORNERS_SGF_MAX_BYTES, &data);
    if (result.status != FILE_OK) return diagnose(FAULT_DAMAGED, "%s", result.cause);
    CornersSgfError error;
    bool read =
        corners_sgf_read((const char *)data.bytes, data.size, &save->game, &save->heading, &error);
    free(data.bytes);
    if (!read) return diagnose(FAULT_DAMAGED, "%s", error.cause);

    char unfinished[PATH_SIZE];
    folder_for(unfinished, data_folder, false);
    save->path[0] = '\0';
    snprintf(save->supersedes, PATH_SIZE, "%s", lies_in(path, unfinished) ? path : "");
    return DIAGNOSIS_SOUND;
}

FileResult corners_save_write(CornersSave *save, const char *data_folder)
{
    char folder[PATH_SIZE];
    folder_for(folder, data_folder, corners_game_over(&save->game));
    CornersSgf sgf = corners_sgf_write(&save->game, &save->heading);
    FileResult result = {FILE_OK, ""};
    if (lies_in(save->path, folder)) {
        result = files_replace(save->path, sgf.text, sgf.size);
    } else if (save->game.laid_count > 0) {
        char name[DATE_SIZE];
        char wanted[PATH_SIZE];
        char made[PATH_SIZE];
        paths_join(wanted, folder, library_date(name, "%Y%m%d-%H%M%S.blksgf", library_now_ms()));
        result = files_create(wanted, sgf.text, sgf.size, made);
        if (result.status != FILE_OK) return result;
        if (save->supersedes[0]) remove(save->supersedes);
        if (save->path[0] && corners_game_over(&save->game)) remove(save->path);
        save->supersedes[0] = '\0';
        memcpy(save->path, made, PATH_SIZE);
    }
    return result;
}

FileResult corners_save_put_away(const char *data_folder, const char *path)
{
    char folder[PATH_SIZE];
    folder_for(folder, data_folder, true);
    HeldFile file = {0};
    FileResult result = held_open(&file, path);
    if (result.status == FILE_OK) result = held_move(&file, folder);
    held_close(&file);
    return result;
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

void corners_saves_list(CornersList *list, const char *data_folder, bool finished)
{
    char folder[PATH_SIZE];
    folder_for(folder, data_folder, finished);
    list->count = 0;
    files_list(folder, add_to_list, list);
}
