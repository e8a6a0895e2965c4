#include "replay/step.h"

#include "replay/summary.h"

#include <assert.h>

const char *const FORFEIT_NAMES[FORFEIT_COUNT] = {"none",   "beaten",       "left",   "lag",
                                                  "absent", "illegal_step", "time_up"};

/* A step's first byte. Commands and waits are most of a game, so they fit in this byte alone. */
enum { FIRST_KIND_CODE = 64, FIRST_WAIT_CODE = 128 };

enum { LAST_CONTROLLER = 127 }; /* the numbers above are never stored */

_Static_assert((int)COMMAND_COUNT <= FIRST_KIND_CODE, "commands have run out of codes");

/* How many values each kind stores. A kind with none needs no row. */
static const struct {
    int count;
    uint64_t highest; /* of each value; the lowest is 0 */
} KINDS[STEP_KIND_COUNT] = {
    [STEP_WAIT] = {1, LONGEST_WAIT},        [STEP_COMMAND] = {1, COMMAND_COUNT - 1},
    [STEP_CHECK] = {1, UINT32_MAX},         [STEP_FLAGS] = {1, ALL_FLAGS},
    [STEP_FILL] = {3, MAX_HEIGHT - 1},      [STEP_PIECE] = {1, CATALOGUE_SIZE - 1},
    [STEP_NEXT] = {2, CATALOGUE_SIZE - 1},  [STEP_LESSON] = {1, UINT8_MAX},
    [STEP_RUBBLE] = {1, MAX_ATTACK_LAYERS}, [STEP_ROUND] = {4, UINT8_MAX},
    [STEP_RIVAL] = {1, COMMAND_COUNT - 1},  [STEP_ARRIVAL] = {4, INT32_MAX},
    [STEP_TARGET] = {1, MAX_WELLS - 1},     [STEP_DEAL] = {1, CATALOGUE_SIZE - 1},
    [STEP_GAPS] = {1, INT32_MAX},           [STEP_FORFEIT] = {1, FORFEIT_COUNT - 1},
    [STEP_SEAT] = {1, MAX_SEATS - 1},       [STEP_SIT] = {2, LAST_CONTROLLER},
};

bool step_acts(StepKind kind)
{
    return kind != STEP_WAIT && kind != STEP_CHECK && kind != STEP_FLAGS;
}

bool step_apply(const Step *step, Game *game, History *history, Events *events)
{
    assert(step_acts(step->kind));
    int first = (int)step->values[0];
    int second = (int)step->values[1];
    switch (step->kind) {
    case STEP_COMMAND: return game_apply(game, (Command)first, events);
    case STEP_FILL: return game_fill(game, (Cell){first, second, (int)step->values[2]}, events);
    case STEP_PIECE: return game_replace_piece(game, first, events);
    case STEP_NEXT: return game_replace_next(game, first, second, events);
    case STEP_LESSON: return game_begin_lesson(game, first, events);
    case STEP_RUBBLE: return game_receive_rubble(game, first, game->tick, events);
    case STEP_ARRIVAL: return game_receive_rubble(game, first, step->values[3], events);
    case STEP_WIN: return game_win(game, events);
    case STEP_DEAL: return game_deal(game, first, events);
    case STEP_GAPS: return game_seed_gaps(game, (uint64_t)first, events);
    case STEP_FORFEIT: return game_forfeit(game, events);
    case STEP_SEAT: return game_choose_seat(game, first, events);
    case STEP_SIT: return game_sit(game, first, (Gravity)second, events);
    case STEP_LEAVE: return game_leave(game, events);
    case STEP_UNDO: return history_undo(history, game, events);
    case STEP_REDO: return history_redo(history, game, events);
    default: /* the others only carry information */ events->count = 0; return !game_is_over(game);
    }
}

const Event *step_event(const Events *events, EventKind kind)
{
    for (int i = 0; i < events->count; i++)
        if (events->at[i].kind == kind) return &events->at[i];
    return NULL;
}

void step_write(const Step *step, Bytes *bytes)
{
    if (step->kind == STEP_COMMAND) {
        bytes_put_fixed(bytes, (uint64_t)step->values[0], 1);
    } else if (step->kind == STEP_WAIT) {
        bytes_put_fixed(bytes, (uint64_t)(FIRST_WAIT_CODE + step->values[0] - 1), 1);
    } else {
        bytes_put_fixed(bytes, FIRST_KIND_CODE + step->kind - STEP_CHECK, 1);
        for (int i = 0; i < KINDS[step->kind].count; i++) {
            assert((uint64_t)step->values[i] <= KINDS[step->kind].highest);
            bytes_put_varint(bytes, (uint64_t)step->values[i]);
        }
    }
}

bool step_read(Reader *reader, Step *step, Error *error)
{
    int code = (int)reader_fixed(reader, 1);
    int kind = code - FIRST_KIND_CODE + STEP_CHECK;
    bool known = true;
    if (code >= FIRST_WAIT_CODE) {
        *step = (Step){STEP_WAIT, {code - FIRST_WAIT_CODE + 1}};
    } else if (code < FIRST_KIND_CODE) {
        *step = (Step){STEP_COMMAND, {code}};
        known = code < COMMAND_COUNT;
    } else {
        *step = (Step){.kind = (StepKind)kind};
        known = kind < STEP_KIND_COUNT;
        for (int i = 0; known && i < KINDS[kind].count; i++) {
            uint64_t value = reader_varint(reader);
            known = value <= KINDS[kind].highest;
            if (known) step->values[i] = (int64_t)value;
        }
    }
    if (!known) *error = error_new(ERROR_NEWER, "it has a step that needs a newer Wellfall");
    if (reader->failed) *error = error_new(ERROR_DAMAGED, "it has a malformed step");
    return known && !reader->failed;
}

size_t step_whole_size(Reader steps, size_t enough)
{
    const uint8_t *start = steps.at;
    Step step;
    Error error;
    while (steps.at < steps.end && (size_t)(steps.at - start) < enough &&
           step_read(&steps, &step, &error)) {
    }
    return (size_t)(steps.at - start);
}
