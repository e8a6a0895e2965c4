/* The text protocol. See docs/protocol.md. */
#include "base/words.h"
#include "cli/commands.h"
#include "cli/sim_advice.h"
#include "cli/sim_game.h"
#include "cli/skill_option.h"
#include "platform/os/signals.h"
#include "store/recorder.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { LONGEST_LINE = 1000, MAX_WORDS = 5, LONGEST_WAIT_MS = 86400000 };

typedef struct {
    bool ok;
    const char *error; /* the line was not a command */
    const char *key;   /* a field to add to the state line */
    cJSON *value;
} Answer;

static Answer run_wait(Sim *sim, char **words)
{
    int64_t ms = 0;
    if (!words_number(words[1], 0, LONGEST_WAIT_MS, &ms)) return (Answer){.error = ""};
    const Game *game = &sim->match->game;
    if (game->phase == PHASE_OVER) return (Answer){.ok = false};
    int locked = game->scoring.pieces;
    int64_t ticks = (ms * TICKS_PER_SECOND + 999) / 1000;
    for (; ticks > 0 && game->phase != PHASE_OVER && game->scoring.pieces == locked; ticks--)
        sim_tick(sim);
    return (Answer){.ok = true};
}

static Answer run_fill(Sim *sim, char **words)
{
    int64_t at[3];
    for (int i = 0; i < 3; i++)
        if (!words_number(words[i + 1], INT_MIN, INT_MAX, &at[i])) return (Answer){.error = ""};
    return (Answer){.ok = recorded_fill(sim->match, (Cell){(int)at[0], (int)at[1], (int)at[2]})};
}

static Answer run_piece(Sim *sim, char **words)
{
    Shape shape = rules_shape_named(&sim->match->game.rules, words[1]);
    if (shape == SHAPE_NONE) return (Answer){.error = ""};
    return (Answer){.ok = recorded_replace_piece(sim->match, shape)};
}

static Answer run_history(Sim *sim, char **words)
{
    return (Answer){
        .ok = (words_equal(words[0], "undo") ? recorded_undo : recorded_redo)(sim->match)};
}

static Answer run_lesson(Sim *sim, char **words)
{
    if (sim->host != HOST_TUTORIAL || recorded_ended(sim->match)) return (Answer){.ok = false};
    (words_equal(words[0], "skip") ? tutorial_skip : tutorial_retry)(&sim->tutorial);
    return (Answer){.ok = true};
}

static Answer run_command(Sim *sim, char **words)
{
    char name[16];
    snprintf(name, sizeof name, words[1] ? "%s %s" : "%s", words[0], words[1]);
    int command = words_find(name, COMMAND_NAMES, COMMAND_COUNT);
    if (command < 0) return (Answer){.error = ""};
    return (Answer){.ok = sim_apply(sim, (Command)command)};
}

/* A refused step may still turn the climber, but is not ok. */
static Answer run_walk(Sim *sim, char **words)
{
    Answer answer = run_command(sim, words);
    answer.ok = sim->match->game.climber.ticks_left > 0;
    return answer;
}

static Answer run_placements(Sim *sim, char **words)
{
    (void)words;
    const Game *game = &sim->match->game;
    return (Answer){.ok = game_has_piece(game), .key = "placements", .value = sim_placements(game)};
}

static Answer run_suggest(Sim *sim, char **words)
{
    (void)words;
    const Game *game = &sim->match->game;
    sim->match->assisted |= game->phase != PHASE_OVER;
    cJSON *suggestion = sim_suggestion(game, sim->skill, sim->match->setup.seed);
    return (Answer){.ok = cJSON_IsObject(suggestion), .key = "suggestion", .value = suggestion};
}

/* A verb that cannot read its arguments answers with an empty error, and gets its usage. */
static const struct {
    const char *name;
    int arguments;
    Answer (*run)(Sim *sim, char **words);
    const char *usage;
} VERBS[] = {
    {"move", 1, run_command, "move takes +x, -x, +z or -z"},
    {"turn", 1, run_command, "turn takes +x, -x, +y, -y, +z or -z"},
    {"down", 0, run_command, "down takes nothing after it"},
    {"drop", 0, run_command, "drop takes nothing after it"},
    {"hold", 0, run_command, "hold takes nothing after it"},
    {"switch", 0, run_command, "switch takes nothing after it"},
    {"walk", 1, run_walk, "walk takes +x, -x, +z or -z"},
    {"wait", 1, run_wait, "wait takes whole milliseconds, from 0 to 86400000"},
    {"fill", 3, run_fill, "fill takes three whole numbers: X Y Z"},
    {"piece", 1, run_piece, "piece takes the name of a piece that these rules deal"},
    {"undo", 0, run_history, "undo takes nothing after it"},
    {"redo", 0, run_history, "redo takes nothing after it"},
    {"skip", 0, run_lesson, "skip takes nothing after it"},
    {"retry", 0, run_lesson, "retry takes nothing after it"},
    {"placements", 0, run_placements, "placements takes nothing after it"},
    {"suggest", 0, run_suggest, "suggest takes nothing after it"},
};

static Answer run_line(Sim *sim, char *line)
{
    char *words[MAX_WORDS] = {0};
    int count = 0;
    for (char *word = strtok(line, " \t\r"); word && count < MAX_WORDS;
         word = strtok(NULL, " \t\r"))
        words[count++] = word;

    if (count == 0) return (Answer){.ok = true};
    for (size_t i = 0; i < sizeof VERBS / sizeof *VERBS; i++) {
        if (!words_equal(words[0], VERBS[i].name)) continue;
        Answer answer = {.error = ""};
        if (count == VERBS[i].arguments + 1) answer = VERBS[i].run(sim, words);
        if (answer.error) answer.error = VERBS[i].usage;
        return answer;
    }
    return (Answer){.error = "not a command; there are move, turn, down, drop, hold, switch, walk, "
                             "wait, fill, piece, undo, redo, skip, retry, placements and suggest"};
}

/* Returns false at the end of the input. A line that is too long, or not text, is not `usable`. */
static bool read_line(char line[LONGEST_LINE + 1], bool *usable)
{
    int length = 0;
    int c = getchar();
    if (c == EOF) return false;
    for (*usable = true; c != EOF && c != '\n'; c = getchar()) {
        if (length == LONGEST_LINE || c == '\0') *usable = false;
        if (*usable) line[length++] = (char)c;
    }
    line[length] = '\0';
    return !signals_quit_requested();
}

static bool print_answer(const Sim *sim, Answer answer)
{
    cJSON *state = sim_state(sim, answer.ok);
    if (answer.error) cJSON_AddStringToObject(state, "error", answer.error);
    if (answer.key) cJSON_AddItemToObject(state, answer.key, answer.value);
    return json_write_line(state, stdout);
}

/* Returns an exit status. */
static int converse(Sim *sim, Recorder *recorder)
{
    char line[LONGEST_LINE + 1] = "";
    bool usable = true;
    bool printed = print_answer(sim, (Answer){.ok = true});
    while (printed && read_line(line, &usable)) {
        char *text = memcmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line;
        Answer answer = {.error = "a line is text of 1000 bytes at most"};
        if (usable) answer = run_line(sim, text);
        sim_settle(sim);
        recorder_sync(recorder, sim->match);
        printed = print_answer(sim, answer);
    }
    if (printed || signals_quit_requested()) return EXIT_OK;
    return fail(EXIT_FAILED, "cannot write the state: %s", strerror(errno));
}

static int converse_and_record(Sim *sim, const char *path)
{
    Journals journals = {0};
    Recorder recorder = {0};
    Error result = path ? recorder_open(&recorder, &journals, path) : (Error){0};
    if (result.kind) return fail(EXIT_FAILED, "cannot record to %s: %s", path, result.cause);

    signals_catch_quit(); /* so that the recording is sealed */
    int status = converse(sim, &recorder);
    recorder_seal(&recorder, sim->match);
    journals_wait(&journals);
    if (journal_state(recorder.journal) == SAVE_FAILED)
        status = fail(EXIT_FAILED, "%s", messages_take(&journals.messages));
    else if (path && !recorder.sealed)
        fail(EXIT_OK, "nothing was played, so the replay in %s is left as it was", path);
    else if (path && sim->match->at_limit.ending)
        status = fail(EXIT_FAILED, "%s ends early, at the limit of a replay", path);
    journals_free(&journals);
    return status;
}

int cmd_sim(const Options *options)
{
    Skill skill;
    int status = skill_option(options, &skill);
    if (status != EXIT_OK) return status;
    Setup setup = options_setup(options);
    Sim sim = {0};
    status = sim_start(&sim, MODES[options_mode(options)].host, &setup, skill)
                 ? converse_and_record(&sim, options->record)
                 : fail(EXIT_FAILED, "not enough memory for the bot");
    sim_free(&sim);
    signals_end_if_caught();
    return status;
}
