#include "ui/screens/title/demo.h"

#include "well/bot/evaluation/stacking.h"

enum { MOST_PIECES = 400, HEAD_START_TICKS = 2500 };

/* Where the best bot cannot build for big clears it keeps the well nearly empty, which is dull to
 * watch, so there it takes turns with a poor one. */
static void choose_skill(Match *match)
{
    if (match_shares_well(match)) return;
    int height = grid_stack_height(&match->games[0]->grid);
    int rim = match->games[0]->rules.well.y;
    bool builds = stacking_suits(&match->games[0]->rules);
    Controller wanted = builds || height >= rim / 2 ? controller_of_skill(SKILL_BEST)
                        : height <= rim / 4         ? controller_of_skill(SKILL_EASY)
                                                    : match->plan.players[0];
    if (wanted != match->plan.players[0]) match_set_controller(match, 0, wanted);
}

/* It opens on a well with something in it. */
static void start(MatchView *demo, Rules rules)
{
    Match *match = &demo->match;
    rules.start_level = 0;
    rules.goal = (Goal){GOAL_NONE, 0};
    rules.undo = false;
    MatchPlan plan = {.setup = mode_setup(MODE_MARATHON, &rules, clock_seed(), 0),
                      .players = {controller_of_skill(SKILL_EASY)},
                      .aims = {rules.team.players ? BOT_AIM_SURVIVE : BOT_AIM_SCORE},
                      .unrecorded = true};
    for (int seat = 0; seat < rules.team.players; seat++)
        plan.players[seat] = controller_of_skill(SKILL_MEDIUM);
    match_start(match, &plan);
    match_view_reset(demo);
    choose_skill(match);
    int pieces = rules.rubble.start_layers ? 0 : int_max(rules.well.x * rules.well.z / 2, 9);
    if (rules.team.players) pieces = 2 * rules.team.players; /* a team takes longer to think */
    while (match->tick < HEAD_START_TICKS && match->games[0]->scoring.pieces < pieces)
        match_tick(match);
    for (int i = 0; i < demo->slot_count; i++)
        well_view_reset(&demo->slots[i].view, match->games[i]);
    camera_settle(&demo->slots[0].view.camera);
}

void demo_show(MatchView *demo, const Rules *rules)
{
    const Rules *now = &demo->match.plan.setup.rules;
    if (!cell_equal(now->well, rules->well) || now->set != rules->set ||
        now->team.players != rules->team.players ||
        now->rubble.start_layers != rules->rubble.start_layers)
        start(demo, *rules);
}

void demo_begin(MatchView *demo, Services *services)
{
    Rules rules = settings_rules(&services->settings);
    match_view_init(demo, services, ROLE_BACKDROP);
    demo_show(demo, &rules);
}

/* It rests while the window is in the background, so that the program can idle. */
Transition demo_run(const ScreenCall *call)
{
    MatchView *demo = call->state;
    Match *match = &demo->match;
    if (match_ended(match) || match->games[0]->scoring.pieces >= MOST_PIECES)
        start(demo, match->plan.setup.rules);
    choose_skill(match);
    if (!demo->services->input.unfocused) match_pass_time(match, call->micros, 1);
    return STAY;
}
