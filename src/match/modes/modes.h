/* The table of modes. A mode is a name, a way to make its Rules, and a GameType that runs it.
 * docs/architecture.md says how to add one. */
#pragma once

#include "replay/summary.h"
#include "well/puzzle/puzzle.h"

typedef enum {
    MODE_MARATHON,
    MODE_SPRINT,
    MODE_ULTRA,
    MODE_DIG,
    MODE_DAILY,
    MODE_JOURNEY, /* each stage has its own rules and ranking: see match/journey/stages.h */
    MODE_PRACTICE,
    MODE_TUTORIAL,
    MODE_CLASSIC,
    MODE_MASTER,
    MODE_VERSUS,
    MODE_TOGETHER, /* endless, or one of its stages */
    MODE_PUZZLE,   /* its rules come from well/puzzle/puzzle.h */
    MODE_CORNERS,  /* another game altogether, in corners/ */
    MODE_COUNT,
} Mode;

/* What a player may choose for a game. */
typedef enum {
    CHOICE_WELL = 1 << 0, /* its size and its piece set */
    CHOICE_LEVEL = 1 << 1,
    CHOICE_PREVIEW = 1 << 2,
    CHOICE_HOLD = 1 << 3,
    CHOICE_RANDOMIZER = 1 << 4,
    CHOICE_SEED = 1 << 5, /* without it, the seed is the date */
    CHOICE_GOAL = 1 << 6, /* its amount */
} ModeChoice;

/* The headings of Choose a game. */
typedef enum { FOR_SCORE, FOR_TIME, AT_LEISURE, WITH_FRIENDS, EXTRAS, MODE_GROUP_COUNT } ModeGroup;

typedef struct GameType GameType;

/* A plain game for one. */
extern const GameType SOLO_TYPE;

typedef struct {
    const char *name;        /* for --mode, and in replays */
    const char *label;       /* on screen */
    const char *description; /* one sentence */
    ModeGroup group;
    int choices; /* ModeChoice bits */
    Ranking ranking;
    const GameType *type;
    Rules (*base)(void);          /* if any, the rules to start from, whatever well was chosen */
    void (*finish)(Rules *rules); /* if any, adds the goal and the like, after the choices */
} ModeInfo;

extern const ModeInfo MODES[MODE_COUNT];

/* The mode of that name, in any letter case, or MODE_COUNT. */
Mode mode_named(const char *name);

/* Takes from `chosen` only what the mode lets a player choose; if that is nothing, it may be NULL.
 * The Journey gives its first stage. `date_ms` is the present time, since 1970 in UTC. */
Setup mode_setup(Mode mode, const Rules *chosen, uint64_t seed, int64_t date_ms);

/* Makes a new set-up of Versus or Together one for so many players. In Versus with more than two,
 * overtime comes sooner, since those who are out must wait. A shared well of the usual size gets
 * the usual size for the new number. */
void mode_seat_players(Setup *setup, int players);

/* The tutorial, with only the lessons that lead into that stage. */
Setup lessons_setup(int stage, uint64_t seed);

Setup puzzle_setup(const Puzzle *puzzle);

/* Whether mode_setup could have made it, from choices that a player has. Not for puzzles. */
bool mode_allows(const Setup *setup);

/* Whether it is a 3D game from 1.0.0, whose score cannot be compared with today's. */
bool mode_has_old_scoring(const Setup *setup);

/* For playing an old game again: the same choices with today's scoring, or today's stage. */
Setup mode_renewed(const Setup *setup);

/* The goal that the set-up's mode has unless another is chosen. */
Goal mode_usual_goal(const Setup *setup);

/* The mode that a set-up is played as. For an odd file, that may differ from the mode it names.
 * MODE_COUNT stands for a plain game, such as one of a mode from a later version. */
Mode mode_played(const Setup *setup);

const GameType *mode_type(const Setup *setup);

/* Whether only a win has a rank. */
bool mode_must_be_won(const Setup *setup);

/* Whether the clock decides the result: Sprint, Dig, the Daily, Ultra, Master and some stages. */
bool mode_is_race(const Setup *setup);

/* Fills the well with as many layers of loose rubble as the goal asks to be dug. */
void mode_lay_rubble(Rules *rules);
