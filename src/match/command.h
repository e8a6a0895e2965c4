/* All that a player, a bot or a script can ask of a match. A game type refuses any command that it
 * does not support. */
#pragma once

#include "corners/cursor.h"

typedef enum {
    VERB_WELL,    /* `command`, for the piece or the climber */
    VERB_CORNERS, /* `corners`, for the side to move */
    VERB_UNDO,
    VERB_REDO,
    VERB_HINT, /* on or off */
    VERB_FIT,
    VERB_FILL,          /* set-up: a cube in `cell` */
    VERB_REPLACE_PIECE, /* set-up: the Shape in `value` */
    VERB_OWN,           /* specific to the game type, which interprets `value` */
    VERB_RETRY_LESSON,
    VERB_SKIP_LESSON,
    VERB_LOOKED,       /* the player has used the camera controls whose Teach bits are in `value` */
    VERB_TARGET,       /* attack the well in `value` or, with NO_WELL, the next rival */
    VERB_SIT,          /* in a shared well: gives the seat to the Controller in `value` */
    VERB_GRAVITY,      /* the seat's Gravity, in `value` */
    VERB_POINT,        /* shows the others the place under the piece */
    VERB_NEXT_ROUND,   /* sets up the next round, while the last one is still shown */
    VERB_BEGIN_ROUND,  /* starts the round that VERB_NEXT_ROUND set up */
    VERB_SEEK,         /* in a replay: to the tick in `value` */
    VERB_STEP_TO_PIECE /* in a replay: on or back, by the sign of `value` */
} MatchVerb;

typedef struct {
    MatchVerb verb;
    Command command;
    CornersCommand corners;
    Cell cell;
    int64_t value;
} MatchCommand;

static inline MatchCommand well_command(Command command)
{
    return (MatchCommand){.verb = VERB_WELL, .command = command};
}
