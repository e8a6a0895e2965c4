#include "base/format.h"

#include <inttypes.h>
#include <stdio.h>

const char *format_count(char text[NUMBER_TEXT_SIZE], int64_t count)
{
    char digits[NUMBER_TEXT_SIZE];
    int length = snprintf(digits, sizeof digits, "%" PRId64, count);
    char *out = text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0 && digits[i - 1] != '-') *out++ = ',';
        *out++ = digits[i];
    }
    *out = '\0';
    return text;
}

const char *format_time(char text[NUMBER_TEXT_SIZE], int64_t ms, bool hundredths)
{
    int seconds = (int)(ms / 1000 % 60);
    int minutes = (int)(ms / 60000 % 60);
    int hours = (int)(ms / 3600000);
    if (hours)
        snprintf(text, NUMBER_TEXT_SIZE, "%d:%02d:%02d", hours, minutes, seconds);
    else
        snprintf(text, NUMBER_TEXT_SIZE, hundredths ? "%d:%02d.%02d" : "%d:%02d", minutes, seconds,
                 (int)(ms % 1000 / 10));
    return text;
}
