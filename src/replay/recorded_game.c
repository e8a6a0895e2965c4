#include "replay/recorded_game.h"

#include <assert.h>

void recorded_start_unrecorded(RecordedGame *recorded, const Setup *setup)
{
    assert(!summary_check_setup(setup).kind);
    *recorded = (RecordedGame){.setup = *setup};
    game_init(&recorded->game, &recorded->setup.rules, recorded->setup.seed);
    recorded->stats = stats_new(&recorded->game);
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
}

void recorded_move(RecordedGame *to, RecordedGame *from)
{
    recorded_free(to);
    *to = *from;
    from->recording.bytes = (Bytes){0};
    from->history = (History){0};
}

static bool is_recording(const RecordedGame *recorded)
{
    return recorded->recording.bytes.at && !recorded->at_limit.ending;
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
    recording_commit(&recorded->recording);
}

/* Call between steps: records new flags, closes a long block, and stops at the size limit. */
static void maintain_recording(RecordedGame *recorded)
{
    Recording *recording = &recorded->recording;
    if (!is_recording(recorded)) return;
    record_flags(recorded);
    bool full = recording_full(recording);
    if (full || recording_overdue(recording)) recording_commit(recording);
    if (!full) return;
    recorded->at_limit =
        summary_result(&recorded->game, ENDING_QUIT, recording->flags, recording->ticks);
    recorded->stats.stopped = true;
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

void recorded_resume(RecordedGame *recorded, const Replay *replay, const ReplayCursor *cursor)
{
    *recorded = (RecordedGame){
        .game = cursor->game,
        .setup = replay->setup,
        .stats = cursor->stats,
        .assisted = cursor->flags & FLAG_ASSISTED,
        .unranked = cursor->flags & FLAG_UNRANKED,
        .carried = cursor->flags & FLAG_CARRIED,
    };
    if (recorded->game.rules.undo) rebuild_history(recorded, replay, cursor);
    Recording *recording = &recorded->recording;
    recording_adopt(recording, cursor->file, cursor->block, cursor->at);
    recording->ticks = cursor->ticks;
    recording->waited = cursor->waited;
    recording->flags = cursor->flags;
    maintain_recording(recorded);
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
            recording_commit(&recorded->recording);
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
    if (accepted) stats_note(&recorded->stats, &step, &recorded->game, &events);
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
    if (recorded->game.phase != PHASE_OVER && is_recording(recorded))
        recording_tick(&recorded->recording);
    Events events;
    game_tick(&recorded->game, &events);
    stats_note(&recorded->stats, &(Step){.kind = STEP_WAIT}, &recorded->game, &events);
    after_step(recorded, &events);
}

bool recorded_ended(const RecordedGame *recorded)
{
    return summary_ending(&recorded->game) || recorded->ending || recorded->at_limit.ending;
}

Result recorded_result(const RecordedGame *recorded)
{
    if (recorded->at_limit.ending) return recorded->at_limit;
    return summary_result(&recorded->game, recorded->ending, flags_of(recorded),
                          recorded->recording.ticks);
}

void recorded_commit(RecordedGame *recorded)
{
    maintain_recording(recorded);
    recording_commit(&recorded->recording);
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
