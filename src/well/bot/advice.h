/* Help for a player: Hint shows where the bot would put the piece, and Fit turns it to suit. */
#pragma once

#include "well/bot/placements.h"

typedef struct Hint Hint;

typedef enum {
    HINT_NONE,         /* there is no piece, or it is still thinking */
    HINT_READY,        /* all of the advice is valid */
    HINT_OUT_OF_REACH, /* the piece can no longer get to `cells`; see hint_forget */
} HintState;

typedef struct {
    HintState state;
    Cells cells;  /* if `next` is a hold, these are for the piece which that brings */
    Command next; /* the first of a shortest path from where the piece is now */
} Advice;

/* Returns NULL if memory ran out. It allocates nothing more. */
Hint *hint_new(void);

/* Accepts NULL. */
void hint_free(Hint *hint);

/* Call each frame while the hint is shown. It thinks for a bounded slice, and costs microseconds
 * once it is ready. The cells stay the same until the piece or the stack changes. */
Advice hint_advise(Hint *hint, const Game *game);

/* Makes it choose again, from where the piece is now. */
void hint_forget(Hint *hint);

enum { FIT_CHOICES = 8 };

/* What Fit remembers between presses. Starts zeroed. */
typedef struct {
    VisibleState left; /* as the last press left the piece */
    Cell anchor;       /* the pivot, where the player last put it */
    int ranked_count;
    Cells ranked[FIT_CHOICES]; /* the landings given so far, the best first */
    int given;                 /* the last of them to be given */
} Fit;

/* One press: moves and turns that leave the piece over the landing that fits best, within a cell
 * of where the player put it. The path never drops or locks the piece, and the caller applies it at
 * once. Until the player steers the piece, each further press gives the next best, and after
 * FIT_CHOICES the best again. The path is empty if the piece is already there. Returns false if
 * there is no piece, or memory ran out. */
bool fit_press(Fit *fit, const Game *game, Path *path);
