/* The typeface, Inter, rasterised on demand at exact pixel sizes into one atlas. */
#ifndef WELLFALL_VIEW_FONT_H
#define WELLFALL_VIEW_FONT_H

#include <stb_truetype.h>
#include <stdbool.h>
#include <stdint.h>

enum { ATLAS_SIDE = 1024, GLYPH_SLOTS = 2048 };

typedef enum { FONT_MEDIUM, FONT_BOLD, FONT_WEIGHT_COUNT } FontWeight;

typedef struct {
    uint64_t key;
    uint16_t u, v, texels_wide, texels_high;
    float left, top, width; /* of the box to draw, from the pen on the baseline */
    float advance;
} Glyph;

typedef struct {
    stbtt_fontinfo faces[FONT_WEIGHT_COUNT];
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
    int shelf_x, shelf_y, shelf_height;
    bool full;
    unsigned version;                       /* changes whenever the atlas does */
    uint8_t atlas[ATLAS_SIDE * ATLAS_SIDE]; /* coverage; solid round texel (1, 1), for shapes */
} Font;

/* The font must be zeroed. */
void font_init(Font *font);

/* Call before each frame. An atlas that filled up, as when the window is resized, starts afresh. */
void font_begin_frame(Font *font);

/* Valid for this frame. Digits all have one width, so that counters do not jitter. */
const Glyph *font_glyph(Font *font, FontWeight weight, int pixels, uint32_t character);

#endif
