/* The title, with the bot playing behind it. */
#include "match/results/titles.h"
#include "ui/players/rankings.h"
#include "ui/players/visit.h"
#include "ui/screens/items.h"
#include "ui/screens/modes/journey_play.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/online/online_screens.h"
#include "ui/screens/screens.h"
#include "ui/screens/sharing.h"
#include "ui/screens/title/demo.h"

#include <limits.h>
#include <string.h>

extern const Screen CONTINUE_SCREEN, CREDITS_SCREEN, PLAYERS_SCREEN;

/* The title reads only this many unfinished games, so that the program starts quickly. */
enum { GAMES_READ = 20 };

typedef struct {
    MatchView demo;
    const GameList *unfinished;
    char room[ROOM_CODE_SIZE]; /* that the player was in when the program ended */
} Title;

static Transition show(const ScreenCall *call)
{
    Title *title = call->state;
    demo_begin(&title->demo, call->services);
    store_refresh_progress(call->services->store);
    *title->room = '\0';
    if (!visit_is_on(call->services) && visit_has_server(call->services))
        visit_room_left_open(call->services, title->room);
    rankings_follow_player(call->services);
    title->unfinished = store_unfinished(call->services->store, GAMES_READ);
    const ModeScreens *screens = mode_screens(
        title->unfinished->count ? mode_played(&title->unfinished->at[0].setup) : MODE_COUNT);
    if (screens->load) screens->load(call->services);
    return STAY;
}

static Transition continue_game(const ScreenCall *call)
{
    const GameList *games = ((Title *)call->state)->unfinished;
    if (games->count > 1 || continue_is_anothers(call->services, &games->at[0].setup))
        return (Transition){GO_PUSH, .screen = &CONTINUE_SCREEN};
    Transition transition = play_continue(call->services, games->at[0].path);
    return transition.kind ? transition : show(call);
}

static Transition choose_game(const ScreenCall *call)
{
    return modes_open(&((Title *)call->state)->demo);
}

static Transition quit(const ScreenCall *call)
{
    (void)call;
    return GO(GO_QUIT);
}

static Item *as_bar(Item *item, const char *emblem, const char *note)
{
    item->emblem = emblem;
    SET_TEXT(item->value, "%s", note);
    return item;
}

static void add_games(const Services *services, const Title *title, Menu *menu)
{
    const GameList *games = title->unfinished;
    const Item *first = &menu->items[menu->added];
    char text[ITEM_TEXT_SIZE];
    if (games->count > 0) {
        continue_describe(services, text, &games->at[0]);
        Item *item = as_bar(menu_add_button(menu, "continue", "Continue", continue_game, ""),
                            "continue", text);
        if (games->count > 1) {
            SET_TEXT(item->value, "%d games", games->count + games->unread);
            SET_TEXT(item->help, "%s", text);
        }
    }
    Item *play = journey_add_play(services, menu);
    if (games->count == 1 && strcmp(play->value, first->value) == 0)
        SET_TEXT(play->value, "The same, from the start");
    Best journey = best_of_mode(services, NULL, MODE_JOURNEY);
    SET_TEXT(text, services->profiles.count > 1 ? "%s · %s" : "%s", journey.text,
             items_profile_name(services, services_profile(services)));
    as_bar(
        menu_add_link(menu, "journey", "Journey", &JOURNEY_SCREEN, MODES[MODE_JOURNEY].description),
        MODES[MODE_JOURNEY].name, text);
    as_bar(menu_add_button(menu, "choose-a-game", "Choose a game", choose_game,
                           "Modes, wells, pieces and levels."),
           "modes", "Together, Versus and more");
    if (!*title->room)
        as_bar(menu_add_link(menu, "play-online", "Play online", &ONLINE_SCREEN,
                             "Send a link to a friend, or find a rival."),
               "online", "With friends, from a link");
    as_bar(
        menu_add_link(menu, "puzzle", "Puzzles", &PUZZLES_SCREEN, "Solve them at your own pace."),
        MODES[MODE_PUZZLE].name, "Clear, build and climb");
    char day[DAY_TITLE_SIZE];
    int today = (int)(clock_now_ms() / DAY_MS);
    bool tried = daily_record_day(&services_progress(services)->daily, today).started_ms;
    SET_TEXT(text, tried ? "%s · tried" : "%s · one try", title_of_day(day, today));
    as_bar(menu_add_button(menu, "daily", "Daily", daily_play,
                           tried ? "Today's first game is your ranked try. A new one is practice."
                                 : "Ten layers. Only your first try is ranked."),
           MODES[MODE_DAILY].name, text);
}

static void build(const ScreenView *view, Menu *menu)
{
    enum { LINK_ROWS = 2 };
    const Services *services = view->services;
    menu->title = "Wellfall";
    menu->style = MENU_TITLE;
    menu->back_label = "";
    const Title *title = view->state;
    if (*title->room)
        as_bar(menu_add_button(menu, "back-to-room", "Back to your room", online_go_back,
                               "Your place is kept for a few minutes."),
               "online", title->room);
    add_games(services, title, menu);
    int first_link = menu->added;
    menu_add_link(menu, "scores", "Scores", &SCORES_SCREEN, "Your best games, with their replays.");
    menu_add_link(menu, "settings", "Settings", &SETTINGS_SCREEN, "");
    menu_add_link(menu, "controls", "Controls", &CONTROLS_SCREEN, "");
    menu_add_link(menu, "profiles", "Profiles", &PLAYERS_SCREEN,
                  "Your name and medals, with export and import.");
    menu_add_link(menu, "credits", "Credits", &CREDITS_SCREEN, "");
    sharing_add_open(services, menu, "open-a-file", "Open a file",
                     "A replay, a puzzle, Corners or an export.");
    if (!services->host.is_browser) menu_add_button(menu, "quit", "Quit", quit, "");
    for (int i = first_link; i < menu->added; i++)
        menu->items[i].column = 1 + (i - first_link) / LINK_ROWS;
}

/* Start on a pad plays. Back moves to Quit, but does not press it. */
static Transition take(const ScreenCall *call)
{
    const Intent *intent = call->intent;
    if (intent->action == ACTION_PAUSE && intent->device != DEVICE_KEYBOARD)
        return journey_play_next(call);
    if (intent->action != ACTION_MENU_BACK || call->services->host.is_browser)
        return GO(GO_IGNORED);
    call->cursor->focus = INT_MAX;
    call->cursor->scroll.free = false;
    return STAY;
}

const Screen TITLE_SCREEN = {"title",           INPUT_MENU,           .state_size = sizeof(Title),
                             .show = show,      .take = take,         .menu = build,
                             .has_match = true, .run_match = demo_run};
