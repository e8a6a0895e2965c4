#include "app/fail.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

int fail(int status, const char *format, ...)
{
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *c = line; *c; c++)
        if (iscntrl((unsigned char)*c)) *c = '?';
    fprintf(stderr, "wellfall: %s\n", line);
    return status;
}
