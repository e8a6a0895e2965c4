/* The settings: a page for each section of their table. */
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

extern const Screen HANDLING_SCREEN;

static void build_page(const ScreenView *view, Menu *menu)
{
    SettingSection page = *(const SettingSection *)view->state;
    menu->title = SECTION_NAMES[page].label;
    menu->wide = true;
    items_section(view->services, menu, page);
}

static const Screen PAGE_SCREEN = {"settings-page", INPUT_MENU,
                                   .state_size = sizeof(SettingSection), .menu = build_page};

static Transition open_page(const ScreenCall *call)
{
    if (call->argument == SECTION_HANDLING)
        return (Transition){GO_PUSH, .screen = &HANDLING_SCREEN};
    return push_screen(&PAGE_SCREEN, &(SettingSection){(SettingSection)call->argument});
}

static void build(const ScreenView *view, Menu *menu)
{
    static const char *const HELP[SECTION_PAGE_COUNT] = {
        [SECTION_HANDLING] = "How fast the piece moves while a button is held.",
        [SECTION_CAMERA] = "Speed, inversion and field of view.",
        [SECTION_AIDS] = "The ghost, the layer maps and the other guides.",
        [SECTION_LOOK] = "Text size, theme, world, motion and patterns.",
        [SECTION_DISPLAY] = "Fullscreen, quality and frame rate.",
        [SECTION_SOUND] = "Effects and music.",
        [SECTION_GAMEPAD] = "Layout, dead zones, rumble and symbols.",
    };
    menu->title = "Settings";
    for (int section = 0; section < SECTION_PAGE_COUNT; section++) {
        bool windowed = section == SECTION_DISPLAY && view->services->host.lacks_fullscreen;
        const char *help = windowed ? "Quality and frame rate." : HELP[section];
        menu_add_button(menu, SECTION_NAMES[section].key, SECTION_NAMES[section].label, open_page,
                        help)
            ->argument = section;
    }
}

const Screen SETTINGS_SCREEN = {"settings", INPUT_MENU, .open = items_edit_own_profile,
                                .menu = build};
