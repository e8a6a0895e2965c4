/* Unicode characters that look like a plain space, or are invisible. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool blanks_include(uint32_t character);

/* Replaces special spaces with plain ones, and removes invisible characters. */
void blanks_make_plain(char *text);
