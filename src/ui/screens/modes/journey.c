/* The screen of the Journey's map, under the world whose stage is in focus. */
#include "ui/hud/figure_text.h"
#include "ui/screens/modes/journey_map.h"
#include "ui/screens/modes/journey_play.h"
#include "ui/screens/screens.h"

static void add_stage(const Journey *journey, Menu *menu, int number)
{
    const Stage *stage = stage_numbered(number);
    const StageRecord *record = journey_record(journey, number);
    StageState state = journey_state(journey, number);
    char best[NUMBER_TEXT_SIZE];
    Item *item = menu_add(menu, ITEM_BUTTON, "", "",
                          state == STAGE_LOCKED ? NULL : journey_play_item, number);
    SET_TEXT(item->id, "stage-%d", number);
    SET_TEXT(item->label, "%d · %s", number, stage->title);
    SET_TEXT(item->help, "%s",
             state == STAGE_LOCKED ? "Win the stage before it first." : stage->idea);
    SET_TEXT(item->value, record->has_best ? "%s · %s" : "%s",
             state == STAGE_LOCKED    ? "Locked"
             : state == STAGE_SKIPPED ? "Skipped"
             : state == STAGE_OPEN    ? "Play"
                                      : MEDAL_LABELS[record->medal],
             figure_ranked_text(best, stage->ranking, record->best));
    item->marked = state == STAGE_WON;
    item->column = number;
    if (journey_state(journey, STAGE_COUNT) == STAGE_WON) item->clear = ending_open;
}

static void build(const ScreenView *view, Menu *menu)
{
    const Journey *journey = &services_progress(view->services)->journey;
    menu->title = "Journey";
    menu->style = MENU_MAP;
    menu->body = journey_map_draw;
    menu->clear_label = "The ending";
    for (int stage = 1; stage <= STAGE_COUNT; stage++) add_stage(journey, menu, stage);
}

/* Reading the tables adds the medals of any games that were copied in. */
static Transition update(const ScreenCall *call)
{
    JourneyMap *map = call->state;
    store_scores(call->services->store);
    journey_map_update(map, &services_progress(call->services)->journey);
    map->stage = int_clamp(call->cursor->focus + 1, 1, STAGE_COUNT);
    return STAY;
}

static Transition open_map(const ScreenCall *call)
{
    store_refresh_progress(call->services->store);
    call->cursor->focus = journey_next_stage(&services_progress(call->services)->journey) - 1;
    return update(call);
}

/* The bumpers go from world to world. */
static Transition take(const ScreenCall *call)
{
    Action action = call->intent->action;
    if (action != ACTION_MENU_PREVIOUS && action != ACTION_MENU_NEXT) return GO(GO_IGNORED);
    int step = action == ACTION_MENU_NEXT ? STAGES_PER_WORLD : -STAGES_PER_WORLD;
    call->cursor->focus = int_clamp(call->cursor->focus + step, 0, STAGE_COUNT - 1);
    call->cursor->scroll.free = false;
    services_cue(call->services, CUE_MENU_MOVE);
    return STAY;
}

/* A world is not seen until it is reached. */
static void show_world(const ScreenView *view, WorldWish *wish)
{
    const Journey *journey = &services_progress(view->services)->journey;
    int world = int_min(stage_world(((const JourneyMap *)view->state)->stage),
                        journey_worlds_reached(journey) - 1);
    int size = journey_map_size(journey, world);
    *wish = world_showcase(world_id_in_journey(world), int_max(size, 1), size > 0);
    wish->showcase = size > 0; /* or it would show an empty site */
}

const Screen JOURNEY_SCREEN = {
    "journey",          INPUT_MENU,       .state_size = sizeof(JourneyMap), .open = open_map,
    .take = take,       .update = update, .close = journey_map_close,       .menu = build,
    .world = show_world};

static Transition push_map(const ScreenCall *call)
{
    return (Transition){GO_PUSH, &JOURNEY_SCREEN, .then = call->argument ? ending_open : NULL};
}

Transition journey_open_on_title(bool with_ending)
{
    return (Transition){GO_TO_TITLE, .then = push_map, .argument = with_ending};
}
