/* A 64-bit hash, a number at a time. Saved progress depends on it. */
#ifndef WELLFALL_CORE_HASH_H
#define WELLFALL_CORE_HASH_H

#include "core/cell.h"

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash + 1) * UINT64_C(0x9E3779B97F4A7C15);
    hash = (hash ^ hash >> 32 ^ value) * UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

static inline uint64_t hash_cell(uint64_t hash, Cell cell)
{
    return hash_mix(hash, (uint64_t)cell.x << 16 | (uint64_t)cell.y << 8 | (uint64_t)cell.z);
}

/* Quick, but it depends on the machine's byte order: for caches, and not for saved progress. */
static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size)
{
    uint64_t word = 0;
    size_t at = 0;
    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        hash = hash_mix(hash, word);
    }
    for (; at < size; at++) hash = hash_mix(hash, bytes[at]);
    return hash_mix(hash, size);
}

#endif
