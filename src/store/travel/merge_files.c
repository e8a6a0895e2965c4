#include "store/travel/merge_files.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"
#include "platform/os/storage.h"
#include "platform/os/system.h"
#include "replay/replay.h"

#include <stdlib.h>

enum { LONGEST_NAME = 160 };

struct KnownFile {
    uint64_t origin; /* the same for every stage of one game */
    uint64_t whole;
    bool unfinished;
    const char *path;
    GameOwner owner;
};

/* For a game, `steps` receives all of them with no checksums, which depend on the names. */
static KnownFile identify(Shelf shelf, const uint8_t *bytes, size_t size, Bytes *steps)
{
    Replay replay = {0};
    Error error = shelf <= SHELF_UNFINISHED ? replay_open(&replay, bytes, size) : SUCCESS;
    steps->size = 0;
    if (!replay.steps_start || (error.kind && error.kind != ERROR_UNSEALED)) {
        uint64_t hash = hash_bytes(shelf == SHELF_RACED, bytes, size);
        return (KnownFile){hash, .whole = hash};
    }
    GameOwner owner = {replay.setup.started_ms, summary_started_ms(&replay.setup, &replay.result),
                       ""};
    memcpy(owner.name, replay.setup.player, PLAYER_NAME_SIZE);
    if (replay.setup.round.online) owner = (GameOwner){0}; /* its names are the room's */
    for (int well = 0; well < MAX_WELLS; well++) summary_set_name(&replay.setup, well, "");
    fields_write(SETUP_FIELDS, &replay.setup, steps);
    KnownFile file = {hash_bytes(0, steps->at, steps->size), .unfinished = !replay.result.ending,
                      .owner = owner};
    Reader content;
    int kind = 0;
    for (size_t at = replay.steps_start;
         replay_next_block(bytes, &at, replay.steps_end, &kind, &content);) {
        bytes_put_fixed(steps, (uint64_t)kind, 1);
        bytes_put(steps, content.at, (size_t)(content.end - content.at));
    }
    file.whole = hash_bytes(hash_mix(replay.result.ending, (uint64_t)replay.result.date_ms),
                            steps->at, steps->size);
    return file;
}

void merge_note_file(FileMerge *merge, const ShelvedFile *file)
{
    FileData data;
    if (file->shelf == SHELF_RACED ||
        storage_read(file->path, SHELVES[file->shelf].largest_file, &data).kind)
        return;
    Bytes steps = {0};
    KnownFile known = identify(file->shelf, data.bytes, data.size, &steps);
    known.path = file->path;
    arrput(merge->known, known);
    if (known.unfinished) arrput(merge->open_starts, known.owner.started_ms);
    bytes_free(&steps);
    free(data.bytes);
}

static int by_origin(const void *a, const void *b)
{
    uint64_t first = ((const KnownFile *)a)->origin;
    uint64_t second = ((const KnownFile *)b)->origin;
    return (first > second) - (first < second);
}

/* The files of that origin are from the one returned up to `*end`. */
static const KnownFile *find_origin(FileMerge *merge, const KnownFile *file, const KnownFile **end)
{
    size_t count = arrlenu(merge->known);
    if (count && !merge->sorted) qsort(merge->known, count, sizeof *file, by_origin);
    merge->sorted = true;
    const KnownFile *first = *end =
        count ? bsearch(file, merge->known, count, sizeof *file, by_origin) : NULL;
    while (first && first > merge->known && first[-1].origin == file->origin) first--;
    while (first && *end < merge->known + count && (*end)->origin == file->origin) ++*end;
    return first;
}

bool merge_find_owners(FileMerge *merge, const Bytes *game, GameOwner *here, GameOwner *there)
{
    Bytes steps = {0};
    const KnownFile *end = NULL;
    KnownFile file = identify(SHELF_FINISHED, game->at, game->size, &steps);
    bytes_free(&steps);
    *there = file.owner;
    for (const KnownFile *known = find_origin(merge, &file, &end); known != end; known++) {
        if (known->whole != file.whole) continue;
        *here = known->owner;
        return true;
    }
    return false;
}

static bool begins_with(const Bytes *whole, const Bytes *start)
{
    return start->size && start->size <= whole->size &&
           memcmp(whole->at, start->at, start->size) == 0;
}

/* Whether the known file has all of the new one. `outgrown` is set if it is the other way round. */
static bool has_all_of(const KnownFile *known, const KnownFile *file, const Bytes *steps,
                       const char **outgrown)
{
    FileData data;
    if (known->whole == file->whole) return true;
    if ((!known->unfinished && !file->unfinished) ||
        storage_read(known->path, MAX_REPLAY_BYTES, &data).kind)
        return false;
    Bytes own = {0};
    identify(SHELF_FINISHED, data.bytes, data.size, &own);
    bool has_all = file->unfinished && begins_with(&own, steps);
    if (known->unfinished && begins_with(steps, &own)) *outgrown = known->path;
    bytes_free(&own);
    free(data.bytes);
    return has_all;
}

/* A name that this system can give a file in that folder, and nowhere else. */
static void path_for(const FileMerge *merge, Shelf shelf, const char *name, char path[PATH_SIZE])
{
    char safe[LONGEST_NAME + 8] = "";
    if (system_reserves_name(name) || *name == ' ' || strcmp(name, "unfinished") == 0)
        words_append(safe, sizeof safe, "_");
    if (strlen(name) > LONGEST_NAME) name += strlen(name) - LONGEST_NAME;
    while (*name) {
        char letter[5] = "_";
        uint32_t character = utf8_next(&name);
        bool at_edge = (!*name || !*safe) && (character == '.' || character == ' ');
        if (character < UTF8_INVALID && player_name_allows(character) && !at_edge)
            utf8_encode(character, letter);
        words_append(safe, sizeof safe, "%s", letter);
    }
    char folder[PATH_SIZE];
    paths_join(folder, merge->data_folder, SHELVES[shelf].folder);
    paths_join(path, folder, safe);
}

/* Only a file that takes another's place waits for the disk: the export still has the rest. */
static Error write_file(const char *path, const Bytes *content, const char *outgrown)
{
    HeldFile file = {0};
    HeldFile old = {0};
    Error error = held_create(&file, path, content->at, content->size);
    if (!error.kind && outgrown && !held_open(&old, outgrown).kind && !held_flush(&file).kind)
        storage_remove(outgrown);
    held_close(&old);
    held_close(&file);
    return error;
}

/* A raced replay is named after its game's start, and is of use only with that game. */
static bool is_wanted_race(const FileMerge *merge, const char *name, const char *path)
{
    for (int i = 0; i < LENGTH_OF(merge->open_starts); i++)
        if (merge->open_starts[i] == strtoll(name, NULL, 10)) return !storage_changed_ms(path);
    return false;
}

Error merge_add_file(FileMerge *merge, Shelf shelf, const char *name, const Bytes *content,
                     bool *added)
{
    char path[PATH_SIZE];
    Bytes steps = {0};
    const char *outgrown = NULL;
    const KnownFile *end = NULL;
    KnownFile file = identify(shelf, content->at, content->size, &steps);
    path_for(merge, shelf, name, path);
    *added = shelf != SHELF_RACED || is_wanted_race(merge, name, path);
    for (const KnownFile *known = find_origin(merge, &file, &end); *added && known != end; known++)
        *added = !has_all_of(known, &file, &steps, &outgrown);
    bytes_free(&steps);
    if (*added && file.unfinished) arrput(merge->open_starts, file.owner.started_ms);
    return *added ? write_file(path, content, outgrown) : SUCCESS;
}

void merge_free(FileMerge *merge)
{
    arrfree(merge->known);
    arrfree(merge->open_starts);
}
