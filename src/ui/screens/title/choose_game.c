/* The choice of a mode, as groups of cards, with the bot showing the well of the one in focus. */
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/screens.h"
#include "ui/screens/title/demo.h"

typedef struct {
    MatchView *demo;
    bool has_bests;
    int profile; /* whose they are */
    Best bests[MODE_COUNT];
} ModeCards;

/* The extras stand last, under the games with friends. */
static int column_of(ModeGroup group)
{
    return int_min((int)group, WITH_FRIENDS) + 1;
}

static Transition choose(const ScreenCall *call)
{
    return new_game_choose(call->services, ((ModeCards *)call->state)->demo, (Mode)call->argument);
}

static void add_card(Menu *menu, Mode mode, const Best *best)
{
    Item *item =
        menu_add_link(menu, MODES[mode].name, MODES[mode].label, mode_screens(mode)->menu, "");
    item->act = item->opens ? NULL : choose;
    item->argument = (int)mode;
    item->column = column_of(MODES[mode].group);
    item->emblem = MODES[mode].name;
    item->marked = best->earned;
    SET_TEXT(item->value, "%s", best->text);
    SET_TEXT(item->help, *best->rules ? "%s Your best is in %s." : "%s", MODES[mode].description,
             best->rules);
}

static void build(const ScreenView *view, Menu *menu)
{
    static const char *const HEADINGS[MODE_GROUP_COUNT] = {"High score", "Best time", "No hurry",
                                                           "With friends", "Extras, not in 3D"};
    const ModeCards *cards = view->state;
    menu->title = "Choose a game";
    menu->style = MENU_CARDS;
    for (ModeGroup group = 0; group < MODE_GROUP_COUNT; group++) {
        menu_add(menu, ITEM_HEADING, "", HEADINGS[group], NULL, 0)->column = column_of(group);
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            if (MODES[mode].group == group) add_card(menu, mode, &cards->bests[mode]);
    }
}

/* A job reads the tables, so the cards are there before their bests. */
static void find_bests(Services *services, ModeCards *cards)
{
    int profile = services_profile(services);
    cards->has_bests &= profile == cards->profile;
    cards->profile = profile;
    const Scores *scores = cards->has_bests ? NULL : store_scores(services->store);
    if (!scores) return;
    services_read_shelf(services);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        cards->bests[mode] = best_of_mode(services, scores, mode);
    cards->has_bests = true;
    services_trace(services, 0, NULL, true);
}

static Transition update(const ScreenCall *call)
{
    ModeCards *cards = call->state;
    find_bests(call->services, cards);
    Menu menu = {0};
    build(&(ScreenView){call->services, cards}, &menu);
    Mode mode = (Mode)menu.items[menu_settle(&menu, *call->cursor).focus].argument;
    MatchPlan plan = play_plan(call->services, mode);
    demo_show(cards->demo, &plan.setup.rules);
    return STAY;
}

/* The rules, and so the tables, may have been changed in the screen above. */
static Transition show(const ScreenCall *call)
{
    ((ModeCards *)call->state)->has_bests = false;
    return STAY;
}

static const Screen MODES_SCREEN = {"modes",      INPUT_MENU,       .state_size = sizeof(ModeCards),
                                    .show = show, .update = update, .menu = build};

Transition modes_open(MatchView *demo)
{
    return push_screen(&MODES_SCREEN, &(ModeCards){.demo = demo});
}
