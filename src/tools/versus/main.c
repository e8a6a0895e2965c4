/* Plays rounds of Versus between bots at their own pace, to tune the rubble. See
 * docs/contributing/bot.md. */
#include "base/words.h"
#include "match/match.h"
#include "match/modes/series.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDES = 2, MOST_ROUNDS = 10000, LONGEST_ROUND = 30 * 60 * TICKS_PER_SECOND };

static const char USAGE[] = "usage: versus SKILL[:AIM][@PACE] SKILL[:AIM][@PACE] [ROUNDS "
                            "[FIRST_SEED [PRESET|classic [HANDICAP|auto]]]]\n";

typedef struct {
    Skill skills[SIDES];
    BotAim aims[SIDES];
    int64_t paces[SIDES];
    int64_t rounds, seed, handicap;
    bool balances; /* the handicaps go on from round to round, as over an evening */
    Setup setup;
} Series;

static bool read_rules(Series *series, const char *word)
{
    int preset = words_find(word, PRESET_NAMES, PRESET_COUNT);
    if (preset < 0 && !words_equal(word, "classic")) return false;
    Rules chosen = preset < 0 ? rules_classic() : rules_preset((Preset)preset);
    series->setup = mode_setup(MODE_VERSUS, &chosen, 0, 0);
    series->setup.round.handicaps[0] = int_min((int)series->handicap, chosen.well.y - MIN_HEIGHT);
    series->setup.round.balances = series->balances;
    return true;
}

/* `best`, `best:score` or `best:score@1.5`. */
static bool read_side(Series *series, int side, char *word)
{
    char *at = strchr(word, '@');
    if (at) *at = '\0';
    if (at && !words_hundredths(at + 1, SLOWEST_PACE, FASTEST_PACE, &series->paces[side]))
        return false;
    char *colon = strchr(word, ':');
    if (colon) *colon = '\0';
    int skill = words_find(word, SKILL_NAMES, SKILL_COUNT);
    if (skill < 0) return false;
    int aim = colon ? words_find(colon + 1, BOT_AIM_NAMES, BOT_AIM_COUNT)
                    : (int)players_rival_aim(controller_of_skill((Skill)skill));
    if (aim < 0) return false;
    series->skills[side] = (Skill)skill;
    series->aims[side] = (BotAim)aim;
    return true;
}

static bool read_series(Series *series, int count, char **words)
{
    *series = (Series){.rounds = 100, .seed = 1};
    series->balances = count == 6 && words_equal(words[5], "auto");
    for (int side = 0; side < SIDES; side++)
        if (side >= count || !read_side(series, side, words[side])) return false;
    return (count < 3 || words_number(words[2], 1, MOST_ROUNDS, &series->rounds)) &&
           (count < 4 || words_number(words[3], 0, INT32_MAX, &series->seed)) && count <= 6 &&
           (count < 6 || series->balances ||
            words_number(words[5], 0, MAX_HEIGHT, &series->handicap)) &&
           read_rules(series, count < 5 ? "standard" : words[4]);
}

static int compare_ticks(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void play(const Series *series)
{
    static int ticks[MOST_ROUNDS];
    static Match match;
    int wins[1 + SIDES] = {0}; /* the draws first */
    int stopped = 0;
    Setup setup = series->setup;
    int in_range = 0;
    int rounds = (int)series->rounds;
    for (int round = 0; round < rounds; round++) {
        MatchPlan plan = {.setup = setup,
                          .players = {controller_of_skill(series->skills[0]),
                                      controller_of_skill(series->skills[1])},
                          .aims = {series->aims[0], series->aims[1]}};
        plan.setup.seed = (uint64_t)(series->seed + round);
        match_start(&match, &plan);
        for (int side = 0; side < SIDES; side++) {
            Bot *bot = match.players[side].bot;
            bot_reset(bot, series->skills[side], SIDES * plan.setup.seed + (uint64_t)side);
            bot_set_pace(bot, (int)series->paces[side]);
        }
        while (!match_ended(&match) && match.tick < LONGEST_ROUND) match_tick(&match);
        ticks[round] = (int)match.tick;
        if (match_ended(&match)) {
            wins[match_result(&match).winner]++;
            setup = series_next_round(&plan.setup, match.referee);
        } else {
            stopped++;
        }
        in_range +=
            ticks[round] >= 120 * TICKS_PER_SECOND && ticks[round] <= 300 * TICKS_PER_SECOND;
    }
    match_free(&match);

    qsort(ticks, (size_t)rounds, sizeof *ticks, compare_ticks);
    for (int side = 0; side < SIDES; side++)
        printf("%s:%s %d, ", SKILL_NAMES[series->skills[side]], BOT_AIM_NAMES[series->aims[side]],
               wins[1 + side]);
    printf("drawn %d, stopped %d; ", wins[0], stopped);
    printf("seconds: 10th percentile %d, median %d, 90th %d; %d rounds of 2 to 5 minutes\n",
           ticks[rounds / 10] / TICKS_PER_SECOND, ticks[rounds / 2] / TICKS_PER_SECOND,
           ticks[rounds * 9 / 10] / TICKS_PER_SECOND, in_range);
}

int main(int argc, char **argv)
{
    Series series;
    if (!read_series(&series, argc - 1, argv + 1)) {
        fputs(USAGE, stderr);
        return 2;
    }
    play(&series);
    return 0;
}
