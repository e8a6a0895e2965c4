/* Bot games without a window. See docs/bot.md. */
#include "app/state_json.h"
#include "cli/commands.h"
#include "cli/skill_option.h"
#include "platform/os/clock.h"
#include "well/bot/bot.h"
#include "well/bot/navigator.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_GAMES = 10, DEFAULT_MAX_PIECES = 1000, PROGRESS_MICROS = 2000000 };

typedef struct {
    Rules rules;
    Skill skill;
    uint64_t seed;
    bool one_seed; /* every game has the same pieces, as in the Daily */
    int games, max_pieces;
    Navigator *navigator;
    Bot *pilot;
    int *pieces; /* by game */
    int capped;
    int64_t decisions;
    double cpu_seconds, slowest_tick;
    int64_t next_progress;
} Run;

/* With gravity the bot plays on the game's clock, just as it does in a window. */
static bool timed(const Run *run)
{
    return run->rules.start_level > 0;
}

static void show_progress(Run *run, int index, int pieces)
{
    int64_t now = clock_micros();
    if (now < run->next_progress) return;
    run->next_progress = now + PROGRESS_MICROS;
    fprintf(stderr, "game %d of %d: %d pieces\n", index + 1, run->games, pieces);
}

static void fly_piece(Run *run, Game *game)
{
    int locked = game->scoring.pieces;
    double before = clock_cpu_seconds();
    while (game->phase == PHASE_CLEARING ||
           (game_has_piece(game) && game->scoring.pieces == locked)) {
        for (Command command; bot_next(run->pilot, game, &command);)
            game_apply(game, command, NULL);
        game_tick(game, NULL);
        double after = clock_cpu_seconds();
        if (after - before > run->slowest_tick) run->slowest_tick = after - before;
        before = after;
    }
}

static void play_game(Run *run, int index)
{
    uint64_t seed = run->seed + (uint64_t)index;
    Game game;
    game_init(&game, &run->rules, run->one_seed ? run->seed : seed);
    navigator_reset(run->navigator, run->skill, seed);
    bot_reset(run->pilot, run->skill, seed);
    while (game.phase != PHASE_OVER && game.scoring.pieces < run->max_pieces) {
        if (timed(run))
            fly_piece(run, &game);
        else
            navigator_play_piece(run->navigator, &game);
        if (++run->decisions % 64 == 0) show_progress(run, index, game.scoring.pieces);
    }
    run->pieces[index] = game.scoring.pieces;
    run->capped += game.phase != PHASE_OVER;
}

static void play_games(Run *run)
{
    double start = clock_cpu_seconds();
    run->next_progress = clock_micros() + PROGRESS_MICROS;
    for (int i = 0; i < run->games; i++) play_game(run, i);
    run->cpu_seconds = clock_cpu_seconds() - start;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static double sort_for_median(int *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    int low = values[(count - 1) / 2];
    int high = values[count / 2];
    return (low + high) / 2.0;
}

static bool report(Run *run, bool json)
{
    cJSON *in_order = json ? cJSON_CreateIntArray(run->pieces, run->games) : NULL;
    double total = 0;
    for (int i = 0; i < run->games; i++) total += run->pieces[i];
    double mean = total / run->games;
    double median = sort_for_median(run->pieces, run->games);
    double speed = run->cpu_seconds > 0 ? (double)run->decisions / run->cpu_seconds : 0;
    if (!json) {
        printf("Games: %d, from seed %" PRIu64 ", with %d stopped at %d pieces\n", run->games,
               run->seed, run->capped, run->max_pieces);
        printf("Pieces: mean %.1f, median %.1f, fewest %d, most %d\n", mean, median, run->pieces[0],
               run->pieces[run->games - 1]);
        printf("Decisions per CPU second: %.0f\n", speed);
        if (timed(run)) printf("Slowest tick: %.2f CPU ms\n", run->slowest_tick * 1000);
        return fflush(stdout) == 0 && !ferror(stdout);
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "pieces", in_order);
    cJSON_AddNumberToObject(object, "mean", mean);
    cJSON_AddNumberToObject(object, "median", median);
    cJSON_AddNumberToObject(object, "capped", run->capped);
    cJSON_AddNumberToObject(object, "decisions_per_cpu_second", speed);
    if (timed(run))
        cJSON_AddNumberToObject(object, "slowest_tick_cpu_ms", run->slowest_tick * 1000);
    /* As its digits, since a double cannot hold every seed. */
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, run->seed);
    cJSON_AddRawToObject(object, "seed", seed);
    return json_write_line(object, stdout);
}

int cmd_bot(const Options *options)
{
    Setup setup = options_setup(options);
    Run run = {.rules = setup.rules,
               .seed = setup.seed,
               .one_seed = setup.day,
               .games = options->games == NOT_GIVEN ? DEFAULT_GAMES : (int)options->games,
               .max_pieces = options->max_pieces == NOT_GIVEN ? DEFAULT_MAX_PIECES
                                                              : (int)options->max_pieces};
    int status = skill_option(options, &run.skill);
    if (status != EXIT_OK) return status;

    run.pieces = calloc((size_t)run.games, sizeof *run.pieces);
    run.navigator = navigator_new(run.skill, run.seed);
    run.pilot = bot_new(run.skill, run.seed);
    if (run.pieces && run.navigator && run.pilot) {
        play_games(&run);
        if (!report(&run, options->json))
            status = fail(EXIT_FAILED, "cannot write the result: %s", strerror(errno));
    } else {
        status = fail(EXIT_FAILED, "not enough memory for %d games", run.games);
    }
    bot_free(run.pilot);
    free(run.navigator);
    free(run.pieces);
    return status;
}
