/* Summits over a sea of cloud at dawn, joined by bridges. The well is on a monastery's terrace, and
 * a pagoda rises on the next peak. */
#include "view/worlds/kit.h"
#include "view/worlds/movers.h"
#include "view/worlds/sky.h"

/* clang-format off */
enum {
    SNOW = 1, ROCK, DEEP_ROCK, ICE, SPRING, CLOUD, PINE, TIMBER, PLANK, WHITE, LACQUER, JADE, GOLD,
    BLUE, DARK, LANTERN, EMBER, FLAKE, CRYSTAL, PAINT_COUNT
};

static const Colour PALETTE[PAINT_COUNT] = {
    [SNOW] = HEX(0xD0D6EC), [ROCK] = HEX(0x64688C), [DEEP_ROCK] = HEX(0x585C84), [ICE] = HEX(0x94D0EC),
    [SPRING] = WET(0x48C0CC), [CLOUD] = HEX(0xF8ECFC), [PINE] = HEX(0x2C6C70), [TIMBER] = HEX(0x68484C),
    [PLANK] = HEX(0xB08868), [WHITE] = HEX(0xF0E8E0), [LACQUER] = HEX(0xC04848), [JADE] = HEX(0x3C8888),
    [GOLD] = HEX(0xF0C050), [BLUE] = HEX(0x4878D0), [DARK] = HEX(0x383850), [LANTERN] = LAMP(0xFFD484),
    [EMBER] = LAMP(0xFFA860), [FLAKE] = LAMP(0xF0F0FF), [CRYSTAL] = LAMP(0x90E0FF),
};

static const Map MAP = {
    {"                        ",
     "            lll         ",
     "       lll lhHhll       ",
     "      lmmmlhHTHhml      ",
     "      lmmm lhHHhmml     ",
     "       ll   lmhhmmmll   ",
     "              lmmmmssl  ",
     "   llll        lmswwssl ",
     "  lmmmml  llll  sswwwsl ",
     " lmmmmmm l....l sswwssl ",
     " lmmmmmm ...... lssssl  ",
     " lmmmmmm ......  lll    ",
     "  lmmmml ......         ",
     "   llll  ......    ll   ",
     "         l....l   lssl  ",
     "   lll    llll   lssssl ",
     "  lsssl          lssmml ",
     " lsssssl          lsmhl ",
     " lssssml   lll     lll  ",
     "  lssmhl  lsssl         ",
     "   llmll lssmml         ",
     "         llsmhl         ",
     "           lll          ",
     "                        "},
    {['l'] = {-6, SNOW, ROCK}, ['.'] = {-2, SNOW, ROCK}, ['s'] = {0, SNOW, ROCK}, ['m'] = {3, SNOW, ROCK},
     ['h'] = {8, SNOW, ROCK}, ['H'] = {13, SNOW, ROCK}, ['T'] = {18, SNOW, ROCK},
     ['w'] = {-1, SPRING, ROCK}},
    -18, {DEEP_ROCK, DEEP_ROCK}, CRYSTAL};

static const Model TERRACE = MODEL(
    {-13, -18, -13, 27, 16, 27, ROCK}, {-13, -2, -13, 27, 5, 27, WHITE}, {-14, 3, -14, 29, 2, 29, LACQUER},
    {-15, 5, -15, 31, 1, 31, SNOW},
    {-9, 0, -13, 3, 2, 27, LANTERN}, {7, 0, -13, 3, 2, 27, LANTERN}, {-13, 0, 6, 27, 2, 3, LANTERN},
    {-20, 2, -7, 6, 1, 4, PLANK}, {14, -1, -10, 4, 1, 4, PLANK},
    {-1, -1, 14, 3, 1, 15, PLANK}, {-2, 0, 14, 1, 1, 15, LACQUER}, {2, 0, 14, 1, 1, 15, LACQUER},
    {29, -1, -4, 3, 1, 13, PLANK});
static const Model FIR = MODEL(
    {0, 0, 0, 1, 1, 1, TIMBER}, {-2, 1, -2, 5, 2, 5, PINE}, {-1, 3, -1, 3, 3, 3, PINE},
    {0, 6, 0, 1, 2, 1, SNOW});
static const Model LODGE = MODEL(
    {-3, 0, -3, 7, 4, 7, TIMBER}, {-4, 4, -4, 9, 1, 9, LACQUER}, {-3, 5, -4, 7, 1, 9, SNOW},
    {-1, 6, -4, 3, 1, 9, SNOW}, {-2, 1, -3, 3, 2, 7, LANTERN}, {-3, 1, -1, 7, 2, 2, LANTERN});
static const Model GATE = MODEL(
    {-3, 0, 0, 1, 6, 1, LACQUER}, {3, 0, 0, 1, 6, 1, LACQUER}, {-3, 4, 0, 7, 1, 1, LACQUER},
    {-4, 6, 0, 9, 1, 1, DARK});
static const Model STUPA = MODEL(
    {-2, 0, -2, 5, 2, 5, WHITE}, {-1, 2, -1, 3, 2, 3, GOLD}, {0, 4, 0, 1, 3, 1, GOLD});
static const Model LAMP_POST = MODEL({0, 0, 0, 1, 2, 1, DARK}, {0, 2, 0, 1, 1, 1, LANTERN});
static const Model PYLON = MODEL({0, 0, 0, 1, 11, 1, DARK}, {-1, 11, -1, 3, 1, 3, LACQUER});
static const Model SNOWMAN = MODEL(
    {-1, 0, -1, 3, 2, 3, WHITE}, {0, 2, 0, 1, 1, 1, LACQUER}, {0, 3, 0, 1, 1, 1, WHITE}, {0, 4, 0, 1, 1, 1, DARK});

static const Furnishing FURNITURE[] = {
    {&LODGE, 24, -24, 0, 0}, {&LODGE, -32, 22, 0, 0}, {&GATE, 0, 30, 0, 0}, {&STUPA, 29, 15, 0, 0},
    {&STUPA, -14, -33, 0, 0}, {&SNOWMAN, -25, 22, 0, 0}, {&PYLON, -34, 29, 0, 0}, {&PYLON, -6, 34, 0, 0},
    {&FIR, 35, -20, 0, 0}, {&FIR, 34, -8, 0, 0}, {&FIR, 14, -22, 0, 0}, {&FIR, -42, 22, 0, 0},
    {&FIR, -42, -6, 0, 0}, {&FIR, -29, 14, 0, 0}, {&FIR, 37, 13, 0, 0}, {&FIR, -21, -35, 0, 0},
    {&FIR, 9, 29, 0, 0}, {&LAMP_POST, 20, -9, 0, 0}, {&LAMP_POST, 28, -7, 0, 0}};

static const Model CABIN = MODEL(
    {0, -2, 0, 1, 2, 1, DARK}, {-2, -3, -2, 5, 1, 5, LACQUER}, {-2, -5, -2, 5, 2, 5, LANTERN},
    {-2, -7, -2, 5, 2, 5, LACQUER});
static const Model FLAG = MODEL({-1, -3, 0, 2, 3, 0, OWN});
static const Model BATHER = MODEL({-1, 0, -1, 3, 2, 3, PLANK}, {0, 2, 0, 1, 1, 1, GOLD});
/* clang-format on */

static const Cell SITE = {-29, 3, -6};
enum { FLOOR = 6, CLOUDS = -18, STOREY = 6 };

static void build_land(Voxels *voxels)
{
    kit_map(voxels, &MAP);
    kit_furnish(voxels, FURNITURE, COUNT_OF(FURNITURE));
    voxels_model(voxels, &TERRACE, (Cell){0, 0, 0}, 0, 0);
    voxels_block(voxels, (Cell){8, -6, -24}, (Block){0, 0, 0, 4, 14, 1, ICE});
    kit_inlay(voxels, FLOOR, PLANK);
}

static void build_beyond(Voxels *voxels)
{
    enum { MOUNTAINS = 13, BANKS = 20, FOOT = CLOUDS / BEYOND_SCALE - 1 };
    for (int i = 0; i < BANKS; i++) {
        Cell at = above(kit_strewn(i, BANKS, 15, 42), FOOT + 1);
        int length = kit_between(6, 11, i, 2);
        for (int strip = -1; strip <= 1; strip++)
            voxels_block(voxels, at,
                         (Block){kit_between(-7, -2, i, strip), 0, strip ? 2 * strip : -1,
                                 length - 2 * abs(strip), 1, strip ? 1 : 3, CLOUD});
    }
    for (int i = 0; i < MOUNTAINS; i++)
        kit_mountain(voxels, above(kit_strewn(i + 1, MOUNTAINS + 1, 21, 40), FOOT), 2 + i / 4, 2, i,
                     (Tile){-2, SNOW, ROCK});
}

static void build_pagoda(Voxels *voxels, Cell foot, int size)
{
    int storeys = 2 + (size > 1) + (size > 3) + (size > 5);
    voxels_pillar(voxels, foot, 4 + size / 2, 1, WHITE);
    for (int storey = 0; storey < storeys; storey++) {
        int reach = 2 + (size + 2) * (storeys - 1 - storey) / (2 * storeys - 1);
        int side = 2 * reach + 1;
        Cell level = above(foot, 1 + STOREY * storey);
        voxels_pillar(voxels, level, reach, STOREY, LACQUER);
        voxels_block(voxels, level, (Block){1 - reach, 1, -reach, side - 2, 1, side, LANTERN});
        voxels_block(voxels, level, (Block){-reach, 1, 1 - reach, side, 1, side - 2, LANTERN});
        voxels_pillar(voxels, above(level, STOREY - 2), reach + 2, 1, JADE);
        voxels_pillar(voxels, above(level, STOREY - 1), reach, 1, SNOW);
        for (int corner = 0; corner < 4; corner++)
            voxels_put(voxels,
                       moved(level, corner % 2 ? reach + 2 : -reach - 2, STOREY - 1,
                             corner / 2 ? reach + 2 : -reach - 2),
                       GOLD);
    }
    voxels_pillar(voxels, above(foot, 1 + STOREY * storeys), 0, 3, GOLD);
}

/* The night's aurora still hangs in the half of the sky that is away from the sun. */
static void build_sky(SkyQuad **sky)
{
    enum { FOLDS = 200 };
    sky_skyline(sky, 240, 3, 5, (Colour)HEX(0xB494C4));
    for (int i = 0; i < 2 * FOLDS; i++) {
        float along = (float)(i % FOLDS) / FOLDS;
        float second = i < FOLDS ? 0 : 1;
        float yaw = 20 + 220 * along;
        float low =
            4.5F + 12 * second + 1.5F * sinf(13 * along + 2 * second) + 0.6F * sinf(31 * along);
        float light = 0.55F * sinf(GLM_PIf * along) * (0.7F + 0.3F * kit_chance(i, 0, 3));
        Colour foot = colour_faded((Colour)HEX(0x6CF4C0), light);
        sky_patch(sky, yaw, yaw + 220.0F / FOLDS, low, low + 9 + 4 * kit_chance(i, 1, 3), foot,
                  colour_faded((Colour)HEX(0xA070F0), 0));
    }
}

static void add_cable_car(Life *life)
{
    static const vec3s FROM = {{-33.5F, 10.5F, 29.5F}}, TO = {{-5.5F, 10.5F, 34.5F}};
    vec3s middle = glms_vec3_center(FROM, TO);
    for (int half = 0; half < 2; half++)
        life_streak(life, middle, glms_vec3_lerp(middle, half ? TO : FROM, 1.2F), 0.25F,
                    life_light(life, DARK, 1));
    vec3s at = glms_vec3_lerp(FROM, TO, 0.5F + 0.4F * movers_swing(life, 24, 0));
    life_model(life, &CABIN, (Stance){at, .roll = 0.06F * movers_swing(life, 3, 0)}, 0.6F, 0);
}

static void add_flags(Life *life, vec3s from, vec3s to)
{
    static const Paint COLOURS[] = {BLUE, WHITE, LACQUER, JADE, GOLD};
    enum { FLAGS = 9 };
    vec3s span = glms_vec3_sub(to, from);
    for (int i = 1; i <= FLAGS; i++) {
        float share = (float)i / (FLAGS + 1);
        Stance stance = {v3_along(from, span, share), .yaw = atan2f(-span.z, span.x),
                         .pitch = 0.35F * movers_swing(life, 1.4F, 0.17F * (float)i) - 0.7F};
        stance.place.y -= 2.5F * sinf(GLM_PIf * share);
        life_model(life, &FLAG, stance, 0.65F, COLOURS[i % COUNT_OF(COLOURS)]);
    }
}

static void live(Life *life)
{
    add_cable_car(life);
    add_flags(life, v3(29.5F, 7, 15.5F), v3(34.5F, 8, -7.5F));
    add_flags(life, v3(-13.5F, 10, -32.5F), v3(6, 18, -34));
    for (int i = 0; i < 2; i++) {
        Stance stance = {v3(26 + 3.5F * (float)i, -1.4F, -13 - 2 * (float)i), .yaw = (float)i};
        life_model(life, &BATHER, movers_afloat(life, stance, i), 0.6F, 0);
    }
    movers_smoke(life, v3(27, 0, -17), 1.3F, FLAKE);
    movers_smoke(life, v3(-31, 7, 20), 1, FLAKE);
    movers_birds(life, v3(6, 20, -36), 10, 2, DARK);
    movers_weather(life, &(Weather){WEATHER_MOTES, 36, FLAKE, 0.38F, {{0.8F, -2.5F, 0.3F}}, 1});
    movers_lanterns(life, space_centre(SITE), 12, EMBER);
}

const World PEAK = {
    .landmark = "Pagoda",
    .look = {PALETTE,
             {HEX(0x1C2460), HEX(0xE0A8C0), HEX(0x54549C), HEX(0xFFD0B8), 2, 0.8F},
             {HEX(0x887C7A), HEX(0x58607C), 0.5F, 800},
             {HEX(0x6478BC), HEX(0x8888C8), CLOUDS, 13},
             .floor = FLOOR,
             .keel = CLOUDS,
             .water_level = -1},
    .material = {.bevel = 0.05F, .seam = 1.35F, .gloss = 0.5F, .warmth = -0.12F},
    .build_land = build_land,
    .build_beyond = build_beyond,
    .build_sky = build_sky,
    .build_landmark = build_pagoda,
    .site = &SITE,
    .live = live,
};
