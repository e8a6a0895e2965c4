#include "store/notices.h"

#include "platform/paths.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Repeats are looked for among the latest only, so that a folder of junk costs linear time. */
enum { REMEMBERED_BYTES = 16384 };

static bool said_lately(const Bytes *text, const char *notice)
{
    size_t at = text->size > REMEMBERED_BYTES ? text->size - REMEMBERED_BYTES : 0;
    for (; at < text->size; at += strlen((const char *)text->at + at) + 1)
        if (strcmp((const char *)text->at + at, notice) == 0) return true;
    return false;
}

void notices_add(Notices *notices, const char *format, ...)
{
    char notice[3 * PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice, sizeof notice, format, arguments);
    va_end(arguments);
    for (char *c = notice; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = '?';
    if (!said_lately(&notices->text, notice)) bytes_put(&notices->text, notice, strlen(notice) + 1);
}

const char *notices_take(Notices *notices)
{
    if (notices->taken == notices->text.size) return NULL;
    const char *notice = (const char *)notices->text.at + notices->taken;
    notices->taken += strlen(notice) + 1;
    return notice;
}

void notices_free(Notices *notices)
{
    bytes_free(&notices->text);
    notices->taken = 0;
}
