/* Strict UTF-8, which the C library reads only by the locale. All text here ends in a NUL. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Neither is a character. */
enum {
    UTF8_INVALID = 0x110000, /* a stray byte, an overlong form, a surrogate, or beyond U+10FFFF */
    UTF8_CUT,                /* the text ends in the middle of a character */
};

/* Takes one character from text that is not empty. At a fault it takes only the bytes that could
 * have begun a character, and at least one, so that what follows is not lost. */
uint32_t utf8_next(const char **text);

/* The bytes before the first fault, or else before the NUL. */
size_t utf8_valid_length(const char *text);
