#include "base/span.h"

#include <stdio.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char NO_BREAK_SPACE[] = "\xC2\xA0";

Span span_of(const char *text)
{
    if (strncmp(text, BYTE_ORDER_MARK, 3) == 0) text += 3;
    return (Span){text, text + strlen(text)};
}

bool span_take_line(Span *rest, Span *line)
{
    if (rest->start == rest->end) return false;
    *line = span_before(*rest, "\r\n");
    rest->start = line->end;
    if (rest->start < rest->end && *rest->start == '\r') rest->start++;
    if (rest->start < rest->end && *rest->start == '\n') rest->start++;
    return true;
}

/* The length of the space that ends the span, or that begins it; 0 if there is none. */
static int space_at_edge(Span span, bool at_end)
{
    if (span.start == span.end) return 0;
    if (strchr(" \t", at_end ? span.end[-1] : *span.start)) return 1;
    if (span_length(span) < 2) return 0;
    return memcmp(at_end ? span.end - 2 : span.start, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

Span span_trim(Span span)
{
    for (int length; (length = space_at_edge(span, true)) > 0;) span.end -= length;
    for (int length; (length = space_at_edge(span, false)) > 0;) span.start += length;
    return span;
}

Span span_before(Span span, const char *characters)
{
    const char *at = span.start;
    while (at < span.end && !strchr(characters, *at)) at++;
    return (Span){span.start, at};
}

const char *span_newline(Span text)
{
    const char *end = span_before(text, "\n").end;
    return end > text.start && end < text.end && end[-1] == '\r' ? "\r\n" : "\n";
}

void span_copy(Span span, char *buffer, size_t size)
{
    snprintf(buffer, size, "%.*s", span_length(span), span.start);
}
