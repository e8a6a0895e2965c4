/* A landmark as a small flat picture, for the map. */
#pragma once

#include "view/draw/draw_lists.h"
#include "view/worlds/world.h"

typedef struct {
    Point corners[4]; /* in voxels from its foot */
    Colour colour;
    float shade;
} PictureFace;

/* Returns an stb_ds array of its visible faces, the farthest first. It overwrites `scratch`. */
PictureFace *landmark_picture(Voxels *scratch, const World *world, int size);

/* With a `silhouette` that is not clear, it is all in that colour. */
void landmark_picture_draw(Canvas *canvas, const PictureFace *faces, Point foot, float voxel_pixels,
                           Colour silhouette);
