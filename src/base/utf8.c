#include "base/utf8.h"

uint32_t utf8_next(const char **text)
{
    uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return UTF8_INVALID;

    /* Limits on the second byte keep out overlong forms, surrogates and all beyond U+10FFFF. */
    uint32_t least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint32_t most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & 0x3FU >> more;
    for (; more > 0; more--, (*text)++) {
        uint32_t byte = (unsigned char)**text;
        if (byte < least || byte > most) return byte ? UTF8_INVALID : UTF8_CUT;
        character = character << 6 | (byte & 0x3F);
        least = 0x80;
        most = 0xBF;
    }
    return character;
}

size_t utf8_valid_length(const char *text)
{
    const char *end = text;
    for (const char *next = text; *next && utf8_next(&next) < UTF8_INVALID;) end = next;
    return (size_t)(end - text);
}

void utf8_encode(uint32_t character, char text[5])
{
    static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text[last + 1] = '\0';
    for (int i = last; i > 0; i--, character >>= 6) text[i] = (char)(0x80 | (character & 0x3F));
    text[0] = (char)(LEADS[last] | character);
}
