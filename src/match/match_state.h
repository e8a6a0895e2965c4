/* The data of a game in progress. match/match.h runs it. */
#pragma once

#include "corners/sgf_file.h"
#include "match/command.h"
#include "match/modes/modes.h"
#include "match/report.h"
#include "net/client/client.h"
#include "replay/playback.h"
#include "well/bot/bot.h"
#include "well/bot/help/advice.h"

/* What to start. */
typedef struct {
    Setup setup;
    Controller players[MAX_PLAYERS];
    BotAim aims[MAX_PLAYERS];     /* of the players that are bots; a replay does not keep these */
    bool same_seed;               /* a restart deals the same pieces */
    bool assisted;                /* the game counts as assisted from the start */
    bool alone;                   /* it is one side of Versus, played on from a replay */
    bool unrecorded;              /* it can be neither saved nor undone */
    Gravity gravities[MAX_SEATS]; /* in a shared well */
    WellSet stand_ins; /* wells in which the bot plays for a person, until the round ends */
    Playback *against; /* if not NULL, the replay to race: see match/race.h */
    const Bytes *deal; /* in a game that is `dealt`, its pieces so far: see match/dealt.h */
    Client *client;    /* if not NULL, the round is its server's: see match/modes/online.h */
    Puzzle puzzle;     /* in a puzzle: its title and idea */
} MatchPlan;

/* How a player is shown. All but the name count only in a round or a shared well. */
typedef struct {
    const char *name;
    int colour, mascot, matches_won;
} Signature;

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
    void *match;
    int player;
} WellOfMatch;

typedef struct {
    Bot *bot; /* NULL for a person */
    Hint *hint;
    Fit fit;
    bool hinting, hint_failed;
    Advice advice; /* while hinting */
    Cells marked;  /* the hint, a lesson's target or the coach's choice, as of match_think */
    bool marks_last_piece; /* `marked` is the coach's choice, for a piece that has locked */
    Cells suggested;       /* by the review, for the first piece of a game played on from it */
    Cells pointed;         /* for the others in a shared well, until `pointed_until` */
    int64_t pointed_until; /* a tick of the match */
    bool in_command;
    ClearResult clear; /* since the last command began; it has no layers if nothing cleared */
} MatchPlayer;

typedef struct {
    const GameType *type;       /* runs the match */
    const GameType *shown_type; /* its set-up's type, even when watched or played on `alone` */
    void *state;
    MatchPlan plan;
    int64_t tick; /* counted from the start or the resume */
    MatchPlayer players[MAX_PLAYERS];

    int well_count;
    int player_count; /* one for each well, or for each seat of a shared one, taken or not */
    RecordedGame wells[MAX_PLAYERS];     /* the first has the recording that is saved */
    const Game *games[MAX_PLAYERS];      /* to show, by player; NULL for one that the match lacks */
    Game seated[MAX_SEATS];              /* those of a shared well: a copy with each seat active */
    const Figures *figures[MAX_PLAYERS]; /* of those games */
    RecordedGame *recording;             /* of the first of them, unless that is a replay */
    const Referee *referee;              /* between them, in a round; otherwise NULL */
    CornersFile *corners;                /* in Corners, and otherwise NULL */
    int corners_changes; /* counts moves and undos, so that the store knows when to save */
    bool given_up;
    WellOfMatch listening[MAX_PLAYERS]; /* the context of each well's Listener */

    /* For the caller to set at any time. */
    MatchListener listener;
    bool coaching; /* Practice comments on poor drops */

    int64_t pending_time; /* real time that has not been ticked yet, in millionths of a tick */
} Match;
