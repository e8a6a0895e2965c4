#include "replay/round.h"

#include "base/memory.h"
#include "replay/round_cursor.h"

void round_start(RecordedGame *wells)
{
    wells[0].referee = NEW(Referee);
    referee_init(wells[0].referee, &wells[0].setup.round);
    for (int well = 1; well < wells[0].setup.round.wells; well++) {
        recorded_free(&wells[well]);
        recorded_start_well(wells, well);
    }
}

/* A crash in the middle of a tick or a write may leave some wells behind the rest, or owing a step.
 */
static void catch_up(RecordedGame *wells, int64_t tick)
{
    for (RecordedGame *well = wells; well < wells + wells[0].setup.round.wells; well++)
        while (well->game.tick < tick && !game_is_over(&well->game)) recorded_tick(well);
    round_settle(wells);
}

bool round_resume(RecordedGame *wells)
{
    if (!wells[0].setup.round.wells) return false;
    Recording *recording = &wells[0].recording;
    recording_commit(recording);
    Replay replay;
    replay_reopen(&replay, recording->bytes.at, recording->committed); /* it has no seal */
    RoundCursor *cursor = NEW(RoundCursor);
    round_cursor_init(cursor, &replay);
    bool valid = !round_cursor_run(cursor).kind;
    if (valid) {
        round_start(wells);
        *wells[0].referee = cursor->referee;
        for (int well = 1; well < cursor->count; well++)
            recorded_take_place(&wells[well], &cursor->wells[well]);
        catch_up(wells, round_cursor_result(cursor, ENDING_NONE).length);
    }
    free(cursor);
    return valid;
}

void round_settle(RecordedGame *wells)
{
    Step step;
    for (int well = 0; well < wells[0].setup.round.wells; well++)
        while (referee_next_step(wells[0].referee, well, &step) &&
               recorded_act_by_rule(&wells[well], step)) {
        }
}

void round_tick(RecordedGame *wells)
{
    for (int well = 0; well < wells[0].setup.round.wells; well++) recorded_tick(&wells[well]);
    round_settle(wells);
}

bool round_target_step(const RecordedGame *well, int target, Step *step)
{
    WellSet targets = referee_targets(well->referee, well->well);
    int now = well->referee->wells[well->well].target;
    if (target == NO_WELL && targets) {
        WellSet later = targets & ~((2 << now) - 1);
        target = well_set_first(later ? later : targets);
    }
    *step = (Step){STEP_TARGET, {target}};
    return target >= 0 && target < MAX_WELLS && target != now && well_set_has(targets, target);
}

bool round_choose_target(RecordedGame *well, int target)
{
    Step step;
    return round_target_step(well, target, &step) && recorded_act_by_rule(well, step);
}

void round_leave(RecordedGame *first)
{
    Setup *setup = &first->setup;
    if (!setup->round.wells) return;
    setup->rules = summary_rules(setup, 0);
    setup->round = (RoundTerms){0};
    memset(setup->other_players, 0, sizeof setup->other_players);
    recording_change_setup(&first->recording, setup);
}
