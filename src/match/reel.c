#include "match/reel.h"

#include <assert.h>

void reel_init(Reel *reel, const Replay *replay)
{
    assert(replay->steps_start);
    size_t start = replay->steps_start;
    *reel = (Reel){.file = replay->bytes,
                   .block = start,
                   .block_end = start,
                   .at = start,
                   .end = replay->steps_end};
    game_init(&reel->game, &replay->setup.rules, replay->setup.seed);
}

void reel_lend_store(Reel *reel, HistoryStore *store)
{
    reel->history = history_new(store, &reel->game);
}

/* Moves on from a block that is used up to the gap before the next. */
static void move_to(Reel *reel, size_t at)
{
    reel->at = at;
    if (at == reel->block_end) reel->block = reel->block_end = reel->at = at + BLOCK_TAIL;
}

/* Reads the next step, without passing it. replay_open has vouched for the blocks' lengths. */
static bool read_step(Reel *reel, Step *step, size_t *after, Diagnosis *diagnosis)
{
    while (reel->at == reel->block) {
        if (reel->at == reel->end) return false;
        Reader length = {reel->file + reel->block + 1, reel->file + reel->end, false};
        reel->block_end = reel->block + BLOCK_HEAD + (size_t)reader_fixed(&length, 2);
        move_to(reel, reel->block + BLOCK_HEAD);
    }
    Reader reader = {reel->file + reel->at, reel->file + reel->block_end, false};
    bool read = step_read(&reader, step, diagnosis);
    *after = (size_t)(reader.at - reel->file);
    return read;
}

/* The same, for the next step that is not one of marks. */
static bool find_step(Reel *reel, Step *step, size_t *after, Diagnosis *diagnosis)
{
    while (read_step(reel, step, after, diagnosis)) {
        if (step->kind != STEP_MARKS) return true;
        reel->marks |= (int)step->values[0];
        move_to(reel, *after);
    }
    return false;
}

static bool differs(Diagnosis *diagnosis, int piece)
{
    *diagnosis = diagnose(FAULT_DAMAGED, "it does not play back as recorded, at piece %d", piece);
    return false;
}

static bool check_lock(Reel *reel, Diagnosis *diagnosis)
{
    Step check;
    size_t after = 0;
    if (!read_step(reel, &check, &after, diagnosis) || check.kind != STEP_CHECK ||
        check.values[0] != summary_hash(&reel->game))
        return differs(diagnosis, reel->game.tally.pieces);
    move_to(reel, after);
    heights_add(&reel->heights, grid_stack_height(&reel->game.grid));
    history_note(&reel->history, &reel->game);
    return true;
}

ReelNext reel_peek(Reel *reel, Diagnosis *diagnosis)
{
    Step step;
    size_t after = 0;
    if (!find_step(reel, &step, &after, diagnosis)) return NEXT_NOTHING;
    return step.kind == STEP_WAIT ? NEXT_TICK : NEXT_ACTION;
}

bool reel_advance(Reel *reel, Events *events, Diagnosis *diagnosis)
{
    Step step;
    size_t after = 0;
    if (!find_step(reel, &step, &after, diagnosis)) return false;
    Game *game = &reel->game;
    if (step.kind == STEP_WAIT && game->phase != PHASE_OVER) {
        if (reel->ticks == MAX_REPLAY_TICKS) {
            *diagnosis = replay_too_long();
            return false;
        }
        game_tick(game, events);
        reel->ticks++;
        reel->waited = reel->waited + 1 < step.values[0] ? reel->waited + 1 : 0;
    } else if (step_acts(step.kind) && step_apply(&step, game, &reel->history, events)) {
        reel->actions++;
    } else {
        return differs(diagnosis, game->tally.pieces + 1); /* only what took effect is recorded */
    }
    reel->played = step;
    if (!reel->waited) move_to(reel, after);
    if (step_event(events, EVENT_WALKED)) history_note(&reel->history, game);
    return !step_event(events, EVENT_LOCKED) || check_lock(reel, diagnosis);
}

Diagnosis reel_run(Reel *reel)
{
    Diagnosis diagnosis = DIAGNOSIS_SOUND;
    Events events;
    reel_lend_store(reel, history_store_new(&reel->game.rules));
    while (reel_advance(reel, &events, &diagnosis)) {
    }
    history_store_free(reel->history.store);
    reel->history = (History){0};
    return diagnosis;
}

Diagnosis reel_check_result(const Reel *reel, const Result *stated)
{
    /* That the rules ended the game is for the rules to say. */
    bool ruled = stated->ending == ENDING_OVER ||
                 (stated->ending == ENDING_GOAL && reel->game.rules.goal.kind != GOAL_NONE);
    Ending ending = ruled ? ENDING_NONE : stated->ending;
    Result played = summary_result(&reel->game, ending, reel->marks, reel->ticks);
    played.date_ms = stated->date_ms;
    const Field *field = NULL;
    if (fields_compare(RESULT_FIELDS, &played, stated, &field) == 0) return DIAGNOSIS_SOUND;
    return diagnose(FAULT_DAMAGED, "its result differs from the game that it holds, in '%s'",
                    field->name);
}

Diagnosis reel_verify(Reel *reel, const Replay *replay)
{
    reel_init(reel, replay);
    Diagnosis diagnosis = reel_run(reel);
    return diagnosis.fault ? diagnosis : reel_check_result(reel, &replay->result);
}
