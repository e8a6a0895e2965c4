/* The steps that a recording is made of. Live play and replays both go through step_apply, so the
 * two cannot drift apart. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "replay/history.h"

/* Replays store these numbers, so only append. A new kind needs a row and a case in step.c. */
typedef enum {
    STEP_WAIT,    /* a number of ticks */
    STEP_COMMAND, /* a Command */
    STEP_CHECK,   /* the state's hash, straight after each lock */
    STEP_FLAGS,   /* the FLAG_ bits from here on */
    STEP_FILL,    /* x, y, z; from here to STEP_LESSON they are set-up steps */
    STEP_PIECE,   /* a Shape */
    STEP_NEXT,    /* a place among the next pieces, and a Shape */
    STEP_LESSON,  /* the lesson's number */
    STEP_RUBBLE,  /* a number of incoming layers */
    STEP_WIN,
    STEP_UNDO,
    STEP_REDO,

    /* These two leave the game unchanged, and are only read: see replay/duel_upgrade.h. */
    STEP_ROUND, /* its number, the wins of each side, and who the rival is */
    STEP_RIVAL, /* a Command of the rival's */

    STEP_ARRIVAL, /* of an attack: its layers, its sender's well, its number there, and its tick */
    STEP_TARGET,  /* the well that gets this one's attacks from here on */

    /* Only with a server. */
    STEP_DEAL,    /* a Shape from the server, after each piece that is taken */
    STEP_GAPS,    /* the server's seed for the gaps, before each arrival */
    STEP_FORFEIT, /* a Forfeit */

    /* Only in a shared well. */
    STEP_SEAT, /* the seat whose steps follow */
    STEP_SIT,  /* who plays it from here on, as a Controller, and its Gravity */
    STEP_LEAVE,
    STEP_KIND_COUNT,
} StepKind;

/* Why a well ended without overflowing. Replays store these numbers. */
typedef enum {
    FORFEIT_NONE,
    FORFEIT_BEATEN, /* another has finished the race */
    FORFEIT_LEFT,
    FORFEIT_LAG,
    FORFEIT_ABSENT, /* it never began */
    FORFEIT_ILLEGAL_STEP,
    FORFEIT_TIME_UP,
    FORFEIT_COUNT,
} Forfeit;

extern const char *const FORFEIT_NAMES[FORFEIT_COUNT];

enum { MAX_STEP_VALUES = 4, LONGEST_WAIT = 128 };

typedef struct {
    StepKind kind;
    int64_t values[MAX_STEP_VALUES];
} Step;

/* Whether the kind goes through step_apply. Waits, checks and flags do not. */
bool step_acts(StepKind kind);

/* Returns false if the game refused the step, which changes nothing. */
bool step_apply(const Step *step, Game *game, History *history, Events *events);

/* The event of that kind among them, or NULL. */
const Event *step_event(const Events *events, EventKind kind);

/* How many bytes the whole steps at the start of `steps` take, stopping soon after `enough`. */
size_t step_whole_size(Reader steps, size_t enough);

void step_write(const Step *step, Bytes *bytes);

/* Returns false, and gives the reason, unless the kind is known and every value in its range. */
bool step_read(Reader *reader, Step *step, Error *error);
