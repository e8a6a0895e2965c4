#include "platform/glfw/pad_identity.h"

#include "base/span.h"
#include "platform/os/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEAM_FILE_LIMIT = 64 * 1024, STEAM_TEXT_SIZE = 64 };

/* Steam names its pads "Microsoft X-Box 360 pad 0" and so on. Returns that number, or NULL. */
static const char *steam_slot(const PadInfo *pad)
{
    const char *last_word = strrchr(pad->name, ' ');
    bool is_steams = strncmp(pad->guid + 8, "de280000ff11", 12) == 0;
    return is_steams && last_word && last_word[1] >= '0' && last_word[1] <= '9' ? last_word + 1
                                                                                : NULL;
}

/* The file has a section for each pad: "[slot 0]", and then lines such as "VID=0x054c". */
static void ask_steam(PadInfo *pad, const char *slot, char serial[STEAM_TEXT_SIZE])
{
    char heading[STEAM_TEXT_SIZE];
    snprintf(heading, sizeof heading, "[slot %s]", slot);
    snprintf(serial, STEAM_TEXT_SIZE, "slot%s", slot);
    const char *path = getenv("SteamVirtualGamepadInfo");
    FileData data = {0};
    bool has_file = path && !storage_read_text(path, STEAM_FILE_LIMIT, &data).kind;
    Span rest = span_of(has_file ? (const char *)data.bytes : "");
    bool ours = false;
    for (Span typed; span_take_line(&rest, &typed);) {
        char line[STEAM_TEXT_SIZE] = "";
        span_copy(typed, line, sizeof line);
        if (*line == '[') ours = strcmp(line, heading) == 0;
        if (ours && strncmp(line, "VID=", 4) == 0)
            pad->stands_for.vendor = (uint16_t)strtoul(line + 4, NULL, 0);
        if (ours && strncmp(line, "PID=", 4) == 0)
            pad->stands_for.product = (uint16_t)strtoul(line + 4, NULL, 0);
        if (ours && strncmp(line, "handle=", 7) == 0)
            snprintf(serial, STEAM_TEXT_SIZE, "%s", line + 7);
    }
    free(data.bytes);
}

void pad_identify(PadInfo *pad, const char *serial)
{
    char from_steam[STEAM_TEXT_SIZE];
    const char *slot = steam_slot(pad);
    if (slot) {
        pad->is_virtual = true;
        ask_steam(pad, slot, from_steam);
        serial = from_steam;
    }
    char *out = pad->identity + snprintf(pad->identity, sizeof pad->identity, "%s-", pad->guid);
    char *first = out;
    /* Not isalnum and tolower: GLFW sets the locale. */
    for (; *serial && out < pad->identity + sizeof pad->identity - 1; serial++) {
        char lower = (char)(*serial >= 'A' && *serial <= 'Z' ? *serial - 'A' + 'a' : *serial);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')) *out++ = lower;
    }
    *out = '\0';
    if (!first[strspn(first, "0")]) first[-1] = '\0'; /* all zeros means no serial number */
}
