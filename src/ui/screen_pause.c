/* Pause. The camera stays free, and nothing here ends a game without asking. */
#include "ui/items.h"

static void end_game(Ui *ui, int restart, int step)
{
    (void)step;
    store_finish(ui->store);
    ui->play.match.ending = ENDING_QUIT;
    if (restart)
        play_restart(ui);
    else
        ui_pop(ui);
}

static void ask_restart(Ui *ui)
{
    confirm_open(ui, "Restart?", "This game ends here, and keeps the score that it has.", "Restart",
                 end_game, true);
}

static void ask_end(Ui *ui)
{
    confirm_open(ui, "End the game?", "It keeps the score that it has, and cannot be continued.",
                 "End the game", end_game, false);
}

static void build(Ui *ui, Menu *menu)
{
    static char text[ITEM_TEXT_SIZE];
    menu->title = "Paused";
    menu->text = items_describe(text, &ui->play.match.setup);
    menu->back_label = "Resume";
    items_button(menu, "Resume", count_in_open, "The camera is free while you pause.");
    if (ui->play.host->pause_items) ui->play.host->pause_items(ui, menu);
    items_button(menu, "Restart", ask_restart, "End this game and start another.");
    items_button(menu, "Settings", settings_open, "");
    items_button(menu, "Controls", controls_open, "");
    items_button(menu, "End game", ask_end, "Stop here and see the results.");
    items_button(menu, "Save and leave", title_open,
                 "Go to the title, where you can continue this game.");
}

static bool take(Ui *ui, const Intent *intent)
{
    if (intent->action != ACTION_PAUSE && intent->action != ACTION_MENU_BACK) return false;
    count_in_open(ui);
    return true;
}

static const Screen PAUSE = {.name = "pause", .context = INPUT_MENU, .menu = build, .take = take};

void pause_open(Ui *ui)
{
    if (ui->depth > 1)
        ui_replace(ui, &PAUSE);
    else
        ui_push(ui, &PAUSE);
}
