/* The games that were left unfinished, in the well and at Corners. */
#include "store/corners_saves.h"
#include "ui/items.h"

#include <stdlib.h>

typedef struct {
    const char *path;
    int64_t date_ms;
    const StoredGame *game; /* NULL for Corners */
} Unfinished;

static CornersList corners;
static Unfinished games[MAX_ITEMS + MAX_CORNERS_LISTED];
static int count;
static char to_end[PATH_SIZE];

static int newest_first(const void *a, const void *b)
{
    int64_t gap = ((const Unfinished *)b)->date_ms - ((const Unfinished *)a)->date_ms;
    return (gap > 0) - (gap < 0);
}

void continue_refresh(Ui *ui)
{
    const GameList *wells = store_unfinished(ui->store);
    corners_saves_unfinished(&corners, ui->data_folder, &ui->notices);
    count = 0;
    for (int i = 0; i < wells->count && i < MAX_ITEMS; i++)
        games[count++] =
            (Unfinished){wells->at[i].path, wells->at[i].result.date_ms, &wells->at[i]};
    for (int i = 0; i < corners.count; i++)
        games[count++] = (Unfinished){corners.at[i].path, corners.at[i].date_ms, NULL};
    qsort(games, (size_t)count, sizeof *games, newest_first);
}

static void go_on(Ui *ui, int index, int step)
{
    (void)step;
    const Unfinished *each = &games[index];
    if (!(each->game ? play_continue(ui, each->path) : corners_open_file(ui, each->path)))
        continue_refresh(ui);
}

static void end_game(Ui *ui, int argument, int step)
{
    (void)argument, (void)step;
    static Match match;
    if (corners_save_named(to_end)) {
        CornersSave save = {0};
        FileResult result = {FILE_OK, ""};
        if (corners_save_open(&save, ui->data_folder, to_end).fault == FAULT_NONE)
            result = corners_save_write(&save, ui->data_folder, true);
        if (result.status != FILE_OK) ui_problem(ui, "%s: %s", to_end, result.cause);
        corners_save_close(&save);
    } else if (store_continue(ui->store, to_end, &match)) {
        store_finish(ui->store);
        store_wait(ui->store);
        match_free(&match);
    }
    continue_refresh(ui);
}

static void ask_end(Ui *ui, int index, int step)
{
    (void)step;
    SET_TEXT(to_end, "%s", games[index].path);
    confirm_open(ui, "End the game?", "It is kept as it stands, among the finished games.",
                 "End the game", end_game, 0);
}

static const char *describe(char text[ITEM_TEXT_SIZE], const Unfinished *each)
{
    return each->game ? items_describe(text, &each->game->setup) : MODES[MODE_CORNERS].label;
}

static void build(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = "Continue";
    menu->wide = true;
    menu->clear_label = "End it";
    if (count == 0) menu->text = "There is no unfinished game.";
    for (int i = 0; i < count && i < MAX_ITEMS; i++) {
        char text[ITEM_TEXT_SIZE];
        Item *item = menu_add(menu, ITEM_BUTTON, describe(text, &games[i]), go_on, i);
        item->clear = ask_end;
        library_date(item->value, "%d %b, %H:%M", games[i].date_ms);
        if (games[i].game)
            SET_TEXT(item->help, "Pieces played so far: %d.", games[i].game->result.pieces);
    }
}

static const Screen CONTINUE = {
    .name = "continue", .context = INPUT_MENU, .menu = build, .show = continue_refresh};

static void continue_open(Ui *ui)
{
    if (count == 1)
        go_on(ui, 0, 0);
    else
        ui_push(ui, &CONTINUE);
}

void continue_add_item(Menu *menu)
{
    if (count == 0) return;
    char text[ITEM_TEXT_SIZE];
    Item *item = items_button(menu, "Continue", continue_open, describe(text, &games[0]));
    if (count > 1) SET_TEXT(item->value, "%d games", count);
}
