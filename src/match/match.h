/* A game in progress, of any mode, with no screen. The window, `sim`, `bot` and the viewer all
 * drive one in the same way:
 *
 *     match_start(&match, &plan);
 *     match_apply(&match, tick, player, command);   for each command, in order
 *     match_tick(&match);                           60 times a second, or match_pass_time
 *     match_think(&match);                          once a frame, if hints are wanted
 *     match_free(&match);
 *
 * Bots are players inside the match, and send their commands through match_apply too. What differs
 * between modes is a GameType. A Match starts as {0}, and must not move while it has a game. */
#pragma once

#include "corners/sgf_file.h"
#include "match/command.h"
#include "match/modes/modes.h"
#include "match/report.h"
#include "match/results/review.h"
#include "match/tutorial/judge.h"
#include "replay/playback.h"
#include "well/bot/bot.h"
#include "well/bot/help/advice.h"

/* What to start. */
typedef struct {
    Setup setup;
    Controller players[MAX_PLAYERS];
    BotAim aims[MAX_PLAYERS]; /* of the bots among them; a replay does not keep these */
    bool same_seed;           /* a restart deals the same pieces */
    bool assisted;            /* the game counts as assisted from the start */
    bool alone;               /* it is one side of Versus, played on from a replay */
    bool unrecorded;          /* it can be neither saved nor undone */
    bool lessons_first;       /* a stage that is to follow its lessons, if the player is due them */
    Playback *against;        /* if not NULL, the replay to race: see match/race.h */
    Puzzle puzzle;            /* in a puzzle: its title and idea */
} MatchPlan;

/* What has happened, beyond the Events of a well. */
typedef enum {
    NEWS_JUMPED, /* the game changed abruptly: a seek, a new round, a Corners move */
    NEWS_REFUSED,
    NEWS_LESSON_BEGAN,
    NEWS_LESSON_PASSED,
    NEWS_NO_MOVE_LEFT, /* for that side in Corners */
} MatchNews;

/* Any of these may be NULL. */
typedef struct {
    /* `in_command` is true if a command caused them; `command` then reports it next. */
    void (*events)(void *context, int player, const Game *game, const Events *events,
                   bool in_command);
    void (*command)(void *context, int player, MatchCommand command, bool ok);
    void (*news)(void *context, int player, MatchNews news);
    void *context;
} MatchListener;

typedef struct {
    Bot *bot; /* NULL for a person */
    Hint *hint;
    Fit fit;
    bool hinting, hint_failed;
    Advice advice; /* while hinting */
    Cells marked;  /* the hint, a lesson's target or the coach's choice, as of match_think */
    bool marks_last_piece; /* it is the coach's */
    Cells suggested;       /* by the review, for the first piece of a game played on from it */
    bool in_command;
    ClearResult clear; /* since the last command began; it has no layers if nothing cleared */
} MatchPlayer;

typedef struct Match Match;

/* One kind of game, in a file type_NAME.c. A hook that is NULL does what a plain game does. */
struct GameType {
    int wells;         /* the number of wells: 1, 2, or 0 for a game with no well */
    size_t state_size; /* of `match->state`, which starts zeroed */
    bool has_lessons;  /* Undo and Redo mean retry and skip, and the HUD shows no stats */
    bool has_bot;      /* the bot can play it alone */
    bool has_fit;
    bool has_retry;   /* it can be restarted in one press */
    bool takes_turns; /* it has no clock, so it needs no count-in */
    MatchOption pause_options[MAX_MATCH_OPTIONS];

    void (*start)(Match *match, bool resumed); /* `wells[0]` has been started or resumed */
    bool (*apply)(Match *match, int player, MatchCommand command);
    void (*tick)(Match *match);
    void (*think)(Match *match);
    void (*status)(const Match *match, MatchStatus *status);
    void (*result)(const Match *match, MatchResult *result);
    void (*free)(Match *match);
};

struct Match {
    const GameType *type;
    void *state;
    MatchPlan plan;
    int64_t tick; /* counted from the start or the resume */
    MatchPlayer players[MAX_PLAYERS];

    RecordedGame wells[MAX_PLAYERS]; /* `type->wells` of them; the first is the one that is saved */
    const Game *games[MAX_PLAYERS];  /* to show; NULL in Corners, and the second also if alone */
    const Figures *figures[MAX_PLAYERS]; /* of those games */
    RecordedGame *recording;             /* of the first of them, unless that is a replay */
    CornersFile *corners;                /* in Corners, and otherwise NULL */
    int corners_changes; /* counts moves and undos, so that the store knows when to save */
    bool given_up;

    /* For the caller to set at any time. */
    MatchListener listener;
    bool coaching; /* Practice comments on poor drops */

    int64_t pending_time; /* real time that has not been ticked yet, in millionths of a tick */
};

/* Each of these five first frees any game that the match has, and keeps its listener. */
void match_start(Match *match, const MatchPlan *plan);
void match_resume(Match *match, const Replay *replay, const ReplayCursor *cursor);

/* An unranked game from where a watched replay stands. Returns false if the game is over there. */
bool match_play_on(Match *match, const Match *watched);

/* These two take ownership of the file or the playback. */
void match_open_corners(Match *match, const CornersFile *file, uint64_t seed);
void match_watch(Match *match, const Playback *playback);

void match_free(Match *match);

/* Says who plays the game, and when they began. None of it may have been saved yet. */
void match_sign(Match *match, const char *first, const char *second, int64_t started_ms);

/* The plan for playing again, with that seed unless the plan keeps its own. */
MatchPlan match_restart_plan(const Match *match, uint64_t seed, int64_t date_ms);

/* Runs the match up to `tick` if needed, then applies the command. Returns false if refused. */
bool match_apply(Match *match, int64_t tick, int player, MatchCommand command);

void match_tick(Match *match);

/* Passes real time as whole ticks, at a speed where 1 is normal. */
void match_pass_time(Match *match, int64_t micros, double speed);

/* Does one frame's share of any search, and updates each player's `advice` and `marked`. */
void match_think(Match *match);

/* Hands a well to a person, or to the bot at some skill. */
void match_set_controller(Match *match, int player, Controller controller);

/* A drop can end a game between ticks, but only a tick decides the round. This runs that tick. */
void match_judge(Match *match);

void match_give_up(Match *match);
bool match_ended(const Match *match);

/* In Corners: whether a person has the piece in hand. */
bool match_is_persons_turn(const Match *match);

/* Whether the round is over, the match is not, and VERB_NEXT_ROUND has not been sent yet. */
bool match_has_next_round(const Match *match);

MatchStatus match_status(const Match *match);

/* Call it only after the match has ended. */
MatchResult match_result(const Match *match);

/* In a replay: goes to that piece, and shows it as it was played beside its better place, until the
 * replay next moves. */
void match_compare(Match *match, const Mistake *mistake);

/* What is being compared, or NULL. */
const Mistake *match_compared(const Match *match);

/* The number of the stage that is played or watched, or 0. */
int match_stage(const Match *match);

/* How much of that stage is done, from 0 to 1. It grows at each clear, and is 1 only when won. */
float match_stage_share(const Match *match);

/* NULL unless the match is of that type. */
const Tutorial *match_tutorial(const Match *match);
const Playback *match_playback(const Match *match);
