#include "view/text/cluster.h"

#include "base/blanks.h"
#include "base/hash.h"
#include "base/utf8.h"

static bool among(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

bool cluster_is_accent(uint32_t character)
{
    return among(character, 0x300, 0x36F) || among(character, 0x483, 0x489) ||
           among(character, 0x1AB0, 0x1AFF) || among(character, 0x1DC0, 0x1DFF) ||
           among(character, 0x20D0, 0x20FF) || among(character, 0x2DE0, 0x2DFF) ||
           among(character, 0xA66F, 0xA67D) || among(character, 0xA69E, 0xA69F) ||
           among(character, 0x302A, 0x302F) || among(character, 0x3099, 0x309A) ||
           among(character, 0xFE20, 0xFE2F);
}

/* Accents are not stacked, so one is drawn only on a letter that has none: Latin, Greek, Cyrillic
 * or kana. */
static bool takes_an_accent(uint32_t character)
{
    return among(character, 'A', 'z') || among(character, 0x391, 0x3C9) ||
           among(character, 0x410, 0x44F) || among(character, 0x3041, 0x30FA);
}

/* Private-use characters are refused, as Inter keeps alternate forms of its letters there. */
static bool shows_alone(Font *font, uint32_t character)
{
    if (character < 0x7F) return true;
    return !blanks_include(character) && !cluster_is_accent(character) &&
           !among(character, 0xE000, 0xF8FF) && font_can_draw(font, character);
}

static Cluster stand_in(Font *font, const char **text, const char *end)
{
    static const char SIGNS[] = "23456789ACDEFHJKLMNPRTUVWXY"; /* none is like another */
    uint64_t hash = 0;
    for (const char *next = *text; next < end; *text = next) {
        uint32_t character = utf8_next(&next);
        if (character >= UTF8_INVALID || shows_alone(font, character)) break;
        hash = hash_mix(hash, character);
    }
    Cluster cluster = {1, {REPLACEMENT_MARK}, .stands_in = true};
    for (; cluster.count <= CLUSTER_CODE_LENGTH; hash /= sizeof SIGNS - 1)
        cluster.characters[cluster.count++] = (uint32_t)SIGNS[hash % (sizeof SIGNS - 1)];
    return cluster;
}

Cluster cluster_next(Font *font, const char **text, const char *end)
{
    const char *next = *text;
    uint32_t character = utf8_next(&next);
    if (character < UTF8_INVALID && !shows_alone(font, character)) return stand_in(font, text, end);
    *text = next;
    if (character == UTF8_CUT) return (Cluster){0}; /* the text was cut to fit a buffer */
    if (character == UTF8_INVALID) return (Cluster){1, {REPLACEMENT_MARK}, .stands_in = true};

    uint32_t accent = next < end && takes_an_accent(character) ? utf8_next(&next) : 0;
    if (!cluster_is_accent(accent) || blanks_include(accent) || !font_can_draw(font, accent))
        return (Cluster){1, .characters = {character < ' ' ? ' ' : character}};
    *text = next;
    return (Cluster){2, .characters = {character, accent}};
}
