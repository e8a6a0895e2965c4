#include "base/words.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool words_equal(const char *a, const char *b)
{
    for (; tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++)
        if (!*a) return true;
    return false;
}

int words_find(const char *word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (words_equal(word, names[i])) return i;
    return -1;
}

void words_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

const char *words_list(char *buffer, size_t size, const char *const *names, int count)
{
    buffer[0] = '\0';
    for (int i = 0; i < count; i++)
        words_append(buffer, size, "%s%s", i == 0 ? "" : i == count - 1 ? " or " : ", ", names[i]);
    return buffer;
}

bool words_number(const char *word, int64_t low, int64_t high, int64_t *number)
{
    char *end = NULL;
    errno = 0;
    long long value = strtoll(word, &end, 10);
    if (end == word || *end || errno || value < low || value > high) return false;
    *number = value;
    return true;
}

bool words_hundredths(const char *word, int64_t low, int64_t high, int64_t *hundredths)
{
    int64_t value = 0;
    const char *at = word;
    for (; isdigit((unsigned char)*at) && value <= high; at++)
        value = 10 * value + 100 * (int64_t)(*at - '0');
    if (at[0] == '.' && isdigit((unsigned char)at[1])) {
        at++;
        for (int64_t place = 10; place && isdigit((unsigned char)*at); place /= 10)
            value += place * (*at++ - '0');
    }
    if (at == word || *at || value < low || value > high) return false;
    *hundredths = value;
    return true;
}

bool words_dimensions(const char *word, int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        if (!isdigit((unsigned char)*word)) return false;
        char *end = NULL;
        long long value = strtoll(word, &end, 10);
        if (tolower((unsigned char)*end) != (i == count - 1 ? '\0' : 'x')) return false;
        numbers[i] = value > INT_MAX ? INT_MAX : (int)value;
        word = end + 1;
    }
    return true;
}
