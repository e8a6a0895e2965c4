/* Replays that are sound, and that no game would write: one mode's name on another's rules. */
#pragma once

#include "match/journey/stages.h"
#include "replay/round.h"
#include "rig.h"
#include "well/puzzle/bundled.h"

#include <string.h>

static inline Setup any_setup(Rng *chance)
{
    Rules rules = rules_preset((Preset)rng_below(chance, PRESET_COUNT));
    if (rng_below(chance, 2)) rules.well = (Cell){3, MIN_HEIGHT + rng_below(chance, 21), 3};
    Mode mode = (Mode)rng_below(chance, MODE_COUNT);
    if (mode == MODE_JOURNEY) return stage_setup(1 + rng_below(chance, STAGE_COUNT), 1);
    if (mode != MODE_PUZZLE) return mode_setup(mode, &rules, 1, clock_now_ms());
    Puzzle puzzle = bundled_puzzle(rng_below(chance, BUNDLED_COUNT));
    return puzzle_setup(&puzzle);
}

static inline Setup odd_setup(Rng *chance)
{
    for (;;) {
        Setup setup = any_setup(chance);
        Setup other = any_setup(chance);
        memcpy(setup.mode, other.mode, sizeof setup.mode);
        if (rng_below(chance, 2)) setup.stage = other.stage;
        if (rng_below(chance, 2)) setup.day = other.day;
        if (rng_below(chance, 4) == 0) setup.stage.rival = rng_below(chance, 9);
        if (rng_below(chance, 4) == 0) setup.ranking = (Ranking)rng_below(chance, RANKING_COUNT);
        if (rng_below(chance, 4) == 0) setup.duel_handicap = rng_below(chance, 9) - 4;
        if (rng_below(chance, 2)) setup.round = other.round;
        if (setup.round.wells) setup.round = series_terms(2 + rng_below(chance, MAX_WELLS - 1), 1);
        setup.round.lockstep = setup.round.wells && rng_below(chance, 4) == 0;
        if (rng_below(chance, 4) == 0) setup.rules.awards = PLAIN_AWARDS;
        if (rng_below(chance, 4) == 0) setup.rules.rubble = other.rules.rubble;
        if (rng_below(chance, 4) == 0) setup.rules.undo ^= true;
        if (!summary_check_setup(&setup).kind) return setup;
    }
}

static inline Step odd_step(Rng *chance)
{
    switch (rng_below(chance, 30)) {
    case 0: return (Step){STEP_LESSON, {rng_below(chance, 2) ? 3 : UINT8_MAX}};
    case 1: return (Step){STEP_PIECE, {rng_below(chance, CATALOGUE_SIZE)}};
    case 2: return (Step){STEP_RUBBLE, {1 + rng_below(chance, 4)}};
    case 3: return (Step){STEP_ROUND, {UINT8_MAX, rng_below(chance, 4), 0, rng_below(chance, 9)}};
    case 4: return (Step){STEP_RIVAL, {COMMAND_DROP}};
    case 5: return (Step){rng_below(chance, 4) ? STEP_UNDO : STEP_WIN};
    default:
        return (Step){STEP_COMMAND,
                      {rng_below(chance, 4) ? rng_below(chance, COMMAND_COUNT) : COMMAND_DROP}};
    }
}

static inline void write_odd_replay(Rng *chance, const char *path)
{
    static RecordedGame wells[MAX_WELLS];
    Setup setup = odd_setup(chance);
    recorded_start(wells, &setup);
    if (setup.round.wells) round_start(wells);
    for (int steps = rng_below(chance, 60); steps > 0 && !recorded_ended(wells); steps--) {
        RecordedGame *well = &wells[rng_below(chance, int_max(setup.round.wells, 1))];
        Step step = odd_step(chance);
        if (!well->referee || referee_rule(well->referee, well->well, &step) == RULING_PLAY)
            recorded_act(well, step);
        (well->referee ? round_tick : recorded_tick)(wells);
    }
    Bytes file = recorded_replay(wells, clock_now_ms());
    assert_int_equal(storage_replace(path, file.at, file.size).kind, ERROR_NONE);
    bytes_free(&file);
    for (int well = 0; well < MAX_WELLS; well++) recorded_free(&wells[well]);
}
