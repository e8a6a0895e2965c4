/* Remembers ranking_judge's verdicts, so that each replay is played through only once. They go by a
 * hash of the file's bytes, so a changed file is judged again. The cache can be deleted at any
 * time, and one that is damaged or from another version counts as empty. */
#pragma once

#include "match/ranking.h"
#include "platform/os/storage.h"

typedef struct CachedVerdict CachedVerdict;

typedef struct {
    FileData file;       /* entries in order of their keys, and then their checksum */
    size_t known;        /* how many */
    CachedVerdict *used; /* a growable array of those that have been asked for since */
    bool grown;
} VerdictCache;

VerdictCache verdict_cache_read(const char *path);

/* Opens the bytes as replay_open does. Unless that finds a fault, it also gives their verdict. */
Error verdict_cache_judge(VerdictCache *cache, const uint8_t *bytes, size_t size, Replay *replay,
                          RankVerdict *verdict);

/* Saves what is new, and frees the cache. After a `complete` pass over the games, it forgets those
 * that were not asked for. A failure only costs time later, so it is not reported. */
void verdict_cache_close(VerdictCache *cache, const char *path, bool complete);
