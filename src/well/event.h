/* What happened during a command or a tick, for the view, the sound and the recorder. */
#pragma once

#include "well/rubble.h"
#include "well/score_state.h"

typedef enum {
    EVENT_SPAWNED,
    EVENT_MOVED,
    EVENT_TURNED,
    EVENT_FELL, /* one cell, by gravity or a soft drop; all the way, by instant gravity */
    EVENT_REFUSED,
    EVENT_LANDED,
    EVENT_HELD,
    EVENT_DROPPED,
    EVENT_LOCKED,
    EVENT_CLEARED,
    EVENT_LEVEL_UP,
    EVENT_RUBBLE_COMING,
    EVENT_RUBBLE_ROSE,  /* it lifted the stack, including the piece that just locked */
    EVENT_RESTAGED,     /* the whole well was replaced, as by an undo */
    EVENT_SWITCHED,     /* control passed between piece and climber; see `climber.steered` */
    EVENT_WALKED,       /* a step begins, and will last `rules.walk_ticks` */
    EVENT_BUMPED,       /* a step was blocked, so the climber only turned that way */
    EVENT_CLIMBER_SANK, /* it came down with the layers of the preceding EVENT_CLEARED */
    EVENT_FLAG_SANK,
    EVENT_CARRIED, /* the piece went along with the stack, or with a piece hooked into it */
    EVENT_IN_STEP, /* the drop was made together with others */
    EVENT_SEATED,  /* a player has taken the seat, or left it */
    EVENT_WON,     /* the game is over, and no EVENT_OVER follows */
    EVENT_OVER,
} EventKind;

typedef struct {
    EventKind kind;
    int seat;          /* whose command or piece caused it */
    Piece piece;       /* its state just after the event */
    Command command;   /* MOVED, TURNED, REFUSED, WALKED, BUMPED */
    int distance;      /* DROPPED: the cells fallen */
    bool by_itself;    /* FELL, LOCKED: by gravity or the lock delay, not by a drop command */
    ClearResult clear; /* CLEARED */
    Attack attack;     /* CLEARED: the layers of rubble that it cancelled and sent */
    int rubble;        /* RUBBLE_COMING, RUBBLE_ROSE: layers */
    SeatSet together;  /* IN_STEP: all who have dropped */
    Pose from, to;     /* WALKED, BUMPED and both SANKs: the actor's poses */
} Event;

enum { MAX_EVENTS = 64 }; /* more than one command or one tick can cause */

typedef struct {
    int count;
    Event at[MAX_EVENTS];
    PaintGrid cleared_paint; /* with EVENT_CLEARED (at most one): the paint before the clear */
} Events;
