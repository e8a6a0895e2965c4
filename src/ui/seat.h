/* One well on the screen, and whoever steers it: a person, the bot, or nobody. */
#pragma once

#include "corners/game.h"
#include "input/steering.h"
#include "replay/recorded_game.h"
#include "ui/hint_search.h"
#include "view/well/well_view.h"
#include "well/bot/advice.h"
#include "well/bot/bot.h"

typedef struct Ui Ui;

enum { DEVICE_NOBODY = -2 };

/* It starts zeroed, and stays where it is while it has a game. */
typedef struct {
    Ui *ui;
    const Game *game;
    const CornersGame *corners; /* in place of `game`, at the Corners table */
    RecordedGame *match;        /* NULL if the game is only watched */
    WellView view;
    Rect viewport; /* as last drawn */
    Steering steering;
    Device device; /* that steered it last */
    float pan;     /* where it is across the window, from -1 to 1 */
    bool quiet;    /* it makes no sound, and leaves no trace */
    bool stepping; /* the climber was, at the last notice */
    bool lost_pad; /* and the next to be plugged in takes its place */
    bool xray_on;  /* switched on by a pad */

    Bot *pilot;
    const char *bot_command; /* being applied, and yet to be traced */
    bool commanding;         /* likewise for a person's */

    Hint *hint;
    HintSearch search;
    bool hinting, hint_failed;
    Advice advice;
    Fit fit;
    Splits best;         /* to race against */
    bool points_at_maps; /* a lesson does */
    int taught;          /* the Teach bits of the lessons so far */
    Cells shown; /* the second ghost while there is no hint: a target, or the coach's choice */
} Seat;

/* The camera stays as it was, if the well is the same. */
void seat_watch(Seat *seat, Ui *ui, const Game *game);
void seat_take_match(Seat *seat, Ui *ui, RecordedGame *match);

/* Marks the match as the bot's, and returns the source of its commands. */
CommandSource seat_give_to_bot(Seat *seat, Skill skill);

void seat_free(Seat *seat);

/* For a Listener whose context is the seat. */
void seat_notice(void *context, const Game *game, const Events *events);

/* A move, a turn, a drop, a hold, a hint, a fit, an undo or a redo. */
void seat_act(Seat *seat, const Intent *intent);

/* Moves the picture on, but not the game. */
void seat_pass_time(Seat *seat, int64_t micros);

/* Once a frame, for what has a budget of work. */
void seat_think(Seat *seat);
