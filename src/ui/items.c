#include "ui/items.h"

#include <ctype.h>

Item *items_button(Menu *menu, const char *label, void (*run)(Ui *ui), const char *help)
{
    Item *item = menu_add(menu, ITEM_BUTTON, label, NULL, 0);
    item->run = run;
    SET_TEXT(item->help, "%s", help);
    return item;
}

static void step_setting(Ui *ui, int index, int step)
{
    setting_step(&ui->settings, &SETTING_SPECS[index], step);
}

Item *items_setting(Ui *ui, Menu *menu, const SettingSpec *spec)
{
    Item *item = menu_add(menu, ITEM_VALUE, spec->label, step_setting, (int)(spec - SETTING_SPECS));
    setting_format(&ui->settings, spec, item->value);
    SET_TEXT(item->help, "%s", spec->help);
    if (spec->kind == SETTING_NUMBER && !spec->stops)
        item->fill =
            progress((float)setting_get(&ui->settings, spec), (float)spec->min, (float)spec->max);
    return item;
}

const char *items_describe(char text[ITEM_TEXT_SIZE], const Setup *setup)
{
    Cell well = setup->rules.well;
    Mode mode = mode_named(setup->mode);
    if (mode != MODE_COUNT && !(MODES[mode].choices & CHOICE_WELL)) {
        snprintf(text, ITEM_TEXT_SIZE, "%s", MODES[mode].label);
        return text;
    }
    snprintf(text, ITEM_TEXT_SIZE, "%s · %d×%d×%d %s", setup->mode, well.x, well.z, well.y,
             PIECE_SET_NAMES[setup->rules.set]);
    text[0] = (char)toupper((unsigned char)text[0]);
    return text;
}

const char *items_bot_name(Skill skill)
{
    static const char *const NAMES[SKILL_COUNT] = {"Random bot", "Easy bot", "Medium bot",
                                                   "Best bot"};
    return NAMES[skill];
}

void items_rival(Menu *menu, int rival, ItemAction *act)
{
    Item *item = menu_add(menu, ITEM_VALUE, "Against", act, 0);
    SET_TEXT(item->value, "%s", rival == RIVAL_FRIEND ? "A friend" : items_bot_name((Skill)rival));
    SET_TEXT(item->help, "The bot at any skill, or a friend at this machine.");
}

int items_step_rival(int rival, int step)
{
    return (rival + step + RIVAL_FRIEND + 1) % (RIVAL_FRIEND + 1);
}

const char *items_result(char text[FIGURE_SIZE], const Setup *setup, const Result *result)
{
    if (setup->ranking != RANK_BY_TIME) return format_count(text, result->score);
    return result->ending == ENDING_GOAL ? format_time(text, result->time_ms, true) : "Unfinished";
}
