#include "base/messages.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Repeats are looked for among the latest only, so that a folder of junk costs linear time. */
enum { REMEMBERED_BYTES = 16384, LONGEST_MESSAGE = 12288 };

static bool said_lately(const Bytes *text, const char *notice)
{
    size_t at = text->size > REMEMBERED_BYTES ? text->size - REMEMBERED_BYTES : 0;
    for (; at < text->size; at += strlen((const char *)text->at + at) + 1)
        if (strcmp((const char *)text->at + at, notice) == 0) return true;
    return false;
}

void messages_add(Messages *messages, const char *format, ...)
{
    char notice[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice, sizeof notice, format, arguments);
    va_end(arguments);
    for (char *c = notice; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = '?';
    if (!said_lately(&messages->text, notice))
        bytes_put(&messages->text, notice, strlen(notice) + 1);
}

const char *messages_take(Messages *messages)
{
    if (messages->taken == messages->text.size) return NULL;
    const char *notice = (const char *)messages->text.at + messages->taken;
    messages->taken += strlen(notice) + 1;
    return notice;
}

void messages_free(Messages *messages)
{
    bytes_free(&messages->text);
    messages->taken = 0;
}
