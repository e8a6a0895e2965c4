/* Opens a system font. stb_truetype checks no bounds, and aborts on some valid fonts, so this
 * checks the file first. It catches a truncated file, but not a malicious one. */
#pragma once

#include <stb_truetype.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `index` chooses from a collection. Returns false unless `face` can now draw the character. */
bool font_file_open(stbtt_fontinfo *face, const unsigned char *bytes, size_t size, int index,
                    uint32_t character);
