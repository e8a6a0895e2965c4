/* `wellfall gtp`: the Corners engine, by the Go Text Protocol, version 2. See
 * docs/contributing/command-line.md. */
#include "base/memory.h"
#include "base/words.h"
#include "cli/commands.h"
#include "corners/moves.h"
#include "corners/notation.h"
#include "corners/search.h"
#include "platform/os/clock.h"
#include "store/files/corners_saves.h"
#include "store/files/outputs.h"
#include "well/rng.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 5000, MAX_WORDS = 12 };

typedef struct {
    CornersFile file;
    CornersSearch *search;
    CornersSkill skill;
    Rng rng;
    bool done;

    /* The command being answered. */
    const char *id;   /* or "" */
    CornersSide side; /* if its first argument is one */
    char **words;     /* its other arguments, ending with NULL */
} GtpEngine;

/* Prints a failure as the reply. */
static void refuse(const GtpEngine *engine, const char *format, ...)
{
    printf("?%s ", engine->id);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
}

static void answer(const GtpEngine *engine, const char *text)
{
    printf("=%s %s", engine->id, text);
}

/* For an argument that may have been typed with spaces in it. */
static const char *joined(char **words, char *text, size_t size)
{
    text[0] = '\0';
    for (; *words; words++) words_append(text, size, "%s%s", *text ? " " : "", *words);
    return text;
}

static void clear_board(GtpEngine *engine)
{
    corners_file_free(&engine->file);
    corners_game_init(&engine->file.game);
    engine->file.heading = (CornersHeading){0};
    answer(engine, "");
}

static void set_game(GtpEngine *engine)
{
    char name[64];
    if (words_equal(joined(engine->words, name, sizeof name), CORNERS_VARIANT))
        clear_board(engine);
    else
        refuse(engine, "the game is '%s', not '%s'", CORNERS_VARIANT, name);
}

static void play(GtpEngine *engine)
{
    char cells[2 * CORNERS_LONGEST_MOVE_TEXT];
    joined(engine->words, cells, sizeof cells);
    const char *problem = corners_game_play_text(&engine->file.game, engine->side, cells);
    if (problem)
        refuse(engine, "illegal move: %s %s", cells, problem);
    else
        answer(engine, "");
}

static void genmove(GtpEngine *engine)
{
    if (!engine->file.game.fitting[engine->side]) {
        answer(engine, "pass");
        return;
    }
    corners_search_start(engine->search, &engine->file.game.board, engine->side, engine->skill,
                         rng_next(&engine->rng));
    while (!corners_search_run(engine->search, CORNERS_SLICE_NODES)) continue;
    CornersMove move = corners_search_move(engine->search);
    corners_game_play(&engine->file.game, &move);
    answer(engine, corners_cells_word(&move.cells).text);
}

static void reg_genmove(GtpEngine *engine)
{
    GtpEngine copy = *engine;
    genmove(&copy);
}

static void all_legal(GtpEngine *engine)
{
    CornersAtlas atlas;
    CornersMoves moves;
    corners_atlas_init(&atlas);
    corners_moves(&atlas, &engine->file.game.board, engine->side, &moves);
    answer(engine, "");
    for (int i = 0; i < moves.count; i++) {
        CornersMove move = corners_move_of(&atlas, engine->side, moves.at[i]);
        printf("%s%s", i ? "\n" : "", corners_cells_word(&move.cells).text);
    }
}

static void undo(GtpEngine *engine)
{
    if (corners_game_undo(&engine->file.game))
        answer(engine, "");
    else
        refuse(engine, "cannot undo");
}

static void final_score(GtpEngine *engine)
{
    answer(engine, corners_result_word(&engine->file.game.board).text);
}

static char symbol_of(const CornersBoard *board, Cell cell)
{
    if (area_has(board->cubes[CORNERS_B], cell)) return 'B';
    if (area_has(board->cubes[CORNERS_W], cell)) return 'W';
    bool start =
        cell_equal(cell, corners_start(CORNERS_B)) || cell_equal(cell, corners_start(CORNERS_W));
    return start ? '+' : '.';
}

static void showboard(GtpEngine *engine)
{
    const CornersGame *game = &engine->file.game;
    answer(engine, "\n  ");
    for (int x = 0; x < CORNERS_SIZE; x++) printf(" %c", 'a' + x);
    for (int z = 0; z < CORNERS_SIZE; z++) {
        printf("\n%2d", CORNERS_SIZE - z);
        for (int x = 0; x < CORNERS_SIZE; x++)
            printf(" %c", symbol_of(&game->board, (Cell){x, 0, z}));
    }
    for (int side = 0; side < CORNERS_SIDES; side++) {
        printf("\n%s: score %d, holds", CORNERS_SIDE_NAMES[side], game->board.score[side]);
        if (!game->board.unplayed[side]) printf(" nothing");
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
            if (shape_set_has(game->board.unplayed[side], shape)) printf(" %s", shape_name(shape));
    }
    if (corners_game_over(game))
        printf("\nThe game is over");
    else
        printf("\n%s to move", CORNERS_SIDE_NAMES[game->turn]);
}

static void loadsgf(GtpEngine *engine)
{
    const char *path = engine->words[0];
    int64_t before = INT_MAX;
    if (engine->words[1] && !words_number(engine->words[1], 1, INT_MAX, &before)) {
        refuse(engine, "'%s' is not a move number; put a name with spaces in \"quotes\"",
               engine->words[1]);
        return;
    }
    CornersGame *game = &engine->file.game;
    Error error = corners_load(&engine->file, path);
    if (error.kind) {
        refuse(engine, "cannot load %s: %s", path, error.cause);
        return;
    }
    while (game->laid_count - game->set_up_count >= before) corners_game_undo(game);
    answer(engine, "");
}

static void savesgf(GtpEngine *engine)
{
    const char *path = engine->words[0];
    const char *problem = output_problem(path, OUTPUT_CORNERS);
    Error error = {0};
    size_t size;
    char *text = problem ? NULL : corners_file_write(&engine->file, &size, &error);
    if (text) error = storage_replace(path, text, size);
    free(text);
    if (problem || error.kind)
        refuse(engine, "cannot save %s: %s", path, problem ? problem : error.cause);
    else
        answer(engine, "");
}

static void cputime(GtpEngine *engine)
{
    answer(engine, "");
    printf("%.4f", clock_cpu_seconds());
}

static void quit(GtpEngine *engine)
{
    engine->done = true;
    answer(engine, "");
}

static void list_commands(GtpEngine *engine);
static void known_command(GtpEngine *engine);

typedef struct {
    const char *name;
    void (*run)(GtpEngine *engine);
    const char *takes; /* the arguments, if any, for an error to show */
    bool takes_side;
    int least, most;   /* arguments, not counting the side */
    const char *reply; /* in place of `run`, where it is always the same */
} Verb;

static const Verb VERBS[] = {
    {"all_legal", all_legal, "b|w", .takes_side = true},
    {"clear_board", .run = clear_board},
    {"cputime", .run = cputime},
    {"final_score", .run = final_score},
    {"genmove", genmove, "b|w", .takes_side = true},
    {"known_command", known_command, "NAME", .least = 1, .most = 1},
    {"list_commands", .run = list_commands},
    {"loadsgf", loadsgf, "FILE or \"FILE\", and perhaps a move number", .least = 1, .most = 2},
    {"name", .reply = "Wellfall"},
    {"play", play, "b|w CELLS", .takes_side = true, .least = 1, .most = MAX_WORDS},
    {"protocol_version", .reply = "2"},
    {"quit", .run = quit},
    {"reg_genmove", reg_genmove, "b|w", .takes_side = true},
    {"savesgf", savesgf, "FILE or \"FILE\"", .least = 1, .most = 1},
    {"set_game", set_game, CORNERS_VARIANT, .least = 1, .most = MAX_WORDS},
    {"showboard", .run = showboard},
    {"undo", .run = undo},
    {"version", .reply = WELLFALL_VERSION},
};

static const Verb *find_verb(const char *name)
{
    for (int i = 0; i < COUNT_OF(VERBS); i++)
        if (words_equal(name, VERBS[i].name)) return &VERBS[i];
    return NULL;
}

static void list_commands(GtpEngine *engine)
{
    answer(engine, VERBS[0].name);
    for (int i = 1; i < COUNT_OF(VERBS); i++) printf("\n%s", VERBS[i].name);
}

static void known_command(GtpEngine *engine)
{
    answer(engine, find_verb(engine->words[0]) ? "true" : "false");
}

static bool read_arguments(GtpEngine *engine, const Verb *verb, char **words)
{
    static const char *const COLOURS[] = {"b", "w", "black", "white"};
    if (verb->takes_side) {
        int colour = *words ? words_find(*words++, COLOURS, COUNT_OF(COLOURS)) : -1;
        if (colour < 0) return false;
        engine->side = (CornersSide)(colour % CORNERS_SIDES);
    }
    engine->words = words;
    int count = 0;
    while (words[count]) count++;
    return count >= verb->least && count <= verb->most;
}

typedef struct {
    char text[LONGEST_LINE + 1];
    char *words[MAX_WORDS + 1]; /* ending with NULL */
    bool too_long;
} GtpRequest;

/* As the protocol asks, a tab is a space and other control characters are dropped. */
static bool read_request(GtpRequest *request)
{
    *request = (GtpRequest){0};
    size_t length = 0;
    int c;
    while ((c = getchar()) != EOF && c != '\n') {
        if (iscntrl(c) && c != '\t') continue;
        request->too_long |= length == LONGEST_LINE;
        if (!request->too_long) request->text[length++] = (char)(c == '\t' ? ' ' : c);
    }
    return c != EOF || length > 0;
}

/* A word in double quotes may hold spaces and '#', which otherwise starts a comment. */
static void split(GtpRequest *request)
{
    char *at = request->text;
    if (strncmp(at, "\xEF\xBB\xBF", 3) == 0) at += 3;
    for (int count = 0;; count++) {
        at += strspn(at, " ");
        if (!*at || *at == '#') return;
        if (count == MAX_WORDS) break;
        bool quoted = *at == '"';
        at += quoted;
        request->words[count] = at;
        at += strcspn(at, quoted ? "\"" : " #");
        if (*at == '#') at[1] = '\0';
        if (*at) *at++ = '\0';
    }
    request->too_long = true;
}

static void respond(GtpEngine *engine, GtpRequest *request)
{
    char **words = request->words;
    bool numbered = *words && strspn(*words, "0123456789") == strlen(*words);
    engine->id = numbered ? *words++ : "";
    const Verb *verb = *words ? find_verb(*words) : NULL;
    if (request->too_long)
        refuse(engine, "a line has at most %d bytes and %d words", LONGEST_LINE, MAX_WORDS);
    else if (!verb)
        refuse(engine, "unknown command");
    else if (!read_arguments(engine, verb, words + 1))
        refuse(engine, "syntax error: %s takes %s", verb->name,
               verb->takes ? verb->takes : "no arguments");
    else if (verb->reply)
        answer(engine, verb->reply);
    else
        verb->run(engine);
    printf("\n\n");
}

int cmd_gtp(const Options *options)
{
    int status = EXIT_OK;
    GtpEngine engine = {.search = corners_search_new(),
                        .skill = players_corners_skill(options_skill(options)),
                        .rng = {options_seed(options)}};
    corners_game_init(&engine.file.game);

    GtpRequest request;
    while (status == EXIT_OK && !engine.done && read_request(&request)) {
        split(&request);
        if (request.words[0] || request.too_long) respond(&engine, &request);
        status = flush_output("cannot write the reply");
    }
    corners_file_free(&engine.file);
    free(engine.search);
    return status;
}
