/* A stage of the Journey: a game with a goal, or one round of match/modes/duel.h. */
#include "match/journey/editions.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/modes/duel.h"
#include "match/results/titles.h"
#include "replay/rival.h"

#include <stdio.h>

static int number_of(const Match *match)
{
    return match->plan.setup.stage.number;
}

/* How much of the landmark is built. It grows at each clear, and is 1 only once the stage is won. A
 * clear that does not count toward the goal still adds a little, and less each time. */
static float share_done(const Match *match)
{
    static const float HALFWAY_LAYERS = 6, GOAL_WEIGHT = 0.7F;
    const Game *game = match->games[0];
    if (game->won) return 1;
    Goal goal = game->rules.goal;
    float layers = (float)game->scoring.layers;
    float effort = layers / (layers + HALFWAY_LAYERS);
    if (!GOALS[goal.kind].counts_layers && !GOALS[goal.kind].counts_clears) return effort;
    float done = (float)game_progress(game) / (float)goal.amount;
    return goal.kind == GOAL_LAYERS ? done : GOAL_WEIGHT * done + (1 - GOAL_WEIGHT) * effort;
}

static OwnLandmark landmark(const Match *match)
{
    int world = stage_world(number_of(match));
    return (OwnLandmark){world, number_of(match) - STAGES_PER_WORLD * world, share_done(match)};
}

static void describe(const Setup *setup, GameWords *words)
{
    int number = setup->stage.number;
    const Stage *stage = stage_numbered(number);
    Setup today = stage_setup(number, 0);
    snprintf(words->title, sizeof words->title, "Stage %d · %s", number, stage->title);
    snprintf(words->table, sizeof words->table,
             edition_of(setup) == edition_of(&today) ? "Journey %d · %s"
                                                     : "Journey %d · %s · an earlier edition",
             number, stage->title);
    words->idea = stage->idea;
}

static const char *race_problem(const Setup *setup)
{
    return mode_allows(setup) ? NULL : "this stage has other rules than the Journey's";
}

/* The banner goes once the player is on the way to the goal. */
static void status(const Match *match, MatchStatus *status)
{
    enum { PIECES_TO_READ = 8 };
    const Game *game = match->games[0];
    if (game->scoring.pieces >= PIECES_TO_READ &&
        (game->rules.goal.kind == GOAL_NONE || game_progress(game) > 0))
        return;
    const Stage *stage = stage_numbered(number_of(match));
    char goal[GOAL_TITLE_SIZE];
    *status = (MatchStatus){stage->title, stage->idea, .controls = stage->controls};
    snprintf(status->note, sizeof status->note, "Stage %d · %s", number_of(match),
             title_of_goal(goal, &match->plan.setup.rules));
}

static void result(const Match *match, MatchResult *result)
{
    static const char *const TITLES[MEDAL_COUNT] = {"Stage lost", "Bronze medal", "Silver medal",
                                                    "Gold medal"};
    MatchOption onward = number_of(match) == STAGE_COUNT ? OPTION_ENDING : OPTION_NEXT_STAGE;
    bool won = match->games[0]->won;
    const char *title = match->given_up ? "Stage ended" : TITLES[medal_for_game(&match->wells[0])];
    *result = (MatchResult){
        won && match->wells[0].unranked ? "Stage won" : title, .summary = SUMMARY_MEDAL,
        .options = {won ? onward : OPTION_RETRY_STAGE, won ? OPTION_RETRY_STAGE : OPTION_SKIP_STAGE,
                    OPTION_JOURNEY_MAP, OPTION_REVIEW, OPTION_WATCH, OPTION_TITLE}};
}

#define AS_ANY_STAGE                                                                               \
    .has_bot = true, .has_fit = true, .has_retry = true, .retry_ends_game = true,                  \
    .has_medals = true, .has_fixed_rules = true, .waits_for_player = true,                         \
    .help_price = "With Hint or Fit, a win earns only bronze. Press again to use it.",             \
    .pause_options = {OPTION_RESTART}, .result = result, .describe = describe,                     \
    .landmark = landmark

const GameType STAGE_TYPE = {
    .wells = 1, AS_ANY_STAGE, .has_race = true, .status = status, .race_problem = race_problem};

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
    shown->has_rival = true;
}

/* Simulates the rival's well beside a replay, to check the rubble and the win that it claims. */
typedef struct {
    bool started;
    RecordedGame well;
    RoundStart round;
    int owed; /* the rubble that it had sent by the last tick */
} DuelJudge;

static bool allows_step(void *state, const Setup *setup, const ReplayCursor *cursor)
{
    DuelJudge *judge = state;
    const Game *rival = &judge->well.game;
    if (!judge->started) recorded_start_unrecorded(&judge->well, setup);
    judge->started = true;
    bool paid = cursor->game.rubble.received >= judge->owed;
    rival_follow(&judge->well, &judge->round, cursor);
    switch (cursor->played.kind) {
    case STEP_WAIT: judge->owed = rival->rubble.sent; return paid;
    case STEP_COMMAND:
    case STEP_ROUND:
    case STEP_RIVAL:
    case STEP_RUBBLE: return true;
    case STEP_WIN: return rival->phase == PHASE_OVER && judge->round.rival == setup->stage.rival;
    default: return false;
    }
}

const GameType STAGE_DUEL_TYPE = {.wells = DUEL_SIDES,
                                  .state_size = sizeof(Duel),
                                  AS_ANY_STAGE,
                                  .start = start_duel,
                                  .apply = apply_in_duel,
                                  .tick = tick_duel,
                                  .status = duel_status,
                                  .allows_step = allows_step,
                                  .judge_size = sizeof(DuelJudge)};
