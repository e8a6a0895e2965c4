#include "well/puzzle/draft.h"

#include "well/climber.h"

#include <string.h>

const char *const DRAFT_KEY_NAMES[DRAFT_KEY_COUNT] = {"title", "idea", "well", "goal", "pieces"};

typedef struct {
    const char *name;
    Cell *cell;
    int line;
} DraftActor;

typedef struct {
    Draft *draft;
    DraftActor climber, flag;
} DraftBuilder;

static Error check_heading(const Draft *draft)
{
    static const char *const EXAMPLES[DRAFT_KEY_COUNT] = {
        [DRAFT_WELL] = "4x4x6", [DRAFT_GOAL] = "clear 2", [DRAFT_PIECES] = "T L3"};
    for (DraftKey key = DRAFT_WELL; key < DRAFT_KEY_COUNT; key++)
        if (!draft->key_lines[key])
            return error_new(ERROR_DAMAGED, "it has no %s line, such as '%s: %s'",
                             DRAFT_KEY_NAMES[key], DRAFT_KEY_NAMES[key], EXAMPLES[key]);

    Rules rules = rules_preset(PRESET_WILD);
    rules.well = draft->well;
    if (rules_problem(&rules))
        return LINE_ERROR(
            draft->key_lines[DRAFT_WELL],
            "a well's width and depth run from %d to %d, and its height from %d to %d", MIN_SIDE,
            MAX_SIDE, MIN_HEIGHT, MAX_HEIGHT);
    for (int i = 0; i < draft->scenario.piece_count; i++) {
        Shape shape = draft->scenario.pieces[i];
        if (!rules_allow_shape(&rules, shape))
            return LINE_ERROR(draft->key_lines[DRAFT_PIECES],
                              "%s needs a well at least %d wide and deep", shape_name(shape),
                              shape_longest_extent(shape));
    }
    return SUCCESS;
}

static Error place_mark(DraftBuilder *builder, char mark, Cell cell, int line)
{
    Draft *draft = builder->draft;
    if (mark == '#') cell_bitmap_add(&draft->scenario.cubes, draft->well, cell);
    if (mark == 'o') {
        if (!GOALS[draft->goal.kind].has_target)
            return LINE_ERROR(line, "'%c' marks a target, which needs 'goal: build'", mark);
        cell_bitmap_add(&draft->scenario.target, draft->well, cell);
    }
    if (mark != 'c' && mark != 'f') return SUCCESS;

    DraftActor *actor = mark == 'c' ? &builder->climber : &builder->flag;
    if (!GOALS[draft->goal.kind].has_climber)
        return LINE_ERROR(line, "a %s needs 'goal: climb'", actor->name);
    if (actor->line)
        return LINE_ERROR(line, "there is a %s already, on line %d", actor->name, actor->line);
    Grid cubes = cell_bitmap_grid(&draft->scenario.cubes, draft->well);
    if (!cell_equal(climber_fall(&cubes, cell), cell))
        return LINE_ERROR(line, "the %s must stand on a cube or on the floor", actor->name);
    actor->line = line;
    *actor->cell = cell;
    return SUCCESS;
}

static Error place_layer(DraftBuilder *builder, int y)
{
    const DraftLayer *layer = &builder->draft->layers[y];
    Cell well = builder->draft->well;
    if (y >= well.y)
        return LINE_ERROR(layer->line, "layer %d is above the well's height of %d", y + 1, well.y);
    if (layer->row_count != well.z)
        return LINE_ERROR(layer->row_count > well.z ? layer->rows[well.z].line : layer->line,
                          "layer %d needs %d rows, the well's depth, and has %d", y + 1, well.z,
                          layer->row_count);
    bool full = true;
    for (int z = 0; z < well.z; z++) {
        const DraftRow *row = &layer->rows[z];
        int length = (int)strlen(row->marks);
        if (length != well.x)
            return LINE_ERROR(row->line, "a row needs %d cells, the well's width, and this has %d",
                              well.x, length);
        for (int x = 0; x < well.x; x++) {
            Error error = place_mark(builder, row->marks[x], (Cell){x, y, z}, row->line);
            if (error.kind) return error;
            full = full && row->marks[x] == '#';
        }
    }
    if (full && !GOALS[builder->draft->goal.kind].keeps_layers)
        return LINE_ERROR(layer->line, "layer %d is full already; leave a gap in it", y + 1);
    return SUCCESS;
}

Error draft_finish(Draft *draft, Rules *rules)
{
    DraftBuilder builder = {
        draft, {"climber", &draft->scenario.climber, 0}, {"flag", &draft->scenario.flag, 0}};
    Error error = check_heading(draft);
    for (int y = 0; y < MAX_HEIGHT && !error.kind; y++)
        if (draft->layers[y].line) error = place_layer(&builder, y);
    if (error.kind) return error;

    *rules = rules_puzzle(draft->well, draft->goal, &draft->scenario);
    bool has_climber = GOALS[draft->goal.kind].has_climber;
    const char *missing =
        rules->goal.amount == 0 ? "this goal needs a target, drawn with 'o'" : NULL;
    if (has_climber && !builder.flag.line) missing = "this goal needs a flag, drawn as 'f'";
    if (has_climber && !builder.climber.line) missing = "this goal needs a climber, drawn as 'c'";
    return missing ? LINE_ERROR(draft->key_lines[DRAFT_GOAL], "%s", missing) : SUCCESS;
}
