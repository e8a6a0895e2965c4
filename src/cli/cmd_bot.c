/* Bot games without a window. See docs/contributing/bot.md. */
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/record_file.h"
#include "match/journey/medals.h"
#include "match/modes/grades.h"
#include "platform/os/clock.h"
#include "well/bot/navigator.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 10, DEFAULT_MAX_PIECES = 1000, PROGRESS_MICROS = 2000000 };

typedef struct {
    int64_t score, time_ms;
    int layers;
    bool won;
    Medal medal;
} Outcome;

typedef struct {
    Setup setup; /* of the first game */
    Skill skill;
    BotAim aim;
    int pace; /* 0 for the skill's own */
    int games, max_pieces;
    const char *record; /* the file for its one game, or NULL */
    Navigator *navigator;
    Match match;
    int *pieces;                   /* by game */
    Outcome *outcomes;             /* the same */
    int64_t layers[MAX_CUBES + 1]; /* cleared in all games, by how many went at once */
    int capped;
    int64_t decisions;
    double cpu_seconds, slowest_tick;
    int64_t next_progress;
} Run;

/* With gravity, a pace, partners or medals, the bot plays on the game's clock, as it does in a
 * window. */
static bool timed(const Run *run)
{
    return run->setup.rules.start_level > 0 || run->pace || rules_share_well(&run->setup.rules) ||
           mode_type(&run->setup)->has_medals;
}

static void show_progress(Run *run, int index, int pieces)
{
    int64_t now = clock_micros();
    if (now < run->next_progress) return;
    run->next_progress = now + PROGRESS_MICROS;
    fprintf(stderr, "game %d of %d: %d pieces\n", index + 1, run->games, pieces);
}

static void play_timed_piece(Run *run, const Game *game)
{
    int locked = game->scoring.pieces;
    double before = clock_cpu_seconds();
    while (!game_is_over(game) &&
           (game->scoring.pieces == locked ||
            (game_seat(game)->phase == PHASE_CLEARING && !game_is_shared(game)))) {
        match_tick(&run->match);
        double after = clock_cpu_seconds();
        if (after - before > run->slowest_tick) run->slowest_tick = after - before;
        before = after;
    }
}

/* The whole path is sent in one tick. */
static void play_untimed_piece(Run *run, const Game *game)
{
    Match *match = &run->match;
    VisibleState visible = visible_state_of(game);
    if (navigator_holds_blind(run->navigator, &visible)) {
        match_apply(match, match->tick, 0, well_command(COMMAND_HOLD));
        visible = visible_state_of(game);
    }
    Path path;
    navigator_decide(run->navigator, &visible, &path);
    for (int i = 0; i < path.count; i++)
        match_apply(match, match->tick, 0, well_command(path.at[i]));
    while (game_seat(game)->phase == PHASE_CLEARING) match_tick(match);
}

static void play_game(Run *run, int index)
{
    uint64_t seed = run->setup.seed + (uint64_t)index;
    MatchPlan plan = {.setup = run->setup, .unrecorded = !run->record};
    for (int i = 0; i < int_max(plan.setup.rules.team.players, 1) && timed(run); i++) {
        plan.players[i] = controller_of_skill(run->skill);
        plan.aims[i] = run->aim;
    }
    if (!mode_type(&plan.setup)->has_one_try)
        plan.setup.seed = seed; /* in the Daily, only the bot's choices differ */
    match_start(&run->match, &plan);
    navigator_reset(run->navigator, run->skill, seed);
    for (int i = 0; i < int_max(plan.setup.rules.team.players, 1) && timed(run); i++) {
        bot_reset(run->match.players[i].bot, run->skill, seed + ((uint64_t)i << 40));
        bot_set_pace(run->match.players[i].bot, run->pace);
    }

    const Game *game = run->match.games[0];
    while (!game_is_over(game) && game->scoring.pieces < run->max_pieces) {
        (timed(run) ? play_timed_piece : play_untimed_piece)(run, game);
        if (++run->decisions % 64 == 0) show_progress(run, index, game->scoring.pieces);
    }
    run->pieces[index] = game->scoring.pieces;
    run->outcomes[index] = (Outcome){game->scoring.score, game_time_ms(game), game->scoring.layers,
                                     game->won, medal_for_game(&run->match.wells[0])};
    for (int size = 1; size <= MAX_CUBES; size++)
        run->layers[size] += (int64_t)size * game->scoring.clears[size];
    run->capped += !game_is_over(game);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Of all layers cleared, the share that went four or more at a time. */
static double four_layer_share(const Run *run)
{
    int64_t all = 0;
    int64_t fours = 0;
    for (int size = 1; size <= MAX_CUBES; size++) {
        all += run->layers[size];
        if (size >= 4) fours += run->layers[size];
    }
    return all ? (double)fours / (double)all : 0;
}

static double mean_score(const Run *run)
{
    double total = 0;
    for (int i = 0; i < run->games; i++) total += (double)run->outcomes[i].score;
    return total / run->games;
}

static void add_outcomes(cJSON *object, const Run *run)
{
    cJSON *scores = cJSON_AddArrayToObject(object, "scores");
    cJSON *times = cJSON_AddArrayToObject(object, "time_ms");
    cJSON *layers = cJSON_AddArrayToObject(object, "layers");
    cJSON *wins = cJSON_AddArrayToObject(object, "won");
    cJSON *grades = grades_apply(&run->setup) ? cJSON_AddArrayToObject(object, "grades") : NULL;
    cJSON *medals =
        mode_type(&run->setup)->has_medals ? cJSON_AddArrayToObject(object, "medals") : NULL;
    for (const Outcome *each = run->outcomes; each < run->outcomes + run->games; each++) {
        cJSON_AddItemToArray(scores, cJSON_CreateNumber((double)each->score));
        cJSON_AddItemToArray(times, cJSON_CreateNumber((double)each->time_ms));
        cJSON_AddItemToArray(layers, cJSON_CreateNumber(each->layers));
        cJSON_AddItemToArray(wins, cJSON_CreateBool(each->won));
        if (medals) cJSON_AddItemToArray(medals, cJSON_CreateString(MEDAL_NAMES[each->medal]));
        if (grades) cJSON_AddItemToArray(grades, cJSON_CreateString(grade_of(each->score)->name));
    }
}

static void print_grades(const Run *run)
{
    int counts[GRADE_COUNT] = {0};
    int finished = 0;
    for (const Outcome *each = run->outcomes; each < run->outcomes + run->games; each++) {
        counts[grade_of(each->score) - GRADES]++;
        finished += each->won;
    }
    printf("Grades:");
    for (int i = 0; i < GRADE_COUNT; i++)
        if (counts[i]) printf(" %s %d,", GRADES[i].name, counts[i]);
    printf(" with %d finished\n", finished);
}

static void print_medals(const Run *run)
{
    int counts[MEDAL_COUNT] = {0};
    for (int i = 0; i < run->games; i++) counts[run->outcomes[i].medal]++;
    printf("Medals: gold %d, silver %d, bronze %d, with %d not won\n", counts[MEDAL_GOLD],
           counts[MEDAL_SILVER], counts[MEDAL_BRONZE], counts[MEDAL_NONE]);
}

static void report(Run *run, bool json)
{
    cJSON *in_order = json ? cJSON_CreateIntArray(run->pieces, run->games) : NULL;
    double total = 0;
    for (int i = 0; i < run->games; i++) total += run->pieces[i];
    double mean = total / run->games;
    qsort(run->pieces, (size_t)run->games, sizeof *run->pieces, compare_ints);
    int middle_two = run->pieces[(run->games - 1) / 2] + run->pieces[run->games / 2];
    double median = middle_two / 2.0;
    double speed = run->cpu_seconds > 0 ? (double)run->decisions / run->cpu_seconds : 0;
    if (!json) {
        printf("Games: %d, from seed %" PRIu64 ", with %d stopped at %d pieces\n", run->games,
               run->setup.seed, run->capped, run->max_pieces);
        printf("Pieces: mean %.1f, median %.1f, fewest %d, most %d\n", mean, median, run->pieces[0],
               run->pieces[run->games - 1]);
        printf("Score: mean %.0f, with %.1f%% of layers cleared four or more at a time\n",
               mean_score(run), 100 * four_layer_share(run));
        if (grades_apply(&run->setup)) print_grades(run);
        if (mode_type(&run->setup)->has_medals) print_medals(run);
        printf("Decisions per CPU second: %.0f\n", speed);
        if (timed(run)) printf("Slowest tick: %.2f CPU ms\n", run->slowest_tick * 1000);
        return;
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "pieces", in_order);
    add_outcomes(object, run);
    cJSON_AddNumberToObject(object, "four_layer_share", four_layer_share(run));
    cJSON_AddNumberToObject(object, "mean", mean);
    cJSON_AddNumberToObject(object, "median", median);
    cJSON_AddNumberToObject(object, "capped", run->capped);
    cJSON_AddNumberToObject(object, "decisions_per_cpu_second", speed);
    if (timed(run))
        cJSON_AddNumberToObject(object, "slowest_tick_cpu_ms", run->slowest_tick * 1000);
    cJSON_AddItemToObject(object, "seed", seed_json(run->setup.seed));
    json_write_line(object, stdout);
}

int cmd_bot(const Options *options)
{
    if (options->room) return bot_play_online(options);
    if (options->app.server)
        return fail(EXIT_WRONG_CALL, "bot --server needs --room new, quick or CODE");
    if (MODES[options_mode(options)].type->has_rounds) return bot_play_rounds(options);
    RecordFile file;
    if (record_file_open(&file, options->app.record) != EXIT_OK) return EXIT_FAILED;
    Run run = {.setup = options_setup(options),
               .skill = options_skill(options),
               .aim = options_aim(options),
               .pace = options->pace == NOT_GIVEN ? 0 : (int)options->pace,
               .games = options->games == NOT_GIVEN ? (options->app.record ? 1 : DEFAULT_GAMES)
                                                    : (int)options->games,
               .record = options->app.record,
               .max_pieces = options->max_pieces == NOT_GIVEN ? DEFAULT_MAX_PIECES
                                                              : (int)options->max_pieces};
    run.pieces = allocate((size_t)run.games * sizeof *run.pieces);
    run.outcomes = allocate((size_t)run.games * sizeof *run.outcomes);
    run.navigator = navigator_new(run.skill, run.setup.seed);
    run.navigator->aim = run.aim;
    run.next_progress = clock_micros() + PROGRESS_MICROS;
    double start = clock_cpu_seconds();
    for (int i = 0; i < run.games; i++) play_game(&run, i);
    run.cpu_seconds = clock_cpu_seconds() - start;
    report(&run, options->json);
    int status = record_file_close(&file, run.match.wells);
    if (status == EXIT_OK) status = flush_output("cannot write the result");
    match_free(&run.match);
    free(run.navigator);
    free(run.pieces);
    free(run.outcomes);
    return status;
}
