#include "store/verdict_cache.h"

#include "base/hash.h"
#include "platform/os/storage.h"

#include <stdlib.h>

enum { MAX_CACHE_BYTES = 256 << 20 };

/* The file is an array of these as they lie in memory, and then their checksum. */
typedef struct {
    uint64_t key, table, game;
    uint32_t standing;
    uint16_t assisted, untimed;
} Entry;

static uint64_t checksum(const uint8_t *entries, size_t size)
{
    return hash_bytes(hash_mix(RANKING_VERSION, RULES_VERSION), entries, size);
}

static int by_key(const void *a, const void *b)
{
    uint64_t first = ((const Entry *)a)->key;
    uint64_t second = ((const Entry *)b)->key;
    return (first > second) - (first < second);
}

VerdictCache verdict_cache_read(const char *path)
{
    FileData data;
    storage_read(path, MAX_CACHE_BYTES, &data);
    size_t size = data.size - data.size % sizeof(Entry);
    bool sound = data.size == size + sizeof(uint64_t) &&
                 reader_fixed(&(Reader){data.bytes + size, data.bytes + data.size, false},
                              sizeof(uint64_t)) == checksum(data.bytes, size);
    return (VerdictCache){.known = {data.bytes, sound ? size : 0, data.size, false}};
}

Error verdict_cache_judge(VerdictCache *cache, const uint8_t *bytes, size_t size, Replay *replay,
                          Verdict *verdict)
{
    Entry entry = {.key = hash_bytes(0, bytes, size)};
    size_t count = cache->known.size / sizeof entry;
    const Entry *known =
        count ? bsearch(&entry, cache->known.at, count, sizeof entry, by_key) : NULL;
    if (known && known->standing >= STANDING_COUNT) known = NULL;
    Error error = (known ? replay_reopen : replay_open)(replay, bytes, size);
    if (error.kind) return error;

    *verdict = known ? (Verdict){(Standing)known->standing,
                                 {known->assisted, known->untimed},
                                 known->table,
                                 known->game}
                     : ranking_judge(replay);
    entry = (Entry){entry.key,
                    verdict->table,
                    verdict->game,
                    verdict->standing,
                    verdict->category.assisted,
                    verdict->category.untimed};
    bytes_put(&cache->used, &entry, sizeof entry);
    cache->grown |= !known;
    return error;
}

void verdict_cache_close(VerdictCache *cache, const char *path, bool complete)
{
    Bytes *entries = &cache->used;
    if (!complete) bytes_put(entries, cache->known.at, cache->known.size);
    if (cache->grown && !entries->failed) {
        qsort(entries->at, entries->size / sizeof(Entry), sizeof(Entry), by_key);
        bytes_put_fixed(entries, checksum(entries->at, entries->size), sizeof(uint64_t));
        storage_replace(path, entries->at, entries->size);
    }
    bytes_free(entries);
    bytes_free(&cache->known);
}
