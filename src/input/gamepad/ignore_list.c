#include "input/gamepad/ignore_list.h"

#include "base/words.h"
#include "input/gamepad/pad_mapping.h"
#include "platform/os/storage.h"

#include <stdlib.h>
#include <string.h>

enum { STEAM_VIRTUAL_PAD = 0x11FF, LIST_FILE_LIMIT = 1024 * 1024 };

typedef enum { LIST_IS_EMPTY, NOT_LISTED, LISTED } PadListing;

/* Moves past the next number that begins with 0x. Returns false if there is none. */
static bool next_id(const char **at, unsigned long *id)
{
    char *end = strstr(*at, "0x");
    if (!end) return false;
    *id = strtoul(end, &end, 16);
    *at = end;
    return true;
}

/* The value is "0x054c/0x0ce6,0x045e/0x0b12", or "@" and the path of a file with such a list. */
static PadListing look_up(const PadInfo *pad, const char *variable)
{
    const char *at = getenv(variable);
    FileData file = {0};
    if (at && *at == '@')
        at = storage_read_text(at + 1, LIST_FILE_LIMIT, &file).kind ? NULL : (char *)file.bytes;
    PadListing listing = LIST_IS_EMPTY;
    for (unsigned long vendor, product;
         at && listing != LISTED && next_id(&at, &vendor) && next_id(&at, &product);)
        listing = vendor == pad_number(pad, GUID_VENDOR) && product == pad_number(pad, GUID_PRODUCT)
                      ? LISTED
                      : NOT_LISTED;
    free(file.bytes);
    return listing;
}

static bool is_on(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value && *value != '0' && !words_equal(value, "false");
}

bool pad_is_ignored(const PadInfo *pad)
{
    if (pad_number(pad, GUID_VENDOR) == VALVE &&
        pad_number(pad, GUID_PRODUCT) == STEAM_VIRTUAL_PAD &&
        is_on("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD"))
        return false;
    PadListing allowed = look_up(pad, "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT");
    if (allowed != LIST_IS_EMPTY) return allowed == NOT_LISTED;
    return look_up(pad, "SDL_GAMECONTROLLER_IGNORE_DEVICES") == LISTED;
}
