/* The choice of a game of Corners. Its state is the list of finished ones. */
#include "store/files/corners_saves.h"
#include "ui/screens/game/play.h"
#include "ui/screens/items.h"
#include "ui/screens/modes/mode_screens.h"

static Transition start(const ScreenCall *call)
{
    Services *services = call->services;
    MatchPlan plan = play_plan(services, MODE_CORNERS);
    plan.players[services->corners_second ? CORNERS_B : CORNERS_W] = services->corners_rival;
    return play_new(services, &plan);
}

static Transition step_order(const ScreenCall *call)
{
    call->services->corners_second ^= true;
    return STAY;
}

static Transition open_finished(const ScreenCall *call)
{
    return play_continue(call->services, ((GameList *)call->state)->at[call->argument].path);
}

static Item list_finished(const ScreenView *view, int index)
{
    const GameList *finished = view->state;
    Item item = menu_new_item(ITEM_BUTTON, "game", "", open_finished, index);
    clock_format_date(item.label, "%d %b %Y, %H:%M", finished->at[index].result.date_ms);
    SET_TEXT(item.help, "Any .blksgf file opens too, if you drop it on the window.");
    return item;
}

static Transition step_rival(const ScreenCall *call)
{
    Controller *rival = &call->services->corners_rival;
    do *rival = players_step_controller(*rival, call->step);
    while (*rival != PERSON &&
           players_corners_skill(controller_skill(*rival)) == CORNERS_SKILL_COUNT);
    return STAY;
}

static void build(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    const GameList *finished = view->state;
    menu->title = "Corners";
    menu->wide = true;
    SET_TEXT(menu->text, "Take turns laying pieces. Each must touch one of your own at a corner, "
                         "and none along an edge. Whoever lays more squares wins.");
    menu_add_button(menu, "start", "Start", start, "");
    items_controller(menu, "against", "Against", step_rival, 0, services->corners_rival);
    if (services->corners_rival != PERSON)
        SET_TEXT(menu_add(menu, ITEM_VALUE, "you-move", "You move", step_order, 0)->value, "%s",
                 services->corners_second ? "Second" : "First");
    if (finished->count > 0) menu_add(menu, ITEM_HEADING, "", "Finished games", NULL, 0);
    menu_add_list(menu, finished->count, list_finished);
}

static Transition read_finished(const ScreenCall *call)
{
    corners_saves_finished(call->state, store_data_folder(call->services->store));
    return STAY;
}

static void free_finished(void *state)
{
    game_list_free(state);
}

static const Screen CORNERS_MENU_SCREEN = {"new-game",
                                           INPUT_MENU,
                                           .state_size = sizeof(GameList),
                                           .open = read_finished,
                                           .close = free_finished,
                                           .menu = build};

static Best best(const Services *services, const Scores *scores)
{
    (void)scores;
    GameList finished = {0};
    corners_saves_finished(&finished, store_data_folder(services->store));
    int count = finished.count;
    game_list_free(&finished);
    return best_counted(count, "Games played: %d", "No games yet");
}

const ModeScreens CORNERS_SCREENS = {&CORNERS_MENU_SCREEN, .best = best};
