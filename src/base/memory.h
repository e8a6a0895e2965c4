/* Allocation. Running out of memory ends the program, so callers need no checks.
 * Growable arrays come from stb_ds: `T *list = NULL; arrput(list, item); arrfree(list);`. */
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

/* The number of elements in a fixed array, and in a growable one. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define LENGTH_OF(list) ((int)arrlen(list))
