/* A room's rules, which its host sets and the others can read. */
#include "base/memory.h"
#include "net/room_options.h"
#include "ui/screens/items.h"
#include "ui/screens/online/room_items.h"
#include "ui/screens/title/versus_rows.h"

#include <stddef.h>

enum { ANSWER_MICROS = 1500000, USUAL_RACE = 10 };

/* The host's changes show at once, and the room's own rules once the server has had time. */
typedef struct {
    RoomOptions options;
    int64_t changed_at;
} RoomRules;

static Transition follow_room(const ScreenCall *call)
{
    RoomRules *state = call->state;
    if (!state->changed_at || call->services->now - state->changed_at > ANSWER_MICROS)
        state->options = call->services->visit.client.room.options;
    return STAY;
}

static Transition send(const ScreenCall *call, RoomOptions options)
{
    if (!room_options_are_valid(&options)) return STAY;
    *(RoomRules *)call->state = (RoomRules){options, call->services->now};
    visit_send(call->services, (Request){REQUEST_OPTIONS, .options = options});
    return STAY;
}

static RoomOptions options_of(const ScreenCall *call)
{
    return ((RoomRules *)call->state)->options;
}

/* Each for themselves, in teams, and then a race. */
static Transition step_game(const ScreenCall *call)
{
    RoomOptions options = options_of(call);
    int game = int_wrap((options.race_layers ? 2 : options.teams) + call->step, 3);
    options.teams = game == 1;
    options.race_layers = game == 2 ? USUAL_RACE : 0;
    return send(call, options);
}

static Transition step_goal(const ScreenCall *call)
{
    RoomOptions options = options_of(call);
    bool by_fives = options.race_layers + call->step > 5;
    options.race_layers =
        int_clamp(options.race_layers + (by_fives ? 5 : 1) * call->step, 1, LONGEST_RACE);
    return send(call, options);
}

static Transition step_wins(const ScreenCall *call)
{
    RoomOptions options = options_of(call);
    options.wins_needed = versus_rows_step_wins(options.wins_needed, call->step);
    return send(call, options);
}

static Transition step_balance(const ScreenCall *call)
{
    RoomOptions options = options_of(call);
    options.balances ^= 1;
    return send(call, options);
}

/* The well's rows are those of the settings, so the room's rules pass through a copy of them. */
static Settings as_settings(const Services *services, const RoomOptions *options)
{
    Settings settings = services->settings;
    Rules rules = room_options_rules(options);
    settings_remember_rules(&settings, &rules);
    return settings;
}

static Transition step_rule(const ScreenCall *call)
{
    RoomOptions before = options_of(call);
    Settings settings = as_settings(call->services, &before);
    setting_step(&settings, &SETTING_SPECS[call->argument], call->step);
    Rules rules = settings_rules(&settings);
    RoomOptions options = room_options_of(&rules, before.wins_needed);
    options.race_layers = before.race_layers;
    options.balances = before.balances;
    options.teams = before.teams;
    options.least_players = before.least_players;
    return send(call, options);
}

static void add_well(const Services *services, const RoomOptions *options, Menu *menu)
{
    static const char *const KEYS[] = {"level",  "width",   "depth", "height",
                                       "pieces", "preview", "hold",  "randomizer"};
    Settings settings = as_settings(services, options);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const SettingSpec *spec = setting_find(SECTION_GAME, KEYS[i]);
        Item *item = menu_add(menu, ITEM_VALUE, spec->key, spec->label, step_rule,
                              (int)(spec - SETTING_SPECS));
        setting_format(&settings, spec, item->value);
        SET_TEXT(item->help, "%s", spec->help);
    }
}

static void build(const ScreenView *view, Menu *menu)
{
    const Client *client = &view->services->visit.client;
    const RoomOptions *options = &((const RoomRules *)view->state)->options;
    menu->title = "Rules";
    menu->wide = true;
    Item *item = menu_add(menu, ITEM_VALUE, "game", "Game", step_game, 0);
    SET_TEXT(item->value, options->race_layers ? "Race" : options->teams ? "Two teams" : "Versus");
    SET_TEXT(item->help, options->race_layers ? "Everyone gets the same pieces, and nobody attacks."
                                              : "Clear layers to bury your rivals in rubble.");
    if (options->race_layers) {
        item = menu_add(menu, ITEM_VALUE, "goal", "Goal", step_goal, 0);
        SET_TEXT(item->value, options->race_layers == 1 ? "%d layer" : "%d layers",
                 options->race_layers);
        SET_TEXT(item->help, "The first to clear so many wins the round.");
    }
    versus_rows_add_series(menu, options->wins_needed, options->balances, step_wins, step_balance);
    add_well(view->services, options, menu);
    if (client_is_host(client) && client->room.phase == ROOM_LOBBY) return;
    SET_TEXT(menu->text, "The host sets these, between matches.");
    for (int i = 0; i < menu->added; i++) menu->items[i].act = NULL;
}

const Screen ROOM_RULES_SCREEN = {
    "room-rules",          INPUT_MENU,   .state_size = sizeof(RoomRules), .show = follow_room,
    .update = follow_room, .menu = build};
