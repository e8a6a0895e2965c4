#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

Error error_new(ErrorKind kind, const char *format, ...)
{
    Error error = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.cause, sizeof error.cause, format, arguments);
    va_end(arguments);
    return error;
}
