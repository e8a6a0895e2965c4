#include "input/gamepad/glyphs.h"

#include "base/memory.h"
#include "input/gamepad/pad_mapping.h"

enum { SONY = 0x054C };

bool glyphs_are_playstation(int glyphs, const PadInfo *pad)
{
    static const char *const WORDS[] = {"playstation", "dualshock", "dualsense", "sony",
                                        "ps2 ",        "ps3",       "ps4",       "ps5"};
    if (glyphs != GLYPHS_AUTO || !pad) return glyphs == GLYPHS_PLAYSTATION;
    return guid_number(pad->guid, GUID_VENDOR) == SONY || pad_name_has(pad, WORDS, COUNT_OF(WORDS));
}
