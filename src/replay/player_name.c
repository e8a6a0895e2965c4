#include "replay/player_name.h"

#include "base/utf8.h"

#include <string.h>

bool player_name_allows(uint32_t character)
{
    if (character >= 0x7F) return character >= 0xA0 && character < UTF8_INVALID;
    return character >= ' ' && !strchr("/\\<>:\"|?*", (int)character);
}

int player_name_length(const char *name)
{
    int length = 0;
    for (; *name; length++)
        if (!player_name_allows(utf8_next(&name))) return -1;
    return length;
}
