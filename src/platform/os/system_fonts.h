/* The fonts that are installed on this computer, found by fontconfig. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Gives the file of the best font that has the character as a plain outline, after passing over
 * `skip` of them, or NULL. `face` is its place in a collection. The first call starts fontconfig,
 * which is slow, and the bytes last until system_fonts_close. For one thread only. */
const unsigned char *system_fonts_find(uint32_t character, int skip, size_t *size, int *face);

void system_fonts_close(void);
