/* The games in the data folder, and reading any replay file. There is one file for each game and
 * no index, so two running copies never write to the same file. */
#pragma once

#include "match/results/ranking.h"
#include "net/round_log.h"
#include "platform/os/clock.h"
#include "platform/os/storage.h"
#include "replay/playback.h"

typedef struct {
    char data[PATH_SIZE];
    char unfinished[PATH_SIZE]; /* games in play, or left for later */
    char finished[PATH_SIZE];
    char damaged[PATH_SIZE];  /* files from `unfinished` that were damaged */
    char verdicts[PATH_SIZE]; /* the file that caches what ranking_judge found */
} SaveFolders;

/* Builds the paths, without touching the disk. An empty base folder gives empty paths. */
void save_folders_init(SaveFolders *folders, const char *data_folder, const char *cache_folder);

/* Where a game that begins now would be kept while in play. */
void save_folders_new_path(const SaveFolders *folders, const Setup *setup, char path[PATH_SIZE]);

/* Where an online round is kept: the `whole` of it, or as much as a player who left had seen. */
void save_folders_round_path(const SaveFolders *folders, const RoundHeader *round, bool whole,
                             char path[PATH_SIZE]);

typedef struct {
    char *path;
    Setup setup;
    Result result;
    RankVerdict verdict; /* only in the scores */
    bool unplayed;       /* cut off and not yet repaired, so `result` has only a date */
    char players[64];    /* only for Corners: "You v Easy bot" */
} StoredGame;

/* It starts as {0}, and owns its paths. */
typedef struct {
    StoredGame *at;
    int count;
    int unread; /* files that were left out, to keep a short list quick */
} GameList;

/* Returns the new entry. */
StoredGame *game_list_add(GameList *list, const char *path, const Setup *setup,
                          const Result *result);

/* A visitor for storage_list: adds a file with only its path and the date of its last write. */
void game_list_add_file(void *list, const char *path);
void game_list_sort(GameList *list, int (*compare)(const void *a, const void *b));
void game_list_free(GameList *list);

/* Comparators for game_list_sort. */
int game_list_by_date(const void *a, const void *b);
int game_list_newest_first(const void *a, const void *b);

/* Reads a file and calls replay_open. The caller frees `data->bytes`, even after an error. */
Error replay_file_read(const char *path, FileData *data, Replay *replay);

/* Opens a file for the viewer, even if its recording was killed before it had a result. */
Error replay_file_watch(const char *path, Playback *playback);
