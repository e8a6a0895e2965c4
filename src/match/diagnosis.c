#include "match/diagnosis.h"

#include <stdarg.h>
#include <stdio.h>

Diagnosis diagnose(Fault fault, const char *format, ...)
{
    Diagnosis diagnosis = {.fault = fault};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(diagnosis.cause, sizeof diagnosis.cause, format, arguments);
    va_end(arguments);
    return diagnosis;
}
