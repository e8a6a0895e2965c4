/* Small helpers for ints. */
#pragma once

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* Wraps an index into 0 to count - 1. An empty list gives 0. */
static inline int int_wrap(int index, int count)
{
    return count > 0 ? (index % count + count) % count : 0;
}
