#include "base/line_messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PATH = 200 };

/* NULL if the message is only to be counted. */
static char *next_line(LineMessages *messages)
{
    if (!messages) return NULL;
    if (++messages->total <= MAX_MESSAGES) return messages->lines[messages->count++];
    snprintf(messages->lines[MAX_MESSAGES - 1], MESSAGE_SIZE, "and %d more problems",
             messages->total - MAX_MESSAGES + 1);
    return NULL;
}

void line_messages_add(LineMessages *messages, const char *path, int line, const char *format, ...)
{
    char *text = next_line(messages);
    if (!text) return;
    size_t length = strlen(path);
    if (length > LONGEST_PATH) path += length - LONGEST_PATH;
    int used = line ? snprintf(text, MESSAGE_SIZE, "%s:%d: ", path, line)
                    : snprintf(text, MESSAGE_SIZE, "%s%s", path, length ? ": " : "");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, (size_t)(MESSAGE_SIZE - used), format, arguments);
    va_end(arguments);

    /* A message quotes the file, whose bytes must not steer a terminal. */
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7F') *text = '?';
}

void line_messages_move(LineMessages *messages, LineMessages *from)
{
    for (int i = 0; i < from->count; i++) {
        char *text = next_line(messages);
        if (text) memcpy(text, from->lines[i], MESSAGE_SIZE);
    }
    from->count = from->total = 0;
}
