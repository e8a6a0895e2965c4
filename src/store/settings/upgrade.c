#include "store/settings/upgrade.h"

static bool is_button(const IniEntry *entry, ControlSet set)
{
    return entry_follows_layout(entry) && entry->set == set;
}

static bool was_rebound(const ParsedIni *ini, ControlSet set)
{
    for (int i = SETTING_COUNT; i < ini->entries.count; i++)
        if (is_button(&ini->entries.of[i], set) && ini->lines[i].gives_value &&
            !entry_is_as_in(&ini->entries.of[i], &ini->settings, PAD_LAYOUT_ORIGINAL))
            return true;
    return false;
}

/* Buttons that the player has rebound all stay as they were. Otherwise their lines only list the
 * old defaults, and give way to the new. */
static void upgrade_buttons(ParsedIni *ini, ControlSet set)
{
    bool rebound = was_rebound(ini, set);
    for (int i = SETTING_COUNT; i < ini->entries.count; i++) {
        if (!is_button(&ini->entries.of[i], set)) continue;
        if (!ini->lines[i].gives_value)
            entry_set_as_in(&ini->entries.of[i], &ini->settings, PAD_LAYOUT_ORIGINAL);
        ini->lines[i].gives_value = rebound;
    }
    if (rebound && set == CONTROLS_WELL) ini->settings.pad_layout = PAD_LAYOUT_ORIGINAL;
}

/* One pair of settings used to invert both. */
static void invert_drag_as_stick(ParsedIni *ini)
{
    CameraOptions *camera = &ini->settings.view.camera;
    if (!parsed_line(ini, SECTION_CAMERA, "drag_invert_x")->gives_value)
        camera->drag.invert_x = camera->stick.invert_x;
    if (!parsed_line(ini, SECTION_CAMERA, "drag_invert_y")->gives_value)
        camera->drag.invert_y = camera->stick.invert_y;
}

bool upgrade_is_due(const ParsedIni *ini)
{
    return !parsed_line(ini, SECTION_FILE, "format")->number;
}

void upgrade_apply(ParsedIni *ini)
{
    invert_drag_as_stick(ini);
    if (!upgrade_is_due(ini)) return;
    Settings *settings = &ini->settings;
    if (settings->reduced_motion == REDUCED_MOTION_OFF)
        settings->reduced_motion = REDUCED_MOTION_AUTO;
    if (settings->pad_layout != PAD_LAYOUT_STANDARD) return;
    upgrade_buttons(ini, CONTROLS_WELL);
    upgrade_buttons(ini, CONTROLS_CORNERS);
}
