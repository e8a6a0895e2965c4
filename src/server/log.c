#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>

void log_line(const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *each = text; *each; each++)
        if ((unsigned char)*each < ' ' || *each == 0x7F) *each = '?';
    fprintf(stderr, "wellfall-server: %s\n", text);
}
