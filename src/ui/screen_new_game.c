/* The choice of a mode and then of its rules, with the bot showing the well as it is chosen. */
#include "ui/demo.h"
#include "ui/items.h"

#include <ctype.h>

static Mode mode;
static int rival = SKILL_EASY;

static void preview(Ui *ui, int64_t micros)
{
    (void)micros;
    Plan plan = play_plan(ui, mode);
    demo_show(ui, &plan.setup.rules);
}

static void start(Ui *ui)
{
    Plan plan = play_plan(ui, mode);
    plan.bot = MODES[mode].host == HOST_DUEL && rival != RIVAL_FRIEND;
    plan.skill = plan.bot ? (Skill)rival : SKILL_BEST;
    if (!plan.setup.day || !continue_daily(ui, plan.setup.day)) play_start(ui, &plan);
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

static void step_rival(Ui *ui, int argument, int step)
{
    (void)ui, (void)argument;
    rival = items_step_rival(rival, step);
}

static void add_choices(Ui *ui, Menu *menu)
{
    static const struct {
        const char *key;
        ModeChoice choice;
    } ROWS[] = {{"width", CHOICE_WELL},  {"depth", CHOICE_WELL},
                {"height", CHOICE_WELL}, {"pieces", CHOICE_WELL},
                {"level", CHOICE_LEVEL}, {"preview", CHOICE_PREVIEW},
                {"hold", CHOICE_HOLD},   {"randomizer", CHOICE_RANDOMIZER}};
    int choices = MODES[mode].choices;
    if (choices & CHOICE_WELL) {
        Rules rules = settings_rules(&ui->settings);
        Preset preset = rules_matching_preset(&rules);
        Item *item = menu_add(menu, ITEM_VALUE, "Preset", step_preset, 0);
        SET_TEXT(item->value, "%s", preset == PRESET_COUNT ? "custom" : PRESET_NAMES[preset]);
        item->value[0] = (char)toupper((unsigned char)item->value[0]);
        SET_TEXT(item->help, "A well and a set of pieces that go together.");
    }
    for (size_t i = 0; i < sizeof ROWS / sizeof *ROWS; i++)
        if (choices & (int)ROWS[i].choice)
            items_setting(ui, menu, setting_find(SECTION_GAME, ROWS[i].key));
}

static void build_rules(Ui *ui, Menu *menu)
{
    menu->title = MODES[mode].label;
    menu->wide = true;
    SET_TEXT(items_button(menu, "Start", start, "")->help, "%s.", MODES[mode].description);
    if (MODES[mode].host == HOST_DUEL) items_rival(menu, rival, step_rival);
    add_choices(ui, menu);
}

static const Screen RULES = {
    .name = "new-game", .context = INPUT_MENU, .menu = build_rules, .pass_time = preview};

static void choose(Ui *ui, int chosen, int step)
{
    (void)step;
    mode = (Mode)chosen;
    if (MODES[mode].host == HOST_CORNERS)
        corners_menu_open(ui);
    else if (MODES[mode].host == HOST_PUZZLE)
        puzzles_open(ui);
    else if (MODES[mode].choices & ~CHOICE_SEED)
        ui_push(ui, &RULES);
    else
        start(ui);
}

static void build_modes(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = "Choose a game";
    for (Mode each = 0; each < MODE_COUNT; each++) {
        Item *item = menu_add(menu, ITEM_BUTTON, MODES[each].label, choose, (int)each);
        SET_TEXT(item->help, "%s.", MODES[each].description);
    }
}

static void preview_focus(Ui *ui, int64_t micros)
{
    mode = (Mode)int_clamp(ui_cursor(ui)->focus, 0, MODE_COUNT - 1);
    preview(ui, micros);
}

static const Screen MODE_LIST = {
    .name = "modes", .context = INPUT_MENU, .menu = build_modes, .pass_time = preview_focus};

void new_game_open(Ui *ui)
{
    ui_push(ui, &MODE_LIST);
}
