#include "app/fail.h"

#include "platform/os/console.h"

#include <stdarg.h>
#include <stdio.h>

int fail(int status, const char *format, ...)
{
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    console_complain(line);
    return status;
}
