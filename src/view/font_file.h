/* Opens a font that is not our own. stb_truetype checks no bounds, and aborts on some sound fonts,
 * so this looks first. It catches a file that was cut short, but not one that was made to harm. */
#pragma once

#include <stb_truetype.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `index` chooses from a collection. Returns false unless `face` can now draw the character. */
bool font_file_open(stbtt_fontinfo *face, const unsigned char *bytes, size_t size, int index,
                    uint32_t character);
