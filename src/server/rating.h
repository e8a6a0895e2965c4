/* Glicko-2, by Mark Glickman's "Example of the Glicko-2 system". */
#pragma once

enum { FIRST_RATING = 1500 };

typedef struct {
    double rating, deviation, volatility;
} Rating;

#define NEW_RATING ((Rating){FIRST_RATING, 350, 0.06})

typedef struct {
    Rating rival;
    double score; /* 1 for a win, and 0 for a loss */
} RatedGame;

/* After one rating period with these games, of which there is at least one. */
Rating rating_after(Rating before, const RatedGame *games, int count);

/* Less certain after so many periods with no game, but never less than a new one. */
Rating rating_rested(Rating rating, double periods);
