#include "replay/cursor.h"

#include <assert.h>

void replay_cursor_init(ReplayCursor *cursor, const Replay *replay)
{
    replay_cursor_init_well(cursor, replay, 0);
}

void replay_cursor_init_well(ReplayCursor *cursor, const Replay *replay, int well)
{
    assert(replay->steps_start);
    size_t start = replay->steps_start;
    *cursor = (ReplayCursor){.file = replay->bytes,
                             .well = well,
                             .block = start,
                             .block_end = start,
                             .at = start,
                             .end = replay->steps_end};
    Rules rules = summary_rules(&replay->setup, well);
    game_init(&cursor->game, &rules, replay->setup.seed);
    cursor->stats = stats_new(&cursor->game);
}

void replay_cursor_use_history(ReplayCursor *cursor, HistoryStore *store)
{
    cursor->history = history_new(store, &cursor->game);
}

/* At the end of a block, this also skips its checksum. */
static void move_to(ReplayCursor *cursor, size_t at)
{
    cursor->at = at;
    if (at == cursor->block_end) cursor->block = cursor->block_end = cursor->at = at + BLOCK_TAIL;
}

/* Reads the next step without moving past it. replay_open has checked the blocks' lengths. */
static bool read_step(ReplayCursor *cursor, Step *step, size_t *after)
{
    while (cursor->at == cursor->block) {
        if (cursor->at == cursor->end) return false;
        Reader length = {cursor->file + cursor->block + 1, cursor->file + cursor->end, false};
        cursor->block_end = cursor->block + BLOCK_HEAD + (size_t)reader_fixed(&length, 2);
        bool own = cursor->file[cursor->block] == block_of_well(cursor->well);
        move_to(cursor, own ? cursor->block + BLOCK_HEAD : cursor->block_end);
    }
    Reader reader = {cursor->file + cursor->at, cursor->file + cursor->block_end, false};
    bool read = step_read(&reader, step, &cursor->error);
    *after = (size_t)(reader.at - cursor->file);
    return read;
}

/* Like read_step, but first applies and skips any STEP_FLAGS. */
static bool find_step(ReplayCursor *cursor, Step *step, size_t *after)
{
    while (read_step(cursor, step, after)) {
        if (step->kind != STEP_FLAGS) return true;
        cursor->flags |= (int)step->values[0];
        move_to(cursor, *after);
    }
    return false;
}

static bool differs(ReplayCursor *cursor, int piece)
{
    cursor->error =
        error_new(ERROR_DAMAGED, "it does not play back as recorded, at piece %d", piece);
    return false;
}

bool replay_cursor_refuse(ReplayCursor *cursor)
{
    return differs(cursor, cursor->game.scoring.pieces + 1);
}

static bool check_lock(ReplayCursor *cursor)
{
    Step check;
    size_t after = 0;
    if (!read_step(cursor, &check, &after) || check.kind != STEP_CHECK ||
        check.values[0] != summary_hash(&cursor->game))
        return differs(cursor, cursor->game.scoring.pieces);
    move_to(cursor, after);
    history_note(&cursor->history, &cursor->game);
    return true;
}

bool replay_cursor_peek(ReplayCursor *cursor, Step *step)
{
    size_t after = 0;
    return find_step(cursor, step, &after);
}

bool replay_cursor_advance(ReplayCursor *cursor, Events *events)
{
    Step step;
    size_t after = 0;
    if (!find_step(cursor, &step, &after)) return false;
    Game *game = &cursor->game;
    if (step.kind == STEP_WAIT && !game_is_over(game)) {
        if (cursor->ticks == MAX_REPLAY_TICKS) {
            cursor->error = replay_too_long();
            return false;
        }
        game_tick(game, events);
        cursor->ticks++;
        cursor->waited = cursor->waited + 1 < step.values[0] ? cursor->waited + 1 : 0;
    } else if (step_acts(step.kind) && step_apply(&step, game, &cursor->history, events)) {
        cursor->actions++;
        if (step.kind == STEP_COMMAND) cursor->clear = (ClearResult){0};
    } else {
        return replay_cursor_refuse(cursor); /* only what took effect is recorded */
    }
    cursor->played = step;
    stats_note(&cursor->stats, &step, game, events);
    if (!cursor->waited) move_to(cursor, after);
    if (step_event(events, EVENT_WALKED)) history_note(&cursor->history, game);
    if (!step_event(events, EVENT_LOCKED)) return true;
    const Event *cleared = step_event(events, EVENT_CLEARED);
    if (cleared) cursor->clear = cleared->clear;
    return check_lock(cursor);
}

Error replay_cursor_run(ReplayCursor *cursor)
{
    Events events;
    replay_cursor_use_history(cursor, history_store_new(&cursor->game.rules));
    while (replay_cursor_advance(cursor, &events)) {
    }
    history_store_free(cursor->history.store);
    cursor->history = (History){0};
    return cursor->error;
}
