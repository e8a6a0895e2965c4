#include "replay/step.h"

#include "replay/summary.h"

#include <assert.h>

/* A step's first byte. Commands and waits, the bulk of a game, need no other. */
enum { FIRST_KIND_CODE = 64, FIRST_WAIT_CODE = 128 };

_Static_assert((int)COMMAND_COUNT <= FIRST_KIND_CODE, "commands have run out of codes");

static bool apply_command(Game *game, const int64_t *values, Events *events)
{
    return game_apply(game, (Command)values[0], events);
}

static bool apply_fill(Game *game, const int64_t *values, Events *events)
{
    return game_fill(game, (Cell){(int)values[0], (int)values[1], (int)values[2]}, events);
}

static bool apply_piece(Game *game, const int64_t *values, Events *events)
{
    return game_replace_piece(game, (Shape)values[0], events);
}

static bool apply_next(Game *game, const int64_t *values, Events *events)
{
    return game_replace_next(game, (int)values[0], (Shape)values[1], events);
}

static bool apply_stage(Game *game, const int64_t *values, Events *events)
{
    return game_restage(game, (int)values[0], events);
}

static bool apply_rubble(Game *game, const int64_t *values, Events *events)
{
    return game_receive_rubble(game, (int)values[0], events);
}

static bool apply_win(Game *game, const int64_t *values, Events *events)
{
    (void)values;
    return game_win(game, events);
}

static bool apply_note(Game *game, const int64_t *values, Events *events)
{
    (void)values;
    events->count = 0;
    return game->phase != PHASE_OVER;
}

static const struct {
    int count;
    uint64_t highest; /* of each value; the lowest is 0 */
    bool (*apply)(Game *game, const int64_t *values, Events *events);
    bool (*travel)(History *history, Game *game, Events *events); /* in place of `apply` */
} KINDS[STEP_KIND_COUNT] = {
    [STEP_WAIT] = {1, LONGEST_WAIT, .apply = NULL},
    [STEP_COMMAND] = {1, COMMAND_COUNT - 1, .apply = apply_command},
    [STEP_CHECK] = {1, UINT32_MAX, .apply = NULL},
    [STEP_MARKS] = {1, ALL_MARKS, .apply = NULL},
    [STEP_FILL] = {3, MAX_HEIGHT - 1, .apply = apply_fill},
    [STEP_PIECE] = {1, CATALOGUE_SIZE - 1, .apply = apply_piece},
    [STEP_NEXT] = {2, CATALOGUE_SIZE - 1, .apply = apply_next},
    [STEP_STAGE] = {1, UINT8_MAX, .apply = apply_stage},
    [STEP_RUBBLE] = {1, MAX_ATTACK_LAYERS, .apply = apply_rubble},
    [STEP_WIN] = {.apply = apply_win},
    [STEP_UNDO] = {.travel = history_undo},
    [STEP_REDO] = {.travel = history_redo},
    [STEP_ROUND] = {4, UINT8_MAX, .apply = apply_note},
    [STEP_RIVAL] = {1, COMMAND_COUNT - 1, .apply = apply_note},
};

bool step_acts(StepKind kind)
{
    return KINDS[kind].apply || KINDS[kind].travel;
}

bool step_apply(const Step *step, Game *game, History *history, Events *events)
{
    assert(step_acts(step->kind));
    if (KINDS[step->kind].travel) return KINDS[step->kind].travel(history, game, events);
    return KINDS[step->kind].apply(game, step->values, events);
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
