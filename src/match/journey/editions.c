#include "match/journey/editions.h"

#include "base/hash.h"
#include "base/memory.h"

/* Only append. The test match.stages prints any that is missing. */
static const uint64_t EDITIONS[] = {
    0x683FC73E74940B04, /* stage 1 */
    0xB74DA83E07A9D500, /* stage 2 */
    0x8B8C2DE84A6E759B, /* stage 3 */
    0xAD9EF681A305AB1C, /* stage 4 */
    0xE8610A9E0622B4BE, /* stage 5 */
    0x920DAB64DCC3C8A7, /* stage 6 */
    0xFABD3BE032D38E6F, /* stage 7 */
    0x4E0F587FD27AC169, /* stage 8 */
    0x149A2AC7D39EB86E, /* stage 9 */
    0x8BC7B90A75C918DD, /* stage 10 */
    0x2AAE0C0A8E7B0B5E, /* stage 11 */
    0xFB8BBD427AD68D1C, /* stage 12 */
    0x04664EA8FDAD27E0, /* stage 13 */
    0xB89F40E066E3D969, /* stage 14 */
    0x516BE1FE3597AB28, /* stage 15 */
    0xC6A0653117C8FE47, /* stage 16 */
    0xE9DF5CB3FD64C77A, /* stage 17 */
    0x3ACEC1FCFA02AA44, /* stage 18 */
    0x8C0FB01378EB5FE4, /* stage 19 */
    0xC82CA47FD093DCFB, /* stage 20 */
    0xE5D14F8F34B3E070, /* stage 21 */
    0x40667FE4E965A039, /* stage 22 */
    0x0BCA5D3CECD3E2EC, /* stage 23 */
    0x30C657A71321B1F6, /* stage 24 */

    /* Together: each stage for two, three and four. */
    0x5FA183E44E554A64, /* stage 25 */
    0xF18F392A55118CE6, /* stage 25 */
    0x8E45E4A1D5F04D4C, /* stage 25 */
    0xE1123905EF5A997C, /* stage 26 */
    0xD9C960C2A1B8518E, /* stage 26 */
    0x4D35C73FEF70CE54, /* stage 26 */
    0x6D1641B497F6DD38, /* stage 27 */
    0x5950C42C15219281, /* stage 27 */
    0xAFF6CEA79A578AF2, /* stage 27 */
    0x3BB52D1DB67BDEBD, /* stage 28 */
    0x85047F7A74754314, /* stage 28 */
    0x7E54E0D55B2FDD14, /* stage 28 */
    0x6DD44C5D19B5D73C, /* stage 29 */
    0xE61C7F12FF06A84F, /* stage 29 */
    0x47D284C5088FC6BD, /* stage 29 */
    0x629C68EBC62AD679, /* stage 30 */
    0x622D38125CD50474, /* stage 30 */
    0x8229980AFFE32F71, /* stage 30 */
};

uint64_t edition_of(const Setup *setup)
{
    Setup shared = summary_unsigned(setup);
    shared.seed = 0;
    Bytes bytes = {0};
    fields_write(SETUP_FIELDS, &shared, &bytes);
    uint64_t hash = 0;
    for (size_t i = 0; i < bytes.size; i++) hash = hash_mix(hash, bytes.at[i]);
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
