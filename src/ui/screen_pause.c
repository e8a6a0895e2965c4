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
    confirm_open(ui, "Restart?",
                 ui->play.match.setup.day
                     ? "This try ends here. Only the day's first try is ranked."
                     : "This game ends here, and keeps the score that it has.",
                 "Restart", end_game, true);
}

static void build(Ui *ui, Menu *menu)
{
    static char text[ITEM_TEXT_SIZE];
    menu->text = items_describe(ui, text, &ui->play.match.setup);
    items_button(menu, "Resume", count_in_open,
                 play_is_hidden(ui) ? "The well is hidden while the clock is stopped."
                                    : "The camera is free while you pause.");
    if (ui->play.host->pause_items) ui->play.host->pause_items(ui, menu);
    items_button(menu, "Restart", ask_restart, "End this game and start another.");
    items_pause(menu, end_game);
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
