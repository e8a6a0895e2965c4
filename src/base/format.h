/* Numbers as players read them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NUMBER_TEXT_SIZE = 32 };

/* "12,345" and "3:07" or "3:07.25". They return `text`. */
const char *format_count(char text[NUMBER_TEXT_SIZE], int64_t count);
const char *format_time(char text[NUMBER_TEXT_SIZE], int64_t ms, bool hundredths);
