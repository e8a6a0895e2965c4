#include "ui/screens/modes/journey_play.h"

#include "match/journey/stages.h"
#include "match/results/titles.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/screens.h"

static const Journey *journey_of(const Services *services)
{
    return &services_progress(services)->journey;
}

Transition journey_play(Services *services, int stage)
{
    Setup setup = journey_is_due_lessons(journey_of(services), stage)
                      ? lessons_setup(stage, clock_seed())
                      : stage_setup(stage, clock_seed());
    return play_new(services, &(MatchPlan){.setup = setup});
}

Transition journey_play_item(const ScreenCall *call)
{
    return journey_play(call->services, call->argument);
}

static Transition open_next_stage(Services *services)
{
    return journey_play(services, journey_next_stage(journey_of(services)));
}

Transition journey_play_next(const ScreenCall *call)
{
    if (!journey_complete(journey_of(call->services))) return open_next_stage(call->services);
    MatchPlan plan = play_plan(call->services, MODE_MARATHON);
    return play_new(call->services, &plan);
}

Item *journey_add_play(const Services *services, Menu *menu)
{
    const Journey *journey = journey_of(services);
    bool complete = journey_complete(journey);
    Setup setup = complete ? play_plan(services, MODE_MARATHON).setup
                           : stage_setup(journey_next_stage(journey), 0);
    Item *item =
        menu_add_button(menu, "play", "Play", journey_play_next, MODES[MODE_MARATHON].description);
    char goal[GOAL_TITLE_SIZE];
    if (!complete) SET_TEXT(item->help, "%s.", title_of_goal(goal, &setup.rules));
    item->emblem = complete ? MODES[MODE_MARATHON].name : "stage";
    title_of_game(item->value, &setup);
    return item;
}

/* The game's own player, who may not be whoever pressed a button last. */
static const Journey *journey_of_game(const Services *services, const Setup *played)
{
    return &store_progress_of_game(services->store, played)->journey;
}

/* The next stage may still be locked, since a win by the bot does not unlock it. */
void journey_add_next_stage(const Services *services, Menu *menu, const Setup *played)
{
    int next = played->stage.number + 1;
    if (journey_state(journey_of_game(services, played), next) == STAGE_LOCKED) return;
    Item *item = menu_add_button(menu, "next-stage", "Next stage",
                                 stage_is_for_team(next) ? together_play_next : journey_play_item,
                                 stage_numbered(next)->idea);
    item->argument = next;
    SET_TEXT(item->value, "%s", stage_numbered(next)->title);
}

/* The results screen's state begins with its Play. */
static Transition skip_stage(const ScreenCall *call)
{
    const Setup *played = &(*(Play **)call->state)->view.match.plan.setup;
    store_skip_stage(call->services->store, played);
    return journey_play(call->services, played->stage.number + 1);
}

void journey_add_skip(const Services *services, Menu *menu, const Setup *played)
{
    if (journey_may_skip(journey_of_game(services, played), played->stage.number))
        menu_add_button(
            menu, "skip", "Skip", skip_stage,
            "Go on to the next stage. You can skip another once you have won this one.");
}

static Best stages_won(const Services *services, const Scores *scores)
{
    (void)scores;
    return best_of_stages(journey_stages_won(journey_of(services)), STAGE_COUNT);
}

/* Only the seed is taken from the link. The stage is our own. */
static Transition try_challenge(const ScreenCall *call)
{
    const Setup *setup = &((MatchView *)call->state)->match.plan.setup;
    MatchPlan plan = {.setup = stage_setup(setup->stage.number, setup->seed), .same_seed = true};
    return play_new(call->services, &plan);
}

static void add_challenge(Menu *menu)
{
    menu_add_button(menu, "play-this-stage", "Play this stage", try_challenge,
                    "You get the same pieces.");
}

const ModeScreens JOURNEY_SCREENS = {&JOURNEY_SCREEN, .best = stages_won, .open = open_next_stage,
                                     .add_challenge = add_challenge};
