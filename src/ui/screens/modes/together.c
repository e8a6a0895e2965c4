/* The menus of Together: who plays, and the list of its stages. */
#include "match/journey/stages.h"
#include "match/results/titles.h"
#include "ui/hud/figure_text.h"
#include "ui/players/party.h"
#include "ui/players/team.h"
#include "ui/screens/game/match_options.h"
#include "ui/screens/items.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/modes/team_rows.h"
#include "ui/screens/screens.h"
#include "ui/screens/title/demo.h"

typedef struct {
    int stage; /* in focus */
} StageList;

typedef struct {
    MatchView demo;
    bool unfolded; /* every option is listed */
} TeamMenu;

static const Journey *journey_of(const Services *services)
{
    return &services_progress(services)->journey;
}

static Transition play(const ScreenCall *call)
{
    MatchPlan plan = team_plan(call->services, call->argument);
    return play_new(call->services, &plan);
}

static void add_stage(const Journey *journey, Menu *menu, int number)
{
    const Stage *stage = stage_numbered(number);
    const StageRecord *record = journey_record(journey, number);
    bool locked = journey_state(journey, number) == STAGE_LOCKED;
    char best[NUMBER_TEXT_SIZE];
    Item *item = menu_add(menu, ITEM_BUTTON, "", "", locked ? NULL : play, number);
    SET_TEXT(item->id, "stage-%d", stage_shown_number(number));
    SET_TEXT(item->label, "%d · %s", stage_shown_number(number), stage->title);
    SET_TEXT(item->help, "%s", locked ? "Win the stage before it first." : stage->idea);
    SET_TEXT(item->value, record->has_best ? "%s · %s" : "%s",
             locked          ? "Locked"
             : record->medal ? MEDAL_LABELS[record->medal]
                             : "Play",
             figure_ranked_text(best, stage->ranking, record->best));
    item->marked = record->medal;
}

static void build_stages(const ScreenView *view, Menu *menu)
{
    const Journey *journey = journey_of(view->services);
    menu->title = "Campaign";
    menu->wide = true;
    SET_TEXT(menu->text, journey_team_stages_won(journey) == TEAM_STAGE_COUNT
                             ? "You have built all six great landmarks together."
                             : "Build the greatest landmark of each world together.");
    for (int stage = STAGE_COUNT + 1; stage <= LAST_STAGE; stage++) add_stage(journey, menu, stage);
}

/* Reading the tables adds the medals of any games that were copied in. */
static Transition follow_focus(const ScreenCall *call)
{
    store_scores(call->services->store);
    ((StageList *)call->state)->stage =
        STAGE_COUNT + 1 + int_clamp(call->cursor->focus, 0, TEAM_STAGE_COUNT - 1);
    return STAY;
}

static Transition open_stages(const ScreenCall *call)
{
    store_refresh_progress(call->services->store);
    call->cursor->focus =
        stage_shown_number(journey_next_team_stage(journey_of(call->services))) - 1;
    return follow_focus(call);
}

/* A world is not seen until it is reached. */
static void show_world(const ScreenView *view, WorldWish *wish)
{
    const Journey *journey = journey_of(view->services);
    int stage = ((const StageList *)view->state)->stage;
    while (journey_state(journey, stage) == STAGE_LOCKED) stage--;
    bool won = journey_state(journey, stage) == STAGE_WON;
    *wish = world_showcase(world_id_in_journey(stage_world(stage)), TEAM_LANDMARK_SIZE, won);
    wish->showcase = won;
}

static const Screen STAGES_SCREEN = {"campaign",
                                     INPUT_MENU,
                                     .state_size = sizeof(StageList),
                                     .open = open_stages,
                                     .update = follow_focus,
                                     .menu = build_stages,
                                     .world = show_world};

static Team *change_team(Services *services)
{
    services->evening.team = team_chosen(services);
    return &services->evening.team;
}

/* A seat that is added is like the one before it. */
static Transition step_count(const ScreenCall *call)
{
    Team *team = change_team(call->services);
    int count = 2 + int_wrap(team->count - 2 + call->step, MAX_SEATS - 1);
    for (int seat = team->count; seat < count; seat++)
        team->players[seat] = team->players[seat - 1];
    team->count = count;
    return STAY;
}

static Transition step_seat(const ScreenCall *call)
{
    Controller *controller = &change_team(call->services)->players[call->argument];
    *controller = players_step_controller(*controller, call->step);
    return STAY;
}

static Transition step_gravity(const ScreenCall *call)
{
    Gravity *gravity = &change_team(call->services)->gravities[call->argument];
    *gravity = team_rows_step_gravity(*gravity, call->step);
    return STAY;
}

static Transition unfold(const ScreenCall *call)
{
    ((TeamMenu *)call->state)->unfolded = true;
    return STAY;
}

static Best stages_won(const Services *services, const Scores *scores)
{
    (void)scores;
    return best_of_stages(journey_team_stages_won(journey_of(services)), TEAM_STAGE_COUNT);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    Team team = team_chosen(services);
    menu->title = MODES[MODE_TOGETHER].label;
    menu->wide = true;
    Item *item = menu_add_link(menu, "campaign", "Campaign", &STAGES_SCREEN,
                               "Six stages that take teamwork, one in each world.");
    SET_TEXT(item->value, "%s", stages_won(services, NULL).text);
    menu_add_button(menu, "endless", "Endless", play,
                    "Share one well, one score and one loss, for as long as you last.");
    item = menu_add(menu, ITEM_VALUE, "players", "Players", step_count, 0);
    SET_TEXT(item->value, "%d", team.count);
    SET_TEXT(item->help, "More players get a wider well. Friends can also join in mid-game.");
    for (int seat = 1; seat < team.count; seat++) team_rows_add_seat(menu, &team, seat, step_seat);
    if (!((const TeamMenu *)view->state)->unfolded) {
        menu_add_button(menu, "more-options", "More options", unfold,
                        "Each player's gravity, and the level.");
        return;
    }
    for (int seat = 0; seat < team.count; seat++)
        if (team.players[seat] == PERSON) team_rows_add_gravity(menu, &team, seat, step_gravity);
    items_setting(services, menu, setting_find(SECTION_GAME, "level"));
}

static Transition preview(const ScreenCall *call)
{
    MatchPlan plan = team_plan(call->services, 0);
    match_view_init(call->state, call->services, ROLE_BACKDROP);
    demo_show(call->state, &plan.setup.rules);
    return STAY;
}

static const Screen TOGETHER_SCREEN = {
    "together",        INPUT_MENU,           .state_size = sizeof(TeamMenu),
    .open = preview,   .update = preview,    .menu = build,
    .has_match = true, .run_match = demo_run};

static Transition push_stages(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_PUSH, .screen = &STAGES_SCREEN};
}

static Transition push_menu(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_PUSH, &TOGETHER_SCREEN, .then = push_stages};
}

Transition together_open_stages(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_TO_TITLE, .then = push_menu};
}

/* The same players go on, with the same devices. */
Transition together_play_next(const ScreenCall *call)
{
    Play *game = ((PlayMenu *)call->state)->play;
    party_close_ranks(&game->view);
    MatchPlan plan = match_restart_plan(&game->view.match, clock_seed(), clock_now_ms());
    plan.setup = stage_setup_for(call->argument, plan.setup.rules.team.players, plan.setup.seed);
    plan.assisted = false;
    return play_replace(game, &plan);
}

/* Only the seed and the stage are taken from the link. */
static Transition try_challenge(const ScreenCall *call)
{
    const Setup *setup = &((MatchView *)call->state)->match.plan.setup;
    MatchPlan plan = team_plan(call->services, setup->stage.number);
    plan.setup.seed = setup->seed;
    plan.same_seed = true;
    return play_new(call->services, &plan);
}

static void add_challenge(Menu *menu)
{
    menu_add_button(menu, "play-together", "Play it together", try_challenge,
                    "Your team gets the same pieces.");
}

const ModeScreens TOGETHER_SCREENS = {&TOGETHER_SCREEN, .best = stages_won,
                                      .add_challenge = add_challenge};
