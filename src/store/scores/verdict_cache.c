#include "store/scores/verdict_cache.h"

#include "base/hash.h"
#include "base/memory.h"

enum { MAX_CACHE_BYTES = 256 << 20 };

/* The cache file is an array of these, sorted by key, and then their checksum. */
struct CachedVerdict {
    uint64_t key, table, game;
    uint32_t standing, category;
    Figures figures;
};

static uint64_t checksum(const uint8_t *entries, size_t size)
{
    return hash_bytes(hash_mix(RANKING_VERSION, RULES_VERSION), entries, size);
}

static int by_key(const void *a, const void *b)
{
    uint64_t first = ((const CachedVerdict *)a)->key;
    uint64_t second = ((const CachedVerdict *)b)->key;
    return (first > second) - (first < second);
}

VerdictCache verdict_cache_read(const char *path)
{
    FileData data;
    storage_read(path, MAX_CACHE_BYTES, &data);
    size_t size = data.size - data.size % sizeof(CachedVerdict);
    bool valid = data.size == size + sizeof(uint64_t) &&
                 reader_fixed(&(Reader){data.bytes + size, data.bytes + data.size, false},
                              sizeof(uint64_t)) == checksum(data.bytes, size);
    return (VerdictCache){.file = data, .known = valid ? size / sizeof(CachedVerdict) : 0};
}

Error verdict_cache_judge(VerdictCache *cache, const uint8_t *bytes, size_t size, Replay *replay,
                          RankVerdict *verdict)
{
    CachedVerdict entry = {.key = hash_bytes(0, bytes, size)};
    const CachedVerdict *known =
        cache->known ? bsearch(&entry, cache->file.bytes, cache->known, sizeof entry, by_key)
                     : NULL;
    if (known && known->standing >= STANDING_COUNT) known = NULL;
    Error error = (known ? replay_reopen : replay_open)(replay, bytes, size);
    if (error.kind) return error;

    if (known) {
        *verdict = (RankVerdict){(Standing)known->standing, category_unpack(known->category),
                                 known->table, known->game, known->figures};
    } else {
        *verdict = ranking_judge(replay);
    }
    entry.table = verdict->table;
    entry.game = verdict->game;
    entry.figures = verdict->figures;
    entry.standing = verdict->standing;
    entry.category = category_pack(verdict->category);
    arrput(cache->used, entry);
    cache->grown |= !known;
    return error;
}

void verdict_cache_close(VerdictCache *cache, const char *path, bool complete)
{
    Bytes file = {0};
    bytes_put(&file, cache->used, arrlenu(cache->used) * sizeof(CachedVerdict));
    if (!complete) bytes_put(&file, cache->file.bytes, cache->known * sizeof(CachedVerdict));
    if (cache->grown) {
        qsort(file.at, file.size / sizeof(CachedVerdict), sizeof(CachedVerdict), by_key);
        bytes_put_fixed(&file, checksum(file.at, file.size), sizeof(uint64_t));
        storage_replace(path, file.at, file.size);
    }
    bytes_free(&file);
    arrfree(cache->used);
    free(cache->file.bytes);
}
