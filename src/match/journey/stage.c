/* A stage: a game with a goal, for one or for a team, or one round of Versus against the bot. */
#include "base/memory.h"
#include "base/words.h"
#include "match/journey/editions.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/modes/series.h"
#include "match/modes/versus.h"
#include "match/results/titles.h"
#include "match/together/together.h"
#include "replay/duel_upgrade.h"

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
    const GoalInfo *info = &GOALS[goal.kind];
    if (!info->counts_layers && !info->counts_clears && !info->needs_team) return effort;
    float done = (float)game_progress(game) / (float)goal.amount;
    return goal.kind == GOAL_LAYERS ? done : GOAL_WEIGHT * done + (1 - GOAL_WEIGHT) * effort;
}

static OwnLandmark landmark(const Match *match)
{
    int world = stage_world(number_of(match));
    int size =
        match_shares_well(match) ? TEAM_LANDMARK_SIZE : number_of(match) - STAGES_PER_WORLD * world;
    return (OwnLandmark){world, size, share_done(match)};
}

static void describe(const Setup *setup, GameWords *words)
{
    int number = setup->stage.number;
    const Stage *stage = stage_numbered(number);
    int players = setup->rules.team.players;
    Setup today = stage_setup_for(number, players, 0);
    number = stage_shown_number(number);
    snprintf(words->title, sizeof words->title, players ? "Together %d · %s" : "Stage %d · %s",
             number, stage->title);
    snprintf(words->table, sizeof words->table,
             players ? "Together %d · %s · %d players" : "Journey %d · %s", number, stage->title,
             players);
    if (edition_of(setup) != edition_of(&today))
        words_append(words->table, sizeof words->table, " · an earlier edition");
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
    if (game->scoring.pieces >= PIECES_TO_READ * int_max(game->rules.team.players, 1) &&
        (game->rules.goal.kind == GOAL_NONE || game_progress(game) > 0))
        return;
    const Stage *stage = stage_numbered(number_of(match));
    char goal[GOAL_TITLE_SIZE];
    *status = (MatchStatus){stage->title, stage->idea, .controls = stage->controls};
    snprintf(status->note, sizeof status->note, "Stage %d · %s",
             stage_shown_number(number_of(match)), title_of_goal(goal, &match->plan.setup.rules));
}

static void result(const Match *match, MatchResult *result)
{
    static const char *const TITLES[MEDAL_COUNT] = {"Stage lost", "Bronze medal", "Silver medal",
                                                    "Gold medal"};
    MatchOption onward = number_of(match) == STAGE_COUNT ? OPTION_ENDING : OPTION_NEXT_STAGE;
    bool won = recorded_result(match->wells).ending == ENDING_GOAL;
    const char *title = match->given_up ? "Stage ended" : TITLES[medal_for_game(&match->wells[0])];
    *result = (MatchResult){
        won && match->wells[0].unranked ? "Stage won" : title, .summary = SUMMARY_MEDAL,
        .options = {won ? onward : OPTION_RETRY_STAGE, won ? OPTION_RETRY_STAGE : OPTION_SKIP_STAGE,
                    OPTION_JOURNEY_MAP, OPTION_REVIEW, OPTION_WATCH, OPTION_TITLE}};
}

static void team_result(const Match *match, MatchResult *team)
{
    result(match, team);
    static const MatchOption LOST[MAX_MATCH_OPTIONS] = {OPTION_RETRY_STAGE, OPTION_TEAM_STAGES,
                                                        OPTION_SCORES, OPTION_WATCH, OPTION_TITLE};
    static const MatchOption WON[MAX_MATCH_OPTIONS] = {
        OPTION_NEXT_STAGE, OPTION_RETRY_STAGE, OPTION_TEAM_STAGES, OPTION_WATCH, OPTION_TITLE};
    static const MatchOption WON_LAST[MAX_MATCH_OPTIONS] = {
        OPTION_TEAM_STAGES, OPTION_RETRY_STAGE, OPTION_SCORES, OPTION_WATCH, OPTION_TITLE};
    const MatchOption *if_won = number_of(match) < LAST_STAGE ? WON : WON_LAST;
    memcpy(team->options, match->games[0]->won ? if_won : LOST, sizeof LOST);
}

#define AS_ANY_STAGE                                                                               \
    .has_bot = true, .has_fit = true, .has_retry = true, .retry_ends_game = true,                  \
    .has_medals = true, .has_fixed_rules = true, .waits_for_player = true,                         \
    .help_price = "With Hint or Fit, a win earns only bronze. Press again to use it.",             \
    .describe = describe, .landmark = landmark

const GameType STAGE_TYPE = {.wells = 1,
                             AS_ANY_STAGE,
                             .has_race = true,
                             .pause_options = {OPTION_RESTART},
                             .status = status,
                             .result = result,
                             .race_problem = race_problem};

const GameType TEAM_STAGE_TYPE = {AS_ANY_TEAM, AS_ANY_STAGE,
                                  .pause_options = {OPTION_SEATS, OPTION_RESTART}, .status = status,
                                  .result = team_result};

static void start_duel(Match *match, bool resumed)
{
    MatchPlan *plan = &match->plan;
    plan->players[1] = plan->setup.stage.rival;
    plan->aims[1] = players_rival_aim(plan->players[1]);
    if (!resumed) plan->setup.round = series_terms(2, 1);
    versus_start(match, resumed);
}

/* The referee checks a round's rubble and its win. For an old duel, duel_standing does. */
static bool allows_step(const Setup *setup, const ReplayCursor *cursor)
{
    (void)setup;
    StepKind kind = cursor->played.kind;
    return kind < STEP_FILL || (kind >= STEP_RUBBLE && kind != STEP_UNDO && kind != STEP_REDO);
}

static bool rival_was_set_up(RoundCursor *cursor)
{
    Step step;
    Events events;
    for (int well; (well = round_cursor_next(cursor, &step)) != NO_WELL &&
                   round_cursor_advance(cursor, well, &events);)
        if (!allows_step(NULL, &cursor->wells[well])) return true;
    return false;
}

/* The round must be the stage's own, and each attack must have come with the next tick. */
static Standing duel_standing(const Replay *recorded)
{
    Replay replay = *recorded;
    Bytes upgraded = {0};
    duel_upgrade(&replay, true, &upgraded);
    const RoundTerms *terms = &replay.setup.round;
    RoundCursor *cursor = NEW(RoundCursor);
    round_cursor_init(cursor, &replay);
    bool fair = terms->wells == 2 && terms->controllers[1] == replay.setup.stage.rival &&
                terms->handicaps[1] == 0 && terms->tides[1] == 0 && !rival_was_set_up(cursor) &&
                referee_longest_delay(&cursor->referee, 0) <= 1;
    free(cursor);
    bytes_free(&upgraded);
    return fair ? STANDING_RANKED : STANDING_SET_UP;
}

const GameType STAGE_DUEL_TYPE = {.wells = 2,
                                  AS_ANY_STAGE,
                                  .pause_options = {OPTION_RESTART},
                                  .result = result,
                                  .start = start_duel,
                                  .apply = versus_apply,
                                  .tick = versus_tick,
                                  .status = status,
                                  .allows_step = allows_step,
                                  .standing = duel_standing};
