#include "base/messages.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* Only recent messages are searched for a repeat, so that a folder of junk costs linear time. */
enum { REMEMBERED_BYTES = 16384, LONGEST_MESSAGE = 12288, LONGEST_PATH = 200 };

static void make_printable(char *text)
{
    for (; *text; text++)
        if (iscntrl((unsigned char)*text)) *text = '?';
}

static void append(Messages *messages, const char *text)
{
    size_t size = strlen(text) + 1;
    arrput(messages->lines, memcpy(allocate(size), text, size));
}

static bool is_repeat(const Messages *messages, const char *text)
{
    size_t searched = 0;
    for (int i = LENGTH_OF(messages->lines) - 1; i >= 0; i--) {
        searched += strlen(messages->lines[i]) + 1;
        if (searched > REMEMBERED_BYTES) break;
        if (strcmp(messages->lines[i], text) == 0) return true;
    }
    return false;
}

void messages_add(Messages *messages, const char *format, ...)
{
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    make_printable(text);
    if (!is_repeat(messages, text)) append(messages, text);
}

const char *messages_take(Messages *messages)
{
    return messages->taken < LENGTH_OF(messages->lines) ? messages->lines[messages->taken++] : NULL;
}

void messages_move(Messages *to, Messages *from)
{
    for (const char *text; to && (text = messages_take(from));) append(to, text);
    messages_free(from);
}

void messages_free(Messages *messages)
{
    for (int i = 0; i < LENGTH_OF(messages->lines); i++) free(messages->lines[i]);
    arrfree(messages->lines);
    messages->taken = 0;
}

void file_report(FileReport *report, int line, const char *format, ...)
{
    if (!report->messages) return;
    char text[FILE_MESSAGE_SIZE];
    if (++report->count > MAX_FILE_MESSAGES) {
        free(arrpop(report->messages->lines));
        snprintf(text, sizeof text, "and %d more problems", report->count - MAX_FILE_MESSAGES + 1);
        append(report->messages, text);
        return;
    }
    size_t length = strlen(report->path);
    const char *path = report->path + (length > LONGEST_PATH ? length - LONGEST_PATH : 0);
    int used = line ? snprintf(text, sizeof text, "%s:%d: ", path, line)
                    : snprintf(text, sizeof text, "%s%s", path, length ? ": " : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, sizeof text - (size_t)used, format, arguments);
    va_end(arguments);
    make_printable(text);
    append(report->messages, text);
}
