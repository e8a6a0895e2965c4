/* The Journey's map: its stages, world by world, with their medals. */
#include "match/stages.h"
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

Transition journey_play(Services *services, int stage)
{
    MatchPlan plan = play_plan_stage(stage);
    return play_new(services, &plan);
}

static Transition choose(const ScreenCall *call)
{
    return journey_play(call->services, call->argument);
}

static void add_stage(const Journey *journey, Menu *menu, int number)
{
    const Stage *stage = stage_numbered(number);
    const StageRecord *record = journey_record(journey, number);
    StageState state = journey_state(journey, number);
    char best[NUMBER_TEXT_SIZE];
    Item *item = menu_add(menu, ITEM_BUTTON, "", state == STAGE_LOCKED ? NULL : choose, number);
    SET_TEXT(item->label, "%d · %s", number, stage->title);
    SET_TEXT(item->help, "%s",
             state == STAGE_LOCKED ? "Win the stage before it first." : stage->idea);
    SET_TEXT(item->value, record->has_best ? "%s · %s" : "%s",
             state == STAGE_LOCKED    ? "Locked"
             : state == STAGE_SKIPPED ? "Skipped"
             : state == STAGE_OPEN    ? "Play"
                                      : MEDAL_LABELS[record->medal],
             items_figure(best, stage->ranking, record->best));
    item->marked = state == STAGE_WON;
}

static void build(const ScreenView *view, Menu *menu)
{
    const Journey *journey = store_journey(view->services->store);
    menu->title = "Journey";
    menu->wide = true;
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        if (stage % STAGES_PER_WORLD == 1)
            menu_add(menu, ITEM_HEADING, WORLD_NAMES[stage_world(stage)], NULL, 0);
        add_stage(journey, menu, stage);
    }
}

static Transition open_map(const ScreenCall *call)
{
    store_read_journey(call->services->store);
    int next = journey_next_stage(store_journey(call->services->store));
    call->cursor->focus = next + stage_world(next);
    return STAY;
}

/* Reading the tables adds the medals of any games that were copied in. */
static Transition update(const ScreenCall *call)
{
    store_scores(call->services->store);
    return STAY;
}

const Screen JOURNEY_SCREEN = {"journey", INPUT_MENU, .open = open_map, .update = update,
                               .menu = build};

static Transition push_map(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_PUSH, .screen = &JOURNEY_SCREEN};
}

Transition journey_open_on_title(void)
{
    return (Transition){GO_TO_TITLE, .then = push_map};
}
