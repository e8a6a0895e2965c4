#include "view/worlds/sky.h"

#include "view/worlds/kit.h"

vec3s sky_direction(float yaw, float elevation)
{
    return projection_aimed(glm_rad(yaw), glm_rad(elevation)).back;
}

void sky_patch(SkyQuad **sky, float left, float right, float low, float high, Colour foot,
               Colour top)
{
    arrput(*sky, ((SkyQuad){{sky_direction(left, low), sky_direction(right, low),
                             sky_direction(right, high), sky_direction(left, high)},
                            {foot, foot, top, top}}));
}

void sky_cloud(SkyQuad **sky, float yaw, float elevation, vec2s size, Colour foot, Colour top)
{
    static const float TIERS[][2] = {{0, 1}, {0.14F, 0.78F}, {0.3F, 0.55F}};
    for (int i = 0; i < COUNT_OF(TIERS); i++) {
        float low = elevation + size.y * (float)i;
        Colour colour = colour_faded(colour_mix(foot, top, (float)i / 2), 0.75F);
        sky_patch(sky, yaw + size.x * TIERS[i][0], yaw + size.x * TIERS[i][1], low, low + size.y,
                  colour, colour);
    }
}

void sky_skyline(SkyQuad **sky, int steps, float height, int seed, Colour colour)
{
    for (int i = 0; i < steps; i++) {
        float share = kit_chance(i / 5, 0, seed) * (0.45F + 0.55F * kit_chance(i, 1, seed));
        sky_patch(sky, 360.0F * (float)i / (float)steps, 360.0F * (float)(i + 1) / (float)steps,
                  -0.5F, height * share, colour, colour);
    }
}

static Projection facing(vec3s direction)
{
    direction = glms_vec3_normalize(direction);
    return projection_aimed(atan2f(direction.x, direction.z), asinf(direction.y));
}

static vec3s round_about(const Projection *axes, float degrees, float turns)
{
    float angle = 2 * GLM_PIf * turns;
    vec3s out = v3_along(glms_vec3_scale(axes->right, cosf(angle)), axes->up, sinf(angle));
    return v3_along(glms_vec3_scale(axes->back, cosf(glm_rad(degrees))), out,
                    sinf(glm_rad(degrees)));
}

void sky_ring(SkyQuad **sky, vec3s centre, float inner_degrees, float outer_degrees, Colour inner,
              Colour outer)
{
    int sides = outer_degrees > 25 ? 96 : 40;
    Projection axes = facing(centre);
    for (int i = 0; i < sides; i++) {
        float from = (float)i / (float)sides;
        float to = (float)((i + 1) % sides) / (float)sides;
        arrput(*sky,
               ((SkyQuad){
                   {round_about(&axes, inner_degrees, from), round_about(&axes, inner_degrees, to),
                    round_about(&axes, outer_degrees, to), round_about(&axes, outer_degrees, from)},
                   {inner, inner, outer, outer}}));
    }
}

static Colour dome_colour(const Sky *sky, float elevation)
{
    if (elevation > 0) return colour_mix(sky->top, sky->horizon, expf(-elevation / 8));
    return colour_mix(sky->bottom, sky->horizon, powf(progress(elevation, SKY_DOME_FOOT, 0), 2.2F));
}

static void add_dome(SkyQuad **quads, const Sky *sky)
{
    static const float ELEVATIONS[] = {
        SKY_DOME_FOOT, -25, -19, -13, -8, -4, 0, 2, 5, 9, 14, 22, 35, 60, 90};
    enum { ROWS = COUNT_OF(ELEVATIONS) - 1, COLUMNS = SKY_DOME_QUADS / ROWS };
    for (int i = 0; i < SKY_DOME_QUADS; i++) {
        const float *low = &ELEVATIONS[i / COLUMNS];
        sky_patch(quads, 360.0F * (float)(i % COLUMNS) / COLUMNS,
                  360.0F * (float)((i + 1) % COLUMNS) / COLUMNS, low[0], low[1],
                  dome_colour(sky, low[0]), dome_colour(sky, low[1]));
    }
}

/* Over a ground they fade out toward the horizon. */
static void add_stars(SkyQuad **sky, const SceneryLook *look)
{
    enum { STARS = 2400 };
    for (int i = 0; i < STARS; i++) {
        float elevation = glm_deg(asinf(2 * kit_chance(i, 1, 9) - 1));
        float size = powf(kit_chance(i, 2, 9), 3);
        float light = look->sky.stars * (0.35F + 0.65F * size);
        if (ground_exists(&look->ground)) light *= progress(elevation, 2, 16);
        if (light == 0) continue;
        Projection axes = facing(sky_direction(360 * kit_chance(i, 3, 9), elevation));
        SkyQuad star;
        for (int corner = 0; corner < 4; corner++) {
            star.corners[corner] = round_about(&axes, 0.045F + 0.075F * size, (float)corner / 4);
            star.colours[corner] = colour_faded((Colour)HEX(0xEEF0FF), light);
        }
        arrput(*sky, star);
    }
}

static void add_sun(SkyQuad **sky, const SceneryLook *look)
{
    static const float GLOW[][2] = {{0, 0.55F}, {1.5F, 0.36F}, {5, 0.18F}, {11, 0.06F}, {19, 0}};
    vec3s sun = daylight_toward_sun(&look->light);
    Colour colour = look->sky.sun;
    float radius = look->sky.sun_degrees;
    for (int i = 0; i < COUNT_OF(GLOW) - 1; i++)
        sky_ring(sky, sun, radius + GLOW[i][0], radius + GLOW[i + 1][0],
                 colour_faded(colour, GLOW[i][1]), colour_faded(colour, GLOW[i + 1][1]));
    Colour disc = colour_mix(colour, COLOUR_WHITE, 0.5F);
    sky_ring(sky, sun, 0, radius, disc, disc);
    sky_ring(sky, sun, radius, radius + 0.08F, disc, colour_faded(disc, 0));
}

void sky_build(SkyQuad **sky, const SceneryLook *look)
{
    ARRAY_CLEAR(*sky);
    add_dome(sky, &look->sky);
    if (look->sky.stars > 0) add_stars(sky, look);
    add_sun(sky, look);
}
