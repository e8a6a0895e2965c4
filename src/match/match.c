#include "match/match.h"

#include <assert.h>

enum { MILLION = 1000000, LONGEST_CATCH_UP_MICROS = 250000 };

void match_start(Match *match, const Setup *setup)
{
    assert(!summary_check_setup(setup).fault);
    *match = (Match){.setup = *setup};
    game_init(&match->game, &match->setup.rules, match->setup.seed);
    match->history = history_new(history_store_new(&setup->rules), &match->game);
    recording_init(&match->recording, &match->setup);
}

void match_init(Match *match, const Rules *rules, uint64_t seed)
{
    match_start(match, &(Setup){.mode = "marathon", .rules = *rules, .seed = seed});
}

void match_free(Match *match)
{
    bytes_free(&match->recording.bytes);
    history_store_free(match->history.store);
    match->history = (History){0};
}

static int marks_of(const Match *match)
{
    return match->recording.marks | (match->assisted ? MARK_ASSISTED : 0) |
           (match->bot ? MARK_BOT : 0) | (match->unranked ? MARK_UNRANKED : 0) |
           (match->carried ? MARK_CARRIED : 0);
}

/* A new mark is committed at once, so that no crash undoes a hint. */
static void record_marks(Match *match)
{
    int marks = marks_of(match);
    if (marks == match->recording.marks) return;
    recording_add(&match->recording, (Step){STEP_MARKS, {marks}});
    recording_commit(&match->recording);
}

/* Call between steps. It leaves room for one more, or else closes the recording for good. */
static void tidy_recording(Match *match)
{
    Recording *recording = &match->recording;
    if (match->at_limit.ending) return;
    record_marks(match);
    bool full = recording_full(recording);
    if (full || recording_overdue(recording)) recording_commit(recording);
    if (full)
        match->at_limit =
            summary_result(&match->game, ENDING_QUIT, recording->marks, recording->ticks);
}

/* The reel's history is not ours to keep, so the game is played up to it again. */
static void relive_history(Match *match, const Replay *replay, const Reel *until)
{
    Reel reel;
    reel_init(&reel, replay);
    reel_lend_store(&reel, history_store_new(&replay->setup.rules));
    Diagnosis unused;
    Events events;
    while (reel.ticks + reel.actions < until->ticks + until->actions &&
           reel_advance(&reel, &events, &unused)) {
    }
    match->history = reel.history;
}

void match_resume(Match *match, const Replay *replay, const Reel *reel)
{
    *match = (Match){
        .game = reel->game,
        .setup = replay->setup,
        .heights = reel->heights,
        .assisted = reel->marks & MARK_ASSISTED,
        .unranked = reel->marks & MARK_UNRANKED,
        .carried = reel->marks & MARK_CARRIED,
    };
    if (match->game.rules.undo) relive_history(match, replay, reel);
    Recording *recording = &match->recording;
    recording_adopt(recording, reel->file, reel->block, reel->at);
    recording->ticks = reel->ticks;
    recording->waited = reel->waited;
    recording->marks = reel->marks;
    tidy_recording(match);
}

static void after_step(Match *match, const Events *events)
{
    if (step_event(events, EVENT_WALKED)) history_note(&match->history, &match->game);
    if (step_event(events, EVENT_LOCKED)) {
        match->played = true;
        heights_add(&match->heights, grid_stack_height(&match->game.grid));
        history_note(&match->history, &match->game);
        if (!match->at_limit.ending) {
            recording_add(&match->recording, (Step){STEP_CHECK, {summary_hash(&match->game)}});
            recording_commit(&match->recording);
        }
    }
    tidy_recording(match);
    if (match->listener.notify)
        match->listener.notify(match->listener.context, &match->game, events);
}

bool match_act(Match *match, Step step)
{
    tidy_recording(match); /* so that a mark comes before the step that it was set for */
    Events events;
    bool accepted = step_apply(&step, &match->game, &match->history, &events);
    if (accepted && !match->at_limit.ending) recording_add(&match->recording, step);
    match->played |= accepted && step.kind == STEP_COMMAND;
    match->unranked |= accepted && step.kind >= STEP_FILL && step.kind <= STEP_STAGE;
    after_step(match, &events);
    return accepted;
}

bool match_apply(Match *match, Command command)
{
    return match_act(match, (Step){STEP_COMMAND, {command}});
}

bool match_fill(Match *match, Cell cell)
{
    return match_act(match, (Step){STEP_FILL, {cell.x, cell.y, cell.z}});
}

bool match_replace_piece(Match *match, Shape shape)
{
    return match_act(match, (Step){STEP_PIECE, {shape}});
}

/* It is committed at once, as the lock that it undoes or redoes was. */
static bool travel(Match *match, StepKind kind)
{
    if (!match_act(match, (Step){.kind = kind})) return false;
    match_commit(match);
    return true;
}

bool match_undo(Match *match)
{
    return travel(match, STEP_UNDO);
}

bool match_redo(Match *match)
{
    return travel(match, STEP_REDO);
}

void match_tick(Match *match)
{
    const CommandSource *source = &match->source;
    Command command;
    while (source->next && source->next(source->context, &match->game, &command))
        match_apply(match, command);

    if (match->game.phase != PHASE_OVER && !match->at_limit.ending)
        recording_tick(&match->recording);
    Events events;
    game_tick(&match->game, &events);
    after_step(match, &events);
}

int match_ticks_due(int64_t *owed, int64_t micros, double speed)
{
    if (micros > LONGEST_CATCH_UP_MICROS) micros = LONGEST_CATCH_UP_MICROS;
    if (micros > 0) *owed += (int64_t)((double)micros * TICKS_PER_SECOND * speed);
    int ticks = (int)(*owed / MILLION);
    *owed %= MILLION;
    return ticks;
}

void match_pass_time(Match *match, int64_t micros)
{
    for (int ticks = match_ticks_due(&match->owed, micros, 1); ticks > 0; ticks--)
        match_tick(match);
}

bool match_ended(const Match *match)
{
    return summary_ending(&match->game) || match->ending || match->at_limit.ending;
}

Result match_result(const Match *match)
{
    if (match->at_limit.ending) return match->at_limit;
    return summary_result(&match->game, match->ending, marks_of(match), match->recording.ticks);
}

void match_commit(Match *match)
{
    tidy_recording(match);
    recording_commit(&match->recording);
}

Bytes match_replay(Match *match, int64_t date_ms)
{
    match_commit(match);
    Result result = match_result(match);
    result.date_ms = date_ms < 0 || date_ms > LAST_DATE_MS ? 0 : date_ms;
    Bytes file = {.failed = match->recording.bytes.failed};
    bytes_put(&file, match->recording.bytes.at, match->recording.committed);
    recording_seal(&file, &result);
    return file;
}
