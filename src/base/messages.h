/* What the player should be told about files, in plain words, each thing once. It starts as {0}. */
#pragma once

#include "base/bytes.h"

typedef struct {
    Bytes text; /* every notice so far, each with its NUL */
    size_t taken;
} Messages;

/* Control characters, which a file's name may hold, become '?'. */
void messages_add(Messages *messages, const char *format, ...);

/* The oldest notice not yet taken, or NULL. It lasts until the next is added. */
const char *messages_take(Messages *messages);

void messages_free(Messages *messages);
