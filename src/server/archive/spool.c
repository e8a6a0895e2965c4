#include "server/archive/spool.h"

#include "base/memory.h"
#include "replay/replay.h"

#include <inttypes.h>

#define SUFFIX ".errand"
#define LETTERS(member) FIELD(Errand, member, uint8_t), 0, UINT8_MAX

/* A row's place is its tag, so only append. The replay follows the fields. */
static const Field ERRAND_ROWS[] = {
    {FIELD(Errand, kind, int), 0, ERRAND_KEEP_GAME},
    {FIELD(Errand, date_ms, int64_t), 0, LAST_DATE_MS},
    {LETTERS(room)},
    {LETTERS(id)},
    {LETTERS(players)},
    {LETTERS(names)},
    {FIELD(Errand, ticket, int64_t), 0, INT64_MAX},
    {FIELD(Errand, ask.board, int), 0, BOARD_RATING - 1},
    {FIELD(Errand, day, int), 0, LAST_DATE_MS / DAY_MS},
    {FIELD(Errand, figure, int64_t), 0, UINT32_MAX},
};
static const Fields ERRAND_FIELDS = {ERRAND_ROWS, COUNT_OF(ERRAND_ROWS)};

Error spool_write(const char *folder, const Errand *errand)
{
    char name[64];
    char path[PATH_SIZE];
    snprintf(name, sizeof name, "%015" PRId64 "-%s-%d" SUFFIX, errand->date_ms, errand->id,
             (int)errand->kind);
    paths_join(path, folder, name);
    Bytes file = {0};
    fields_write_sized(ERRAND_FIELDS, errand, &file);
    bytes_put(&file, errand->bytes.at, errand->bytes.size);
    Error error = storage_replace(path, file.at, file.size);
    bytes_free(&file);
    return error;
}

static void add_path(void *paths, const char *path)
{
    const char *suffix = strrchr(path, '.');
    size_t size = strlen(path) + 1;
    if (suffix && strcmp(suffix, SUFFIX) == 0)
        arrput(*(char ***)paths, memcpy(allocate(size), path, size));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **spool_list(const char *folder)
{
    char **paths = NULL;
    storage_list(folder, add_path, (void *)&paths);
    if (paths) qsort((void *)paths, arrlenu(paths), sizeof *paths, by_name);
    return paths;
}

void spool_free_list(char **paths)
{
    for (int i = 0; i < LENGTH_OF(paths); i++) free(paths[i]);
    arrfree(paths);
}

static bool has_whole_texts(const Errand *errand)
{
    bool whole = !errand->room[ROOM_CODE_SIZE - 1] && !errand->id[REPLAY_ID_SIZE - 1] &&
                 is_replay_id(errand->id);
    for (int well = 0; well < MAX_WELLS; well++)
        whole = whole && !errand->players[well][PLAYER_ID_SIZE - 1] &&
                player_name_length(errand->players[well]) >= 0;
    for (int side = 0; side < 2; side++)
        whole = whole && !errand->names[side][PLAYER_NAME_SIZE - 1] &&
                player_name_length(errand->names[side]) >= 0;
    return whole;
}

Error spool_read(const char *path, Errand *errand)
{
    *errand = (Errand){0};
    FileData data;
    Error error = storage_read(path, MAX_REPLAY_BYTES, &data);
    if (error.kind) return error;
    Reader reader = {data.bytes, data.bytes + data.size, false};
    if (fields_read_sized(ERRAND_FIELDS, &reader, errand) && has_whole_texts(errand) &&
        (errand->kind != ERRAND_KEEP_RESULT) == (reader.at < reader.end))
        bytes_put(&errand->bytes, reader.at, (size_t)(reader.end - reader.at));
    else
        error = error_new(ERROR_DAMAGED, "it is damaged");
    free(data.bytes);
    return error;
}
