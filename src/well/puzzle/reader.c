/* Reads a puzzle's file, line by line, into a Draft, and then checks that and makes Rules of it. */
#include "base/blanks.h"
#include "base/utf8.h"
#include "base/words.h"
#include "well/climber.h"
#include "well/puzzle/puzzle.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 500, MOST_LAYERS_TO_CLEAR = 99 };

typedef enum {
    DRAFT_TITLE,
    DRAFT_IDEA,
    DRAFT_WELL,
    DRAFT_GOAL,
    DRAFT_PIECES,
    DRAFT_KEY_COUNT
} DraftKey;

static const char *const DRAFT_KEY_NAMES[DRAFT_KEY_COUNT] = {"title", "idea", "well", "goal",
                                                             "pieces"};

typedef struct {
    int line;
    char symbols[MAX_SIDE + 1]; /* in lower case, without spaces */
} DraftRow;

typedef struct {
    int line;
    int row_count;
    DraftRow rows[MAX_SIDE];
} DraftLayer;

/* The file as parsed so far. Line numbers start at 1. A line of 0 means that the file has not given
 * that item. */
typedef struct {
    int key_lines[DRAFT_KEY_COUNT];
    Cell well;
    Goal goal;
    Scenario scenario; /* only its pieces, until draft_finish */
    DraftLayer layers[MAX_HEIGHT];
} Draft;

#define LINE_ERROR(line, format, ...)                                                              \
    error_new(ERROR_DAMAGED, "line %d: " format, line, __VA_ARGS__)

typedef struct {
    Puzzle *puzzle;
    Draft draft;
    DraftLayer *layer; /* the layer that rows are being added to */
    int line;
} PuzzleParser;

static bool is_control(char c)
{
    return (unsigned char)c < ' ' || c == '\x7F';
}

static char *trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') text[--length] = '\0';
    return text + strspn(text, " ");
}

/* Cuts off the first word and returns it. Returns an empty string if there are no more. */
static char *take_word(char **text, const char *gaps)
{
    char *word = *text + strspn(*text, gaps);
    char *end = word + strcspn(word, gaps);
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

static char *without_spaces(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (*from != ' ') *to++ = *from;
    *to = '\0';
    return text;
}

static Error read_words(const PuzzleParser *parser, DraftKey key, char *into, size_t size,
                        const char *value)
{
    if (strlen(value) >= size)
        return LINE_ERROR(parser->line, "the %s is longer than %zu bytes", DRAFT_KEY_NAMES[key],
                          size - 1);
    snprintf(into, size, "%s", value);
    return SUCCESS;
}

static Error read_well(PuzzleParser *parser, char *value)
{
    int sides[3];
    if (!words_dimensions(without_spaces(value), sides, 3))
        return LINE_ERROR(parser->line, "a well is width, depth and height, as in %s", "4x4x6");
    parser->draft.well = (Cell){.x = sides[0], .z = sides[1], .y = sides[2]};
    return SUCCESS;
}

static Error read_goal(PuzzleParser *parser, char *value)
{
    const char *word = take_word(&value, " ");
    for (GoalKind kind = 0; kind < GOAL_COUNT; kind++) {
        const GoalInfo *goal = &GOALS[kind];
        if (!goal->puzzle_word || !words_equal(word, goal->puzzle_word)) continue;
        int64_t amount = 0;
        if (goal->counts_layers ? !words_number(value, 1, MOST_LAYERS_TO_CLEAR, &amount) : *value)
            break;
        parser->draft.goal = (Goal){kind, (int)amount};
        return SUCCESS;
    }
    return LINE_ERROR(parser->line,
                      "a goal is empty, build, climb, or clear and a number from 1 to %d",
                      MOST_LAYERS_TO_CLEAR);
}

static Error read_pieces(PuzzleParser *parser, char *value)
{
    Scenario *scenario = &parser->draft.scenario;
    Rules every_shape = rules_preset(PRESET_WILD);
    char *word = take_word(&value, " ,");
    for (; *word && scenario->piece_count < MAX_LISTED_PIECES; word = take_word(&value, " ,")) {
        Shape shape = rules_shape_named(&every_shape, word);
        if (shape == SHAPE_NONE)
            return LINE_ERROR(
                parser->line,
                "piece %d has no known name; some are cube, domino, I3, L3, I, O, T, S, "
                "L, tripod, screw-left and screw-right",
                scenario->piece_count + 1);
        scenario->pieces[scenario->piece_count++] = shape;
    }
    if (*word || scenario->piece_count == 0)
        return LINE_ERROR(parser->line, "a puzzle has from 1 to %d pieces", MAX_LISTED_PIECES);
    return SUCCESS;
}

static Error read_key(PuzzleParser *parser, const char *name, char *value)
{
    int key = words_find(name, DRAFT_KEY_NAMES, DRAFT_KEY_COUNT);
    char names[64];
    if (key < 0)
        return LINE_ERROR(parser->line,
                          "only %s may come before a colon; a comment begins with ';'",
                          words_list(names, sizeof names, DRAFT_KEY_NAMES, DRAFT_KEY_COUNT));
    int *line = &parser->draft.key_lines[key];
    if (*line)
        return LINE_ERROR(parser->line, "line %d has given the %s already", *line,
                          DRAFT_KEY_NAMES[key]);
    *line = parser->line;

    Puzzle *puzzle = parser->puzzle;
    if (key == DRAFT_TITLE)
        return read_words(parser, DRAFT_TITLE, puzzle->title, sizeof puzzle->title, value);
    if (key == DRAFT_IDEA)
        return read_words(parser, DRAFT_IDEA, puzzle->idea, sizeof puzzle->idea, value);
    if (key == DRAFT_WELL) return read_well(parser, value);
    return key == DRAFT_GOAL ? read_goal(parser, value) : read_pieces(parser, value);
}

static Error read_layer(PuzzleParser *parser, char *rest)
{
    int64_t number = 0;
    if (!words_number(take_word(&rest, " :"), 1, MAX_HEIGHT, &number) || *take_word(&rest, " :"))
        return LINE_ERROR(parser->line, "'layer' takes one number, from 1 for the lowest to %d",
                          MAX_HEIGHT);
    DraftLayer *layer = parser->layer = &parser->draft.layers[number - 1];
    if (layer->line)
        return LINE_ERROR(parser->line, "line %d has begun layer %d already", layer->line,
                          (int)number);
    layer->line = parser->line;
    return SUCCESS;
}

static Error read_row(PuzzleParser *parser, char *symbols)
{
    for (char *symbol = symbols; *symbol; symbol++) *symbol = (char)tolower((unsigned char)*symbol);
    size_t length = strspn(symbols, ".#ocf");
    DraftLayer *layer = parser->layer;
    if (!layer)
        return LINE_ERROR(parser->line,
                          "this needs to be a line such as %s, or to follow 'layer 1'",
                          "'goal: build'");
    if (symbols[length])
        return LINE_ERROR(parser->line, "cell %zu is none of . # o c f; a comment begins with ';'",
                          length + 1);
    if (length > MAX_SIDE || layer->row_count == MAX_SIDE)
        return LINE_ERROR(parser->line, "a layer has at most %d rows of %d cells", MAX_SIDE,
                          MAX_SIDE);
    DraftRow *row = &layer->rows[layer->row_count++];
    row->line = parser->line;
    memcpy(row->symbols, symbols, length);
    return SUCCESS;
}

static bool begins_with(const char *text, const char *word)
{
    for (; *word; text++, word++)
        if (tolower((unsigned char)*text) != *word) return false;
    return true;
}

static Error read_line(PuzzleParser *parser, const char *start, const char *end)
{
    while (start < end && (*start == ' ' || *start == '\t')) start++;
    while (start < end && (end[-1] == ' ' || end[-1] == '\t')) end--;
    if (start == end || *start == ';') return SUCCESS;
    if (end - start > LONGEST_LINE)
        return LINE_ERROR(parser->line, "it is longer than %d bytes", LONGEST_LINE);

    char text[LONGEST_LINE + 1] = "";
    for (char *to = text; start < end; start++) {
        *to = *start;
        if (*to == '\t') *to = ' ';
        if (is_control(*to++))
            return LINE_ERROR(parser->line, "it is not plain text; save the file as %s", "UTF-8");
    }
    /* A semicolon starts a comment, except in a title or an idea. */
    if (!begins_with(text, "title") && !begins_with(text, "idea")) text[strcspn(text, ";")] = '\0';
    if (text[utf8_valid_length(text)])
        return LINE_ERROR(parser->line, "it is in another encoding; save the file as %s", "UTF-8");
    if (begins_with(text, "layer")) return read_layer(parser, text + strlen("layer"));
    char *colon = strchr(text, ':');
    if (!colon) return read_row(parser, without_spaces(text));
    *colon = '\0';
    return read_key(parser, trim(text), trim(colon + 1));
}

/* Reads one character of a file's name into `letter` as UTF-8, and returns its length. */
static size_t take_letter(const char **name, bool latin1, char letter[4])
{
    const char *start = *name;
    uint32_t character = latin1 ? (unsigned char)*(*name)++ : utf8_next(name);
    if (character < ' ' || (character >= 0x7F && character < 0xA0)) {
        letter[0] = '?';
        return 1;
    }
    if (latin1 && character >= 0x80) {
        letter[0] = (char)(0xC0 | character >> 6);
        letter[1] = (char)(0x80 | (character & 0x3F));
        return 2;
    }
    memcpy(letter, start, (size_t)(*name - start));
    return (size_t)(*name - start);
}

/* A name that is not UTF-8 is read as Latin-1, in which every byte is valid. */
static void take_name(Puzzle *puzzle, const char *file_name)
{
    const char *dot = strrchr(file_name, '.');
    const char *end = dot && dot > file_name ? dot : file_name + strlen(file_name);
    bool latin1 = file_name + utf8_valid_length(file_name) < end;
    for (size_t used = 0; file_name < end;) {
        char letter[4];
        size_t length = take_letter(&file_name, latin1, letter);
        if (used + length >= sizeof puzzle->name) return;
        memcpy(puzzle->name + used, letter, length);
        used += length;
    }
}

/* Checking the Draft, and turning it into Rules. */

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

static Error place_symbol(DraftBuilder *builder, char symbol, Cell cell, int line)
{
    Draft *draft = builder->draft;
    if (symbol == '#') cell_bitmap_add(&draft->scenario.cubes, draft->well, cell);
    if (symbol == 'o') {
        if (!GOALS[draft->goal.kind].has_target)
            return LINE_ERROR(line, "'%c' marks a target, which needs 'goal: build'", symbol);
        cell_bitmap_add(&draft->scenario.target, draft->well, cell);
    }
    if (symbol != 'c' && symbol != 'f') return SUCCESS;

    DraftActor *actor = symbol == 'c' ? &builder->climber : &builder->flag;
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
        int length = (int)strlen(row->symbols);
        if (length != well.x)
            return LINE_ERROR(row->line, "a row needs %d cells, the well's width, and this has %d",
                              well.x, length);
        for (int x = 0; x < well.x; x++) {
            Error error = place_symbol(builder, row->symbols[x], (Cell){x, y, z}, row->line);
            if (error.kind) return error;
            full = full && row->symbols[x] == '#';
        }
    }
    if (full && !GOALS[builder->draft->goal.kind].keeps_layers)
        return LINE_ERROR(layer->line, "layer %d is full already; leave a gap in it", y + 1);
    return SUCCESS;
}

static Error draft_finish(Draft *draft, Rules *rules)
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

Error puzzle_read(Puzzle *puzzle, const char *file_name, const char *text, size_t size)
{
    *puzzle = (Puzzle){0};
    take_name(puzzle, file_name);
    if (size > MAX_PUZZLE_BYTES)
        return error_new(ERROR_DAMAGED, "it is larger than the limit of %d bytes",
                         MAX_PUZZLE_BYTES);

    PuzzleParser parser = {.puzzle = puzzle};
    size_t at = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (at < size) {
        size_t end = at;
        while (end < size && text[end] != '\n' && text[end] != '\r') end++;
        parser.line++;
        Error error = read_line(&parser, text + at, text + end);
        if (error.kind) return error;
        at = end + (end + 1 < size && text[end] == '\r' && text[end + 1] == '\n' ? 2 : 1);
    }
    if (!*puzzle->title) memcpy(puzzle->title, puzzle->name, sizeof puzzle->title);
    blanks_make_plain(puzzle->title);
    blanks_make_plain(puzzle->idea);
    return draft_finish(&parser.draft, &puzzle->rules);
}
