/* The tutorial's card, and the way from a stage's lessons into that stage. */
#include "match/journey/stages.h"
#include "ui/screens/game/play.h"
#include "ui/screens/modes/mode_screens.h"

static Best best(const Services *services, const Scores *scores)
{
    for (int i = 0; i < scores->other_count; i++) {
        const StoredGame *game = &scores->others[i];
        if (mode_named(game->setup.mode) == MODE_TUTORIAL && !game->setup.before_stage &&
            game->result.ending == ENDING_GOAL && !(game->result.flags & FLAG_BOT) &&
            progress_owns(services_progress(services), &game->setup))
            return (Best){"Completed", .earned = true};
    }
    return (Best){.text = "Every lesson"};
}

static void note_offered(Services *services, MatchPlan *plan)
{
    (void)plan;
    services->settings.tutorial_offered = true;
}

/* The stage may be locked, if the player has continued someone else's lessons. */
static Transition go_on_to_stage(Services *services, const Match *match)
{
    int stage = match->plan.setup.before_stage;
    if (!stage || !match->games[0]->won ||
        journey_state(&services_progress(services)->journey, stage) == STAGE_LOCKED)
        return STAY;
    return play_new(services, &(MatchPlan){.setup = stage_setup(stage, clock_seed())});
}

const ModeScreens TUTORIAL_SCREENS = {
    .best = best, .prepare = note_offered, .go_on = go_on_to_stage};
