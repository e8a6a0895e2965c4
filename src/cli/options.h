/* The command line's options: one table, from which parsing, errors and --help all come. */
#pragma once

#include "app/app_options.h"
#include "match/match.h"

/* Each subcommand takes some of these groups. */
typedef enum {
    TAKES_RULES = 1 << 0,
    TAKES_WINDOW = 1 << 1,
    TAKES_BOT = 1 << 2,
    TAKES_SKILL = 1 << 3,
    TAKES_RECORD = 1 << 4,
    TAKES_GAMES = 1 << 5,
    TAKES_JSON = 1 << 6,
    TAKES_FILE = 1 << 7, /* one word that is not an option */
    TAKES_PUZZLE = 1 << 8,
    TAKES_SEED = 1 << 9,
    TAKES_ALL = 1 << 10,
    TAKES_AIM = 1 << 11,
    TAKES_SERVER = 1 << 12,
} OptionGroup;

/* What was typed. A number that has no default is NOT_GIVEN, and a missing text NULL. */
typedef struct {
    int64_t mode, preset, set, randomizer, preview, hold, level, goal, stage, handicap, seed;
    int64_t players, bots, teams, first_to, balance;
    int well[3];
    AppOptions app;
    int64_t bot, skill, aim, pace, games, max_pieces, json, all;
    const char *file, *puzzle_file, *against, *room;
    Puzzle puzzle; /* with MODE_PUZZLE: that of `puzzle_file`, or else the first bundled one */
} Options;

/* Returns an exit status, having reported a wrong call or a puzzle that cannot be read. */
int options_parse(Options *options, const char *subcommand, int groups, int count, char **words);

/* --mode, or what --stage or --puzzle implies, or else Marathon. In a room it is Versus. */
Mode options_mode(const Options *options);

/* Whether they name a mode of many games, such as the puzzles, but no game of it. */
bool options_leave_game_open(const Options *options);

/* The mode, the seed, and the preset with the other rule options on top. */
Setup options_setup(const Options *options);

/* --seed, or a fresh one. */
uint64_t options_seed(const Options *options);

/* --skill, or the best. */
Skill options_skill(const Options *options);

/* --aim, or survival. */
BotAim options_aim(const Options *options);

/* Gives the plan's wells from `first` on to the bot, as a rival of --skill and --aim. */
void options_seat_bots(const Options *options, MatchPlan *plan, int first);

void options_print_help(int groups);

/* Flushes standard output, and returns an exit status. If any write failed, it prints `failure` and
 * the reason. */
int flush_output(const char *failure);
