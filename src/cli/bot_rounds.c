/* Rounds of Versus between bots, without a window. See docs/contributing/bot.md. */
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/record_file.h"
#include "platform/os/clock.h"

#include <inttypes.h>

typedef struct {
    int count;
    int *winners; /* by round: a player from 1, or 0 */
    int *millis;  /* the same */
    double slowest_tick;
} Rounds;

static void play_round(Match *match, const Options *options, int index, Rounds *rounds)
{
    for (int well = 0; well < match->well_count && options->pace != NOT_GIVEN; well++)
        bot_set_pace(match->players[well].bot, (int)options->pace);
    int pieces = 0;
    for (double before = clock_cpu_seconds();
         !match_ended(match) &&
         (options->max_pieces == NOT_GIVEN || pieces < options->max_pieces);) {
        match_tick(match);
        for (int well = 0; well < match->well_count; well++)
            pieces = int_max(pieces, match->games[well]->scoring.pieces);
        double after = clock_cpu_seconds();
        if (after - before > rounds->slowest_tick) rounds->slowest_tick = after - before;
        before = after;
    }
    rounds->winners[index] = well_set_first(recorded_result(match->wells).winners) + 1;
    rounds->millis[index] = (int)(match->tick * 1000 / TICKS_PER_SECOND);
}

static int compare_times(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_json(const Rounds *rounds, uint64_t seed)
{
    cJSON *object = cJSON_CreateObject();
    cJSON *winners = cJSON_AddArrayToObject(object, "winners");
    for (int i = 0; i < rounds->count; i++)
        cJSON_AddItemToArray(winners, ordinal_json(rounds->winners[i]));
    cJSON_AddItemToObject(object, "time_ms", cJSON_CreateIntArray(rounds->millis, rounds->count));
    cJSON_AddNumberToObject(object, "slowest_tick_cpu_ms", rounds->slowest_tick * 1000);
    cJSON_AddItemToObject(object, "seed", seed_json(seed));
    json_write_line(object, stdout);
}

static void print_text(Rounds *rounds, const Setup *setup)
{
    int wins[1 + MAX_WELLS] = {0};
    for (int i = 0; i < rounds->count; i++) wins[rounds->winners[i]]++;
    printf("Rounds: %d, from seed %" PRIu64 ", with %d drawn or stopped\nWins:", rounds->count,
           setup->seed, wins[0]);
    for (int well = 0; well < setup->round.wells; well++)
        if (well == well_set_first(round_team_of(&setup->round, well)))
            printf(" %d", wins[1 + well]);
    int *millis = rounds->millis;
    qsort(millis, (size_t)rounds->count, sizeof *millis, compare_times);
    int middle_two = millis[(rounds->count - 1) / 2] + millis[rounds->count / 2];
    printf("\nSeconds: median %.0f, shortest %.0f, longest %.0f\n", middle_two / 2e3,
           millis[0] / 1e3, millis[rounds->count - 1] / 1e3);
    printf("Slowest tick: %.2f CPU ms\n", rounds->slowest_tick * 1000);
}

int bot_play_rounds(const Options *options)
{
    const char *path = options->app.record;
    RecordFile file;
    if (record_file_open(&file, path) != EXIT_OK) return EXIT_FAILED;

    Rounds rounds = {.count = options->games == NOT_GIVEN ? 1 : (int)options->games};
    rounds.winners = allocate((size_t)rounds.count * sizeof(int));
    rounds.millis = allocate((size_t)rounds.count * sizeof(int));
    Setup setup = options_setup(options);
    MatchPlan plan = {.setup = setup, .unrecorded = !path};
    options_seat_bots(options, &plan, 0);
    Match *match = NEW(Match);
    for (int i = 0; i < rounds.count; i++, plan.setup.seed++) {
        match_start(match, &plan);
        play_round(match, options, i, &rounds);
    }
    int status = record_file_close(&file, match->wells);
    if (options->json)
        print_json(&rounds, setup.seed);
    else
        print_text(&rounds, &setup);
    if (status == EXIT_OK) status = flush_output("cannot write the result");
    match_free(match);
    free(match);
    free(rounds.winners);
    free(rounds.millis);
    return status;
}
