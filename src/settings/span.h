/* Text files, and stretches of them that need not end in a NUL. */
#ifndef WELLFALL_SETTINGS_SPAN_H
#define WELLFALL_SETTINGS_SPAN_H

#include "platform/files.h"

typedef struct {
    const char *start, *end;
} Span;

static inline int span_length(Span span)
{
    return (int)(span.end - span.start);
}

/* As files_read, but it refuses a file with a NUL in it, such as UTF-16. */
FileResult span_read_file(const char *path, size_t limit, FileData *data);

/* The whole of a string, less its byte-order mark. */
Span span_of(const char *text);

/* Takes the first line off `rest`, without its LF, CRLF or CR. Returns false if none is left. */
bool span_take_line(Span *rest, Span *line);

/* Without the spaces, tabs and no-break spaces at its ends. */
Span span_trim(Span span);

/* What comes before the first of these characters; all of it if there is none. */
Span span_before(Span span, const char *characters);

/* The line ending that the text uses. */
const char *span_newline(Span text);

/* As much as fits. */
void span_copy(Span span, char *buffer, size_t size);

#endif
