/* The title, with the bot playing behind it. */
#include "ui/screens/demo.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

#include <limits.h>

extern const Screen CONTINUE_SCREEN, CREDITS_SCREEN, PLAYERS_SCREEN;

/* The title reads only so many unfinished games, so that no number of them slows the start. */
enum { GAMES_READ = 20 };

typedef struct {
    MatchView demo;
    const GameList *unfinished;
} Title;

static Transition show(const ScreenCall *call)
{
    Title *title = call->state;
    Rules rules = settings_rules(&call->services->settings);
    match_view_init(&title->demo, call->services, ROLE_BACKDROP);
    demo_show(&title->demo, &rules);
    title->unfinished = store_unfinished(call->services->store, GAMES_READ);
    if (title->unfinished->count && rules_are_puzzle(&title->unfinished->at[0].setup.rules))
        services_read_shelf(call->services); /* for its name */
    return STAY;
}

static Transition continue_game(const ScreenCall *call)
{
    const GameList *games = ((Title *)call->state)->unfinished;
    if (games->count > 1) return (Transition){GO_PUSH, .screen = &CONTINUE_SCREEN};
    Transition transition = play_continue(call->services, games->at[0].path);
    return transition.kind ? transition : show(call);
}

static Transition play(const ScreenCall *call)
{
    MatchPlan plan = play_plan(call->services, MODE_MARATHON);
    return play_new(call->services, &plan);
}

static Transition choose_game(const ScreenCall *call)
{
    return new_game_open(&((Title *)call->state)->demo);
}

static Transition quit(const ScreenCall *call)
{
    (void)call;
    return GO(GO_QUIT);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    const GameList *games = ((const Title *)view->state)->unfinished;
    char text[ITEM_TEXT_SIZE];
    menu->title = "Wellfall";
    menu->logo = true;
    menu->back_label = "";
    if (games->count > 0) {
        Item *item = menu_add_button(menu, "Continue", continue_game,
                                     continue_describe(services, text, &games->at[0]));
        if (games->count > 1) SET_TEXT(item->value, "%d games", games->count + games->unread);
    }
    MatchPlan plan = play_plan(services, MODE_MARATHON);
    menu_add_button(menu, "Play", play, items_describe(services, text, &plan.setup));
    if (!services->settings.tutorial_offered) {
        Item *item = items_mode(menu, "Tutorial", MODE_TUTORIAL);
        SET_TEXT(item->value, "New? Start here");
        item->marked = true;
    }
    menu_add_button(menu, "Choose a game", choose_game, "Modes, wells, pieces and levels.");
    menu_add_link(menu, "Scores", &SCORES_SCREEN,
                  "Your best games and your progress, with their replays.");
    menu_add_link(menu, "Settings", &SETTINGS_SCREEN, "");
    menu_add_link(menu, "Controls", &CONTROLS_SCREEN, "");
    SET_TEXT(menu_add_link(menu, "Players", &PLAYERS_SCREEN, "Your name, and controls of your own.")
                 ->value,
             "%s", services_player_name(services, services->input.last_device));
    menu_add_link(menu, "Credits", &CREDITS_SCREEN, "");
    menu_add_button(menu, "Quit", quit, "");
}

/* Start on a pad plays. Back moves to Quit, but does not press it. */
static Transition take(const ScreenCall *call)
{
    const Intent *intent = call->intent;
    if (intent->action == ACTION_PAUSE && intent->device != DEVICE_KEYBOARD) return play(call);
    if (intent->action != ACTION_MENU_BACK) return GO(GO_IGNORED);
    call->cursor->focus = INT_MAX;
    return STAY;
}

static MatchView *demo_of(void *state)
{
    return &((Title *)state)->demo;
}

static Transition run_demo(const ScreenCall *call)
{
    demo_pass_time(demo_of(call->state), call->micros);
    return STAY;
}

static void close_title(void *state)
{
    match_free(&demo_of(state)->match);
}

const Screen TITLE_SCREEN = {"title",       INPUT_MENU,       .state_size = sizeof(Title),
                             .show = show,  .take = take,     .close = close_title,
                             .menu = build, .match = demo_of, .run_match = run_demo};
