#include "match/modes/duel.h"

#include "match/modes/modes.h"
#include "replay/rival.h"

#include <assert.h>

static void begin_round(Duel *duel, Setup setup)
{
    for (RecordedGame *side = duel->sides; side < duel->sides + DUEL_SIDES; side++) {
        Listener listener = side->listener;
        recorded_free(side);
        recorded_start(side, &setup);
        setup = summary_rival_setup(&setup);
        side->listener = listener;
    }
    duel->outcome = ROUND_IN_PLAY;
    RecordedGame *first = &duel->sides[0];
    recorded_act(first,
                 (Step){STEP_ROUND, {duel->round, duel->wins[0], duel->wins[1], duel->rival}});
    first->carried = duel->round > 1;
    recorded_commit(first);
}

void duel_handicap(Setup *setup, int layers)
{
    int most = setup->rules.well.y - MIN_HEIGHT;
    setup->handicap = int_clamp(layers, -most, most);
    setup->rules.well.y -= int_max(setup->handicap, 0);
}

Duel duel_start(RecordedGame sides[DUEL_SIDES], const Setup *setup, Controller rival)
{
    Duel duel = {.sides = sides, .rival = rival, .round = 1};
    begin_round(&duel, *setup);
    return duel;
}

void duel_next_round(Duel *duel)
{
    assert(duel->outcome != ROUND_IN_PLAY);
    Setup setup = duel->sides[0].setup;
    setup.seed = rng_next(&(Rng){setup.seed});
    if (duel_winner(duel) >= 0) {
        setup = mode_renewed(&setup);
        *duel = duel_start(duel->sides, &setup, duel->rival);
    } else {
        duel->round = int_min(duel->round + 1, MAX_ROUND);
        begin_round(duel, setup);
    }
}

/* The replay ends when the first well overflows. The second well still finishes that tick, which
 * may make a draw, but its figures are frozen so that they match the replay. If the move that made
 * the draw came after the replay's end, the viewer shows a win for the second well. */
static void stop_figures_with_replay(RecordedGame sides[DUEL_SIDES])
{
    sides[1].stats.stopped = sides[0].game.phase == PHASE_OVER;
}

bool duel_apply(Duel *duel, int side, Command command)
{
    stop_figures_with_replay(duel->sides);
    if (!recorded_apply(&duel->sides[side], command)) return false;
    if (side == 1) recorded_act(&duel->sides[0], (Step){STEP_RIVAL, {command}});
    return true;
}

/* Ends the round if a side has lost, or else exchanges rubble. It is safe to call twice. */
static void judge_or_exchange(Duel *duel)
{
    RecordedGame *sides = duel->sides;
    bool lost[] = {sides[0].game.phase == PHASE_OVER, sides[1].game.phase == PHASE_OVER};
    if (lost[0] && lost[1]) {
        duel->outcome = ROUND_DRAWN;
    } else if (lost[0] || lost[1]) {
        int winner = lost[0];
        duel->outcome = winner == 0 ? ROUND_TO_FIRST : ROUND_TO_SECOND;
        duel->wins[winner]++;
        recorded_act(&sides[winner], (Step){.kind = STEP_WIN});
    } else {
        rival_send_rubble(&sides[1].game, &sides[0]);
        rival_send_rubble(&sides[0].game, &sides[1]);
    }
}

void duel_tick(Duel *duel)
{
    if (duel->outcome != ROUND_IN_PLAY) return;
    stop_figures_with_replay(duel->sides);
    for (int side = 0; side < DUEL_SIDES; side++) recorded_tick(&duel->sides[side]);
    judge_or_exchange(duel);
}

int duel_winner(const Duel *duel)
{
    return duel->wins[0] == DUEL_WINS ? 0 : duel->wins[1] == DUEL_WINS ? 1 : -1;
}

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
Controller duel_recorded_rival(const Replay *replay, int stored)
{
    enum { SLOW_REACTION = 45, SLOW_COMMAND = 20, MEDIUM_REACTION = 24 }; /* in ticks */
    if (stored > 3 || !mode_has_old_scoring(&replay->setup)) return stored;
    Timing timing = timing_of(replay);
    int64_t first = timing.rival_ticks[0];
    const bool from_sim[] = {
        first == SLOW_REACTION &&
            (timing.rival_commands < 2 || timing.rival_ticks[1] == first + SLOW_COMMAND),
        timing.scripted, first < SLOW_REACTION, first < MEDIUM_REACTION};
    return stored + (timing.rival_commands > 0 && from_sim[stored]);
}

Duel duel_resume(RecordedGame sides[DUEL_SIDES])
{
    Duel duel = {.sides = sides};
    recorded_free(&sides[1]);
    Setup second = summary_rival_setup(&sides[0].setup);
    recorded_start(&sides[1], &second);

    Bytes file = recorded_replay(&sides[0], 0);
    Replay replay;
    if (!replay_open(&replay, file.at, file.size).kind) {
        ReplayCursor cursor;
        replay_cursor_init(&cursor, &replay);
        Events events;
        RoundStart round = {0};
        while (replay_cursor_advance(&cursor, &events)) rival_follow(&sides[1], &round, &cursor);
        duel.round = round.number;
        for (int side = 0; side < DUEL_SIDES; side++)
            duel.wins[side] = int_min(round.wins[side], DUEL_WINS - 1);
        duel.rival = duel_recorded_rival(&replay, round.rival);
        /* A crash may have come between a tick and its exchange of rubble. */
        if (cursor.played.kind == STEP_WAIT) judge_or_exchange(&duel);
    }
    bytes_free(&file);
    return duel;
}
