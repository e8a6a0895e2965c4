/* The choice of a puzzle: first its kind, and then one of their thumbnails. */
#include "ui/hud.h"
#include "ui/items.h"
#include "ui/puzzle_words.h"
#include "ui/puzzles.h"
#include "view/well/thumbnail.h"

enum { GROUP_OWN = PUZZLE_KIND_COUNT, GROUP_COUNT, COLUMNS = 4 };

static int group;
static Game shown;
static Seat seat;
static int shown_index;

void puzzles_start(Ui *ui, const Puzzle *puzzle)
{
    Plan plan = {.setup = puzzle_setup(puzzle), .same_seed = true, .puzzle = *puzzle};
    play_start(ui, &plan);
}

const char *puzzles_goal(char text[ITEM_TEXT_SIZE], const Rules *rules)
{
    Goal goal = rules->goal;
    if (goal.kind == GOAL_LAYERS)
        snprintf(text, ITEM_TEXT_SIZE, goal.amount == 1 ? "Clear %d layer" : "Clear %d layers",
                 goal.amount);
    else
        snprintf(text, ITEM_TEXT_SIZE, "%s",
                 goal.kind == GOAL_EMPTY   ? "Empty the well"
                 : goal.kind == GOAL_BUILD ? "Fill the shape"
                                           : "Reach the flag");
    return text;
}

static int group_of(const ShelvedPuzzle *each)
{
    return each->bundled ? (int)puzzle_kind(&each->puzzle.rules) : GROUP_OWN;
}

static const char *group_label(int each)
{
    return each == GROUP_OWN ? "Your own" : PUZZLE_KIND_LABELS[each];
}

static void choose(Ui *ui, int index, int step)
{
    (void)step;
    puzzles_start(ui, &ui->shelf.at[index].puzzle);
}

static void draw_thumbnail(Ui *ui, const Item *item, Rect box)
{
    thumbnail_draw(&ui->layout.lists->live, ui->layout.theme,
                   &ui->shelf.at[item->argument].puzzle.rules, box);
}

/* The shelf keeps each group's puzzles together. */
static int first_of_group(const Ui *ui, int wanted)
{
    int index = 0;
    while (index < ui->shelf.count && group_of(&ui->shelf.at[index]) < wanted) index++;
    return index;
}

static void list_puzzle(Ui *ui, int place, Item *item)
{
    int index = first_of_group(ui, group) + place;
    const ShelvedPuzzle *each = &ui->shelf.at[index];
    char goal[ITEM_TEXT_SIZE];
    *item =
        menu_new_item(ITEM_BUTTON, puzzle_words_title(&ui->layout, &each->puzzle), choose, index);
    puzzle_words_help(item, &ui->layout, &each->puzzle, puzzles_goal(goal, &each->puzzle.rules));
    SET_TEXT(item->value, "%s", (const char *[]){"", "Solved with help", "Solved"}[each->progress]);
    item->marked = each->progress == PUZZLE_SOLVED;
}

static void build_tiles(Ui *ui, Menu *menu)
{
    menu->title = group_label(group);
    menu->wide = true;
    menu->columns = COLUMNS;
    menu->picture = draw_thumbnail;
    menu_add_list(menu, first_of_group(ui, group + 1) - first_of_group(ui, group), list_puzzle);
}

static void show_puzzle(Ui *ui, int index)
{
    shown_index = index;
    game_init(&shown, &ui->shelf.at[index].puzzle.rules, 0);
    seat_watch(&seat, ui, &shown);
}

static void follow_focus(Ui *ui, int64_t micros)
{
    (void)micros;
    const Item *item = ui_focused_item(ui);
    if (item && item->argument != shown_index) show_puzzle(ui, item->argument);
}

static void draw(Ui *ui, Rect area, bool behind_menu)
{
    (void)behind_menu;
    hud_draw(ui, &seat, area, HUD_NONE);
}

static void close_tiles(Ui *ui)
{
    (void)ui;
    seat_free(&seat);
}

/* It opens on the first that is not solved. */
static void focus_unsolved(Ui *ui)
{
    for (int i = 0, place = 0; i < ui->shelf.count; i++) {
        if (group_of(&ui->shelf.at[i]) != group) continue;
        if (ui->shelf.at[i].progress == PUZZLE_UNSOLVED) {
            ui_cursor(ui)->focus = place;
            return;
        }
        place++;
    }
}

static const Scenery SCENERY = {.draw = draw, .seat = &seat};
static const Screen TILES = {.name = "puzzle-select",
                             .context = INPUT_MENU,
                             .scenery = &SCENERY,
                             .menu = build_tiles,
                             .pass_time = follow_focus,
                             .show = focus_unsolved,
                             .close = close_tiles};

static void open_group(Ui *ui, int chosen, int step)
{
    (void)step;
    group = chosen;
    show_puzzle(ui, 0);
    ui_push(ui, &TILES);
}

static void build_groups(Ui *ui, Menu *menu)
{
    static const char *const HELP[GROUP_COUNT] = {
        "Clear layers, or empty the well, with just the pieces given.",
        "Fill a shape exactly. Layers do not clear here.",
        "Build stairs and bridges, and walk the climber to the flag.",
        "Text files in the data folder's “puzzles”, or dropped on this window.",
    };
    menu->title = "Puzzles";
    for (int each = 0; each < GROUP_COUNT; each++) {
        int count = 0;
        int solved = 0;
        for (int i = 0; i < ui->shelf.count; i++) {
            count += group_of(&ui->shelf.at[i]) == each;
            solved +=
                group_of(&ui->shelf.at[i]) == each && ui->shelf.at[i].progress != PUZZLE_UNSOLVED;
        }
        Item *item =
            menu_add(menu, ITEM_BUTTON, group_label(each), count ? open_group : NULL, each);
        if (count)
            SET_TEXT(item->value, "%d of %d solved", solved, count);
        else
            SET_TEXT(item->value, "None yet");
        SET_TEXT(item->help, "%s", HELP[each]);
        item->marked = count > 0 && solved == count;
    }
}

static const Screen GROUPS = {.name = "puzzles", .context = INPUT_MENU, .menu = build_groups};

void puzzles_open(Ui *ui)
{
    puzzle_shelf_read(&ui->shelf, ui->data_folder);
    ui_push(ui, &GROUPS);
}

void puzzles_open_from_game(Ui *ui)
{
    int index = puzzle_shelf_find(&ui->shelf, &ui->play.match.game.rules);
    int played = index < 0 ? GROUP_COUNT : group_of(&ui->shelf.at[index]);
    title_open(ui);
    puzzles_open(ui);
    if (played == GROUP_COUNT) return;
    ui_cursor(ui)->focus = played;
    open_group(ui, played, 0);
}
