#include "store/files/raced_replay.h"

#include "store/files/game_files.h"

#include <inttypes.h>

static const char *path_of(char path[PATH_SIZE], const char *data_folder, const Setup *game)
{
    char name[48];
    snprintf(name, sizeof name, "raced/%" PRId64 ".wfr", game->started_ms);
    paths_join(path, data_folder, name);
    return path;
}

void raced_replay_save(Journals *journals, const Setup *game, const Playback *against)
{
    char path[PATH_SIZE];
    Bytes file = playback_file(against, game->started_ms);
    journal_save_file(journals, path_of(path, journals->data_folder, game), file.at, file.size);
    bytes_free(&file);
}

bool raced_replay_open(const char *data_folder, const Setup *game, Playback *against)
{
    char path[PATH_SIZE];
    if (replay_file_watch(path_of(path, data_folder, game), against).kind) return false;
    const Setup *raced = &against->replay.setup;
    bool same_game = raced->seed == game->seed &&
                     ranking_table(raced, (Category){0}) == ranking_table(game, (Category){0});
    if (!same_game) playback_free(against);
    return same_game;
}

void raced_replay_remove(const char *data_folder, const Setup *game)
{
    char path[PATH_SIZE];
    if (storage_changed_ms(path_of(path, data_folder, game))) storage_remove(path);
}
