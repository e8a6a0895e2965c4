/* Chance alone seldom clears a layer or solves a puzzle, so in some games the bot or the solver
 * plays stretches between the random commands. */
#include "match/duel.h"
#include "match/tutorial.h"
#include "watch.h"
#include "well/bot/bot.h"
#include "well/puzzle/bundled.h"
#include "well/puzzle/solver.h"

enum {
    MOST_COMMANDS = 3000,
    GUIDED_GAMES_ONE_IN = 16,
    LARGEST_GUIDED_AREA = 25, /* beyond it the bot's thinking would be most of the run */
    SOLVER_NODES = 300000,
};

typedef struct {
    Host host;
    Duel duel; /* a game alone is its first side */
    Tutorial tutorial;
    Watch watches[DUEL_SIDES];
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
    if (MODES[mode].host == HOST_PUZZLE) {
        Puzzle puzzle = bundled_puzzle(rng_below(rng, BUNDLED_COUNT));
        return puzzle_setup(&puzzle);
    }
    Rules rules = any_rules(rng);
    int64_t date_ms = (int64_t)rng_below(rng, 50000) * DAY_MS;
    return mode_setup(mode, &rules, rng_next(rng), date_ms);
}

static bool apply(Soak *soak, int side, Command command)
{
    if (soak->host == HOST_DUEL) return duel_apply(&soak->duel, side, command);
    if (soak->host == HOST_TUTORIAL) return tutorial_apply(&soak->tutorial, command);
    return recorded_apply(&soak->duel.sides[0], command);
}

static void tick(Soak *soak)
{
    if (soak->host == HOST_DUEL)
        duel_tick(&soak->duel);
    else
        recorded_tick(&soak->duel.sides[0]);
}

static void run_lessons(Soak *soak)
{
    Tutorial *tutorial = &soak->tutorial;
    for (int i = 0; i < 10 && tutorial->state != LESSON_TRYING; i++) tick(soak);
    soak->watches[0].setting_up = true;
    tutorial_update(tutorial);
    if (one_in(soak->rng, 20))
        tutorial_notice(tutorial, one_in(soak->rng, 2) ? TEACH_ORBIT : TEACH_XRAY);
    if (one_in(soak->rng, 150)) (one_in(soak->rng, 2) ? tutorial_skip : tutorial_retry)(tutorial);
    soak->watches[0].setting_up = false;
}

/* A redo and then an undo must come back to the same game. */
static bool undo(Soak *soak)
{
    RecordedGame *match = &soak->duel.sides[0];
    if (!recorded_undo(match)) return false;
    uint32_t undone = summary_hash(&match->game);
    if (one_in(soak->rng, 2))
        MUST(recorded_redo(match) && recorded_undo(match) && summary_hash(&match->game) == undone);
    soak->totals->undone++;
    return true;
}

static void give_random_command(Soak *soak)
{
    Rng *rng = soak->rng;
    int side = rng_below(rng, soak->sides);
    RecordedGame *match = &soak->duel.sides[side];
    Game before;
    memcpy(&before, &match->game, sizeof before);

    bool climbs = game_has_climber(&before);
    int count = climbs || one_in(rng, 8) ? COMMAND_COUNT : PIECE_COMMAND_COUNT;
    bool accepted = false;
    if (one_in(rng, before.phase == PHASE_OVER ? 2 : 30))
        accepted = one_in(rng, 3) ? recorded_redo(match) : undo(soak);
    else
        accepted = apply(soak, side, (Command)rng_below(rng, count));

    MUST(accepted || !differ(&before, &match->game, sizeof before));
    soak->totals->commands++;
    soak->totals->refused += !accepted;
}

static void let_the_bot_play(Soak *soak)
{
    int side = rng_below(soak->rng, soak->sides);
    const Game *game = &soak->duel.sides[side].game;
    Bot *pilot = bot_new(SKILL_MEDIUM, rng_next(soak->rng));
    MUST(pilot);
    for (int ticks = rng_below(soak->rng, 800); ticks > 0 && game->phase != PHASE_OVER; ticks--) {
        for (Command command; bot_next(pilot, game, &command);) apply(soak, side, command);
        tick(soak);
    }
    bot_free(pilot);
}

/* Wherever chance has led, a solution that is found must win. */
static void let_the_solver_play(Soak *soak)
{
    const Game *game = &soak->duel.sides[0].game;
    while (game_is_busy(game)) tick(soak);
    if (game->phase == PHASE_OVER) return;
    Solver *solver = solver_new();
    MUST(solver);
    solver_begin(solver, game, SOLVER_NODES);
    while (solver_think(solver, SOLVER_NODES) == SOLVER_THINKING) continue;
    while (solver_think(solver, 0) == SOLVER_SOLVED && !game->won) {
        PuzzleAdvice tip;
        MUST(game->phase != PHASE_OVER && solution_advise(solver_solution(solver), game, &tip));
        MUST(apply(soak, 0, tip.next));
        while (game_is_busy(game)) tick(soak);
    }
    solver_free(solver);
}

static bool goes_on(const Soak *soak)
{
    return soak->host == HOST_DUEL ? soak->duel.outcome == ROUND_IN_PLAY
                                   : !recorded_ended(&soak->duel.sides[0]);
}

static void play_round(Soak *soak)
{
    Rng *rng = soak->rng;
    Cell well = soak->duel.sides[0].game.rules.well;
    bool guided = soak->host != HOST_TUTORIAL && well.x * well.z <= LARGEST_GUIDED_AREA &&
                  one_in(rng, GUIDED_GAMES_ONE_IN);
    int most = soak->host == HOST_PUZZLE ? MOST_COMMANDS / 10 : MOST_COMMANDS;
    for (int left = most; left > 0 && goes_on(soak); left--) {
        if (guided && one_in(rng, 15))
            (soak->host == HOST_PUZZLE ? let_the_solver_play : let_the_bot_play)(soak);
        give_random_command(soak);
        int ticks = one_in(rng, 100) ? rng_below(rng, 100) : one_in(rng, 2);
        while (ticks-- > 0) tick(soak);
        if (soak->host == HOST_TUTORIAL) run_lessons(soak);
    }
    for (int side = 0; side < soak->sides; side++) {
        give_random_command(soak); /* most often to a game that is over */
        watch_check_replay(&soak->duel.sides[side]);
    }
}

void soak_well(Mode mode, Rng *rng, Totals *totals)
{
    Soak soak = {.host = MODES[mode].host, .rng = rng, .totals = totals};
    Duel *duel = &soak.duel;
    Setup setup = any_setup(mode, rng);
    soak.sides = soak.host == HOST_DUEL ? DUEL_SIDES : 1;
    if (soak.host == HOST_DUEL)
        duel_start(duel, &setup, 0);
    else
        recorded_start(&duel->sides[0], &setup);
    if (soak.host == HOST_TUTORIAL) tutorial_begin(&soak.tutorial, &duel->sides[0]);

    for (;;) {
        for (int side = 0; side < soak.sides; side++)
            watch_begin(&soak.watches[side], &duel->sides[side], totals);
        play_round(&soak);
        if (duel->outcome == ROUND_IN_PLAY || duel_winner(duel) >= 0) break;
        for (int side = 0; side < soak.sides; side++) duel->sides[side].listener = (Listener){0};
        duel_next_round(duel);
    }
    duel_free(duel);
}
