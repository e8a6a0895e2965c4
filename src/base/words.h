/* Parses the names and numbers that people type, on a command line or in a file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Compares two strings, ignoring the case of ASCII letters. */
bool words_equal(const char *a, const char *b);

/* The index of the word among the names, in any letter case, or -1. */
int words_find(const char *word, const char *const *names, int count);

/* Appends formatted text to the string in the buffer, as much as fits. */
void words_append(char *buffer, size_t size, const char *format, ...);

/* Writes "a, b or c" into the buffer, and returns the buffer. */
const char *words_list(char *buffer, size_t size, const char *const *names, int count);

/* Parses a decimal integer from `low` to `high`, with nothing after it. */
bool words_number(const char *word, int64_t low, int64_t high, int64_t *number);

/* Parses a number with up to two decimals, as in 1.5, into hundredths from `low` to `high`. */
bool words_hundredths(const char *word, int64_t low, int64_t high, int64_t *hundredths);

/* Parses `count` integers joined by x, as in 5x5x12. */
bool words_dimensions(const char *word, int *numbers, int count);
