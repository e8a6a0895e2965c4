/* The heap. Growable arrays are stb_ds's: `T *list = NULL; arrput(list, item); arrfree(list);`.
 * Neither they nor `allocate` return once memory has run out. */
#pragma once

#include <stb_ds.h>
#include <stdlib.h>

static inline void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) abort();
    return memory;
}

/* A zeroed value of that type, which the caller frees. */
#define NEW(Type) ((Type *)allocate(sizeof(Type)))

/* Of a fixed array, and of a growable one. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define LENGTH_OF(list) ((int)arrlen(list))
