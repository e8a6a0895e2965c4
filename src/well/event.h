/* What happened during a command or a tick, for the view, the sound and the recorder. */
#pragma once

#include "well/rubble.h"
#include "well/score_state.h"

typedef enum {
    EVENT_SPAWNED,
    EVENT_MOVED,
    EVENT_TURNED,
    EVENT_FELL, /* one cell, by gravity or a soft drop */
    EVENT_REFUSED,
    EVENT_LANDED,
    EVENT_HELD,
    EVENT_DROPPED,
    EVENT_LOCKED,
    EVENT_CLEARED,
    EVENT_LEVEL_UP,
    EVENT_RUBBLE_COMING,
    EVENT_RUBBLE_ROSE,  /* and lifted the stack, with the piece that has just locked */
    EVENT_RESTAGED,     /* the well has changed at a stroke, as by an undo */
    EVENT_SWITCHED,     /* `climber.steered` says to which */
    EVENT_WALKED,       /* a step begins, and will last `rules.walk_ticks` */
    EVENT_BUMPED,       /* a step was refused, and the climber only faces that way */
    EVENT_CLIMBER_SANK, /* with the layers of the EVENT_CLEARED before it */
    EVENT_FLAG_SANK,
    EVENT_WON, /* the game is over, and no EVENT_OVER follows */
    EVENT_OVER,
} EventKind;

typedef struct {
    EventKind kind;
    Piece piece;       /* as the event left it */
    Command command;   /* MOVED, TURNED, REFUSED, WALKED, BUMPED */
    int distance;      /* DROPPED: the cells fallen */
    bool by_itself;    /* FELL, LOCKED: not by a soft or a hard drop */
    ClearResult clear; /* CLEARED */
    Attack attack;     /* CLEARED: the layers of rubble that it cancelled and sent */
    int rubble;        /* RUBBLE_COMING, RUBBLE_ROSE: layers */
    Pose from, to;     /* WALKED, BUMPED and both SANKs: of the figure */
} Event;

enum { MAX_EVENTS = 48 }; /* more than one command or one tick can cause */

typedef struct {
    int count;
    Event at[MAX_EVENTS];
    PaintGrid cleared_paint; /* with an EVENT_CLEARED, of which there is one at most: the well's
                                paint just before the layers went */
} Events;
