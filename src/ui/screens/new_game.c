/* The choice of a mode's rules, with the bot showing the well as it is chosen. */
#include "base/memory.h"
#include "ui/screens/demo.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

#include <limits.h>

typedef struct {
    MatchView *demo;
    Mode mode;
} NewGame;

static Transition preview(const ScreenCall *call)
{
    const NewGame *choice = call->state;
    MatchPlan plan = play_plan(call->services, choice->mode);
    demo_show(choice->demo, &plan.setup.rules);
    return STAY;
}

/* Continues today's unfinished Daily, since a new one would be an unranked second try. */
static Transition continue_daily(Services *services, int day)
{
    const GameList *games = store_unfinished(services->store, INT_MAX);
    for (int i = games->count - 1; i >= 0; i--)
        if (games->at[i].setup.day == day && !(games->at[i].result.marks & MARK_UNRANKED))
            return play_continue(services, games->at[i].path);
    return STAY;
}

Transition new_game_start(Services *services, Mode mode)
{
    MatchPlan plan = play_plan(services, mode);
    if (MODES[mode].type->wells > 1) plan.players[1] = services->rivals[mode];
    Transition continued = plan.setup.day ? continue_daily(services, plan.setup.day) : STAY;
    return continued.kind ? continued : play_new(services, &plan);
}

static Transition start(const ScreenCall *call)
{
    return new_game_start(call->services, ((NewGame *)call->state)->mode);
}

static Transition step_preset(const ScreenCall *call)
{
    Rules rules = settings_rules(&call->services->settings);
    int now = (int)rules_matching_preset(&rules);
    int step = call->step;
    int next = now == PRESET_COUNT && step > 0 ? 0 : (now + step + PRESET_COUNT) % PRESET_COUNT;
    Rules preset = rules_preset((Preset)next);
    rules.well = preset.well;
    rules.set = preset.set;
    settings_remember_rules(&call->services->settings, &rules);
    return STAY;
}

static void build_rules(const ScreenView *view, Menu *menu)
{
    static const char *const PRESET_LABELS[PRESET_COUNT + 1] = {"Standard", "Starter", "Flat",
                                                                "Narrow",   "Wild",    "Custom"};
    static const struct {
        const char *key;
        ModeChoice choice;
    } ROWS[] = {{"width", CHOICE_WELL},  {"depth", CHOICE_WELL},
                {"height", CHOICE_WELL}, {"pieces", CHOICE_WELL},
                {"level", CHOICE_LEVEL}, {"preview", CHOICE_PREVIEW},
                {"hold", CHOICE_HOLD},   {"randomizer", CHOICE_RANDOMIZER}};
    const Services *services = view->services;
    const ModeInfo *mode = &MODES[((const NewGame *)view->state)->mode];
    menu->title = mode->label;
    menu->wide = true;
    menu_add_button(menu, "Start", start, mode->description);
    if (mode->type->wells > 1) items_rival(services, menu, (Mode)(mode - MODES));
    if (mode->choices & CHOICE_WELL) {
        Rules rules = settings_rules(&services->settings);
        Item *item = menu_add(menu, ITEM_VALUE, "Preset", step_preset, 0);
        SET_TEXT(item->value, "%s", PRESET_LABELS[rules_matching_preset(&rules)]);
        SET_TEXT(item->help, "A well and a set of pieces that go together.");
    }
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        if (mode->choices & (int)ROWS[i].choice)
            items_setting(services, menu, setting_find(SECTION_GAME, ROWS[i].key));
}

static const Screen RULES_SCREEN = {"new-game", INPUT_MENU, .state_size = sizeof(NewGame),
                                    .update = preview, .menu = build_rules};

Transition new_game_choose(Services *services, MatchView *demo, Mode mode)
{
    if (MODES[mode].choices & ~CHOICE_SEED)
        return push_screen(&RULES_SCREEN, &(NewGame){demo, mode});
    return new_game_start(services, mode);
}
