/* The typeface, Inter, rasterised on demand at exact pixel sizes into one atlas. A character that
 * Inter lacks comes from a fallback font, or else is drawn as a replacement mark. */
#pragma once

#include <stb_truetype.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ATLAS_SIDE = 1024, GLYPH_SLOTS = 2048, FALLBACK_SLOTS = 1024 };
enum { REPLACEMENT_MARK = 0x25C6 }; /* a diamond, since Inter has no U+FFFD */

typedef enum { FONT_MEDIUM, FONT_BOLD, FONT_WEIGHT_COUNT } FontWeight;

typedef struct {
    uint64_t key;
    uint16_t u, v, texels_wide, texels_high;
    float left, top, width; /* of the box to draw, from the pen on the baseline */
    float advance;
} Glyph;

/* Returns the file of a font that has the character, after skipping `skip` better ones, or NULL.
 * `face` receives its index in a collection. The bytes must last as long as the Font is used. */
typedef const unsigned char *FontFinder(uint32_t character, int skip, size_t *size, int *face);

/* The cached result of looking for a character in other fonts. */
typedef struct {
    uint32_t character;
    bool found;
    stbtt_fontinfo face;
} FallbackFace;

typedef struct {
    stbtt_fontinfo faces[FONT_WEIGHT_COUNT];
    FontFinder *finder; /* may be set after font_init; asked only for what Inter lacks */
    FallbackFace fallbacks[FALLBACK_SLOTS];
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
    int shelf_x, shelf_y, shelf_height;
    bool full;
    unsigned version;                       /* changes whenever the atlas does */
    uint8_t atlas[ATLAS_SIDE * ATLAS_SIDE]; /* coverage; solid round texel (1, 1), for shapes */
} Font;

/* The font must be zeroed. */
void font_init(Font *font);

/* Call before each frame. It clears the atlas if it has filled up, as it can during a resize. */
void font_begin_frame(Font *font);

/* Whether Inter or a fallback font has the character. */
bool font_can_draw(Font *font, uint32_t character);

/* Whether Inter has a visible glyph for it, unlike a space or a combining mark. */
bool font_has_symbol(const Font *font, uint32_t character);

/* Valid for this frame. Digits all have one width, so that counters do not jitter. */
const Glyph *font_glyph(Font *font, FontWeight weight, int pixels, uint32_t character);
