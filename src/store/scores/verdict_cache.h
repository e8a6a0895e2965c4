/* Remembers the verdicts of ranking_judge, so that each replay is played through only once. The key
 * is a hash of the file, so a changed file is judged again. A cache that is missing, damaged or
 * from another version counts as empty. */
#pragma once

#include "match/results/ranking.h"
#include "platform/os/storage.h"

typedef struct CachedVerdict CachedVerdict;

typedef struct {
    FileData file;
    size_t known;        /* the number of entries in the file */
    CachedVerdict *used; /* a growable array of the entries asked for in this pass */
    bool grown;
} VerdictCache;

VerdictCache verdict_cache_read(const char *path);

/* Opens the bytes as replay_open does and, if they are valid, gives their verdict. */
Error verdict_cache_judge(VerdictCache *cache, const uint8_t *bytes, size_t size, Replay *replay,
                          RankVerdict *verdict);

/* Saves what is new, and frees the cache. After a `complete` pass over the games, it forgets those
 * that were not asked for. A failure only costs time later, so it is not reported. */
void verdict_cache_close(VerdictCache *cache, const char *path, bool complete);
