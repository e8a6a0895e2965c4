#include "match/editions.h"

#include "base/hash.h"
#include "base/memory.h"

#include <string.h>

/* Only append. The test match.stages prints any that is missing. */
static const uint64_t EDITIONS[] = {
    0x88DB7E4EF35737D8, /* stage 1 */
    0x3C2769B4C4EAF06B, /* stage 2 */
    0xFC9419678357C806, /* stage 3 */
    0xBE8DF44C585E3CBD, /* stage 4 */
    0x1BA7F175008511A4, /* stage 5 */
    0x7FEFF3739412B383, /* stage 6 */
    0xC2507E99613F31FC, /* stage 7 */
    0x61C8A6AB37FCD758, /* stage 8 */
    0xF67F22080B921F9D, /* stage 9 */
    0x2B459293122D04B2, /* stage 10 */
    0x44DEDBC9DB05258E, /* stage 11 */
    0xE6DA4C49AE8A64D0, /* stage 12 */
    0xB7F806ECED52728E, /* stage 13 */
    0xC686E667D5F6A878, /* stage 14 */
    0x2163B2C23B74420E, /* stage 15 */
    0xBC544055978833DB, /* stage 16 */
    0xE3F5AEBF8BC50701, /* stage 17 */
    0xBA76CF19669B93FF, /* stage 18 */
    0x430D6DD40C3B98C2, /* stage 19 */
    0x790F5F5438AEDEB4, /* stage 20 */
    0x1F395CBED05B0E19, /* stage 21 */
    0xEFE5EC8D8B854A30, /* stage 22 */
    0xC17169741BDEB521, /* stage 23 */
    0xB551FC8F17F84E00, /* stage 24 */
};

uint64_t edition_of(const Setup *setup)
{
    Setup shared = *setup;
    shared.seed = 0;
    memset(shared.player, 0, sizeof shared.player);
    Bytes bytes = {0};
    fields_write(SETUP_FIELDS, &shared, &bytes);
    uint64_t hash = hash_bytes(0, bytes.at, bytes.size);
    bytes_free(&bytes);
    return hash;
}

bool edition_is_published(const Setup *setup)
{
    uint64_t edition = edition_of(setup);
    for (int i = 0; i < COUNT_OF(EDITIONS); i++)
        if (EDITIONS[i] == edition) return true;
    return false;
}
