#include "replay/duel_upgrade.h"

#include "base/memory.h"
#include "replay/round.h"
#include "replay/round_cursor.h"

enum { DUEL_WINS = 2 };

/* How a recorded round was played. */
typedef struct {
    int rival_commands;
    int64_t rival_ticks[2]; /* of the first two */
    bool scripted; /* the first side moved or turned a piece and locked it, all in one tick */
} Timing;

static Timing timing_of(const Replay *replay)
{
    Timing timing = {0};
    ReplayCursor cursor;
    replay_cursor_init(&cursor, replay);
    Events events;
    for (int in_this_tick = 0; replay_cursor_advance(&cursor, &events);) {
        StepKind kind = cursor.played.kind;
        if (kind == STEP_RIVAL && timing.rival_commands < 2)
            timing.rival_ticks[timing.rival_commands++] = cursor.ticks;
        in_this_tick = kind == STEP_WAIT ? 0 : in_this_tick + (kind == STEP_COMMAND);
        timing.scripted |= in_this_tick > 1 && step_event(&events, EVENT_LOCKED);
    }
    return timing;
}

/* In 1.0.0, `sim` stored its rival one too low: a person for Random, Random for Easy, Easy for
 * Medium and Medium for Best. Such a file is known by the pace of that version's bots. Random and
 * Easy had the same pace, so there it is known by a first side that plays like a script. */
static int recorded_rival(const Replay *replay, int stored)
{
    enum { SLOW_REACTION = 45, SLOW_COMMAND = 20, MEDIUM_REACTION = 24 }; /* in ticks */
    if (stored > 3 || replay->setup.rules.awards.back_to_back) return stored;
    Timing timing = timing_of(replay);
    int64_t first = timing.rival_ticks[0];
    const bool from_sim[] = {
        first == SLOW_REACTION &&
            (timing.rival_commands < 2 || timing.rival_ticks[1] == first + SLOW_COMMAND),
        timing.scripted, first < SLOW_REACTION, first < MEDIUM_REACTION};
    return stored + (timing.rival_commands > 0 && from_sim[stored]);
}

static Setup round_setup(const Replay *replay, const Step *start)
{
    Setup setup = replay->setup;
    int taller = setup.duel_handicap;
    setup.duel_handicap = 0;
    setup.rules.well.y += int_max(taller, 0);
    setup.round = (RoundTerms){.wells = 2,
                               .number = (int)start->values[0],
                               .wins_needed = setup.stage.number ? 1 : DUEL_WINS,
                               .lockstep = true,
                               .controllers[1] = recorded_rival(replay, (int)start->values[3]),
                               .handicaps = {int_max(taller, 0), int_max(-taller, 0)},
                               .colours[1] = 1,
                               .mascots[1] = 1};
    for (int well = 0; well < 2; well++)
        setup.round.wins[well] = int_min((int)start->values[1 + well], setup.round.wins_needed - 1);
    return setup;
}

static void copy_flags(RecordedGame *well, int flags)
{
    well->assisted = flags & FLAG_ASSISTED;
    well->bot = flags & FLAG_BOT;
    well->carried = flags & FLAG_CARRIED;
}

/* The round makes its own rubble and its own win, and they must be those that the duel recorded. */
static bool play_again(RecordedGame *wells, RoundCursor *old, int64_t most_ticks)
{
    ReplayCursor *cursor = old->wells;
    const Game *game = &wells[0].game;
    Events events;
    for (Step step; cursor->ticks <= most_ticks && replay_cursor_peek(cursor, &step);) {
        copy_flags(wells, cursor->flags);
        bool made_by_round = step.kind == STEP_RUBBLE || step.kind == STEP_WIN;
        if (!made_by_round && cursor->game.rubble.received != game->rubble.received) return false;
        if (step.kind == STEP_WAIT)
            round_tick(wells);
        else if (step.kind == STEP_COMMAND || step.kind == STEP_RIVAL)
            recorded_apply(&wells[step.kind == STEP_RIVAL], (Command)step.values[0]);
        else if (!made_by_round)
            return false;
        if (!replay_cursor_advance(cursor, &events)) return false;
        if (step.kind == STEP_RUBBLE && cursor->game.rubble.received != game->rubble.received)
            return false;
    }
    copy_flags(wells, cursor->flags);
    if (game_is_over(game)) round_settle(wells);
    return !cursor->error.kind && !(cursor->flags & FLAG_UNRANKED) &&
           (game->won || !cursor->game.won);
}

void duel_upgrade(Replay *replay, bool sealed, Bytes *file)
{
    if (replay->setup.round.wells || !rules_have_rival(&replay->setup.rules)) return;
    RoundCursor *old = NEW(RoundCursor);
    RecordedGame *wells = allocate(MAX_WELLS * sizeof *wells);
    round_cursor_init(old, replay);
    Events events;
    bool valid = round_cursor_advance(old, 0, &events) && old->wells[0].played.kind == STEP_ROUND;
    Setup setup = valid ? round_setup(replay, &old->wells[0].played) : replay->setup;
    if (valid && !summary_check_setup(&setup).kind) {
        recorded_start(wells, &setup);
        round_start(wells);
        if (play_again(wells, old, sealed ? replay->result.length : MAX_REPLAY_TICKS) &&
            !(sealed && round_cursor_check_result(old, &replay->result).kind)) {
            if (replay->result.ending == ENDING_QUIT) wells[0].ending = ENDING_QUIT;
            *file = recorded_replay(wells, replay->result.date_ms);
            replay_open(replay, file->at, file->size);
        }
    }
    for (int well = 0; well < MAX_WELLS; well++) recorded_free(&wells[well]);
    free(wells);
    free(old);
}
