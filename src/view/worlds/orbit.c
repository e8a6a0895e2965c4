/* A station high over a blue planet. The well is on its hub, and a starship rises on the pad. */
#include "view/worlds/kit.h"
#include "view/worlds/movers.h"
#include "view/worlds/sky.h"

/* clang-format off */
enum {
    HULL = 1, DECK, FRAME, DARK, ORANGE, FOIL, CELL, PALE_CELL, LAWN, LEAF, POND, STONE, WINDOW, CYAN,
    BEACON, FLAME, SMOKE, PAINT_COUNT
};

static const Colour PALETTE[PAINT_COUNT] = {
    [HULL] = HEX(0xE4E8F0), [DECK] = HEX(0x98A0B8), [FRAME] = HEX(0x646C88), [DARK] = HEX(0x383C54),
    [ORANGE] = HEX(0xEC8444), [FOIL] = HEX(0xE0B450), [CELL] = HEX(0x484070), [PALE_CELL] = HEX(0x6860A0),
    [LAWN] = HEX(0x74B870), [LEAF] = HEX(0x44945C), [POND] = HEX(0x58B8E0), [STONE] = HEX(0x847880),
    [WINDOW] = LAMP(0xFFE0A0), [CYAN] = LAMP(0x70E8FF), [BEACON] = LAMP(0xFF9070),
    [FLAME] = LAMP(0xFFC060), [SMOKE] = HEX(0xF0E8E8),
};

static const Model HUB = MODEL(
    {-15, 4, -15, 31, 2, 31, HULL}, {-14, 3, -14, 29, 1, 29, CYAN}, {-15, -2, -15, 31, 5, 31, DECK},
    {-10, -7, -10, 21, 5, 21, FRAME}, {-10, -5, -10, 21, 1, 21, WINDOW}, {-5, -13, -5, 11, 6, 11, FOIL},
    {-2, -16, -2, 5, 3, 5, CYAN},
    {-16, 0, -16, 4, 6, 4, ORANGE}, {13, 0, -16, 4, 6, 4, ORANGE},
    {-16, 0, 13, 4, 6, 4, ORANGE}, {13, 0, 13, 4, 6, 4, ORANGE},
    {-22, -2, -8, 7, 3, 5, FRAME}, {16, -2, -13, 8, 4, 4, HULL}, {16, 0, -13, 8, 1, 4, CYAN},
    {-1, -2, -46, 3, 2, 31, FRAME}, {-1, -2, 16, 3, 2, 12, FRAME}, {16, -2, 8, 10, 2, 3, FRAME},
    {-44, -2, 15, 29, 2, 2, FRAME});
static const Model PAD = MODEL(
    {-9, -3, -9, 19, 3, 19, DECK}, {-7, -1, -7, 15, 1, 15, ORANGE}, {-6, -1, -6, 13, 1, 13, DARK},
    {-5, -6, -5, 11, 3, 11, FRAME}, {-9, 0, -9, 2, 16, 2, FRAME}, {-9, 16, -9, 2, 1, 2, BEACON});
static const Model GARDEN = MODEL(
    {-8, -4, -8, 17, 4, 17, HULL}, {-8, -3, -8, 17, 1, 17, WINDOW}, {-7, -1, -7, 15, 1, 15, LAWN},
    {-5, -7, -5, 11, 3, 11, FRAME}, {0, -1, 1, 5, 1, 4, POND},
    {-4, 0, -3, 1, 2, 1, STONE}, {-6, 2, -5, 5, 3, 5, LEAF}, {3, 0, -5, 3, 4, 3, LEAF},
    {-5, 0, 3, 2, 1, 2, ORANGE});
static const Model PANEL = MODEL(
    {0, 0, 0, 6, 1, 5, CELL}, {0, 0, 5, 6, 1, 5, PALE_CELL}, {0, 0, 10, 6, 1, 5, CELL},
    {0, 0, 15, 6, 1, 1, FOIL});
static const Model HABITAT = MODEL(
    {-9, -3, -2, 19, 7, 5, HULL}, {-9, -2, -3, 19, 5, 7, HULL}, {-6, 0, -3, 13, 1, 7, WINDOW},
    {-8, -3, -2, 1, 7, 5, ORANGE}, {8, -3, -2, 1, 7, 5, ORANGE}, {-11, -1, -1, 23, 3, 3, FOIL});
static const Model DOCK = MODEL(
    {-6, -2, -7, 13, 2, 15, DECK}, {-5, -1, -6, 1, 1, 13, CYAN}, {5, -1, -6, 1, 1, 13, CYAN},
    {7, -2, -6, 4, 4, 5, ORANGE}, {7, -2, 0, 4, 3, 5, HULL});

static const Model SHUTTLE = MODEL(
    {-2, 0, -5, 4, 3, 9, HULL}, {-1, 0, 4, 2, 2, 3, DARK}, {-6, 0, -5, 4, 1, 5, OWN},
    {2, 0, -5, 4, 1, 5, OWN}, {0, 3, -5, 1, 3, 2, OWN}, {-1, 1, -6, 2, 1, 1, CYAN});
static const Model ASTRONAUT = MODEL(
    {-2, -2, -1, 4, 4, 2, HULL}, {-2, -5, -1, 1, 3, 2, HULL}, {1, -5, -1, 1, 3, 2, HULL},
    {-4, 1, 0, 2, 1, 1, HULL}, {2, 1, 0, 2, 1, 1, HULL}, {-1, 2, -1, 3, 3, 2, HULL},
    {-1, 3, 1, 3, 2, 1, FOIL}, {-2, -1, -3, 4, 3, 2, ORANGE});
static const Model DISH = MODEL({-4, 0, -4, 8, 1, 8, HULL}, {-1, 1, -1, 2, 1, 2, FRAME}, {0, 2, 0, 1, 3, 1, BEACON});
static const Model SATELLITE = MODEL(
    {-2, -2, -2, 4, 4, 4, FOIL}, {-9, 0, -2, 6, 0, 4, PALE_CELL}, {3, 0, -2, 6, 0, 4, PALE_CELL});
static const Model BOULDER = MODEL({-2, -2, -2, 4, 4, 4, STONE}, {2, -1, -1, 1, 2, 3, STONE}, {-1, 2, -2, 3, 1, 2, STONE});
/* clang-format on */

static const Cell SITE = {-30, 1, -6};
enum { FLOOR = 6 };

/* The planet is straight below, so that its edge crosses the first view from every side. */
static const float PLANET_DEGREES = 38;

static void build_land(Voxels *voxels)
{
    voxels_model(voxels, &HUB, (Cell){0, 0, 0}, 0, 0);
    voxels_model(voxels, &PAD, SITE, 0, 0);
    voxels_model(voxels, &GARDEN, (Cell){31, 2, -14}, 0, 0);
    voxels_model(voxels, &DOCK, (Cell){31, 0, 11}, 0, 0);
    voxels_model(voxels, &HABITAT, (Cell){0, -1, 30}, 0, 0);
    for (int i = 0; i < 3; i++) {
        voxels_model(voxels, &PANEL, (Cell){-44 + 8 * i, -1, 17}, 0, 0);
        voxels_model(voxels, &PANEL, (Cell){2, -1, -40 + 8 * i}, 1, 0);
        voxels_model(voxels, &PANEL, (Cell){-2, -1, -45 + 8 * i}, 3, 0);
    }
    kit_inlay(voxels, FLOOR, DECK);
}

static void build_beyond(Voxels *voxels)
{
    enum { ASTEROIDS = 18 };
    for (int i = 0; i < ASTEROIDS; i++) {
        Cell at = above(kit_strewn(i, ASTEROIDS, 22, 45), kit_between(-12, 8, i, 1));
        int side = 1 + i % 3;
        voxels_block(voxels, at, (Block){0, 0, 0, side + 1, side, side, STONE});
        voxels_block(voxels, at, (Block){1, -1, 1 - i % 2, side - 1, side + 2, side, STONE});
    }
}

static void build_starship(Voxels *voxels, Cell foot, int size)
{
    int reach = 2 + size / 3;
    int height = 8 + 3 * size;
    voxels_pillar(voxels, foot, reach - 1, 2, FRAME);
    voxels_pillar(voxels, above(foot, 2), reach, height - 2, HULL);
    voxels_pillar(voxels, above(foot, height / 2), reach, 2, ORANGE);
    voxels_block(voxels, foot, (Block){-1, height - 4, -reach, 3, 2, 2 * reach + 1, CYAN});
    voxels_block(voxels, foot, (Block){-reach, height - 4, -1, 2 * reach + 1, 2, 3, CYAN});
    for (int step = 1; step <= reach; step++)
        voxels_pillar(voxels, above(foot, height + 2 * step - 2), reach - step, 2 + (step == reach),
                      step == 1 ? HULL : ORANGE);
    const Model fin =
        MODEL({0, 2, reach + 1, 1, 3 + size, 1, ORANGE}, {0, 1, reach + 2, 1, 2 + size, 1, ORANGE},
              {0, 0, reach + 3, 1, 1 + size, 1, ORANGE});
    for (int quarter = 0; quarter < 4; quarter++) voxels_model(voxels, &fin, foot, quarter, 0);
}

/* The direction of a place on the planet, given as on a globe of radius 1 that is seen from above.
 * A place beyond the planet's edge is drawn in to it. */
static vec3s toward_planet(float x, float z, float *nearness_to_edge)
{
    float edge = cosf(glm_rad(PLANET_DEGREES));
    float out = fmaxf(hypotf(x, z), 1e-3F);
    *nearness_to_edge = fminf(out / edge, 1);
    float kept = edge * *nearness_to_edge;
    return v3(x * kept / out, sqrtf(1 - kept * kept) - 1 / sinf(glm_rad(PLANET_DEGREES)),
              z * kept / out);
}

static void add_patch(SkyQuad **sky, Rect place, Colour colour)
{
    SkyQuad quad;
    for (int i = 0; i < 4; i++) {
        float edge = 0;
        quad.corners[i] = glms_vec3_normalize(toward_planet(
            place.x + (i == 1 || i == 2 ? place.w : 0), place.y + (i >= 2 ? place.h : 0), &edge));
        quad.colours[i] = colour_mix(colour, (Colour)HEX(0x68ACE8), powf(edge, 4));
    }
    arrput(*sky, quad);
}

/* Each continent and each bank of cloud is a few squares that overlap. */
static void add_patches(SkyQuad **sky, int count, vec2s size, Colour colour, int seed)
{
    enum { PARTS = 5 };
    for (int i = 0; i < count * PARTS; i++) {
        Cell at = kit_strewn(i / PARTS + seed, count + seed, 60, 770);
        float x = (float)at.x / 1000 + size.x * (2 * kit_chance(i, 0, seed) - 1.5F);
        float z = (float)at.z / 1000 + size.y * (2 * kit_chance(i, 1, seed) - 1.5F);
        float grown = 0.7F + kit_chance(i, 2, seed);
        add_patch(sky, (Rect){seed % 2 ? x : -x, z, grown * size.x, grown * size.y}, colour);
    }
}

/* Glowing dust, in a band that winds round the sky. */
static void add_nebula(SkyQuad **sky)
{
    static const Colour TINTS[] = {HEX(0x6838A8), HEX(0x2868A8), HEX(0xA84088)};
    enum { CLOUDS = 15 };
    for (int i = 0; i < CLOUDS; i++) {
        float yaw = 360.0F * (float)i / CLOUDS;
        sky_ring(sky, sky_direction(yaw, 20 * sinf(glm_rad(2 * yaw)) - 4), 0,
                 14 + 8 * kit_chance(i, 0, 4), colour_faded(TINTS[i % 3], 0.42F),
                 colour_faded(TINTS[i % 3], 0));
    }
}

static void build_sky(SkyQuad **sky)
{
    const vec3s down = v3(0, -1, 0);
    const Colour deep = HEX(0x184890);
    const Colour sea = HEX(0x2464B0);
    const Colour air = HEX(0x68ACE8);
    add_nebula(sky);
    sky_ring(sky, down, 0, PLANET_DEGREES - 9, deep, sea);
    sky_ring(sky, down, PLANET_DEGREES - 9, PLANET_DEGREES, sea, air);
    add_patches(sky, 44, (vec2s){{0.035F, 0.032F}}, (Colour)HEX(0x448C78), 1);
    add_patches(sky, 70, (vec2s){{0.026F, 0.007F}}, (Colour)HEX(0xB4CCEC), 2);
    sky_ring(sky, down, PLANET_DEGREES - 0.3F, PLANET_DEGREES + 0.2F, air, (Colour)HEX(0xB0E4FF));
    sky_ring(sky, down, PLANET_DEGREES + 0.2F, PLANET_DEGREES + 3, colour_faded(air, 0.7F),
             colour_faded(deep, 0));
    vec3s moon = sky_direction(180, -3);
    sky_ring(sky, moon, 0, 2.4F, (Colour)HEX(0xD8D4E0), (Colour)HEX(0xA8A4C0));
    sky_ring(sky, sky_direction(180.8F, -2.4F), 0, 0.6F, (Colour)HEX(0xA8A4C0),
             (Colour)HEX(0xA8A4C0));
}

static float lift(float seconds)
{
    float burning = fmaxf(seconds - 1, 0);
    return fminf(1.5F * burning * burning, 4000);
}

static void add_exhaust(Life *life)
{
    enum { PUFFS = 22 };
    vec3s pad = space_centre(above(SITE, -1));
    vec3s nozzle = v3_along(pad, GLMS_YUP, 0.5F + lift(life->finale));
    float thrust = progress(life->finale, 0.1F, 1.2F);
    float length = thrust * (16 + 2 * movers_swing(life, 0.4F, 0));
    life_beam(life, nozzle, v3_along(nozzle, GLMS_YUP, -2 * length), 4, 6,
              life_light(life, BEACON, thrust));
    life_beam(life, nozzle, v3_along(nozzle, GLMS_YUP, -length), 2.5F, 1.5F,
              life_light(life, WINDOW, thrust));
    life_glow(life, nozzle, 11, life_light(life, FLAME, 0.7F * thrust));
    for (int i = 0; i < PUFFS; i++) {
        float age = fmodf(life->finale / 1.6F + kit_chance(i, 0, 3), 1);
        vec3s at = movers_circling(pad, 3 + 11 * age, (float)i / PUFFS).place;
        at.y += 1 + 3 * age * age;
        life_box(life, at,
                 glms_vec3_fill(3 * thrust * progress(life->finale, 7, 4) * sinf(GLM_PIf * age)),
                 age < 0.3F ? FLAME : SMOKE);
    }
}

static void live(Life *life)
{
    float time = life->seconds;
    life_model(life, &SHUTTLE,
               (Stance){v3(31.5F, 1 + 0.5F * movers_swing(life, 5, 0), 11.5F), .yaw = 0}, 0.7F,
               ORANGE);
    Stance passing = movers_circling(v3(0, 8, 0), 52, movers_phase(life, 60, 0.15F));
    passing.roll = -0.4F;
    life_model(life, &SHUTTLE, passing, 0.7F, PALE_CELL);
    life_beam(life, passing.place,
              movers_circling(v3(0, 8, 0), 52, movers_phase(life, 60, 0.1F)).place, 1, 0.3F,
              life_light(life, CYAN, 0.7F));
    vec3s walker = v3(-22 + 2 * movers_swing(life, 13, 0), 7 + movers_swing(life, 9, 0), 13);
    life_model(life, &ASTRONAUT,
               (Stance){walker, 0.3F * time, -0.4F, 0.5F * movers_swing(life, 11, 0)}, 0.5F, 0);
    life_streak(life, v3(-16, 4, 14), glms_vec3_lerp(v3(-16, 4, 14), walker, 1.3F), 0.25F,
                life_light(life, HULL, 1));
    life_model(life, &DISH, (Stance){v3(0.5F, 4.5F, 30.5F), 0.4F * time, 0.5F, 0}, 0.7F, 0);
    Stance orbiting = movers_circling(v3(0, -16, 0), -46, movers_phase(life, 110, 0.2F));
    orbiting.pitch = 0.2F * time;
    life_model(life, &SATELLITE, orbiting, 0.7F, 0);
    for (int i = 0; i < 5; i++) {
        Stance stance = movers_circling(v3(0, -24 + 5 * (float)i, 0), 60,
                                        movers_phase(life, 300, 0.37F * (float)i));
        stance.pitch = 0.3F * time + (float)i;
        life_model(life, &BOULDER, stance, 0.5F + 0.4F * kit_chance(i, 0, 2), 0);
    }
    life_glow(life, v3(-38, 17.5F, -14), 4,
              life_light(life, BEACON, 0.35F + 0.3F * movers_swing(life, 2.5F, 0)));
    life_glow(life, v3(0.5F, -16, 0.5F), 8, life_light(life, CYAN, 0.5F));
    if (life->finale > 0) add_exhaust(life);
}

const World ORBIT = {
    .landmark = "Starship",
    .look = {PALETTE,
             {HEX(0x060818), HEX(0x181440), HEX(0x080C24), HEX(0xFFF4E0), 1.4F, 1},
             {HEX(0x7C7A78), HEX(0x404C70), 0.7F, 900},
             .floor = FLOOR,
             .keel = -VOXEL_DEPTH},
    .material = {.bevel = -0.03F, .gloss = 0.7F, .inset = -0.13F, .warmth = -0.08F},
    .build_land = build_land,
    .build_beyond = build_beyond,
    .build_sky = build_sky,
    .build_landmark = build_starship,
    .site = &SITE,
    .live = live,
    .lift = lift,
};
