/* The text protocol. See docs/contributing/command-line.md. */
#include "base/memory.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/record_file.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/modes/grades.h"
#include "match/together/together.h"
#include "match/tutorial/tutorial.h"
#include "platform/os/signals.h"
#include "well/bot/navigator.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { LONGEST_LINE = 1000, MAX_WORDS = 5, LONGEST_WAIT_MS = 86400000 };

typedef struct {
    Match match;
    int player;  /* whose commands follow */
    Skill skill; /* of `suggest` */
    BotAim aim;  /* the same */
} Sim;

typedef struct {
    bool ok;
    const char *error; /* the line was not a command */
    const char *key;   /* a field to add to the state line */
    cJSON *value;
} Answer;

static Answer send(Sim *sim, MatchCommand command)
{
    return (Answer){.ok = match_apply(&sim->match, sim->match.tick, sim->player, command)};
}

static Answer run_wait(Sim *sim, char **words)
{
    int64_t ms = 0;
    if (!words_number(words[1], 0, LONGEST_WAIT_MS, &ms)) return (Answer){.error = ""};
    const Game *game = sim->match.games[sim->player];
    bool goes_on = sim->match.referee && !match_ended(&sim->match); /* even with this well out */
    if (game_is_over(game) && !goes_on) return (Answer){.ok = false};
    int locked = game->scoring.pieces;
    int64_t ticks = (ms * TICKS_PER_SECOND + 999) / 1000;
    for (; ticks > 0 && game->scoring.pieces == locked &&
           (goes_on ? !match_ended(&sim->match) : !game_is_over(game));
         ticks--)
        match_tick(&sim->match);
    return (Answer){.ok = true};
}

static Answer run_fill(Sim *sim, char **words)
{
    int64_t at[3];
    for (int i = 0; i < 3; i++)
        if (!words_number(words[i + 1], INT_MIN, INT_MAX, &at[i])) return (Answer){.error = ""};
    return send(sim, (MatchCommand){VERB_FILL, .cell = {(int)at[0], (int)at[1], (int)at[2]}});
}

static Answer run_piece(Sim *sim, char **words)
{
    Shape shape = rules_shape_named(&sim->match.plan.setup.rules, words[1]);
    if (shape == SHAPE_NONE) return (Answer){.error = ""};
    return send(sim, (MatchCommand){VERB_REPLACE_PIECE, .value = shape});
}

static Answer run_target(Sim *sim, char **words)
{
    int64_t player = 0;
    if (!words_number(words[1], 1, MAX_WELLS, &player)) return (Answer){.error = ""};
    return send(sim, (MatchCommand){VERB_TARGET, .value = player - 1});
}

/* In Versus, that player's well is taken from the bot. */
static Answer run_player(Sim *sim, char **words)
{
    int64_t number = 0;
    if (!words_number(words[1], 1, MAX_WELLS, &number)) return (Answer){.error = ""};
    int player = (int)number - 1;
    if (player >= sim->match.player_count || sim->match.plan.players[player] == EMPTY_SEAT)
        return (Answer){.error = ""};
    sim->player = player;
    if (sim->match.players[player].bot) match_set_controller(&sim->match, player, PERSON);
    return (Answer){.ok = true};
}

static Answer run_join(Sim *sim, char **words)
{
    (void)words;
    int seat = match_shares_well(&sim->match) ? together_seat_for_newcomer(&sim->match) : -1;
    if (seat < 0 || match_ended(&sim->match)) return (Answer){.ok = false};
    sim->player = seat;
    return send(sim, (MatchCommand){VERB_SIT, .value = PERSON});
}

static Answer run_leave(Sim *sim, char **words)
{
    (void)words;
    return send(sim, (MatchCommand){VERB_SIT, .value = EMPTY_SEAT});
}

static Answer run_gravity(Sim *sim, char **words)
{
    int gravity = words_find(words[1], GRAVITY_NAMES, GRAVITY_COUNT);
    if (gravity < 0) return (Answer){.error = ""};
    return send(sim, (MatchCommand){VERB_GRAVITY, .value = gravity});
}

static Answer run_plain_verb(Sim *sim, char **words)
{
    static const char *const NAMES[] = {"undo", "redo", "skip", "retry"};
    static const MatchVerb MEANINGS[] = {VERB_UNDO, VERB_REDO, VERB_SKIP_LESSON, VERB_RETRY_LESSON};
    return send(sim, (MatchCommand){.verb = MEANINGS[words_find(words[0], NAMES, 4)]});
}

static Answer run_command(Sim *sim, char **words)
{
    char name[16];
    snprintf(name, sizeof name, words[1] ? "%s %s" : "%s", words[0], words[1]);
    int command = words_find(name, COMMAND_NAMES, COMMAND_COUNT);
    if (command < 0) return (Answer){.error = ""};
    send(sim, (MatchCommand){VERB_LOOKED, .value = TEACH_ORBIT | TEACH_XRAY}); /* no camera here */
    return send(sim, well_command((Command)command));
}

/* A refused step may still turn the climber, but is not ok. */
static Answer run_walk(Sim *sim, char **words)
{
    Answer answer = run_command(sim, words);
    answer.ok = sim->match.games[sim->player]->climber.ticks_left > 0;
    return answer;
}

/* JSON's null when there is no piece. The same game and seed give the same answer. */
static cJSON *suggestion_json(const Game *game, Skill skill, BotAim aim, uint64_t seed)
{
    cJSON *solution = puzzle_suggestion(game);
    if (solution) return solution;
    if (!game_has_piece(game)) return cJSON_CreateNull();
    /* Vary the seed by piece, or a skill that chooses at random would repeat its choices. */
    Navigator *navigator = navigator_new(skill, seed + ((uint64_t)game->scoring.pieces << 32));
    navigator->aim = aim;
    VisibleState visible = visible_state_of(game);
    Path path;
    cJSON *suggestion = navigator_decide(navigator, &visible, &path)
                            ? placement_json(&navigator->target, &path)
                            : cJSON_CreateNull();
    free(navigator);
    return suggestion;
}

static Answer run_placements(Sim *sim, char **words)
{
    (void)words;
    const Game *game = sim->match.games[sim->player];
    Answer answer = {.ok = game_has_piece(game), .key = "placements", .value = cJSON_CreateArray()};
    if (!answer.ok) return answer;
    VisibleState visible = visible_state_of(game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    for (int i = 0; i < placements.count; i++) {
        Path path;
        placements_path(&placements, i, &path);
        cJSON_AddItemToArray(answer.value, placement_json(&placements.at[i].cells, &path));
    }
    placements_free(&placements);
    return answer;
}

static Answer run_suggest(Sim *sim, char **words)
{
    (void)words;
    const Game *game = sim->match.games[sim->player];
    sim->match.wells[0].assisted |= !game_is_over(game);
    cJSON *suggestion = suggestion_json(game, sim->skill, sim->aim, sim->match.plan.setup.seed);
    return (Answer){.ok = cJSON_IsObject(suggestion), .key = "suggestion", .value = suggestion};
}

/* A verb that cannot parse its arguments returns an empty error, which run_line replaces with its
 * usage. */
static const struct {
    const char *name;
    int arguments;
    Answer (*run)(Sim *sim, char **words);
    const char *usage;
} VERBS[] = {
    {"move", 1, run_command, "move takes +x, -x, +z or -z"},
    {"turn", 1, run_command, "turn takes +x, -x, +y, -y, +z or -z"},
    {"half-turn", 1, run_command, "half-turn takes x, y or z"},
    {"down", 0, run_command, "down takes nothing after it"},
    {"drop", 0, run_command, "drop takes nothing after it"},
    {"hold", 0, run_command, "hold takes nothing after it"},
    {"switch", 0, run_command, "switch takes nothing after it"},
    {"walk", 1, run_walk, "walk takes +x, -x, +z or -z"},
    {"wait", 1, run_wait, "wait takes whole milliseconds, from 0 to 86400000"},
    {"fill", 3, run_fill, "fill takes three whole numbers: X Y Z"},
    {"piece", 1, run_piece, "piece takes the name of a piece that these rules deal"},
    {"target", 1, run_target, "target takes the number of a player, from 1 to 8"},
    {"player", 1, run_player, "player takes the number of someone in the game, from 1"},
    {"join", 0, run_join, "join takes nothing after it"},
    {"leave", 0, run_leave, "leave takes nothing after it"},
    {"gravity", 1, run_gravity, "gravity takes usual, slower, slowest or faster"},
    {"undo", 0, run_plain_verb, "undo takes nothing after it"},
    {"redo", 0, run_plain_verb, "redo takes nothing after it"},
    {"skip", 0, run_plain_verb, "skip takes nothing after it"},
    {"retry", 0, run_plain_verb, "retry takes nothing after it"},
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
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (!words_equal(words[0], VERBS[i].name)) continue;
        Answer answer = {.error = ""};
        if (count == VERBS[i].arguments + 1) answer = VERBS[i].run(sim, words);
        if (answer.error) answer.error = VERBS[i].usage;
        return answer;
    }
    return (Answer){
        .error = "not a command; there are move, turn, half-turn, down, drop, hold, switch, walk, "
                 "wait, fill, piece, target, player, join, leave, gravity, undo, redo, skip, "
                 "retry, placements and suggest"};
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

/* Runs on until the game waits for a command, or is over. */
static void settle(Match *match, int player)
{
    const Game *game = match->games[player];
    while (game_is_busy(game) || (game_has_piece(game) && match_status(match).waiting))
        match_tick(match);
    match_judge(match);
}

static cJSON *lesson_json(const Tutorial *tutorial)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "number", tutorial->lesson + 1);
    cJSON_AddStringToObject(object, "title", LESSONS[tutorial->lesson].title);
    cJSON_AddStringToObject(object, "sentence", tutorial_sentence(tutorial));
    cJSON_AddItemToObject(object, "target", cells_json(&tutorial->target));
    return object;
}

static cJSON *stage_json(const RecordedGame *well)
{
    const StageTerms *terms = &well->setup.stage;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "number", stage_shown_number(terms->number));
    cJSON_AddStringToObject(object, "title", stage_numbered(terms->number)->title);
    cJSON_AddStringToObject(object, "measure", RANKING_NAMES[well->setup.ranking]);
    cJSON_AddNumberToObject(object, "silver", terms->silver);
    cJSON_AddNumberToObject(object, "gold", terms->gold);
    cJSON_AddStringToObject(object, "medal", MEDAL_NAMES[medal_for_game(well)]);
    return object;
}

static bool print_answer(const Sim *sim, Answer answer)
{
    const Match *match = &sim->match;
    cJSON *state = state_json(match->games[sim->player], answer.ok);
    cJSON_AddItemToObject(state, "clear", clear_json(&match->players[sim->player].clear));
    if (match_tutorial(match))
        cJSON_AddItemToObject(state, "lesson", lesson_json(match_tutorial(match)));
    if (grades_apply(&match->plan.setup))
        cJSON_AddStringToObject(state, "grade", grade_of(match->games[0]->scoring.score)->name);
    if (match->type->has_medals)
        cJSON_AddItemToObject(state, "stage", stage_json(&match->wells[0]));
    if (match->player_count > 1) cJSON_AddNumberToObject(state, "player", sim->player + 1);
    if (match->referee)
        cJSON_AddItemToObject(state, "rival", state_json(match->games[!sim->player], true));
    if (match->well_count > 2)
        round_json_add(state, match->games, match->referee, &match->plan.setup);
    if (answer.error) cJSON_AddStringToObject(state, "error", answer.error);
    if (answer.key) cJSON_AddItemToObject(state, answer.key, answer.value);
    return json_write_line(state, stdout);
}

/* Returns an exit status. */
static int run_lines(Sim *sim, Recorder *recorder)
{
    char line[LONGEST_LINE + 1] = "";
    bool usable = true;
    bool printed = print_answer(sim, (Answer){.ok = true});
    while (printed && read_line(line, &usable)) {
        char *text = memcmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line;
        Answer answer = {.error = "a line is text of 1000 bytes at most"};
        sim->match.players[sim->player].clear = (ClearResult){0};
        if (usable) answer = run_line(sim, text);
        settle(&sim->match, sim->player);
        recorder_sync(recorder, &sim->match.wells[0]);
        printed = print_answer(sim, answer);
    }
    if (printed || signals_quit_requested()) return EXIT_OK;
    return fail(EXIT_FAILED, "cannot write the state: %s", strerror(errno));
}

static int run_and_record(Sim *sim, const char *path)
{
    RecordFile file;
    if (record_file_open(&file, path) != EXIT_OK) return EXIT_FAILED;
    signals_catch_quit(); /* so that the recording still gets its result */
    int status = run_lines(sim, &file.recorder);
    if (record_file_close(&file, sim->match.wells) != EXIT_OK) return EXIT_FAILED;
    if (path && !file.recorder.sealed)
        fail(EXIT_OK, "nothing was played, so the replay in %s is left as it was", path);
    else if (path && sim->match.wells[0].at_limit.ending)
        status = fail(EXIT_FAILED, "%s ends early, at the limit of a replay", path);
    return status;
}

int cmd_sim(const Options *options)
{
    Sim sim = {.skill = options_skill(options), .aim = options_aim(options)};
    MatchPlan plan = {.setup = options_setup(options)};
    if (!rules_share_well(&plan.setup.rules)) options_seat_bots(options, &plan, 1);
    match_start(&sim.match, &plan);
    int status = run_and_record(&sim, options->app.record);
    match_free(&sim.match);
    signals_end_if_caught();
    return status;
}
