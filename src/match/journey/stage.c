/* A stage of the Journey: a game with a goal, or one round of match/modes/duel.h. */
#include "match/game_type.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/modes/duel.h"
#include "match/results/titles.h"

#include <stdio.h>

int match_stage(const Match *match)
{
    return match->plan.setup.stage.number;
}

/* Where not every clear is a step toward the goal, each still adds a little, and ever less. */
float match_stage_share(const Match *match)
{
    static const float HALFWAY_LAYERS = 6, GOAL_WEIGHT = 0.7F;
    if (!match_stage(match)) return 0;
    const Game *game = match->games[0];
    if (game->won) return 1;
    Goal goal = game->rules.goal;
    float layers = (float)game->scoring.layers;
    float effort = layers / (layers + HALFWAY_LAYERS);
    if (!GOALS[goal.kind].counts_layers && !GOALS[goal.kind].counts_clears) return effort;
    float done = (float)game_progress(game) / (float)goal.amount;
    return goal.kind == GOAL_LAYERS ? done : GOAL_WEIGHT * done + (1 - GOAL_WEIGHT) * effort;
}

/* The banner goes once the player is on the way to the goal. */
static void status(const Match *match, MatchStatus *status)
{
    enum { PIECES_TO_READ = 8 };
    const Game *game = match->games[0];
    if (game->scoring.pieces >= PIECES_TO_READ &&
        (game->rules.goal.kind == GOAL_NONE || game_progress(game) > 0))
        return;
    const Stage *stage = stage_numbered(match_stage(match));
    char goal[GOAL_TITLE_SIZE];
    *status = (MatchStatus){stage->title, stage->idea, .controls = stage->controls};
    snprintf(status->note, sizeof status->note, "Stage %d · %s", match_stage(match),
             title_of_goal(goal, &match->plan.setup.rules));
}

static void result(const Match *match, MatchResult *result)
{
    static const char *const TITLES[MEDAL_COUNT] = {"Stage lost", "Bronze medal", "Silver medal",
                                                    "Gold medal"};
    MatchOption onward = match_stage(match) == STAGE_COUNT ? OPTION_ENDING : OPTION_NEXT_STAGE;
    bool won = match->games[0]->won;
    const char *title = match->given_up ? "Stage ended" : TITLES[medal_for_game(&match->wells[0])];
    *result = (MatchResult){
        won && match->wells[0].unranked ? "Stage won" : title, .summary = SUMMARY_STAGE,
        .options = {won ? onward : OPTION_RETRY_STAGE, won ? OPTION_RETRY_STAGE : OPTION_SKIP_STAGE,
                    OPTION_JOURNEY_MAP, OPTION_REVIEW, OPTION_WATCH, OPTION_TITLE}};
}

const GameType STAGE_TYPE = {.wells = 1,
                             .has_bot = true,
                             .has_fit = true,
                             .has_retry = true,
                             .pause_options = {OPTION_RESTART},
                             .status = status,
                             .result = result};

static void start_duel(Match *match, bool resumed)
{
    Duel *duel = match->state;
    Controller rival = match->plan.setup.stage.rival;
    *duel =
        resumed ? duel_resume(match->wells) : duel_start(match->wells, &match->plan.setup, rival);
    match->plan.players[1] = rival;
    match->plan.aims[1] = players_rival_aim(rival);
}

static bool apply_in_duel(Match *match, int player, MatchCommand command)
{
    if (command.verb == VERB_WELL) return duel_apply(match->state, player, command.command);
    return plain_apply(match, player, command);
}

static void tick_duel(Match *match)
{
    duel_tick(match->state);
}

static void duel_status(const Match *match, MatchStatus *shown)
{
    status(match, shown);
    shown->has_rounds = true;
}

const GameType STAGE_DUEL_TYPE = {.wells = DUEL_SIDES,
                                  .state_size = sizeof(Duel),
                                  .has_bot = true,
                                  .has_fit = true,
                                  .has_retry = true,
                                  .pause_options = {OPTION_RESTART},
                                  .start = start_duel,
                                  .apply = apply_in_duel,
                                  .tick = tick_duel,
                                  .status = duel_status,
                                  .result = result};
