/* The scenery as quads. A software renderer pays for every triangle, so faces that look alike are
 * merged, and only the quads that an eye can see are sent to be drawn. */
#pragma once

#include "view/draw/scenery.h"

/* The way that a quad faces. The first six are +x, -x, +y, -y, +z and -z. shaders/scenery.vert uses
 * the same numbers. */
enum { FACE_WAYS = 6, WAY_UP = 2, WAY_ANY = FACE_WAYS, WAY_SHINING };

typedef struct {
    vec3s at;
    Colour colour;    /* as in a palette */
    uint8_t sun, sky; /* the share of each light that reaches it */
    uint8_t way;
    uint8_t opacity;
} SceneryVertex;

/* A quad's bounding sphere. */
typedef struct {
    vec3s centre;
    float radius;
    int way;
} QuadBounds;

/* It starts as {0}. Both are stb_ds arrays, with four vertices for each quad. */
typedef struct {
    SceneryVertex *vertices;
    QuadBounds *bounds;
} SceneryMesh;

void scenery_mesh_add(SceneryMesh *mesh, const SceneryVertex corners[4]);

/* How much of each light a face with that normal gets, from 0 to 1. */
float scenery_mesh_sky_light(vec3s normal);
float scenery_mesh_sun_light(vec3s normal, vec3s toward_sun);

/* From near the middle out to the horizon. */
void scenery_mesh_add_ground(SceneryMesh *mesh, const Ground *ground);
void scenery_mesh_add_sky(SceneryMesh *mesh, const SkyQuad *sky);

void scenery_mesh_clear(SceneryMesh *mesh);
void scenery_mesh_free(SceneryMesh *mesh);
