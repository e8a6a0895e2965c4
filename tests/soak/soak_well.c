/* Chance alone seldom clears a layer or solves a puzzle, so in some games the bot or the solver
 * plays stretches between the random commands. */
#include "match/journey/stages.h"
#include "match/match.h"
#include "match/modes/series.h"
#include "match/tutorial/tutorial.h"
#include "watch.h"
#include "well/bot/bot.h"
#include "well/puzzle/bundled.h"
#include "well/puzzle/solver.h"

#include <stdlib.h>

enum {
    MOST_COMMANDS = 3000,
    GUIDED_GAMES_ONE_IN = 16,
    LARGEST_GUIDED_AREA = 25, /* beyond it the bot's thinking would be most of the run */
    SOLVER_NODES = 300000,
};

typedef struct {
    Mode mode;
    Match match;
    Watch watches[MAX_PLAYERS];
    int sides;
    Rng *rng;
    Totals *totals;
} Soak;

static Rules any_rules(Rng *rng)
{
    Rules rules = rules_preset((Preset)rng_below(rng, PRESET_COUNT));
    if (!one_in(rng, 4)) {
        rules.well.x = MIN_SIDE + rng_below(rng, MAX_SIDE - MIN_SIDE + 1);
        rules.well.z = MIN_SIDE + rng_below(rng, MAX_SIDE - MIN_SIDE + 1);
        rules.well.y = MIN_HEIGHT + rng_below(rng, MAX_HEIGHT - MIN_HEIGHT + 1);
        do rules.set = (PieceSet)rng_below(rng, SET_COUNT);
        while (PIECE_SETS[rules.set].upright);
    }
    rules.randomizer = (Randomizer)rng_below(rng, RANDOMIZER_COUNT);
    rules.preview = rng_below(rng, MAX_PREVIEW + 1);
    rules.hold = !one_in(rng, 4);
    rules.start_level = rng_below(rng, MAX_LEVEL + 1);
    return rules;
}

static Setup any_setup(Mode mode, Rng *rng)
{
    if (mode == MODE_PUZZLE) {
        Puzzle puzzle = bundled_puzzle(rng_below(rng, BUNDLED_COUNT));
        return puzzle_setup(&puzzle);
    }
    if (mode == MODE_JOURNEY) {
        int stage = 1 + rng_below(rng, STAGE_COUNT);
        return stage_setup(stage, rng_next(rng));
    }
    Rules rules = any_rules(rng);
    int64_t date_ms = (int64_t)rng_below(rng, 50000) * DAY_MS;
    Setup setup = mode_setup(mode, &rules, rng_next(rng), date_ms);
    if (MODES[mode].group == WITH_FRIENDS)
        mode_seat_players(&setup, 2 + rng_below(rng, MAX_SEATS - 1));
    if (setup.round.wells == MAX_SEATS && one_in(rng, 2)) series_make_teams(&setup.round);
    return setup;
}

static bool send(Soak *soak, int side, MatchCommand command)
{
    return match_apply(&soak->match, soak->match.tick, side, command);
}

static bool apply(Soak *soak, int side, Command command)
{
    if (soak->mode == MODE_TOGETHER) return recorded_apply(soak->match.wells, command);
    return send(soak, side, well_command(command));
}

/* Between two lessons, a tick may set the well up afresh. */
static void tick(Soak *soak)
{
    soak->watches[0].setting_up = match_status(&soak->match).waiting;
    match_tick(&soak->match);
    soak->watches[0].setting_up = false;
}

static void run_lessons(Soak *soak)
{
    Rng *rng = soak->rng;
    for (int i = 0; i < 10 && match_status(&soak->match).waiting; i++) tick(soak);
    soak->watches[0].setting_up = true;
    if (one_in(rng, 20))
        send(soak, 0,
             (MatchCommand){VERB_LOOKED, .value = one_in(rng, 2) ? TEACH_ORBIT : TEACH_XRAY});
    if (one_in(rng, 150))
        send(soak, 0,
             (MatchCommand){.verb = one_in(rng, 2) ? VERB_SKIP_LESSON : VERB_RETRY_LESSON});
    soak->watches[0].setting_up = false;
}

/* A redo and then an undo must come back to the same game. */
static bool undo(Soak *soak)
{
    RecordedGame *well = &soak->match.wells[0];
    if (!recorded_undo(well)) return false;
    uint32_t undone = summary_hash(&well->game);
    if (one_in(soak->rng, 2))
        MUST(recorded_redo(well) && recorded_undo(well) && summary_hash(&well->game) == undone);
    soak->totals->undone++;
    return true;
}

/* Now and then somebody comes or goes. */
static void choose_seat(Soak *soak)
{
    RecordedGame *well = soak->match.wells;
    Rng *rng = soak->rng;
    recorded_act(well, (Step){STEP_SEAT, {rng_below(rng, MAX_SEATS)}});
    if (one_in(rng, 100)) recorded_act(well, (Step){.kind = STEP_LEAVE});
    if (one_in(rng, 100))
        recorded_act(well, (Step){STEP_SIT, {PERSON, rng_below(rng, GRAVITY_COUNT)}});
}

static void give_random_command(Soak *soak)
{
    Rng *rng = soak->rng;
    if (soak->mode == MODE_TOGETHER) choose_seat(soak);
    int side = rng_below(rng, soak->sides);
    RecordedGame *well = &soak->match.wells[side];
    Game before;
    memcpy(&before, &well->game, sizeof before);

    bool climbs = game_has_climber(&before);
    /* The piece's own commands come before COMMAND_SWITCH, but for the half turns. */
    int count = climbs || one_in(rng, 8) ? COMMAND_COUNT : COMMAND_SWITCH;
    bool accepted = false;
    if (one_in(rng, game_is_over(&before) ? 2 : 30))
        accepted = one_in(rng, 3) ? recorded_redo(well) : undo(soak);
    else
        accepted = apply(soak, side, (Command)rng_below(rng, count));

    MUST(accepted || !differ(&before, &well->game, sizeof before));
    soak->totals->commands++;
    soak->totals->refused += !accepted;
}

static void let_the_bot_play(Soak *soak)
{
    int side = rng_below(soak->rng, soak->sides);
    const Game *game = &soak->match.wells[side].game;
    Bot *bot = bot_new(SKILL_MEDIUM, rng_next(soak->rng));
    for (int ticks = rng_below(soak->rng, 800); ticks > 0 && !game_is_over(game); ticks--) {
        for (Command command; bot_next(bot, game, &command);) apply(soak, side, command);
        tick(soak);
    }
    free(bot);
}

/* Wherever chance has led, a solution that is found must win. */
static void let_the_solver_play(Soak *soak)
{
    const Game *game = &soak->match.wells[0].game;
    while (game_is_busy(game)) tick(soak);
    if (game_is_over(game)) return;
    Solver *solver = solver_new();
    solver_begin(solver, game, SOLVER_NODES);
    while (solver_think(solver, SOLVER_NODES) == SOLVER_THINKING) continue;
    while (solver_think(solver, 0) == SOLVER_SOLVED && !game->won) {
        PuzzleAdvice tip;
        MUST(!game_is_over(game) && solution_advise(solver_solution(solver), game, &tip));
        MUST(apply(soak, 0, tip.next));
        while (game_is_busy(game)) tick(soak);
    }
    solver_free(solver);
}

static void play_round(Soak *soak)
{
    Rng *rng = soak->rng;
    Cell well = soak->match.wells[0].game.rules.well;
    bool guided = soak->mode != MODE_TUTORIAL && well.x * well.z <= LARGEST_GUIDED_AREA &&
                  one_in(rng, GUIDED_GAMES_ONE_IN);
    int most = soak->mode == MODE_PUZZLE ? MOST_COMMANDS / 10 : MOST_COMMANDS;
    for (int left = most; left > 0 && !match_ended(&soak->match); left--) {
        if (guided && one_in(rng, 15))
            (soak->mode == MODE_PUZZLE ? let_the_solver_play : let_the_bot_play)(soak);
        give_random_command(soak);
        if (soak->sides > 2 && one_in(rng, 20))
            send(soak, rng_below(rng, soak->sides),
                 (MatchCommand){VERB_TARGET, .value = rng_below(rng, 6) - 1});
        int ticks = one_in(rng, 100) ? rng_below(rng, 100) : one_in(rng, 2);
        while (ticks-- > 0) tick(soak);
        if (soak->mode == MODE_TUTORIAL) run_lessons(soak);
    }
    give_random_command(soak); /* most often to a game that is over */
    watch_check_replay(soak->match.wells);
}

void soak_well(Mode mode, Rng *rng, Totals *totals)
{
    Soak soak = {.mode = mode, .rng = rng, .totals = totals};
    Match *match = &soak.match;
    match_start(match, &(MatchPlan){.setup = any_setup(mode, rng)});
    soak.sides = match->well_count;
    for (;;) {
        for (int side = 0; side < soak.sides; side++)
            watch_begin(&soak.watches[side], &match->wells[side], totals);
        play_round(&soak);
        if (!match_status(match).has_next_round) break;
        for (int side = 0; side < soak.sides; side++) match->wells[side].listener = (Listener){0};
        MUST(send(&soak, 0, (MatchCommand){.verb = VERB_NEXT_ROUND}) &&
             send(&soak, 0, (MatchCommand){.verb = VERB_BEGIN_ROUND}));
    }
    match_free(match);
}
