/* The title, with the bot playing behind it. */
#include "ui/demo.h"
#include "ui/items.h"

#include <limits.h>

static void show(Ui *ui)
{
    Rules rules = settings_rules(&ui->settings);
    demo_show(ui, &rules);
    continue_refresh(ui);
}

static void play(Ui *ui)
{
    Plan plan = play_plan(ui, MODE_MARATHON);
    play_start(ui, &plan);
}

static void quit(Ui *ui)
{
    ui->wants_quit = true;
}

static void build(Ui *ui, Menu *menu)
{
    char text[ITEM_TEXT_SIZE];
    menu->title = "Wellfall";
    menu->logo = true;
    menu->back_label = "";
    continue_add_item(ui, menu);
    Plan plan = play_plan(ui, MODE_MARATHON);
    items_button(menu, "Play", play, items_describe(ui, text, &plan.setup));
    if (!ui->settings.tutorial_offered) {
        Item *item = items_mode(menu, "Tutorial", MODE_TUTORIAL);
        SET_TEXT(item->value, "New? Start here");
        item->marked = true;
    }
    items_button(menu, "Choose a game", new_game_open, "Modes, wells, pieces and levels.");
    items_button(menu, "Scores", scores_open,
                 "Your best games and your progress, with their replays.");
    items_button(menu, "Settings", settings_open, "");
    items_button(menu, "Controls", controls_open, "");
    items_button(menu, "Credits", credits_open, "");
    items_button(menu, "Quit", quit, "");
}

/* Back leads to Quit, but does not press it. */
static bool take(Ui *ui, const Intent *intent)
{
    if (intent->action == ACTION_MENU_BACK)
        ui_cursor(ui)->focus = INT_MAX;
    else if (intent->action == ACTION_PAUSE && intent->device != DEVICE_KEYBOARD)
        play(ui);
    else
        return false;
    return true;
}

static const Screen TITLE = {
    .name = "title",
    .context = INPUT_MENU,
    .scenery = &DEMO_SCENERY,
    .menu = build,
    .take = take,
    .show = show,
    .close = demo_stop,
};

void title_open(Ui *ui)
{
    play_leave(ui);
    store_wait(ui->store);
    ui_set_root(ui, &TITLE);
}
