#include "input/gamepad/glyphs.h"

#include "base/memory.h"
#include "input/gamepad/pad_mapping.h"

enum { STEAM_DECK = 0x1205, FIRST_XBOX_ONE = 0x02D1, XBOX_360_RECEIVER = 0x0719 };

static bool is_among(unsigned product, const unsigned *products, int count)
{
    for (int i = 0; i < count; i++)
        if (products[i] == product) return true;
    return false;
}

static Glyphs by_ids(unsigned vendor, unsigned product)
{
    static const unsigned DUALSENSES[] = {0x0CE6, 0x0DF2};
    /* Nintendo's pads with A at the bottom: GameCube, NES, Nintendo 64 and Mega Drive. */
    static const unsigned WITH_A_BELOW[] = {0x0337, 0x2073, 0x2007, 0x2019, 0x201E};
    switch (vendor) {
    case SONY:
        return is_among(product, DUALSENSES, COUNT_OF(DUALSENSES)) ? GLYPHS_DUALSENSE
                                                                   : GLYPHS_PLAYSTATION;
    case NINTENDO:
        return is_among(product, WITH_A_BELOW, COUNT_OF(WITH_A_BELOW)) ? GLYPHS_XBOX
                                                                       : GLYPHS_NINTENDO;
    case MICROSOFT:
        return product >= FIRST_XBOX_ONE && product != XBOX_360_RECEIVER ? GLYPHS_XBOX_ONE
                                                                         : GLYPHS_XBOX;
    case VALVE: return product == STEAM_DECK ? GLYPHS_STEAM_DECK : GLYPHS_XBOX;
    default: return GLYPHS_AUTO;
    }
}

/* For third-party console pads, whose ids are not the console maker's. */
static Glyphs by_name(const PadInfo *pad)
{
    static const char *const SONYS[] = {"playstation", "dualshock", "dualsense", "sony",
                                        "ps2 ",        "ps3",       "ps4",       "ps5"};
    static const char *const NINTENDOS[] = {"nintendo", "switch", "nsw "};
    if (pad_name_has(pad, SONYS, COUNT_OF(SONYS))) return GLYPHS_PLAYSTATION;
    return pad_name_has(pad, NINTENDOS, COUNT_OF(NINTENDOS)) ? GLYPHS_NINTENDO : GLYPHS_XBOX;
}

Glyphs glyphs_of(int setting, const PadInfo *pad)
{
    if (setting != GLYPHS_AUTO) return (Glyphs)setting;
    /* Steam may map a Nintendo pad's buttons by letter or by position, and does not say which. So
     * for such a pad, only the Xbox labels of Steam's virtual pad are sure to be right. */
    Glyphs glyphs = by_ids(pad->stands_for.vendor, pad->stands_for.product);
    if (glyphs == GLYPHS_AUTO || glyphs == GLYPHS_NINTENDO)
        glyphs = by_ids(pad_number(pad, GUID_VENDOR), pad_number(pad, GUID_PRODUCT));
    return glyphs == GLYPHS_AUTO ? by_name(pad) : glyphs;
}

const char *glyphs_label(Glyphs glyphs, Control control)
{
    /* The buttons before the d-pad, and then the triggers. */
    /* clang-format off */
    static const char *const LABELS[][PAD_UP + 2] = {
        [GLYPHS_XBOX] =
            {"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "LS", "RS", "LT", "RT"},
        [GLYPHS_XBOX_ONE] =
            {"A", "B", "X", "Y", "LB", "RB", "View", "Menu", "Xbox", "LS", "RS", "LT", "RT"},
        [GLYPHS_PLAYSTATION] =
            {[PAD_LEFT_BUMPER] = "L1", "R1", "Share", "Options", "PS", "L3", "R3", "L2", "R2"},
        [GLYPHS_DUALSENSE] =
            {[PAD_LEFT_BUMPER] = "L1", "R1", "Create", "Options", "PS", "L3", "R3", "L2", "R2"},
        [GLYPHS_NINTENDO] =
            {"B", "A", "Y", "X", "L", "R", "Minus", "Plus", "Home", "LS", "RS", "ZL", "ZR"},
        [GLYPHS_STEAM_DECK] =
            {"A", "B", "X", "Y", "L1", "R1", "View", "Menu", "Steam", "L3", "R3", "L2", "R2"},
    };
    /* clang-format on */
    if (control == PAD_LEFT_TRIGGER || control == PAD_RIGHT_TRIGGER)
        return LABELS[glyphs][PAD_UP + control - PAD_LEFT_TRIGGER];
    return control < PAD_UP ? LABELS[glyphs][control] : NULL;
}

bool glyphs_east_confirms(int setting, Glyphs glyphs)
{
    return setting == CONFIRM_AUTO ? glyphs == GLYPHS_NINTENDO : setting == CONFIRM_EAST;
}

Action glyphs_swap_confirm(Action action)
{
    return action == ACTION_MENU_ACCEPT ? ACTION_MENU_BACK
           : action == ACTION_MENU_BACK ? ACTION_MENU_ACCEPT
                                        : action;
}
