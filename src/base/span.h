/* A Span is a slice of a string. It need not end in a NUL. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *start, *end;
} Span;

static inline int span_length(Span span)
{
    return (int)(span.end - span.start);
}

/* The whole string, without its byte-order mark. */
Span span_of(const char *text);

/* Takes the first line off `rest`, without its LF, CRLF or CR. Returns false if none is left. */
bool span_take_line(Span *rest, Span *line);

/* Removes spaces, tabs and no-break spaces from both ends. */
Span span_trim(Span span);

/* What comes before the first of these characters; all of it if there is none. */
Span span_before(Span span, const char *characters);

/* The line ending that the text uses. */
const char *span_newline(Span text);

/* Copies as much as fits, and adds a NUL. */
void span_copy(Span span, char *buffer, size_t size);
