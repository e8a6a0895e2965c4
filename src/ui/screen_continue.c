/* The games that were left unfinished, in the well and at Corners. */
#include "store/corners_saves.h"
#include "ui/items.h"

#include <limits.h>

/* The title reads only so many, so that no number of games slows the start. */
enum { READ_FOR_TITLE = 20 };

static const GameList *games;
static char to_end[PATH_SIZE];

static bool is_puzzle(int index)
{
    return index < games->count && rules_are_puzzle(&games->at[index].setup.rules);
}

void continue_refresh(Ui *ui)
{
    games = store_unfinished(ui->store, READ_FOR_TITLE);
    if (is_puzzle(0)) puzzle_shelf_read(&ui->shelf, ui->data_folder);
}

static void read_all(Ui *ui)
{
    games = store_unfinished(ui->store, INT_MAX);
    puzzle_shelf_read(&ui->shelf, ui->data_folder);
}

static void go_on(Ui *ui, int index, int step)
{
    (void)step;
    const char *path = games->at[index].path;
    if (!(corners_save_named(path) ? corners_open_file(ui, path) : play_continue(ui, path)))
        read_all(ui);
}

bool continue_daily(Ui *ui, int day)
{
    read_all(ui);
    for (int i = games->count - 1; i >= 0; i--)
        if (games->at[i].setup.day == day && !(games->at[i].result.marks & MARK_UNRANKED))
            return play_continue(ui, games->at[i].path);
    return false;
}

static void end_game(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    static RecordedGame match;
    if (corners_save_named(to_end)) {
        CornersSave save = {0};
        Error error = corners_save_open(&save, store_journals(ui->store), to_end);
        if (error.kind)
            ui_problem(ui, "%s: %s", to_end, error.cause);
        else
            corners_save_write(&save, store_journals(ui->store), true);
        corners_save_close(&save);
    } else if (store_continue(ui->store, to_end, &match)) {
        store_finish(ui->store);
        recorded_free(&match);
    }
    read_all(ui);
}

static void ask_end(Ui *ui, int index, int step)
{
    (void)step;
    SET_TEXT(to_end, "%s", games->at[index].path);
    confirm_open(ui, "End the game?", "It is kept as it stands, among the finished games.",
                 "End the game", end_game, 0);
}

static const char *describe(const Ui *ui, char text[ITEM_TEXT_SIZE], const StoredGame *game)
{
    if (!*game->players) return items_describe(ui, text, &game->setup);
    snprintf(text, ITEM_TEXT_SIZE, "Corners · %s", game->players);
    return text;
}

static void list_game(Ui *ui, int index, Item *item)
{
    char text[ITEM_TEXT_SIZE];
    const StoredGame *game = &games->at[index];
    *item = menu_new_item(ITEM_BUTTON, describe(ui, text, game), go_on, index);
    item->clear = ask_end;
    clock_format_date(item->value, "%d %b, %H:%M", game->result.date_ms);
    SET_TEXT(item->help, "Pieces played so far: %d.", game->result.pieces);
}

static void build(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = "Continue";
    menu->wide = true;
    menu->clear_label = "End it";
    if (games->count == 0) menu->text = "There is no unfinished game.";
    menu_add_list(menu, games->count, list_game);
}

static const Screen CONTINUE = {
    .name = "continue", .context = INPUT_MENU, .menu = build, .show = read_all};

static void continue_open(Ui *ui)
{
    if (games->count == 1)
        go_on(ui, 0, 0);
    else
        ui_push(ui, &CONTINUE);
}

void continue_add_item(Ui *ui, Menu *menu)
{
    if (games->count == 0) return;
    char text[ITEM_TEXT_SIZE];
    Item *item = items_button(menu, "Continue", continue_open, "");
    SET_TEXT(item->help, "%s", describe(ui, text, &games->at[0]));
    if (games->count > 1) SET_TEXT(item->value, "%d games", games->count + games->unread);
}
