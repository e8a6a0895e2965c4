/* The state of the world on screen: how much of its landmark is built, how it reacts to play, and
 * where the camera goes to show the landmark off. */
#pragma once

#include "view/draw/draw_lists.h"
#include "view/view_options.h"
#include "view/worlds/landmark.h"

/* What should be shown. The view moves toward it. */
typedef struct {
    WorldId id;
    int size;    /* of the landmark */
    float built; /* from 0 to 1 */
    bool
        showcase; /* the camera goes to the landmark; one of the largest size then has its finale */

    float clear_age; /* in seconds */
    int clear_layers;
    bool chained;
    float danger;
    float play_seconds; /* game time since the last call; the world pauses with the game */
} WorldWish;

static inline WorldWish world_showcase(WorldId id, int size, float built)
{
    return (WorldWish){id, size, built, .showcase = true, .clear_age = INFINITY};
}

/* It starts zeroed. */
typedef struct {
    WorldWish wish;
    Voxels land, beyond, standing; /* the last is the landmark, as far as it is built */
    SkyQuad *sky;
    Life life;
    int land_version, landmark_version, life_version;
    Landmark landmark;
    int built; /* of its cubes */
    float since_built;
    float seconds, lamp_glow, danger;
    float showcase, showcase_turn, finale;
} WorldView;

void world_view_update(WorldView *view, WorldWish wish, float seconds, const ViewOptions *options);

/* Call it before the wells are drawn. */
void world_view_draw(const WorldView *view, DrawLists *lists, const ViewOptions *options);

void world_view_free(WorldView *view);
