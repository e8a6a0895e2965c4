/* A limit on how often something may happen, which allows a burst. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int burst;
    int64_t micros_each;
} Rate;

/* It starts full as {0}. */
typedef struct {
    int64_t full_at;
} Bucket;

static inline bool bucket_has_one(Bucket bucket, Rate rate, int64_t now)
{
    return bucket.full_at - now <= (rate.burst - 1) * rate.micros_each;
}

static inline bool bucket_take(Bucket *bucket, Rate rate, int64_t now)
{
    if (!bucket_has_one(*bucket, rate, now)) return false;
    bucket->full_at = (bucket->full_at > now ? bucket->full_at : now) + rate.micros_each;
    return true;
}
