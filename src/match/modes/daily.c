/* The Daily: a Sprint whose seed is the date, unless a server deals it.
 * store/progress/daily_record.h counts the tries. */
#include "match/results/titles.h"
#include "platform/os/clock.h"

#include <stdio.h>

/* The set-up is made afresh, because the date may have changed. */
static void restart(MatchPlan *plan, uint64_t seed, int64_t date_ms)
{
    plan->setup = mode_setup(MODE_DAILY, NULL, seed, date_ms);
    plan->assisted = false;
}

/* There are no other pieces to play with. */
static void result(const Match *match, MatchResult *result)
{
    (void)match;
    result->options[1] = OPTION_CALENDAR;
}

static void describe(const Setup *setup, GameWords *words)
{
    char day[DAY_TITLE_SIZE];
    snprintf(words->caption, sizeof words->caption, "%s", title_of_day(day, setup->day));
    snprintf(words->table, sizeof words->table, "Daily · %s", day);
}

/* An assisted game is always saved, or a player could look at hints, leave and keep their try. One
 * that a server has dealt is the try from its start. */
static bool worth_keeping(const RecordedGame *well)
{
    return well->assisted || well->setup.dealt;
}

static const char *race_problem(const Setup *setup)
{
    bool fair = setup->day <= clock_now_ms() / DAY_MS && mode_allows(setup);
    return fair ? NULL : "this Daily is of a later day, or has other rules";
}

static Standing standing(const Replay *replay)
{
    int64_t started_ms = summary_started_ms(&replay->setup, &replay->result);
    return started_ms / DAY_MS == replay->setup.day ? STANDING_RANKED : STANDING_OTHER_DAY;
}

const GameType DAILY_TYPE = {
    .wells = 1,
    .has_bot = true,
    .has_fit = true,
    .has_race = true,
    .has_one_try = true,
    .help_price = "With help, today's one try counts as assisted. Press again to use it.",
    .pause_options = {OPTION_RESTART},
    .restart = restart,
    .result = result,
    .describe = describe,
    .worth_keeping = worth_keeping,
    .race_problem = race_problem,
    .standing = standing};
