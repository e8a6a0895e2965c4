#include "replay/recorded_game.h"

#include <assert.h>
#include <stdlib.h>

static void start_game(RecordedGame *recorded, const Setup *setup, int well)
{
    assert(!summary_check_setup(setup).kind);
    *recorded = (RecordedGame){.setup = *setup, .well = well};
    Rules rules = summary_rules(&recorded->setup, well);
    game_init(&recorded->game, &rules, recorded->setup.seed);
    recorded->stats = stats_new(&recorded->game);
}

void recorded_start_unrecorded(RecordedGame *recorded, const Setup *setup)
{
    start_game(recorded, setup, 0);
}

void recorded_start_well(RecordedGame *wells, int well)
{
    start_game(&wells[well], &wells[0].setup, well);
    wells[well].referee = wells[0].referee;
    if (wells[0].recording.bytes.at) recording_init_for_well(&wells[well].recording);
}

void recorded_start(RecordedGame *recorded, const Setup *setup)
{
    recorded_start_unrecorded(recorded, setup);
    recorded->history = history_new(history_store_new(&recorded->setup.rules), &recorded->game);
    recording_init(&recorded->recording, &recorded->setup);
}

void recorded_free(RecordedGame *recorded)
{
    bytes_free(&recorded->recording.bytes);
    history_store_free(recorded->history.store);
    recorded->history = (History){0};
    if (recorded->well == 0) free(recorded->referee);
    recorded->referee = NULL;
}

void recorded_move(RecordedGame *to, RecordedGame *from)
{
    recorded_free(to);
    *to = *from;
    from->recording.bytes = (Bytes){0};
    from->history = (History){0};
    from->referee = NULL;
}

static bool is_recording(const RecordedGame *recorded)
{
    return recorded->recording.bytes.at && !(recorded - recorded->well)->at_limit.ending;
}

static int count_other_wells(const RecordedGame *recorded)
{
    return recorded->referee ? recorded->referee->terms.wells - 1 : 0;
}

/* The wells of a round are committed together, so that none falls far behind in a crash. */
static void commit(RecordedGame *recorded)
{
    RecordedGame *first = recorded - recorded->well;
    recording_commit(&first->recording);
    for (int well = 1; well <= count_other_wells(first); well++)
        recording_take_in(&first->recording, &first[well].recording, well);
}

static int flags_of(const RecordedGame *recorded)
{
    return recorded->recording.flags | (recorded->assisted ? FLAG_ASSISTED : 0) |
           (recorded->bot ? FLAG_BOT : 0) | (recorded->unranked ? FLAG_UNRANKED : 0) |
           (recorded->carried ? FLAG_CARRIED : 0);
}

/* A new flag is committed at once, so that no crash undoes a hint. */
static void record_flags(RecordedGame *recorded)
{
    int flags = flags_of(recorded);
    if (flags == recorded->recording.flags) return;
    recording_add(&recorded->recording, (Step){STEP_FLAGS, {flags}});
    commit(recorded);
}

static Result result_of(const RecordedGame *recorded, Ending ending, int flags)
{
    Result result = summary_result(&recorded->game, ending, flags, recorded->recording.ticks);
    if (recorded->referee && recorded->well == 0) referee_finish_result(recorded->referee, &result);
    return result;
}

/* Call between steps: records new flags, closes a long block, and stops at the size limit. */
static void maintain_recording(RecordedGame *recorded)
{
    Recording *recording = &recorded->recording;
    if (!is_recording(recorded)) return;
    record_flags(recorded);
    RecordedGame *first = recorded - recorded->well;
    bool full =
        recording_full(&first->recording, count_other_wells(first)) || recording_full(recording, 0);
    if (full || recording_overdue(recording)) commit(recorded);
    if (!full) return;
    first->at_limit = result_of(first, ENDING_QUIT, first->recording.flags);
    first->stats.stopped = true;
}

/* The cursor's undo history belongs to its owner, so play the game again to get our own. */
static void rebuild_history(RecordedGame *recorded, const Replay *replay, const ReplayCursor *until)
{
    ReplayCursor cursor;
    replay_cursor_init(&cursor, replay);
    replay_cursor_use_history(&cursor, history_store_new(&replay->setup.rules));
    Events events;
    while (replay_cursor_place(&cursor) < replay_cursor_place(until) &&
           replay_cursor_advance(&cursor, &events)) {
    }
    recorded->history = cursor.history;
}

void recorded_take_place(RecordedGame *recorded, const ReplayCursor *cursor)
{
    recorded->game = cursor->game;
    recorded->stats = cursor->stats;
    recorded->assisted = cursor->flags & FLAG_ASSISTED;
    recorded->unranked = cursor->flags & FLAG_UNRANKED;
    recorded->carried = cursor->flags & FLAG_CARRIED;
    recorded->recording.ticks = cursor->ticks;
    recorded->recording.waited = cursor->waited;
    recorded->recording.flags = cursor->flags;
}

void recorded_resume(RecordedGame *recorded, const Replay *replay, const ReplayCursor *cursor)
{
    *recorded = (RecordedGame){.setup = replay->setup};
    recording_adopt(&recorded->recording, cursor->file, cursor->block, cursor->at);
    recorded_take_place(recorded, cursor);
    if (recorded->game.rules.undo) rebuild_history(recorded, replay, cursor);
    maintain_recording(recorded);
}

static void note_step(RecordedGame *recorded, const Step *step, const Events *events)
{
    stats_note(&recorded->stats, step, &recorded->game, events);
    if (recorded->referee) referee_note(recorded->referee, recorded->well, step, &recorded->game);
}

static void after_step(RecordedGame *recorded, const Events *events)
{
    if (step_event(events, EVENT_WALKED)) history_note(&recorded->history, &recorded->game);
    if (step_event(events, EVENT_LOCKED)) {
        recorded->played = true;
        history_note(&recorded->history, &recorded->game);
        if (is_recording(recorded)) {
            recording_add(&recorded->recording,
                          (Step){STEP_CHECK, {summary_hash(&recorded->game)}});
            commit(recorded);
        }
    }
    maintain_recording(recorded);
    listener_notify(recorded->listener, &recorded->game, events);
}

static bool act(RecordedGame *recorded, Step step, bool is_set_up)
{
    maintain_recording(recorded); /* so that a flag comes before the step that it was set for */
    Events events;
    bool accepted = step_apply(&step, &recorded->game, &recorded->history, &events);
    if (accepted && is_recording(recorded)) recording_add(&recorded->recording, step);
    if (accepted) note_step(recorded, &step, &events);
    recorded->played |= accepted && step.kind == STEP_COMMAND;
    recorded->unranked |= accepted && is_set_up;
    after_step(recorded, &events);
    /* Commit these at once, so that a crash cannot reverse them. */
    if (accepted && (step.kind == STEP_UNDO || step.kind == STEP_REDO)) recorded_commit(recorded);
    return accepted;
}

bool recorded_act(RecordedGame *recorded, Step step)
{
    return act(recorded, step, step.kind >= STEP_FILL && step.kind <= STEP_LESSON);
}

bool recorded_act_by_rule(RecordedGame *recorded, Step step)
{
    return act(recorded, step, false);
}

bool recorded_apply(RecordedGame *recorded, Command command)
{
    return recorded_act(recorded, (Step){STEP_COMMAND, {command}});
}

bool recorded_fill(RecordedGame *recorded, Cell cell)
{
    return recorded_act(recorded, (Step){STEP_FILL, {cell.x, cell.y, cell.z}});
}

bool recorded_replace_piece(RecordedGame *recorded, Shape shape)
{
    return recorded_act(recorded, (Step){STEP_PIECE, {shape}});
}

bool recorded_undo(RecordedGame *recorded)
{
    return recorded_act(recorded, (Step){.kind = STEP_UNDO});
}

bool recorded_redo(RecordedGame *recorded)
{
    return recorded_act(recorded, (Step){.kind = STEP_REDO});
}

void recorded_tick(RecordedGame *recorded)
{
    if (!game_is_over(&recorded->game) && is_recording(recorded))
        recording_tick(&recorded->recording);
    Events events;
    game_tick(&recorded->game, &events);
    note_step(recorded, &(Step){.kind = STEP_WAIT}, &events);
    after_step(recorded, &events);
}

bool recorded_ended(const RecordedGame *recorded)
{
    bool by_rules =
        recorded->referee ? referee_finished(recorded->referee) : summary_ending(&recorded->game);
    return by_rules || recorded->ending || recorded->at_limit.ending;
}

Result recorded_result(const RecordedGame *recorded)
{
    if (recorded->at_limit.ending) return recorded->at_limit;
    return result_of(recorded, recorded->ending, flags_of(recorded));
}

void recorded_commit(RecordedGame *recorded)
{
    maintain_recording(recorded);
    commit(recorded);
}

Bytes recorded_replay(RecordedGame *recorded, int64_t date_ms)
{
    recorded_commit(recorded);
    Result result = recorded_result(recorded);
    result.date_ms = date_ms < 0 || date_ms > LAST_DATE_MS ? 0 : date_ms;
    Bytes file = {0};
    bytes_put(&file, recorded->recording.bytes.at, recorded->recording.committed);
    recording_seal(&file, &result);
    return file;
}

Bytes recorded_deal(RecordedGame *recorded)
{
    recorded_commit(recorded);
    const Recording *recording = &recorded->recording;
    return replay_deal(&(Replay){recording->bytes.at, recorded->setup,
                                 .steps_start = REPLAY_FIRST_BLOCK,
                                 .steps_end = recording->committed});
}
