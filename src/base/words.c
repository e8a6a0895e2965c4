#include "base/words.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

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

const char *words_list(char *buffer, size_t size, const char *const *names, int count)
{
    size_t used = 0;
    buffer[0] = '\0';
    for (int i = 0; i < count && used < size; i++) {
        const char *joint = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        used += (size_t)snprintf(buffer + used, size - used, "%s%s", joint, names[i]);
    }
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
