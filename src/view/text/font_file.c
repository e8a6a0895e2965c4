#include "view/text/font_file.h"

enum { HEADER_SIZE = 12, TABLE_ENTRY_SIZE = 16, DEEPEST_PARTS = 8 };

/* The flags of one part of a composite glyph. */
enum {
    WIDE_OFFSETS = 0x01,
    PLACED_BY_OFFSETS = 0x02,
    ONE_SCALE = 0x08,
    MORE_PARTS = 0x20,
    TWO_SCALES = 0x40,
    MATRIX = 0x80,
};

typedef struct {
    const unsigned char *bytes;
    size_t size;
} FontBytes;

static bool holds(FontBytes file, size_t at, size_t length)
{
    return at <= file.size && length <= file.size - at;
}

/* Big-endian, and 0 beyond the end of the file. */
static size_t number(FontBytes file, size_t at, size_t length)
{
    if (!holds(file, at, length)) return 0;
    size_t value = 0;
    for (size_t i = 0; i < length; i++) value = value << 8 | file.bytes[at + i];
    return value;
}

/* Where the face begins, or -1 unless all its tables lie within the file. */
static int find_face(FontBytes file, int index)
{
    if (index < 0 || !holds(file, HEADER_SIZE, 4 * ((size_t)index + 1))) return -1;
    int start = stbtt_GetFontOffsetForIndex(file.bytes, index);
    if (start < 0) return -1;
    size_t entry = (size_t)start + HEADER_SIZE;
    size_t count = number(file, (size_t)start + 4, 2);
    if (!holds(file, entry, count * TABLE_ENTRY_SIZE)) return -1;
    for (; count > 0; count--, entry += TABLE_ENTRY_SIZE)
        if (!holds(file, number(file, entry + 8, 4), number(file, entry + 12, 4))) return -1;
    return start;
}

/* stb uses the last Unicode map even if it aborts on that map's format, such as the one for
 * variation selectors. It can read format 13, but that maps a whole script to one box glyph. */
static bool map_is_readable(FontBytes file, const stbtt_fontinfo *face)
{
    size_t format = number(file, (size_t)face->index_map, 2);
    return format == 4 || format == 6 || format == 12;
}

static size_t outline_offset(FontBytes file, const stbtt_fontinfo *face, size_t glyph)
{
    size_t places = (size_t)face->loca;
    return (size_t)face->glyf + (face->indexToLocFormat ? number(file, places + 4 * glyph, 4)
                                                        : 2 * number(file, places + 2 * glyph, 2));
}

/* A TrueType glyph may be made of others, and stb aborts on a part that is placed by its points. */
static bool parts_are_readable(FontBytes file, const stbtt_fontinfo *face, size_t glyph, int depth)
{
    size_t at = outline_offset(file, face, glyph);
    if (at == outline_offset(file, face, glyph + 1)) return true; /* blank */
    if (depth > DEEPEST_PARTS || !holds(file, at, 10)) return false;
    size_t flags =
        number(file, at, 2) >= 0x8000 ? MORE_PARTS : 0; /* a negative count of contours */
    for (at += 10; flags & MORE_PARTS;) {
        flags = number(file, at, 2);
        if (!(flags & PLACED_BY_OFFSETS) ||
            !parts_are_readable(file, face, number(file, at + 2, 2), depth + 1))
            return false;
        at += flags & WIDE_OFFSETS ? 8 : 6;
        at += flags & ONE_SCALE ? 2 : flags & TWO_SCALES ? 4 : flags & MATRIX ? 8 : 0;
    }
    return true;
}

bool font_file_open(stbtt_fontinfo *face, const unsigned char *bytes, size_t size, int index,
                    uint32_t character)
{
    FontBytes file = {bytes, size};
    int start = find_face(file, index);
    /* stb itself refuses bitmap and CFF2 fonts, which have no outlines that it knows. */
    if (start < 0 || !stbtt_InitFont(face, bytes, start) || !map_is_readable(file, face))
        return false;
    int glyph = stbtt_FindGlyphIndex(face, (int)character);
    if (glyph <= 0 || glyph >= face->numGlyphs) return false;
    if (face->glyf && !parts_are_readable(file, face, (size_t)glyph, 0)) return false;
    return !stbtt_IsGlyphEmpty(face, glyph); /* empty for bitmap and colour glyphs */
}
