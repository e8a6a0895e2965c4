#include "match/modes/series.h"

#include <string.h>

/* One layer hardly matters to a well that is taller than this, so its handicap moves by two. */
enum { FINE_FROM_HEIGHT = 8 };

RoundTerms series_terms(int wells, int wins_needed)
{
    RoundTerms terms = {.wells = wells, .number = 1, .wins_needed = wins_needed};
    for (int well = 0; well < wells; well++) terms.colours[well] = terms.mascots[well] = well;
    return terms;
}

void series_make_teams(RoundTerms *terms)
{
    for (int well = 0; well < terms->wells; well++)
        terms->teams[well] = 1 + 2 * well / terms->wells;
}

int series_largest_handicap(const Rules *rules)
{
    return int_min(rules->well.y - MIN_HEIGHT, LARGEST_HANDICAP);
}

void series_step_handicap(RoundTerms *terms, const Rules *rules, int well, int step)
{
    int *layers = &terms->handicaps[well];
    int *tide = &terms->tides[well];
    if (step > 0 ? *layers >= series_largest_handicap(rules) : *tide > 0)
        *tide = int_min(*tide + step, FASTEST_TIDE);
    else
        *layers = int_max(*layers + step, 0);
}

SeriesScore series_score(const Referee *referee)
{
    const RoundTerms *terms = &referee->terms;
    SeriesScore score = {.winners =
                             referee_finished(referee) ? referee_verdict(referee).winners : 0};
    for (int well = 0; well < terms->wells; well++) {
        score.wins[well] = terms->wins[well] + well_set_has(score.winners, well);
        bool champion = score.wins[well] == terms->wins_needed;
        score.champions |= champion << well;
        score.matches_won[well] = int_min(terms->matches_won[well] + champion, MOST_MATCHES_WON);
    }
    return score;
}

/* The side that was out first gets a lighter handicap or, if it has none, the winners a heavier
 * one. With more than two wells it is both. */
static void balance(Setup *setup, const Referee *referee, WellSet winners)
{
    int *handicaps = setup->round.handicaps;
    int wells = setup->round.wells;
    int last_place = 0;
    WellSet relieved = 0;
    for (int well = 0; well < wells; well++)
        last_place = int_max(last_place, referee_place(referee, well));
    for (int well = 0; well < wells; well++)
        relieved |= (referee_place(referee, well) == last_place &&
                     handicaps[well] + setup->round.tides[well] > 0)
                    << well;
    for (int well = 0; well < wells; well++) {
        int step = well_set_has(relieved, well)
                       ? -1
                       : well_set_has(winners, well) && (!relieved || wells > 2);
        bool tall = setup->rules.well.y - handicaps[well] > FINE_FROM_HEIGHT;
        for (int i = 0; step && i < 1 + tall; i++)
            series_step_handicap(&setup->round, &setup->rules, well, step);
    }
}

void series_restart(RoundTerms *terms)
{
    terms->number = 1;
    terms->lockstep = false;
    memset(terms->wins, 0, sizeof terms->wins);
}

Setup series_next_round(const Setup *setup, const Referee *referee)
{
    SeriesScore score = series_score(referee);
    Setup next = *setup;
    RoundTerms *terms = &next.round;
    next.seed = rng_next(&(Rng){setup->seed});
    terms->number = int_min(terms->number + 1, MAX_ROUND);
    terms->lockstep = false;
    memcpy(terms->wins, score.wins, sizeof terms->wins);
    memcpy(terms->matches_won, score.matches_won, sizeof terms->matches_won);
    if (terms->balances && score.winners) balance(&next, referee, score.winners);
    if (score.champions) series_restart(terms);
    return next;
}
