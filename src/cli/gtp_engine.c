#include "cli/gtp_engine.h"

#include "base/words.h"
#include "corners/moves.h"
#include "corners/notation.h"
#include "platform/os/clock.h"
#include "platform/os/storage.h"
#include "store/outputs.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    CornersSide side; /* for a command whose first argument is one */
    char **words;     /* the other arguments */
} Call;

void gtp_engine_refuse(const GtpEngine *engine, const char *format, ...)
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
    size_t used = 0;
    for (char **word = words; *word && used < size; word++)
        used += (size_t)snprintf(text + used, size - used, "%s%s", used ? " " : "", *word);
    return text;
}

static void clear_board(GtpEngine *engine, Call call)
{
    (void)call;
    corners_file_free(&engine->file);
    corners_game_init(&engine->file.game);
    engine->file.heading = (CornersHeading){0};
    answer(engine, "");
}

static void set_game(GtpEngine *engine, Call call)
{
    char name[64];
    if (words_equal(joined(call.words, name, sizeof name), CORNERS_VARIANT))
        clear_board(engine, call);
    else
        gtp_engine_refuse(engine, "the game is '%s', not '%s'", CORNERS_VARIANT, name);
}

static void play(GtpEngine *engine, Call call)
{
    char cells[2 * CORNERS_LONGEST_MOVE_TEXT];
    joined(call.words, cells, sizeof cells);
    const char *problem = corners_game_play_text(&engine->file.game, call.side, cells);
    if (problem)
        gtp_engine_refuse(engine, "illegal move: %s %s", cells, problem);
    else
        answer(engine, "");
}

static void genmove(GtpEngine *engine, Call call)
{
    if (!engine->file.game.fitting[call.side]) {
        answer(engine, "pass");
        return;
    }
    corners_search_start(engine->search, &engine->file.game.board, call.side, engine->skill,
                         rng_next(&engine->rng));
    while (!corners_search_run(engine->search, CORNERS_SLICE_NODES)) continue;
    CornersMove move = corners_search_move(engine->search);
    corners_game_play(&engine->file.game, &move);
    answer(engine, corners_cells_word(&move.cells).text);
}

static void reg_genmove(GtpEngine *engine, Call call)
{
    GtpEngine copy = *engine;
    genmove(&copy, call);
}

static void all_legal(GtpEngine *engine, Call call)
{
    CornersAtlas atlas;
    CornersMoves moves;
    corners_atlas_init(&atlas);
    corners_moves(&atlas, &engine->file.game.board, call.side, &moves);
    answer(engine, "");
    for (int i = 0; i < moves.count; i++) {
        CornersMove move = corners_move_of(&atlas, call.side, moves.at[i]);
        printf("%s%s", i ? "\n" : "", corners_cells_word(&move.cells).text);
    }
}

static void undo(GtpEngine *engine, Call call)
{
    (void)call;
    if (corners_game_undo(&engine->file.game))
        answer(engine, "");
    else
        gtp_engine_refuse(engine, "cannot undo");
}

static void final_score(GtpEngine *engine, Call call)
{
    (void)call;
    answer(engine, corners_result_word(&engine->file.game.board).text);
}

static char mark_of(const CornersBoard *board, Cell cell)
{
    if (area_has(board->cubes[CORNERS_B], cell)) return 'B';
    if (area_has(board->cubes[CORNERS_W], cell)) return 'W';
    bool start =
        cell_equal(cell, corners_start(CORNERS_B)) || cell_equal(cell, corners_start(CORNERS_W));
    return start ? '+' : '.';
}

static void showboard(GtpEngine *engine, Call call)
{
    (void)call;
    const CornersGame *game = &engine->file.game;
    answer(engine, "\n  ");
    for (int x = 0; x < CORNERS_SIZE; x++) printf(" %c", 'a' + x);
    for (int z = 0; z < CORNERS_SIZE; z++) {
        printf("\n%2d", CORNERS_SIZE - z);
        for (int x = 0; x < CORNERS_SIZE; x++)
            printf(" %c", mark_of(&game->board, (Cell){x, 0, z}));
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

static void loadsgf(GtpEngine *engine, Call call)
{
    const char *path = call.words[0];
    int64_t before = INT_MAX;
    if (call.words[1] && !words_number(call.words[1], 1, INT_MAX, &before)) {
        gtp_engine_refuse(engine, "'%s' is not a move number; put a name with spaces in \"quotes\"",
                          call.words[1]);
        return;
    }
    FileData data;
    Error result = storage_read(path, CORNERS_SGF_MAX_BYTES, &data);
    CornersGame *game = &engine->file.game;
    Error error;
    if (result.kind) {
        gtp_engine_refuse(engine, "cannot load %s: %s", path, result.cause);
    } else if (!corners_file_read(&engine->file, (char *)data.bytes, data.size, &error)) {
        gtp_engine_refuse(engine, "cannot load %s: %s", path, error.cause);
    } else {
        while (game->laid_count - game->set_up_count >= before) corners_game_undo(game);
        answer(engine, "");
    }
    free(data.bytes);
}

static void savesgf(GtpEngine *engine, Call call)
{
    const char *problem = output_problem(call.words[0], OUTPUT_CORNERS);
    if (problem) {
        gtp_engine_refuse(engine, "cannot save %s: %s", call.words[0], problem);
        return;
    }
    size_t size;
    Error error;
    char *text = corners_file_write(&engine->file, &size, &error);
    if (!text) {
        gtp_engine_refuse(engine, "cannot save %s: %s", call.words[0], error.cause);
        return;
    }
    Error result = storage_replace(call.words[0], text, size);
    free(text);
    if (result.kind == ERROR_NONE)
        answer(engine, "");
    else
        gtp_engine_refuse(engine, "cannot save %s: %s", call.words[0], result.cause);
}

static void cputime(GtpEngine *engine, Call call)
{
    (void)call;
    answer(engine, "");
    printf("%.4f", clock_cpu_seconds());
}

static void quit(GtpEngine *engine, Call call)
{
    (void)call;
    engine->done = true;
    answer(engine, "");
}

static void list_commands(GtpEngine *engine, Call call);
static void known_command(GtpEngine *engine, Call call);

typedef struct {
    const char *name;
    void (*run)(GtpEngine *engine, Call call);
    const char *takes; /* the arguments, if any, for an error to show */
    bool sided;
    int least, most;   /* arguments, not counting the side */
    const char *reply; /* in place of `run`, where it is always the same */
} Verb;

static const Verb VERBS[] = {
    {"all_legal", all_legal, "b|w", .sided = true},
    {"clear_board", .run = clear_board},
    {"cputime", .run = cputime},
    {"final_score", .run = final_score},
    {"genmove", genmove, "b|w", .sided = true},
    {"known_command", known_command, "NAME", .least = 1, .most = 1},
    {"list_commands", .run = list_commands},
    {"loadsgf", loadsgf, "FILE or \"FILE\", and perhaps a move number", .least = 1, .most = 2},
    {"name", .reply = "Wellfall"},
    {"play", play, "b|w CELLS", .sided = true, .least = 1, .most = GTP_MAX_WORDS},
    {"protocol_version", .reply = "2"},
    {"quit", .run = quit},
    {"reg_genmove", reg_genmove, "b|w", .sided = true},
    {"savesgf", savesgf, "FILE or \"FILE\"", .least = 1, .most = 1},
    {"set_game", set_game, CORNERS_VARIANT, .least = 1, .most = GTP_MAX_WORDS},
    {"showboard", .run = showboard},
    {"undo", .run = undo},
    {"version", .reply = WELLFALL_VERSION},
};

enum { VERB_COUNT = sizeof VERBS / sizeof *VERBS };

static const Verb *find_verb(const char *name)
{
    for (int i = 0; i < VERB_COUNT; i++)
        if (words_equal(name, VERBS[i].name)) return &VERBS[i];
    return NULL;
}

static void list_commands(GtpEngine *engine, Call call)
{
    (void)call;
    answer(engine, VERBS[0].name);
    for (int i = 1; i < VERB_COUNT; i++) printf("\n%s", VERBS[i].name);
}

static void known_command(GtpEngine *engine, Call call)
{
    answer(engine, find_verb(call.words[0]) ? "true" : "false");
}

static bool read_arguments(const Verb *verb, char **words, Call *call)
{
    static const char *const COLOURS[] = {"b", "w", "black", "white"};
    if (verb->sided) {
        int colour = *words ? words_find(*words++, COLOURS, sizeof COLOURS / sizeof *COLOURS) : -1;
        if (colour < 0) return false;
        call->side = (CornersSide)(colour % CORNERS_SIDES);
    }
    call->words = words;
    int count = 0;
    while (words[count]) count++;
    return count >= verb->least && count <= verb->most;
}

void gtp_engine_run(GtpEngine *engine, char **words)
{
    const Verb *verb = words[0] ? find_verb(words[0]) : NULL;
    Call call = {0};
    if (!verb)
        gtp_engine_refuse(engine, "unknown command");
    else if (!read_arguments(verb, words + 1, &call))
        gtp_engine_refuse(engine, "syntax error: %s takes %s", verb->name,
                          verb->takes ? verb->takes : "no arguments");
    else if (verb->reply)
        answer(engine, verb->reply);
    else
        verb->run(engine, call);
}
