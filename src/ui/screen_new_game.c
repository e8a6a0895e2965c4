/* The choice of a game, with the bot showing the well as it is chosen. */
#include "platform/clock.h"
#include "ui/demo.h"
#include "ui/items.h"

#include <ctype.h>

static void start(Ui *ui)
{
    play_start(ui, &(Plan){.setup = {"marathon", RANK_BY_SCORE, settings_rules(&ui->settings),
                                     clock_seed()}});
}

static void step_preset(Ui *ui, int argument, int step)
{
    (void)argument;
    Rules rules = settings_rules(&ui->settings);
    int now = (int)rules_matching_preset(&rules);
    int next = now == PRESET_COUNT && step > 0 ? 0 : (now + step + PRESET_COUNT) % PRESET_COUNT;
    Rules preset = rules_preset((Preset)next);
    rules.well = preset.well;
    rules.set = preset.set;
    settings_remember_rules(&ui->settings, &rules);
}

static void build(Ui *ui, Menu *menu)
{
    Rules rules = settings_rules(&ui->settings);
    menu->title = "Choose a game";
    menu->wide = true;
    items_button(menu, "Start", start, "");
    Preset preset = rules_matching_preset(&rules);
    Item *item = menu_add(menu, ITEM_VALUE, "Preset", step_preset, 0);
    SET_TEXT(item->value, "%s", preset == PRESET_COUNT ? "custom" : PRESET_NAMES[preset]);
    item->value[0] = (char)toupper((unsigned char)item->value[0]);
    SET_TEXT(item->help, "A well and a set of pieces that go together.");
    for (int i = 0; i < SETTING_COUNT; i++)
        if (SETTING_SPECS[i].section == SECTION_GAME) items_setting(ui, menu, &SETTING_SPECS[i]);
}

static void pass_time(Ui *ui, int64_t micros)
{
    (void)micros;
    Rules rules = settings_rules(&ui->settings);
    demo_show(ui, &rules);
}

static const Screen NEW_GAME = {
    .name = "new-game", .context = INPUT_MENU, .menu = build, .pass_time = pass_time};

void new_game_open(Ui *ui)
{
    ui_push(ui, &NEW_GAME);
}
