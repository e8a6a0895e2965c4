/* A recorded game's set-up and result. */
#pragma once

#include "replay/fields.h"
#include "replay/player_name.h"
#include "replay/round_terms.h"
#include "well/game.h"

enum {
    RULES_VERSION = 1, /* raise it when the same rules, seed and commands give another game */
    MODE_SIZE = 24,
    DAY_MS = 86400000,
};

#define LAST_DATE_MS INT64_C(253402300799999) /* the end of the year 9999 */

/* Replays store these numbers, so only append. */
typedef enum {
    RANK_BY_SCORE,
    RANK_BY_TIME,
    RANK_NOT, /* in no table */
    RANK_BY_PIECES,
    RANKING_COUNT,
} Ranking;

/* The name of the figure that ranks, as in JSON. */
extern const char *const RANKING_NAMES[RANKING_COUNT];

/* Together's stages are numbered on from the Journey's. */
enum { STAGE_COUNT = 24, TEAM_STAGE_COUNT = 6, LAST_STAGE = STAGE_COUNT + TEAM_STAGE_COUNT };

/* What a stage of the Journey asks, beyond its rules. A replay keeps it, so that the game is judged
 * by the thresholds that it was played for. */
typedef struct {
    int number;       /* from 1; 0 in any other mode */
    int silver, gold; /* in the unit of the ranking: points, ms or pieces */
    int rival;        /* the Controller to beat, or 0 for none */
} StageTerms;

typedef struct {
    char mode[MODE_SIZE]; /* only a label: a to z, 0 to 9 and '-', padded with NULs */
    Ranking ranking;
    Rules rules;
    uint64_t seed;
    int day;                       /* a Daily's date, in UTC days since 1970; otherwise 0 */
    int64_t started_ms;            /* when it began, since 1970 in UTC; 0 if that is not known */
    char player[PLAYER_NAME_SIZE]; /* padded with NULs; empty for a guest */
    char other_players[MAX_WELLS - 1][PLAYER_NAME_SIZE]; /* the same, for a round's other wells */
    int duel_handicap; /* up to 2.0.0, how much taller the second well is than that of `rules` */
    RoundTerms round;
    StageTerms stage;
    int before_stage; /* in the tutorial, the stage whose lessons it has; 0 for every lesson */
    bool dealt; /* by a server, for its rankings: STEP_DEAL gives the pieces after the first few */
} Setup;

/* Replays store these numbers, so they are only ever appended. */
typedef enum {
    ENDING_NONE, /* it can be continued */
    ENDING_OVER, /* by the rules */
    ENDING_QUIT, /* on purpose, by the player */
    ENDING_GOAL, /* the goal was reached, so the game has a time to rank */
    ENDING_COUNT,
} Ending;

extern const char *const ENDING_NAMES[ENDING_COUNT];

enum { FLAG_ASSISTED = 1, FLAG_BOT = 2, FLAG_UNRANKED = 4, FLAG_CARRIED = 8, ALL_FLAGS = 15 };

/* In a round, the ending and the length are the whole round's, and the rest is the first well's. */
typedef struct {
    Ending ending;
    int flags;
    int64_t length;  /* of the recording, in ticks */
    int64_t time_ms; /* on the game's own clock */
    int64_t score;
    int level, layers, pieces;
    int64_t hash;    /* summary_hash of the last state */
    int64_t date_ms; /* when it was saved, since 1970 in UTC */
    WellSet winners; /* of a round */
} Result;

/* To store a new member of Rules, Setup or Result, add a row at the end of its table. */
extern const Fields SETUP_FIELDS, RESULT_FIELDS;

/* The name of that well's player. */
const char *summary_name(const Setup *setup, int well);
void summary_set_name(Setup *setup, int well, const char *name);

/* A game belongs to its first player or, in a shared well, to each person who began it. */
bool summary_is_owner(const Setup *setup, int seat);
bool summary_is_owned_by(const Setup *setup, const char *name);

enum { OWNERS_TEXT_SIZE = 160 };

/* Writes the owners who have names, as in "Ann, Bo", as many as fit. Returns the text. */
const char *summary_owners(const Setup *setup, char text[OWNERS_TEXT_SIZE]);

/* The set-up without the start time, the players' names and the terms of a round. */
Setup summary_unsigned(const Setup *setup);

/* When the game began. A Daily from 1.0.0 does not store this, so the date of its last save is
 * used. If that is on a later day than the Daily's, the playing time is subtracted. */
int64_t summary_started_ms(const Setup *setup, const Result *result);

/* The rules, with that well's handicap. */
Rules summary_rules(const Setup *setup, int well);

/* Whether this version can play it. */
Error summary_check_setup(const Setup *setup);

/* The ending that the rules have given the game, if any. */
Ending summary_ending(const Game *game);

/* The result as far as the game has got, with no date. */
Result summary_result(const Game *game, Ending ending, int flags, int64_t length);

/* A hash of the state's values, whatever their layout in memory. */
uint32_t summary_hash(const Game *game);
