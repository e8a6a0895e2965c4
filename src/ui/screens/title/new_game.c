/* The choice of a mode's rules, with the bot showing the well as it is chosen. */
#include "base/memory.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"
#include "ui/screens/title/demo.h"
#include "ui/screens/title/versus_rows.h"

enum { NO_SEED = -1, LARGEST_SEED = 999999999 };

typedef struct {
    MatchView *demo;
    Mode mode;
    int seed;                  /* or NO_SEED */
    bool unfolded;             /* every option is listed */
    char best_path[PATH_SIZE]; /* of the game to race; empty if there is no best */
} NewGame;

static Transition preview(const ScreenCall *call)
{
    NewGame *choice = call->state;
    MatchPlan plan = play_plan(call->services, choice->mode);
    const char *best = play_best_path(call->services, &plan.setup);
    SET_TEXT(choice->best_path, "%s", best ? best : "");
    demo_show(choice->demo, &plan.setup.rules);
    return STAY;
}

static Transition start_seeded(Services *services, Mode mode, int seed)
{
    MatchPlan plan = play_plan(services, mode);
    if (MODES[mode].type->has_rounds) {
        versus_rows_prepare(services);
        versus_rows_apply(services, &plan);
    }
    plan.same_seed = seed != NO_SEED;
    if (plan.same_seed) plan.setup.seed = (uint64_t)seed;
    return play_chosen(services, &plan);
}

Transition new_game_start(Services *services, Mode mode)
{
    return start_seeded(services, mode, NO_SEED);
}

static Transition start(const ScreenCall *call)
{
    const NewGame *choice = call->state;
    return start_seeded(call->services, choice->mode, choice->seed);
}

static Transition race_best(const ScreenCall *call)
{
    const char *path = ((const NewGame *)call->state)->best_path;
    return *path ? play_race_file(call->services, path) : STAY;
}

/* It is listed with or without a best, so that the rows stay put as the rules change. */
static void add_race(const NewGame *choice, Menu *menu)
{
    Item *item =
        menu_add_button(menu, "race-your-best", "Race your best", race_best, RACE_BEST_HELP);
    if (!*choice->best_path) SET_TEXT(item->value, "No best yet");
}

static Transition step_seed(const ScreenCall *call)
{
    NewGame *choice = call->state;
    choice->seed = int_clamp(choice->seed + call->step, NO_SEED, LARGEST_SEED);
    return STAY;
}

static Transition step_preset(const ScreenCall *call)
{
    Rules rules = settings_rules(&call->services->settings);
    int now = (int)rules_matching_preset(&rules);
    int step = call->step;
    int next = now == PRESET_COUNT && step > 0 ? 0 : int_wrap(now + step, PRESET_COUNT);
    Rules preset = rules_preset((Preset)next);
    rules.well = preset.well;
    rules.set = preset.set;
    settings_remember_rules(&call->services->settings, &rules);
    return STAY;
}

static Transition unfold(const ScreenCall *call)
{
    ((NewGame *)call->state)->unfolded = true;
    return STAY;
}

static void add_seed(const Services *services, int seed, Menu *menu)
{
    Item *item = menu_add(menu, ITEM_VALUE, "seed", "Seed", step_seed, 0);
    SET_TEXT(item->value, seed == NO_SEED ? "New each game" : "%d", seed);
    SET_TEXT(item->help, "%s",
             services->input.last_device == DEVICE_KEYBOARD
                 ? "The same number deals the same pieces. Type it here."
                 : "The same number deals the same pieces. The bumpers add and remove a digit.");
}

static void add_preset(const Services *services, Menu *menu)
{
    static const char *const LABELS[PRESET_COUNT + 1] = {"Standard", "Starter", "Flat",
                                                         "Narrow",   "Wild",    "Custom"};
    Rules rules = settings_rules(&services->settings);
    Item *item = menu_add(menu, ITEM_VALUE, "well", "Well", step_preset, 0);
    SET_TEXT(item->value, "%s", LABELS[rules_matching_preset(&rules)]);
    SET_TEXT(item->help, "A size and a set of pieces that go together.");
}

/* Lists Start and the main choices. The others appear after More options is pressed. */
static void build_rules(const ScreenView *view, Menu *menu)
{
    static const struct {
        const char *key;
        ModeChoice choice;
    } ROWS[] = {{"level", CHOICE_LEVEL}, {"width", CHOICE_WELL},
                {"depth", CHOICE_WELL},  {"height", CHOICE_WELL},
                {"pieces", CHOICE_WELL}, {"preview", CHOICE_PREVIEW},
                {"hold", CHOICE_HOLD},   {"randomizer", CHOICE_RANDOMIZER}};
    const Services *services = view->services;
    const NewGame *choice = view->state;
    const ModeInfo *mode = &MODES[choice->mode];
    bool versus = mode->type->has_rounds;
    bool level_first = (mode->choices & CHOICE_LEVEL) && !versus && choice->mode != MODE_SPRINT;
    menu->title = mode->label;
    menu->wide = true;
    menu_add_button(menu, "start", "Start", start, mode->description);
    if (versus) versus_rows_add_players(services, menu);
    if (choice->mode == MODE_SPRINT)
        items_setting(services, menu, setting_find(SECTION_GAME, "sprint_layers"));
    if ((mode->choices & CHOICE_WELL) && !versus) add_preset(services, menu);
    if (level_first) items_setting(services, menu, setting_find(SECTION_GAME, "level"));
    if (!choice->unfolded) {
        menu_add_button(menu, "more-options", "More options", unfold, "");
        return;
    }
    if (versus) {
        versus_rows_add_terms(services, menu);
        add_preset(services, menu);
    }
    for (int i = level_first; i < COUNT_OF(ROWS); i++)
        if (mode->choices & (int)ROWS[i].choice)
            items_setting(services, menu, setting_find(SECTION_GAME, ROWS[i].key));
    if (mode->ranking != RANK_NOT) add_race(choice, menu);
    add_seed(services, choice->seed, menu);
}

/* The seed's row is the last. While it has the focus, digits can be added and taken away. */
static Transition type_seed(const ScreenCall *call)
{
    NewGame *choice = call->state;
    const Intent *intent = call->intent;
    Menu menu = {0};
    build_rules(&(ScreenView){call->services, choice}, &menu);
    if (!choice->unfolded || call->cursor->focus != menu.count - 1) return GO(GO_IGNORED);
    bool typed =
        intent->action == ACTION_TYPED && intent->character >= '0' && intent->character <= '9';
    bool erased = intent->device == DEVICE_KEYBOARD && intent->control == KEY_BACKSPACE &&
                  choice->seed != NO_SEED;
    if (typed || intent->action == ACTION_MENU_NEXT) {
        int digit = typed ? (int)intent->character - '0' : 0;
        if (choice->seed <= LARGEST_SEED / 10) choice->seed = 10 * int_max(choice->seed, 0) + digit;
    } else if (erased || intent->action == ACTION_MENU_PREVIOUS) {
        choice->seed = choice->seed < 10 ? NO_SEED : choice->seed / 10;
    } else {
        return GO(GO_IGNORED);
    }
    services_cue(call->services, CUE_MENU_MOVE);
    return STAY;
}

static const Screen RULES_SCREEN = {
    "new-game",        INPUT_MENU,        .state_size = sizeof(NewGame),
    .take = type_seed, .update = preview, .menu = build_rules};

Transition new_game_choose(Services *services, MatchView *demo, Mode mode)
{
    if (MODES[mode].type->has_rounds) versus_rows_prepare(services);
    if (MODES[mode].choices & ~CHOICE_SEED)
        return push_screen(&RULES_SCREEN, &(NewGame){demo, mode, .seed = NO_SEED});
    return new_game_start(services, mode);
}
