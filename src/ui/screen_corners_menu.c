/* The choice of a game of Corners, and the finished ones. */
#include "platform/os/clock.h"
#include "ui/corners_play.h"
#include "ui/items.h"

static int rival = CORNERS_EASY;
static bool second;
static GameList finished;

static void start(Ui *ui)
{
    int players[CORNERS_SIDES] = {second ? rival : CORNERS_PERSON, second ? CORNERS_PERSON : rival};
    corners_open_game(ui, players, clock_seed());
}

static void step_order(Ui *ui, int argument, int step)
{
    (void)ui, (void)argument, (void)step;
    second = !second;
}

static void step_rival(Ui *ui, int argument, int step)
{
    (void)ui, (void)argument;
    rival = items_step_rival(rival, step);
}

static void open_finished(Ui *ui, int index, int step)
{
    (void)step;
    corners_open_file(ui, finished.at[index].path);
}

static void list_finished(Ui *ui, int index, Item *item)
{
    (void)ui;
    *item = menu_new_item(ITEM_BUTTON, "", open_finished, index);
    clock_format_date(item->label, "%d %b %Y, %H:%M", finished.at[index].result.date_ms);
    SET_TEXT(item->help, "Any .blksgf file opens too, if you drop it on the window.");
}

static void build(Ui *ui, Menu *menu)
{
    (void)ui;
    menu->title = "Corners";
    menu->wide = true;
    menu->text = "Take turns laying pieces. Each must touch one of your own at a corner, and none "
                 "along an edge. Whoever lays more squares wins.";
    items_button(menu, "Start", start, "");
    items_rival(menu, rival, step_rival);
    if (rival != CORNERS_PERSON)
        SET_TEXT(menu_add(menu, ITEM_VALUE, "You move", step_order, 0)->value, "%s",
                 second ? "Second" : "First");
    if (finished.count > 0) menu_add(menu, ITEM_HEADING, "FINISHED GAMES", NULL, 0);
    menu_add_list(menu, finished.count, list_finished);
}

static void forget_finished(Ui *ui)
{
    (void)ui;
    game_list_free(&finished);
}

static const Screen CHOICE = {
    .name = "new-game", .context = INPUT_MENU, .menu = build, .close = forget_finished};

void corners_menu_open(Ui *ui)
{
    corners_saves_finished(&finished, ui->data_folder);
    ui_push(ui, &CHOICE);
}
