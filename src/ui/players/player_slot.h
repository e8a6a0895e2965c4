/* One player's place on the screen: a view of their well, their device and their steering. */
#pragma once

#include "input/steering.h"
#include "ui/players/next_piece.h"
#include "ui/players/viewport.h"
#include "ui/services.h"
#include "view/well/well_view.h"

enum { DEVICE_NOBODY = -2 };

/* Where a player is pointing in their well. It starts zeroed. */
typedef struct {
    bool has_piece;   /* the pointer steers it, until a key or a pad takes it back */
    float travel;     /* of the mouse over the well without the piece, in points */
    int64_t moved_at; /* when `travel` last grew */
    bool on_well;
    Cell cell;       /* the empty cell that is pointed at */
    Cell offset;     /* from its middle, in AIM_PARTS */
    Point place;     /* on the screen, when that was picked */
    int64_t since;   /* when it came to that cell */
    bool has_rested; /* on `rested`, to which the piece returns when the pointer leaves the well */
    Cell rested;
    Cell rested_offset;
    bool fitted; /* the piece stays where Fit put it, until the pointer rests somewhere else */
    bool under_overhang;
    int64_t tuck_at; /* when the pointer will have rested there for long enough, or 0 */
    int64_t no_drop_until;
    bool walking; /* the climber is on its way to `walk_to` */
    Cell walk_to;
} PointerAim;

/* It starts zeroed. */
typedef struct {
    WellView view;
    Viewport viewport;
    Steering steering;
    NextPiece next_piece;
    PointerAim aim;
    bool table_upright; /* in Corners, turned to run along a tall window */
    Device device;      /* that steered it last */
    float pan;          /* where it is across the window, from -1 to 1, for sound */
    float idle_seconds; /* since the piece was last steered */
    vec2s drag_speed;   /* of the camera under the mouse, in radians a second */
    bool quiet;         /* it makes no sound, and is not traced */
    bool is_overheard;  /* even so, its drops and clears are heard: it shares the well */
    bool stepping;      /* the climber was in mid-step at the last event */
    bool xray_on;       /* switched on by a pad or a click */
    bool more_open;     /* the pointer's other buttons are shown */
    bool mouse_dropped; /* so a mouse that comes back to the well takes the piece again */
    Device lost_device;
    PadInfo lost_pad; /* that was unplugged, if `present` */
} PlayerSlot;

/* Shows a new game. The camera stays as it was, if the well is the same size. */
void player_slot_show(PlayerSlot *slot, const Services *services, const Game *game);

/* Animates the events, and rumbles the pad with a strength from 0 to 1. Returns whether they are
 * worth a line of the trace. */
bool player_slot_notice(PlayerSlot *slot, const Game *game, const Events *events, float rumble,
                        int64_t now);

/* Moves the picture on, but not the game, and passes its sounds to `cues`. */
void player_slot_pass_time(PlayerSlot *slot, int64_t micros, bool xray_held, Cues *cues);
