/* A strict UTF-8 decoder. The C library's depends on the locale. All text here ends in a NUL. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* What utf8_next returns for bad input. */
enum {
    UTF8_INVALID = 0x110000, /* a stray byte, an overlong form, a surrogate, or beyond U+10FFFF */
    UTF8_CUT,                /* the text ends in the middle of a character */
};

/* Decodes one character of non-empty text and advances past it. On bad input it skips only the
 * bytes that could have begun a character (at least one), so the next character is not lost. */
uint32_t utf8_next(const char **text);

/* The number of bytes before the first bad sequence, or before the NUL. */
size_t utf8_valid_length(const char *text);

/* Writes a valid character, and a NUL after it. */
void utf8_encode(uint32_t character, char text[5]);
