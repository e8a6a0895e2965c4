#include "ui/items.h"

#include "match/titles.h"
#include "ui/puzzle_words.h"
#include "ui/puzzles.h"

Item *items_button(Menu *menu, const char *label, void (*run)(Ui *ui), const char *help)
{
    Item *item = menu_add(menu, ITEM_BUTTON, label, NULL, 0);
    item->run = run;
    SET_TEXT(item->help, "%s", help);
    return item;
}

static void step_setting(Ui *ui, int index, int step)
{
    setting_step(&ui->settings, &SETTING_SPECS[index], step);
}

Item *items_setting(Ui *ui, Menu *menu, const SettingSpec *spec)
{
    Item *item = menu_add(menu, ITEM_VALUE, spec->label, step_setting, (int)(spec - SETTING_SPECS));
    setting_format(&ui->settings, spec, item->value);
    SET_TEXT(item->help, "%s.", spec->help);
    if (spec->kind == SETTING_NUMBER && !spec->stops)
        item->fill =
            progress((float)setting_get(&ui->settings, spec), (float)spec->min, (float)spec->max);
    return item;
}

const char *items_describe(const Ui *ui, char text[ITEM_TEXT_SIZE], const Setup *setup)
{
    _Static_assert((int)TITLE_SIZE <= ITEM_TEXT_SIZE, "a title must fit an item");
    if (!rules_are_puzzle(&setup->rules)) return title_of_game(text, setup);
    char goal[ITEM_TEXT_SIZE];
    int index = puzzle_shelf_find(&ui->shelf, &setup->rules);
    snprintf(text, ITEM_TEXT_SIZE, "Puzzle · %.100s",
             index >= 0 ? puzzle_words_title(&ui->layout, &ui->shelf.at[index].puzzle)
                        : puzzles_goal(goal, &setup->rules));
    return text;
}

const char *items_bot_name(Skill skill)
{
    static const char *const NAMES[SKILL_COUNT] = {"Random bot", "Easy bot", "Medium bot",
                                                   "Best bot"};
    return NAMES[skill];
}

static bool is_you(const int players[2], int side)
{
    return players[side] == RIVAL_FRIEND && players[!side] != RIVAL_FRIEND;
}

const char *items_player_name(const int players[2], int side)
{
    if (players[side] != RIVAL_FRIEND) return items_bot_name((Skill)players[side]);
    return is_you(players, side) ? "You" : side ? "Player 2" : "Player 1";
}

const char *items_winner(char text[ITEM_TEXT_SIZE], const int players[2], int side)
{
    if (side < 0) return "A draw";
    snprintf(text, ITEM_TEXT_SIZE, "%s win%s", items_player_name(players, side),
             is_you(players, side) ? "" : "s");
    return text;
}

static ItemAction *ending;

static void ask_end(Ui *ui)
{
    confirm_open(ui, "End the game?", "It is kept as it stands, and cannot be continued.",
                 "End the game", ending, 0);
}

void items_pause(Menu *menu, ItemAction *end_game)
{
    ending = end_game;
    menu->title = "Paused";
    menu->back_label = "Resume";
    items_button(menu, "Settings", settings_open, "");
    items_button(menu, "Controls", controls_open, "");
    items_button(menu, "End game", ask_end, "Stop here for good.");
    items_button(menu, "Save and leave", title_open,
                 "Go to the title, where you can continue this game.");
}

static void start_mode(Ui *ui, int mode, int step)
{
    (void)step;
    Plan plan = play_plan(ui, (Mode)mode);
    play_start(ui, &plan);
}

Item *items_mode(Menu *menu, const char *label, Mode mode)
{
    Item *item = menu_add(menu, ITEM_BUTTON, label, start_mode, (int)mode);
    SET_TEXT(item->help, "%s.", MODES[mode].description);
    return item;
}

static void watch(Ui *ui)
{
    replay_open_match(ui, &ui->play.match);
}

void items_watch(Menu *menu)
{
    items_button(menu, "Watch the replay", watch, "");
}

void items_rival(Menu *menu, int rival, ItemAction *act)
{
    Item *item = menu_add(menu, ITEM_VALUE, "Against", act, 0);
    SET_TEXT(item->value, "%s", rival == RIVAL_FRIEND ? "A friend" : items_bot_name((Skill)rival));
    SET_TEXT(item->help, "The bot at any skill, or a friend at this machine.");
}

int items_step_rival(int rival, int step)
{
    return (rival + step + RIVAL_FRIEND + 1) % (RIVAL_FRIEND + 1);
}

const char *items_result(char text[FIGURE_SIZE], const Setup *setup, const Result *result)
{
    if (setup->ranking != RANK_BY_TIME) return format_count(text, result->score);
    return result->ending == ENDING_GOAL ? format_time(text, result->time_ms, true) : "Unfinished";
}
