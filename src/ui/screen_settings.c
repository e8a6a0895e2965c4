/* The settings: a page for each section of their table. */
#include "ui/items.h"

static SettingSection page;

static void build_page(Ui *ui, Menu *menu)
{
    menu->title = SECTION_NAMES[page].label;
    menu->wide = true;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (SETTING_SPECS[i].section == page) items_setting(ui, menu, &SETTING_SPECS[i]);
}

static const Screen PAGE = {.name = "settings-page", .context = INPUT_MENU, .menu = build_page};

static void open_page(Ui *ui, int section, int step)
{
    (void)step;
    page = (SettingSection)section;
    ui_push(ui, &PAGE);
}

static void build(Ui *ui, Menu *menu)
{
    static const char *const HELP[SECTION_PAGE_COUNT] = {
        [SECTION_HANDLING] = "Key repeat, soft drop speed, and the axes that turns go by.",
        [SECTION_CAMERA] = "Speed, inversion and field of view.",
        [SECTION_AIDS] = "The ghost, the layer maps and the other guides.",
        [SECTION_LOOK] = "Theme, motion, text size and patterns.",
        [SECTION_DISPLAY] = "Fullscreen, quality and frame rate.",
        [SECTION_SOUND] = "Effects and music.",
        [SECTION_GAMEPAD] = "Layout, dead zones, rumble and symbols.",
    };
    (void)ui;
    menu->title = "Settings";
    for (int section = 0; section < SECTION_PAGE_COUNT; section++) {
        Item *item = menu_add(menu, ITEM_BUTTON, SECTION_NAMES[section].label, open_page, section);
        SET_TEXT(item->help, "%s", HELP[section]);
    }
}

static const Screen SETTINGS = {.name = "settings", .context = INPUT_MENU, .menu = build};

void settings_open(Ui *ui)
{
    ui_push(ui, &SETTINGS);
}
