/* A world's sky, all round and infinitely far, as patches of colour. `sky` is an stb_ds array. */
#pragma once

#include "view/draw/scenery.h"

/* The dome's patches are opaque and come first; all others are drawn over them. Below the dome's
 * foot, the sky is plain in its bottom colour. */
enum { SKY_DOME_QUADS = 24 * 14, SKY_DOME_FOOT = -32 /* degrees */ };

/* In degrees. As for the camera, a yaw of 0 is toward +z and one of 90 toward +x. */
vec3s sky_direction(float yaw, float elevation);

/* Replaces `sky` by the dome, the stars and the sun. */
void sky_build(SkyQuad **sky, const SceneryLook *look);

/* A ring round a direction, between two angles from it. With an inner angle of 0 it is a disc. */
void sky_ring(SkyQuad **sky, vec3s centre, float inner_degrees, float outer_degrees, Colour inner,
              Colour outer);

/* An upright patch between two yaws and two elevations, with a colour for its foot and its top. */
void sky_patch(SkyQuad **sky, float left, float right, float low, float high, Colour foot,
               Colour top);

/* Three tiers that narrow upward. `size` is that of the lowest, in degrees. */
void sky_cloud(SkyQuad **sky, float yaw, float elevation, vec2s size, Colour foot, Colour top);

/* Shapes all round the horizon, up to so many degrees high. */
void sky_skyline(SkyQuad **sky, int steps, float height, int seed, Colour colour);
