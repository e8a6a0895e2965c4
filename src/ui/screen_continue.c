/* The games that were left unfinished. */
#include "ui/items.h"

static const GameList *games;

static void show(Ui *ui)
{
    games = store_unfinished(ui->store);
}

static void go_on(Ui *ui, int index, int step)
{
    (void)step;
    if (!play_continue(ui, games->at[index].path)) show(ui);
}

static char to_end[PATH_SIZE];

static void end_game(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    static Match match;
    if (store_continue(ui->store, to_end, &match)) store_finish(ui->store);
    store_wait(ui->store);
    match_free(&match);
    show(ui);
}

static void ask_end(Ui *ui, int index, int step)
{
    (void)step;
    SET_TEXT(to_end, "%s", games->at[index].path);
    confirm_open(ui, "End the game?", "It keeps the score that it has, and cannot be continued.",
                 "End the game", end_game, 0);
}

static void build(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = "Continue";
    menu->wide = true;
    menu->clear_label = "End it";
    if (games->count == 0) menu->text = "There is no unfinished game.";
    for (int i = 0; i < games->count && i < MAX_ITEMS; i++) {
        const StoredGame *game = &games->at[i];
        char text[ITEM_TEXT_SIZE];
        char date[DATE_SIZE];
        Item *item = menu_add(menu, ITEM_BUTTON, items_describe(text, &game->setup), go_on, i);
        item->clear = ask_end;
        format_count(item->value, game->result.score);
        SET_TEXT(item->help, "%d pieces. Left on %s.", game->result.pieces,
                 library_date(date, "%d %b %Y at %H:%M", game->result.date_ms));
    }
}

static const Screen CONTINUE = {
    .name = "continue", .context = INPUT_MENU, .menu = build, .show = show};

void continue_open(Ui *ui)
{
    ui_push(ui, &CONTINUE);
}
