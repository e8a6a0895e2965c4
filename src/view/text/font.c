#include "view/text/font.h"

#include "base/utf8.h"
#include "view/text/font_file.h"

#include <string.h>

extern const unsigned char FONT_MEDIUM_FILE[], FONT_BOLD_FILE[];

enum { SOLID_SIDE = 3, PADDING = 1, OVERSAMPLE_BELOW = 30 };

static void clear_atlas(Font *font)
{
    memset(font->atlas, 0, (size_t)(font->shelf_y + font->shelf_height) * ATLAS_SIDE);
    memset(font->glyphs, 0, sizeof font->glyphs);
    for (int y = 0; y < SOLID_SIDE; y++) memset(&font->atlas[y * ATLAS_SIDE], 255, SOLID_SIDE);
    font->glyph_count = font->shelf_y = 0;
    font->shelf_x = font->shelf_height = SOLID_SIDE + PADDING;
    font->full = false;
    font->version++;
}

void font_init(Font *font)
{
    stbtt_InitFont(&font->faces[FONT_MEDIUM], FONT_MEDIUM_FILE, 0);
    stbtt_InitFont(&font->faces[FONT_BOLD], FONT_BOLD_FILE, 0);
    clear_atlas(font);
}

void font_begin_frame(Font *font)
{
    if (font->full) clear_atlas(font);
}

/* Text is laid out left to right, one glyph per character, which would garble these scripts. */
static bool may_fall_back(uint32_t character)
{
    static const uint32_t BARRED[][2] = {
        {0x0000, 0x009F},   /* controls */
        {0x0590, 0x109F},   /* Hebrew, Arabic, the scripts of India, Thai, Tibetan, Myanmar */
        {0x1100, 0x11FF},   /* parts of Korean syllables */
        {0x1700, 0x18AF},   /* Philippine scripts, Khmer, Mongolian */
        {0x1900, 0x1C4F},   /* Limbu to Lepcha */
        {0xA800, 0xAAFF},   /* Syloti Nagri to Meetei Mayek */
        {0xABC0, 0xABFF},   /* Meetei Mayek */
        {0xD7B0, 0xD7FF},   /* parts of Korean syllables */
        {0xFB1D, 0xFDFF},   /* Hebrew and Arabic forms */
        {0xFE70, 0xFEFE},   /* Arabic forms */
        {0xFFFD, 0xFFFD},   /* a replacement mark already */
        {0x10800, 0x11FFF}, /* old scripts that run from the right or join */
        {0x1E800, 0x1EFFF}, /* Adlam and others that run from the right */
        {0x1F1E6, 0x1F1FF}, /* halves of flags */
        {0x1F3FB, 0x1F3FF}, /* skin tones */
    };
    for (size_t i = 0; i < sizeof BARRED / sizeof *BARRED; i++)
        if (character >= BARRED[i][0] && character <= BARRED[i][1]) return false;
    return character < UTF8_INVALID;
}

static bool search(FontFinder *finder, uint32_t character, stbtt_fontinfo *face)
{
    for (int skip = 0;; skip++) {
        size_t size = 0;
        int index = 0;
        const unsigned char *bytes = finder(character, skip, &size, &index);
        if (!bytes) return false;
        if (font_file_open(face, bytes, size, index, character)) return true;
    }
}

/* NULL if no font has the character. A fallback face has one weight, and is valid until the next
 * call. */
static const stbtt_fontinfo *face_with(Font *font, FontWeight weight, uint32_t character)
{
    if (stbtt_FindGlyphIndex(&font->faces[weight], (int)character)) return &font->faces[weight];
    if (!font->finder || !may_fall_back(character)) return NULL;
    FallbackFace *fallback = &font->fallbacks[character % FALLBACK_SLOTS];
    if (fallback->character != character) {
        fallback->character = character;
        fallback->found = search(font->finder, character, &fallback->face);
    }
    return fallback->found ? &fallback->face : NULL;
}

bool font_can_draw(Font *font, uint32_t character)
{
    return face_with(font, FONT_MEDIUM, character);
}

static bool find_room(Font *font, Glyph *glyph, int width, int height)
{
    bool new_shelf = font->shelf_x + width + PADDING > ATLAS_SIDE;
    int x = new_shelf ? 0 : font->shelf_x;
    int y = font->shelf_y + (new_shelf ? font->shelf_height : 0);
    if (x + width + PADDING > ATLAS_SIDE || y + height + 2 * PADDING > ATLAS_SIDE) return false;
    if (new_shelf || font->shelf_height < height + PADDING) font->shelf_height = height + PADDING;
    font->shelf_x = x + width + PADDING;
    font->shelf_y = y;
    glyph->u = (uint16_t)x;
    glyph->v = (uint16_t)y;
    glyph->texels_wide = (uint16_t)width;
    glyph->texels_high = (uint16_t)height;
    return true;
}

static float advance_of(const stbtt_fontinfo *face, int character, float scale)
{
    int advance = 0;
    stbtt_GetCodepointHMetrics(face, character, &advance, NULL);
    return (float)advance * scale;
}

bool font_has_symbol(const Font *font, uint32_t character)
{
    const stbtt_fontinfo *face = &font->faces[FONT_BOLD];
    int glyph = stbtt_FindGlyphIndex(face, (int)character);
    return glyph && advance_of(face, (int)character, 1) > 0 && !stbtt_IsGlyphEmpty(face, glyph);
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/* Small text is stored at twice the width, so that it stays sharp between pixels. */
static void rasterise(Font *font, Glyph *glyph, const stbtt_fontinfo *face, int pixels,
                      int character)
{
    int across = pixels < OVERSAMPLE_BELOW ? 2 : 1;
    float scale = stbtt_ScaleForMappingEmToPixels(face, (float)pixels);
    float own_advance = advance_of(face, character, scale);
    glyph->advance = is_digit((uint32_t)character) ? advance_of(face, '8', scale) : own_advance;

    int box[4];
    stbtt_GetCodepointBitmapBox(face, character, scale * (float)across, scale, &box[0], &box[1],
                                &box[2], &box[3]);
    int width = box[2] - box[0] + across - 1;
    if (!find_room(font, glyph, width, box[3] - box[1])) {
        font->full = true;
        return;
    }
    float shift[2];
    stbtt_MakeCodepointBitmapSubpixelPrefilter(
        face, &font->atlas[glyph->v * ATLAS_SIDE + glyph->u], width, glyph->texels_high, ATLAS_SIDE,
        scale * (float)across, scale, 0, 0, across, 1, &shift[0], &shift[1], character);
    glyph->left = (float)box[0] / (float)across + shift[0] + (glyph->advance - own_advance) / 2;
    glyph->top = (float)box[1];
    glyph->width = (float)width / (float)across;
    font->version++;
}

static const Glyph *find_or_add(Font *font, FontWeight weight, int pixels, uint32_t character,
                                bool *added)
{
    uint64_t key = (uint64_t)pixels << 40 | (uint64_t)weight << 32 | character;
    uint64_t slot = key * UINT64_C(0x9E3779B97F4A7C15) >> 40;
    Glyph *glyph = &font->glyphs[slot % GLYPH_SLOTS];
    while (glyph->key && glyph->key != key) glyph = &font->glyphs[++slot % GLYPH_SLOTS];
    if (glyph->key) return glyph;

    font->full |= font->glyph_count > GLYPH_SLOTS * 3 / 4;
    if (font->full) return glyph; /* an empty slot draws nothing */
    glyph->key = key;
    font->glyph_count++;
    const stbtt_fontinfo *face = face_with(font, weight, character);
    if (face)
        rasterise(font, glyph, face, pixels, (int)character);
    else
        rasterise(font, glyph, &font->faces[weight], pixels, REPLACEMENT_MARK);
    *added = true;
    return glyph;
}

const Glyph *font_glyph(Font *font, FontWeight weight, int pixels, uint32_t character)
{
    bool added = false;
    const Glyph *glyph = find_or_add(font, weight, pixels, character, &added);
    /* Rasterising allocates, so add all ten digits at once instead of during play. */
    if (added && is_digit(character))
        for (uint32_t digit = '0'; digit <= '9'; digit++)
            find_or_add(font, weight, pixels, digit, &added);
    return glyph;
}
