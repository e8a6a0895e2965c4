/* Help for a player: Hint shows a good place for the piece, and Fit turns it to suit. Hint chooses
 * as the bot does, but prefers a straight drop to a tuck that is only a little better. */
#pragma once

#include "well/bot/search/placements.h"

typedef struct Hint Hint;

typedef enum {
    HINT_NONE,         /* there is no piece, or it is still thinking */
    HINT_READY,        /* `cells` and `next` are both valid */
    HINT_OUT_OF_REACH, /* the piece can no longer get to `cells`; see hint_forget */
} HintState;

typedef struct {
    HintState state;
    Cells cells;  /* where to lock; if `next` is a hold, for the piece that the hold brings */
    Command next; /* the first command of a shortest path from where the piece is now */
} Advice;

/* Makes the only allocation that a Hint needs. Release it with free. */
Hint *hint_new(void);

/* Call each frame while the hint is shown. It thinks for a bounded slice, and costs microseconds
 * once it is ready. The cells stay the same until the piece or the stack changes. */
Advice hint_advise(Hint *hint, const Game *game);

/* Discards the target, so that the next call chooses again from where the piece is. */
void hint_forget(Hint *hint);

enum { FIT_CHOICES = 8 };

/* What Fit remembers between presses. Starts zeroed. */
typedef struct {
    VisibleState left; /* the game as the last press left it */
    Cell anchor;       /* the pivot, where the player last put it */
    int ranked_count;
    Cells ranked[FIT_CHOICES]; /* the landings offered so far, best first */
    int given;                 /* index of the one offered last */
} Fit;

/* Handles one press of Fit. Writes the moves and turns that put the piece over the best landing
 * within one cell of where the player left it. The caller applies them at once; they never drop or
 * lock the piece, and there are none if it is already there.
 *
 * Until the player steers the piece, each further press gives the next best landing, and after
 * FIT_CHOICES the best again. Returns false if there is no piece or no landing. */
bool fit_press(Fit *fit, const Game *game, Path *path);
