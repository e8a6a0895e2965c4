/* Decides whether a game is ranked, and in which score table. docs/contributing/formats.md has the
 * rules. */
#pragma once

#include "match/results/standing.h"
#include "replay/replay.h"
#include "replay/stats.h"

enum { RANKING_VERSION = 7 }; /* raise it when any replay would get another RankVerdict */

/* `key` is for scripts, and `label` for players. */
typedef struct {
    const char *key, *label;
} StandingName;

extern const StandingName STANDING_NAMES[STANDING_COUNT];

/* Games with the same rules but another category go in another table. */
typedef struct {
    bool assisted;
    bool untimed; /* most pieces took no time; a race played that way is not ranked */
    /* At some time in a shared well. */
    bool with_bot;
    bool eased;     /* a seat had a slower gravity */
    bool regrouped; /* there were more or fewer players than began */
} Category;

/* A bit for each, in that order. */
uint32_t category_pack(Category category);
Category category_unpack(uint32_t bits);

typedef struct {
    Standing standing;
    Category category;
    uint64_t table; /* see ranking_table */
    uint64_t game;  /* the same for every copy of one game, whatever its date and flags */
    Figures figures;
} RankVerdict;

/* Plays a valid replay through. It trusts none of the results that the file states. */
RankVerdict ranking_judge(const Replay *replay);

/* Also true of a game that is not ranked, whose score is shown. */
static inline bool ranking_is_points(Ranking ranking)
{
    return ranking != RANK_BY_TIME && ranking != RANK_BY_PIECES;
}

/* What a game is ranked by: its score, its time in ms, or its pieces. */
int64_t ranking_figure(Ranking ranking, const Result *result);

/* Negative if the first figure is the better, and positive if the second is. */
int ranking_compare(Ranking ranking, int64_t a, int64_t b);

/* A number that games share only if they belong in one table. */
uint64_t ranking_table(const Setup *setup, Category category);
