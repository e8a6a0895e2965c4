#include "well/puzzle/draft.h"

#include "well/climber.h"

#include <string.h>

const char *const KEY_NAMES[KEY_COUNT] = {"title", "idea", "well", "goal", "pieces"};

typedef struct {
    const char *name;
    Cell *cell;
    int line;
} Figure;

typedef struct {
    Draft *draft;
    Figure climber, flag;
} Survey;

static Error check_heading(const Draft *draft)
{
    static const char *const EXAMPLES[KEY_COUNT] = {
        [KEY_WELL] = "4x4x6", [KEY_GOAL] = "clear 2", [KEY_PIECES] = "T L3"};
    for (Key key = KEY_WELL; key < KEY_COUNT; key++)
        if (!draft->key_lines[key])
            return error_new(ERROR_DAMAGED, "it has no %s line, such as '%s: %s'", KEY_NAMES[key],
                             KEY_NAMES[key], EXAMPLES[key]);

    Rules rules = rules_preset(PRESET_WILD);
    rules.well = draft->well;
    if (rules_problem(&rules))
        return MISTAKE(draft->key_lines[KEY_WELL],
                       "a well's width and depth run from %d to %d, and its height from %d to %d",
                       MIN_SIDE, MAX_SIDE, MIN_HEIGHT, MAX_HEIGHT);
    for (int i = 0; i < draft->scenario.piece_count; i++) {
        Shape shape = draft->scenario.pieces[i];
        if (!rules_deal_shape(&rules, shape))
            return MISTAKE(draft->key_lines[KEY_PIECES],
                           "%s needs a well at least %d wide and deep", shape_name(shape),
                           shape_longest_extent(shape));
    }
    return SUCCESS;
}

static Error place_mark(Survey *survey, char mark, Cell cell, int line)
{
    Draft *draft = survey->draft;
    if (mark == '#') cell_bitmap_add(&draft->scenario.cubes, draft->well, cell);
    if (mark == 'o') {
        if (draft->goal.kind != GOAL_BUILD)
            return MISTAKE(line, "'%c' marks a target, which needs 'goal: build'", mark);
        cell_bitmap_add(&draft->scenario.target, draft->well, cell);
    }
    if (mark != 'c' && mark != 'f') return SUCCESS;

    Figure *figure = mark == 'c' ? &survey->climber : &survey->flag;
    if (draft->goal.kind != GOAL_FLAG)
        return MISTAKE(line, "a %s needs 'goal: climb'", figure->name);
    if (figure->line)
        return MISTAKE(line, "there is a %s already, on line %d", figure->name, figure->line);
    Grid cubes = cell_bitmap_grid(&draft->scenario.cubes, draft->well);
    if (!cell_equal(climber_fall(&cubes, cell), cell))
        return MISTAKE(line, "the %s must stand on a cube or on the floor", figure->name);
    figure->line = line;
    *figure->cell = cell;
    return SUCCESS;
}

static Error place_layer(Survey *survey, int y)
{
    const DraftLayer *layer = &survey->draft->layers[y];
    Cell well = survey->draft->well;
    if (y >= well.y)
        return MISTAKE(layer->line, "layer %d is above the well's height of %d", y + 1, well.y);
    if (layer->row_count != well.z)
        return MISTAKE(layer->row_count > well.z ? layer->rows[well.z].line : layer->line,
                       "layer %d needs %d rows, the well's depth, and has %d", y + 1, well.z,
                       layer->row_count);
    bool full = true;
    for (int z = 0; z < well.z; z++) {
        const DraftRow *row = &layer->rows[z];
        int length = (int)strlen(row->marks);
        if (length != well.x)
            return MISTAKE(row->line, "a row needs %d cells, the well's width, and this has %d",
                           well.x, length);
        for (int x = 0; x < well.x; x++) {
            Error error = place_mark(survey, row->marks[x], (Cell){x, y, z}, row->line);
            if (error.kind) return error;
            full = full && row->marks[x] == '#';
        }
    }
    if (full && survey->draft->goal.kind != GOAL_BUILD)
        return MISTAKE(layer->line, "layer %d is full already; leave a gap in it", y + 1);
    return SUCCESS;
}

Error draft_finish(Draft *draft, Rules *rules)
{
    Survey survey = {
        draft, {"climber", &draft->scenario.climber, 0}, {"flag", &draft->scenario.flag, 0}};
    Error error = check_heading(draft);
    for (int y = 0; y < MAX_HEIGHT && !error.kind; y++)
        if (draft->layers[y].line) error = place_layer(&survey, y);
    if (error.kind) return error;

    *rules = rules_puzzle(draft->well, draft->goal, &draft->scenario);
    const char *missing = rules->goal.amount == 0 ? "target, drawn with 'o'" : NULL;
    if (draft->goal.kind == GOAL_FLAG && !survey.flag.line) missing = "flag, drawn as 'f'";
    if (draft->goal.kind == GOAL_FLAG && !survey.climber.line) missing = "climber, drawn as 'c'";
    return missing ? MISTAKE(draft->key_lines[KEY_GOAL], "this goal needs a %s", missing) : SUCCESS;
}
