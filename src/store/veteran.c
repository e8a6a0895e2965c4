#include "store/veteran.h"

#include "match/modes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES_READ = 8 };

/* A game's file is named by its date, so the oldest come first in order of name. */
typedef struct {
    int count;
    char paths[GAMES_READ + 1][PATH_SIZE];
} Oldest;

static void keep_if_old(void *context, const char *path)
{
    Oldest *oldest = context;
    int place = oldest->count;
    for (; place > 0 && strcmp(path, oldest->paths[place - 1]) < 0; place--)
        memcpy(oldest->paths[place], oldest->paths[place - 1], PATH_SIZE);
    snprintf(oldest->paths[place], PATH_SIZE, "%s", path);
    oldest->count = int_min(oldest->count + 1, GAMES_READ);
}

static bool holds_old_game(const char *folder)
{
    Oldest oldest = {0};
    storage_list(folder, keep_if_old, &oldest);
    bool found = false;
    for (int i = 0; i < oldest.count && !found; i++) {
        FileData data;
        Replay replay;
        found = !replay_file_read(oldest.paths[i], &data, &replay).kind &&
                mode_has_old_scoring(&replay.setup);
        free(data.bytes);
    }
    return found;
}

bool veteran_has_played(const SaveFolders *folders)
{
    return holds_old_game(folders->finished) || holds_old_game(folders->unfinished);
}
