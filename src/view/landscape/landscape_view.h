/* The landscape on the screen: how much of its landmark stands, how it answers the play, and its
 * camera. That turns with the well's, but has a wider lens and looks down less steeply, so that the
 * sky is seen. */
#pragma once

#include "view/camera.h"
#include "view/draw_lists.h"
#include "view/landscape/landmark.h"
#include "view/view_options.h"

/* What should be shown. The view moves toward it. */
typedef struct {
    LandscapeId id;
    int size;      /* of the landmark */
    float built;   /* from 0 to 1 */
    bool crowded;  /* two wells or a board take up the window, so all of it is quieter */
    bool showcase; /* the camera leaves the well, and drifts to and fro before the landmark */

    float clear_age; /* in seconds */
    int clear_layers;
    bool chained;
    float danger;
    float play_seconds; /* that the game has run since the last call; the weather stops with it */
} LandscapeWish;

static inline LandscapeWish landscape_showcase(LandscapeId id, int size, float built)
{
    return (LandscapeWish){id, size, built, .showcase = true, .clear_age = INFINITY};
}

/* It starts zeroed. */
typedef struct {
    LandscapeWish wish;
    Voxels voxels;
    int version;
    Landmark landmark;
    int built; /* of its cubes */
    float since_built;
    float weather_clock, lamp_glow, danger;
    float showcase, showcase_turn;
} LandscapeView;

void landscape_view_update(LandscapeView *view, LandscapeWish wish, float seconds,
                           const ViewOptions *options);

/* Call it before the wells are drawn. `place` is the part of the window that they stand in. */
void landscape_view_draw(const LandscapeView *view, DrawLists *lists, const CameraPose *pose,
                         Rect place, const ViewOptions *options);

/* In free flight, call it after the one well is drawn. The landscape then closes round that well.
 */
void landscape_view_join_flight(DrawLists *lists, const Camera *camera);

void landscape_view_free(LandscapeView *view);
