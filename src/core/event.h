/* What happened during a command or a tick, for the view, the sound and the recorder. */
#ifndef WELLFALL_CORE_EVENT_H
#define WELLFALL_CORE_EVENT_H

#include "core/piece.h"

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
    EVENT_OVER,
} EventKind;

typedef struct {
    EventKind kind;
    Piece piece;     /* as the event left it */
    Command command; /* MOVED, TURNED, REFUSED */
    int distance;    /* DROPPED: the cells fallen */
    bool by_itself;  /* FELL, LOCKED: not by a soft or a hard drop */
    struct {
        LayerMask layers; /* every cube of these, numbered as before the clear */
        int combo;        /* 1 for a clear that follows none */
        bool emptied;
        int64_t points;
    } clear;
} Event;

enum { MAX_EVENTS = 48 }; /* more than one command or one tick can cause */

typedef struct {
    int count;
    Event at[MAX_EVENTS];
} Events;

#endif
