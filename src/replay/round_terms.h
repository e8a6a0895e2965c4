/* Who plays a round of Versus, and how the match stands as it begins. A replay stores all of it. */
#pragma once

enum {
    MAX_WELLS = 8,
    MAX_ROUND = 255,
    MOST_WINS_NEEDED = 9,
    MOST_MATCHES_WON = 999,
    FASTEST_TIDE = 4,
    PLAYER_COLOUR_COUNT = 8,
    MASCOT_COUNT = 8,
};

/* The arrays are by well. A shared well is no round, but its seats have their first controllers,
 * their colours and their mascots here.
 */
typedef struct {
    int wells;       /* from 2; 0 in any other game */
    int number;      /* from 1; a drawn round counts for nobody */
    int wins_needed; /* to take the match */
    int balances;    /* the handicaps follow the results */
    int lockstep;    /* it was begun by 2.0.0 or earlier: see replay/duel_upgrade.h */
    int race;        /* the first to reach the rules' goal wins, and nobody attacks */
    int online;      /* a server dealt it, so any of its wells may be this machine's */
    int controllers[MAX_WELLS];
    int teams[MAX_WELLS];     /* wells with the same number win together; 0 plays alone */
    int handicaps[MAX_WELLS]; /* layers taken off the top of the well */
    int tides[MAX_WELLS];     /* a further handicap: rubble rises by itself, faster at each step */
    int wins[MAX_WELLS];
    int matches_won[MAX_WELLS]; /* earlier in the evening */
    int colours[MAX_WELLS], mascots[MAX_WELLS];
} RoundTerms;

/* A set of wells, with bit n for well n. */
typedef int WellSet;

static inline int well_set_has(WellSet set, int well)
{
    return set >> well & 1;
}

/* The lowest well in the set, or -1. */
static inline int well_set_first(WellSet set)
{
    for (int well = 0; well < MAX_WELLS; well++)
        if (well_set_has(set, well)) return well;
    return -1;
}

/* That well and its partners. */
static inline WellSet round_team_of(const RoundTerms *terms, int well)
{
    WellSet team = 1 << well;
    for (int other = 0; other < terms->wells && terms->teams[well]; other++)
        team |= (terms->teams[other] == terms->teams[well]) << other;
    return team;
}

static inline WellSet round_rivals_of(const RoundTerms *terms, int well)
{
    return ((1 << terms->wells) - 1) & ~round_team_of(terms, well);
}
