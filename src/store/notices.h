/* What the player should be told about files, in plain words, each thing once. It starts as {0}. */
#ifndef WELLFALL_STORE_NOTICES_H
#define WELLFALL_STORE_NOTICES_H

#include "match/bytes.h"

typedef struct {
    Bytes text; /* every notice so far, each with its NUL */
    size_t taken;
} Notices;

/* Control characters, which a file's name may hold, become '?'. */
void notices_add(Notices *notices, const char *format, ...);

/* The oldest notice not yet taken, or NULL. It lasts until the next is added. */
const char *notices_take(Notices *notices);

void notices_free(Notices *notices);

#endif
