#include "replay/round_cursor.h"

#include "base/memory.h"

void round_cursor_init(RoundCursor *cursor, const Replay *replay)
{
    cursor->count = int_max(replay->setup.round.wells, 1);
    referee_init(&cursor->referee, &replay->setup.round);
    for (int well = 0; well < cursor->count; well++)
        replay_cursor_init_well(&cursor->wells[well], replay, well);
}

int round_cursor_next(RoundCursor *cursor, Step *step)
{
    if (cursor->count == 1) return replay_cursor_peek(cursor->wells, step) ? 0 : NO_WELL;
    int next = NO_WELL;
    int64_t earliest = INT64_MAX;
    ReplayCursor *waiting = NULL;
    for (int well = 0; well < cursor->count; well++) {
        ReplayCursor *each = &cursor->wells[well];
        Step own = {0};
        bool has_step = replay_cursor_peek(each, &own);
        Ruling ruling = has_step ? referee_rule(&cursor->referee, well, &own) : RULING_WAIT;
        if (ruling == RULING_REFUSE) replay_cursor_refuse(each);
        if (each->error.kind) return NO_WELL;
        if (has_step && ruling == RULING_WAIT) waiting = each;
        int64_t time = 2 * each->ticks + (own.kind == STEP_WAIT); /* a tick's actions come first */
        if (ruling != RULING_PLAY || time >= earliest) continue;
        next = well;
        earliest = time;
        *step = own;
    }
    if (next == NO_WELL && waiting) replay_cursor_refuse(waiting); /* what it awaits never comes */
    return next;
}

bool round_cursor_advance(RoundCursor *cursor, int well, Events *events)
{
    ReplayCursor *own = &cursor->wells[well];
    if (!replay_cursor_advance(own, events)) return false;
    if (cursor->count > 1) referee_note(&cursor->referee, well, &own->played, &own->game);
    return true;
}

int64_t round_cursor_place(const RoundCursor *cursor)
{
    int64_t place = 0;
    for (int well = 0; well < cursor->count; well++)
        place += replay_cursor_place(&cursor->wells[well]);
    return place;
}

static Error first_error(const RoundCursor *cursor)
{
    for (int well = 0; well < cursor->count; well++) {
        Error error = cursor->wells[well].error;
        if (error.kind)
            return cursor->count == 1
                       ? error
                       : error_new(error.kind, "in well %d, %s", well + 1, error.cause);
    }
    return SUCCESS;
}

Error round_cursor_run(RoundCursor *cursor)
{
    if (cursor->count == 1) return replay_cursor_run(cursor->wells);
    Step step;
    Events events;
    for (int well; (well = round_cursor_next(cursor, &step)) != NO_WELL;)
        if (!round_cursor_advance(cursor, well, &events)) break;
    return first_error(cursor);
}

Result round_cursor_result(const RoundCursor *cursor, Ending ending)
{
    const ReplayCursor *first = cursor->wells;
    Result result = summary_result(&first->game, ending, first->flags, first->ticks);
    if (cursor->count > 1) referee_finish_result(&cursor->referee, &result);
    return result;
}

Error round_cursor_check_result(const RoundCursor *cursor, const Result *stated)
{
    Error error = first_error(cursor);
    if (error.kind) return error;
    /* Do not trust the file's word for an ending that the rules decide. */
    bool ruled =
        stated->ending == ENDING_OVER ||
        (stated->ending == ENDING_GOAL && cursor->wells[0].game.rules.goal.kind != GOAL_NONE);
    Result played = round_cursor_result(cursor, ruled ? ENDING_NONE : stated->ending);
    played.date_ms = stated->date_ms;
    const Field *field = fields_difference(RESULT_FIELDS, &played, stated);
    if (!field) return SUCCESS;
    return error_new(ERROR_DAMAGED, "its result differs from the game that it holds, in '%s'",
                     field->name);
}

Error round_cursor_verify(RoundCursor *cursor, const Replay *replay)
{
    round_cursor_init(cursor, replay);
    round_cursor_run(cursor);
    return round_cursor_check_result(cursor, &replay->result);
}

Error replay_verify(ReplayCursor *first, const Replay *replay)
{
    RoundCursor *cursor = NEW(RoundCursor);
    Error error = round_cursor_verify(cursor, replay);
    *first = cursor->wells[0];
    free(cursor);
    return error;
}
