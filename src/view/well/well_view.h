/* The view of one well: its camera, and the motion, effects and sound cues that follow the game's
 * events. It never changes the game.
 *
 * Pass it the events of every command and tick, call well_view_pass_time as time goes by, and call
 * well_view_draw once a frame. */
#pragma once

#include "view/cue.h"
#include "view/draw/draw_lists.h"
#include "view/draw/polycube.h"
#include "view/motion.h"
#include "view/theme.h"
#include "view/well/effects.h"
#include "view/well/forecast.h"
#include "view/well/look.h"
#include "view/well/squeeze.h"

/* The place that is pointed at, where the ghost does not show it already. */
typedef enum { AIM_UNMARKED, AIM_OPEN, AIM_OUT_OF_REACH } AimMark;

typedef struct {
    const ViewOptions *options;
    WellKind kind; /* its row in WELL_LOOKS */
    Camera camera;
    Motion motion, climber, flag;
    Squeeze squeeze;
    Effects effects;
    bool xray;
    bool in_danger;
    bool bare;         /* for a photo: no aids, and no words */
    bool unaided;      /* a bot's, in Versus: nothing shows where its piece will land */
    bool piece_hidden; /* it will not be played, as after a lesson's last drop */
    Cells hint;        /* a place to mark, if it has cells */
    bool hint_is_past; /* it is where the last piece might have gone */
    AimMark aim_mark;  /* on the floor of `aim_cell` */
    Cell aim_cell;

    /* In a shared well, each seat has a view that follows its piece. */
    int colours[MAX_SEATS]; /* the players' */
    Cells pointed;          /* the place that this one has pointed out */
    float pointed_age;

    Cues cues; /* whoever plays them empties the list */
} WellView;

/* One seat of a shared well. */
typedef struct {
    const WellView *view;
    const Game *game; /* with that seat active */
} SeatPicture;

/* Everything needed to draw one frame of a well. The HUD uses it too. */
typedef struct {
    const WellView *view;
    const Game *game;
    const Theme *theme;
    const WellLook *look;
    Aids aids;
    DrawLists *lists;
    Rect viewport;
    Projection projection;
    Scene *scene;
    Forecast forecast;
    bool has_target;
    Grid target; /* the shape to build */
    Grid cut;    /* the cubes that are cut away, so that the landing can be seen */
    bool shows_piece;
    PolycubeModel piece; /* as it is drawn */
    float lowering;      /* by which that is below its true place */
} WellDrawContext;

void well_view_init(WellView *view, const ViewOptions *options, const Game *game);

/* Call it when the game jumps, as on a restart, an undo or a seek. The camera is kept unless the
 * well's size has changed. */
void well_view_reset(WellView *view, const Game *game);

void well_view_handle_events(WellView *view, const Game *game, const Events *events);
void well_view_pass_time(WellView *view, float seconds);

/* For a result that the game itself does not know of, such as a new best. */
void well_view_celebrate(WellView *view);

/* By how many cells the piece is drawn below its true place, once it is at rest. */
float well_view_piece_lowering(const WellView *view, const Game *game);

WellDrawContext well_view_draw(const WellView *view, const Game *game, DrawLists *lists,
                               Rect viewport);

/* The same with every seat's piece, through the camera of the first. It returns the context of the
 * seat `own`, and gives the place above each piece on the screen. */
WellDrawContext well_view_draw_shared(const SeatPicture seats[MAX_SEATS], int own, DrawLists *lists,
                                      Rect viewport, Point tops[MAX_SEATS]);

/* A falling or a coming piece has its shape's colour or, in a shared well, its player's. */
Colour well_view_piece_colour(const WellView *view, const Game *game, Shape shape);
