/* A match of Versus is a series of rounds. Each round is one replay, whose terms hold the score so
 * far, so the latest file brings the whole match back. */
#pragma once

#include "replay/referee.h"

enum { USUAL_WINS_NEEDED = 2, LARGEST_HANDICAP = 8 };

/* The first round's terms, for people who each play alone, with the first colours and mascots. */
RoundTerms series_terms(int wells, int wins_needed);

/* The first half of the wells against the second. */
void series_make_teams(RoundTerms *terms);

/* The most layers that a handicap may take off a well of these rules. */
int series_largest_handicap(const Rules *rules);

/* Makes that well's handicap one step heavier (1) or lighter (-1). Once the well is as low as it
 * may be, the steps bring a tide. */
void series_step_handicap(RoundTerms *terms, const Rules *rules, int well, int step);

typedef struct {
    WellSet winners;                             /* of this round, once it has finished */
    WellSet champions;                           /* who have won the match with it */
    int wins[MAX_WELLS], matches_won[MAX_WELLS]; /* with this round and this match */
} SeriesScore;

SeriesScore series_score(const Referee *referee);

/* The round after one that has finished, on a new seed. After the last it is a rematch. */
Setup series_next_round(const Setup *setup, const Referee *referee);

/* Takes the terms back to a first round. The handicaps and the evening's tally stay. */
void series_restart(RoundTerms *terms);
