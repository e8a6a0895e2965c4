/* A 64-bit hash that takes one number at a time. Saved progress depends on its values. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash + 1) * UINT64_C(0x9E3779B97F4A7C15);
    hash = (hash ^ hash >> 32 ^ value) * UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

/* Fast, but it depends on the machine's byte order. Use it for caches, never for saved progress. */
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
