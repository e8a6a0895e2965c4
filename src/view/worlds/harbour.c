/* A fishing town round a bay at sunset. The well is on its pier, and a lighthouse rises on the
 * skerry. */
#include "view/worlds/kit.h"
#include "view/worlds/movers.h"
#include "view/worlds/sky.h"

/* clang-format off */
enum {
    SHALLOWS = 1, FOAM, SAND, ROCK, DEEP_ROCK, QUAY, WALL, TURF, PINE, PLANK, TIMBER, WHITE, RED,
    OCHRE, TEAL, ROSE, BLUE, TILES, SLATE, WHALE, WINDOW, BEAM, RED_LAMP, GREEN_LAMP, PAINT_COUNT
};

static const Colour PALETTE[PAINT_COUNT] = {
    [SHALLOWS] = WET(0x44B4CC), [FOAM] = HEX(0xA4DCDC), [SAND] = HEX(0xE4CC9C), [ROCK] = HEX(0x7C7888),
    [DEEP_ROCK] = HEX(0x585C78), [QUAY] = HEX(0xBCB0A4), [WALL] = HEX(0x948C8C), [TURF] = HEX(0x78A06C),
    [PINE] = HEX(0x3C7868), [PLANK] = HEX(0xC09468), [TIMBER] = HEX(0x70504C), [WHITE] = HEX(0xF4F0E8),
    [RED] = HEX(0xCC5450), [OCHRE] = HEX(0xECBC5C), [TEAL] = HEX(0x64B8B0), [ROSE] = HEX(0xE8A0A0),
    [BLUE] = HEX(0x5884C0), [TILES] = HEX(0xC06C50), [SLATE] = HEX(0x54607C), [WHALE] = HEX(0x405478),
    [WINDOW] = LAMP(0xFFE094), [BEAM] = LAMP(0xFFF0C0), [RED_LAMP] = LAMP(0xFF8C78),
    [GREEN_LAMP] = LAMP(0x88F0C0),
};

static const Map MAP = {
    {"          ~~~~~~~~      ",
     "        ~~uuuuuuuuu~~   ",
     "       ~ruuuuuuvvvvvr~  ",
     "      ~~ttttttuvvvvvvr~ ",
     "     ~~qttttttuuuvvvvv~ ",
     "     ~qqqqqqqttttuuuuur~",
     "     ~~qqqqqqqqttttuuuu~",
     "   ~~~~~~~~~~qqqqttttuu~",
     "  ~~rrr~~    ~~qqqqtttt~",
     " ~~rRRRr~      ~~qqqttt~",
     " ~rRRRRr~       ~~qqttt~",
     " ~rRRRRr~        ~qqttt~",
     " ~~rRRr~~        ~qqqqq~",
     "  ~~rr~~         ~qqqqq~",
     "   ~~~~          ~~qqqq~",
     "                  ~qqqq~",
     "                 ~~sssr~",
     "               ~~~sssss~",
     "             ~~~~ssssg~~",
     "    ~~~     ~~ssssssgg~ ",
     "    ~r~~    ~~sssggggr~ ",
     "    ~~r~     ~~rgggr~~  ",
     "     ~~~      ~~~~~~~   ",
     "                        "},
    {['~'] = {-2, SHALLOWS, DEEP_ROCK}, ['s'] = {-1, SAND, SAND}, ['g'] = {1, TURF, SAND},
     ['r'] = {0, ROCK, ROCK}, ['R'] = {3, TURF, ROCK}, ['q'] = {1, QUAY, WALL},
     ['t'] = {4, QUAY, WALL}, ['u'] = {7, TURF, ROCK}, ['v'] = {10, TURF, ROCK}},
    -3, {DEEP_ROCK, DEEP_ROCK}, GREEN_LAMP};

static const Model PIER = MODEL(
    {-11, -14, -11, 23, 18, 23, WALL}, {-15, 4, -15, 31, 1, 31, TIMBER}, {-15, 5, -15, 31, 1, 31, PLANK},
    {-15, -10, -15, 2, 14, 2, TIMBER}, {14, -10, -15, 2, 14, 2, TIMBER},
    {-15, -10, 14, 2, 14, 2, TIMBER}, {14, -10, 14, 2, 14, 2, TIMBER},
    {0, -10, 14, 2, 14, 2, TIMBER}, {-15, -10, 0, 2, 14, 2, TIMBER}, {0, -10, -15, 2, 14, 2, TIMBER},
    {16, 3, -3, 3, 2, 5, PLANK}, {19, 2, -3, 3, 2, 5, PLANK}, {22, 1, -3, 3, 2, 5, PLANK},
    {25, 0, -3, 3, 2, 5, PLANK},
    {-28, -1, 15, 14, 1, 3, PLANK}, {-28, -4, 15, 1, 5, 1, TIMBER}, {-21, -4, 17, 1, 5, 1, TIMBER},
    {-7, 3, 16, 3, 3, 1, RED}, {7, 3, 16, 3, 3, 1, WHITE});
static const Model HOUSE = MODEL(
    {-3, 0, -3, 7, 7, 7, OWN}, {-4, 7, -3, 9, 1, 7, TILES}, {-2, 8, -3, 5, 1, 7, TILES},
    {-1, 9, -3, 3, 1, 7, TILES},
    {-2, 4, -3, 2, 2, 7, WINDOW}, {1, 0, 3, 2, 3, 1, TIMBER}, {-3, 3, -1, 7, 2, 2, WINDOW});
static const Model LOW_HOUSE = MODEL(
    {-3, 0, -3, 7, 5, 7, OWN}, {-3, 5, -4, 7, 1, 9, SLATE}, {-3, 6, -2, 7, 1, 5, SLATE},
    {1, 7, -1, 1, 2, 2, WALL}, {-2, 1, -3, 3, 2, 7, WINDOW});
static const Model CHAPEL = MODEL(
    {-3, 0, -2, 9, 5, 5, WHITE}, {1, 5, -2, 5, 1, 5, SLATE}, {1, 6, -1, 5, 1, 3, SLATE},
    {-4, 0, -2, 5, 10, 5, WHITE}, {-3, 7, -2, 3, 2, 5, WINDOW}, {-4, 10, -2, 5, 1, 5, TEAL},
    {-3, 11, -1, 3, 2, 3, TEAL}, {-2, 13, 0, 1, 3, 1, OCHRE});
static const Model STALL = MODEL(
    {-2, 0, -1, 5, 1, 3, TIMBER}, {-2, 1, -1, 5, 2, 1, TIMBER}, {-2, 3, -1, 5, 1, 4, OWN},
    {-1, 3, -1, 1, 1, 4, WHITE}, {1, 3, -1, 1, 1, 4, WHITE});
static const Model HUT = MODEL({-1, 0, -1, 3, 3, 3, OWN}, {-1, 3, -1, 3, 1, 3, WHITE});
static const Model FIR = MODEL({-1, 0, -1, 3, 4, 3, PINE}, {0, 4, 0, 1, 2, 1, PINE});
static const Model CRATE = MODEL({0, 0, 0, 2, 2, 3, OWN});
static const Model MAST = MODEL({-1, 0, -1, 3, 3, 3, SLATE}, {0, 3, 0, 1, 6, 1, SLATE});
static const Model WRECK = MODEL(
    {2, -2, -2, 8, 2, 1, TIMBER}, {2, -2, 2, 5, 2, 1, TIMBER}, {4, -2, 0, 1, 7, 1, TIMBER},
    {4, 3, -2, 1, 1, 5, TIMBER}, {0, 0, 0, 2, 1, 1, OCHRE});

static const Furnishing FURNITURE[] = {
    {&HOUSE, -12, -32, 0, OCHRE}, {&LOW_HOUSE, -4, -32, 0, WHITE}, {&HOUSE, 4, -32, 0, TEAL},
    {&LOW_HOUSE, 15, -25, 0, RED}, {&HOUSE, 25, -20, 0, OCHRE}, {&HOUSE, 36, -12, 3, ROSE},
    {&LOW_HOUSE, 37, -4, 3, BLUE}, {&HOUSE, 38, 8, 3, WHITE}, {&CHAPEL, 22, -35, 0, 0},
    {&STALL, 26, -9, 3, RED}, {&STALL, -20, -27, 0, TEAL}, {&MAST, 30, 9, 0, 0},
    {&CRATE, 31, 13, 0, BLUE}, {&CRATE, 29, 2, 0, PLANK}, {&CRATE, 6, -23, 1, RED},
    {&HUT, 33, 25, 0, RED}, {&HUT, 28, 30, 0, OCHRE}, {&HUT, 22, 31, 0, BLUE},
    {&FIR, 34, -32, 0, 0}, {&FIR, 39, -23, 0, 0}, {&FIR, -2, -42, 0, 0}, {&FIR, 26, 35, 0, 0},
    {&WRECK, -26, 34, 0, 0}};

static const Model YACHT = MODEL(
    {-3, 0, -6, 6, 2, 11, OWN}, {-2, 0, 5, 4, 2, 3, OWN}, {-2, 2, -5, 4, 0, 10, PLANK},
    {0, 2, 1, 1, 14, 1, TIMBER}, {0, 4, -6, 1, 4, 7, WHITE}, {0, 8, -4, 1, 4, 5, WHITE},
    {0, 12, -1, 1, 3, 2, WHITE});
static const Model TRAWLER = MODEL(
    {-3, 0, -7, 6, 2, 12, OWN}, {-2, 0, 5, 4, 3, 3, OWN}, {-2, 2, -6, 4, 0, 10, PLANK},
    {-2, 2, -3, 4, 2, 4, WHITE}, {-2, 4, -3, 4, 1, 4, WINDOW}, {-2, 5, -4, 4, 1, 6, WHITE},
    {-1, 6, -3, 2, 2, 2, SLATE});
static const Model BUOY = MODEL({-2, 0, -2, 4, 1, 4, RED}, {-1, 1, -1, 2, 3, 2, WHITE}, {-1, 4, -1, 2, 1, 2, OWN});
static const Model JIB = MODEL(
    {-2, 0, -5, 4, 3, 7, OCHRE}, {-1, 2, 2, 2, 1, 14, OCHRE}, {0, -6, 15, 1, 8, 1, SLATE},
    {-2, -10, 13, 5, 4, 5, RED});
static const Model WHALE_BACK = MODEL(
    {-3, -3, -4, 6, 6, 12, WHALE}, {-2, -1, -9, 4, 3, 5, WHALE}, {-4, 1, -12, 8, 1, 3, WHALE});
/* clang-format on */

static const Cell SITE = {-29, 3, -5};
enum { FLOOR = 6, SEA = -2 };

static void build_land(Voxels *voxels)
{
    kit_map(voxels, &MAP);
    kit_furnish(voxels, FURNITURE, COUNT_OF(FURNITURE));
    voxels_model(voxels, &PIER, (Cell){0, 0, 0}, 0, 0);
    kit_inlay(voxels, FLOOR, QUAY);
}

static void build_beyond(Voxels *voxels)
{
    enum { ISLANDS = 14 };
    for (int i = 0; i < ISLANDS; i++) {
        Cell foot = above(kit_strewn(i, ISLANDS, 22, 42), -1);
        int reach = 1 + i / 4;
        kit_mountain(voxels, foot, reach, 1, i, (Tile){1, TURF, ROCK});
    }
}

static int tower_height(int size)
{
    return 6 + 3 * size;
}

static void build_lighthouse(Voxels *voxels, Cell foot, int size)
{
    int height = tower_height(size);
    int reach = 2 + (size > 1);
    voxels_pillar(voxels, foot, reach + 1, 2, QUAY);
    for (int y = 2; y < height; y++)
        voxels_pillar(voxels, above(foot, y), reach - (y > 1 + height / 6 * 3), 1,
                      (y - 2) / 3 % 2 ? RED : WHITE);
    voxels_block(voxels, foot, (Block){0, 2, reach, 1, 3, 1, TIMBER});
    voxels_pillar(voxels, above(foot, height), reach, 1, SLATE);
    voxels_pillar(voxels, above(foot, height + 1), 1, 3, WINDOW);
    for (int step = 0; step < 3; step++)
        voxels_pillar(voxels, above(foot, height + 4 + step), 2 - step, 1, RED);
}

/* Long clouds, lit from under by the sun. */
static void build_sky(SkyQuad **sky)
{
    for (int i = 0; i < 36; i++)
        sky_cloud(sky, 360 * kit_chance(i, 0, 2),
                  2 + 36 * kit_chance(i, 1, 2) * kit_chance(i, 2, 2),
                  (vec2s){{7 + 7 * kit_chance(i, 3, 2), 0.4F}}, (Colour)HEX(0xFFC8A0),
                  (Colour)HEX(0xE098A8));
}

static void add_light(Life *life)
{
    static const Paint FIREWORKS[] = {WINDOW, RED_LAMP, GREEN_LAMP};
    vec3s lamp = space_centre(above(SITE, tower_height(life->size) + 2));
    float lit = progress(life->finale, 0.2F, 1.2F);
    life_glow(life, lamp, 5 + 4 * lit, life_light(life, BEAM, 0.3F + 0.25F * lit));
    for (int side = 0; side < 2; side++) {
        vec3s end = movers_circling(lamp, 90, life->finale / 7 + 0.5F * (float)side).place;
        life_beam(life, lamp, end, 1.4F, 9, life_light(life, BEAM, 0.5F * lit));
    }
    movers_fireworks(life, lamp, FIREWORKS);
}

/* It comes up, blows, and dives again. */
static void add_whale(Life *life)
{
    float phase = movers_phase(life, 16, 0.55F);
    Stance stance = movers_circling(v3(-6, SEA, 32), 8, movers_phase(life, 64, 0));
    stance.place.y += 3.6F * sinf(GLM_PIf * progress(phase, 0, 0.7F)) - 4;
    stance.pitch = 0.5F * (phase - 0.35F);
    if (phase < 0.7F) life_model(life, &WHALE_BACK, stance, 0.7F, 0);
    float blow = sinf(GLM_PIf * progress(phase, 0.2F, 0.5F));
    if (blow > 0.01F) movers_smoke(life, v3_along(stance.place, GLMS_YUP, 2), blow, FOAM);
}

static void live(Life *life)
{
    static const struct {
        const Model *model;
        Stance stance;
        Paint own;
    } MOORED[] = {{&YACHT, {{{-23, SEA, 22}}, .yaw = 1.5F}, RED},
                  {&TRAWLER, {{{-33, SEA, 15}}, .yaw = 0.2F}, BLUE},
                  {&TRAWLER, {{{21, SEA, 10}}, .yaw = 3.1F}, TEAL},
                  {&YACHT, {{{-8, SEA, -19}}, .yaw = 4.7F}, OCHRE},
                  {&BUOY, {{{-40, SEA, 24}}, .yaw = 0}, RED_LAMP},
                  {&BUOY, {{{12, SEA, 22}}, .yaw = 0}, GREEN_LAMP}};
    for (int i = 0; i < COUNT_OF(MOORED); i++)
        life_model(life, MOORED[i].model, movers_afloat(life, MOORED[i].stance, i), 0.55F,
                   MOORED[i].own);
    for (int i = 0; i < 3; i++) {
        Stance stance = movers_circling(v3(0, SEA, 0), i == 1 ? -68 : 60,
                                        movers_phase(life, 150, 0.58F + 0.36F * (float)i));
        life_model(life, i == 1 ? &TRAWLER : &YACHT, movers_afloat(life, stance, i), 0.75F,
                   i == 1 ? RED : WHITE);
    }
    life_model(life, &JIB,
               (Stance){v3(30.5F, 10, 9.5F), .yaw = 0.9F * movers_swing(life, 19, 0) - 0.8F}, 0.55F,
               0);
    add_whale(life);
    movers_ripples(life, v3(-10, SEA, 0), (vec2s){{62, 62}}, 44, FOAM);
    movers_birds(life, v3(-28, 14, 16), 9, 3, WHITE);
    movers_birds(life, v3(30, 20, -16), -11, 2, WHITE);
    movers_smoke(life, v3(16.5F, 13, -25), 1, QUAY);
    if (life->whole) add_light(life);
}

const World HARBOUR = {
    .landmark = "Lighthouse",
    .look = {PALETTE,
             {HEX(0x34488C), HEX(0xF0A888), HEX(0x24507C), HEX(0xFFC880), 3, 0.25F},
             {HEX(0x8C7C6C), HEX(0x5C5C78), 0.5F, 1300},
             {WET(0x2894C4), WET(0x3460D0), SEA, 0},
             .floor = FLOOR,
             .keel = -3,
             .water_level = SEA},
    .material = {.bevel = 0.08F, .seam = 0.25F, .gloss = 0.9F},
    .build_land = build_land,
    .build_beyond = build_beyond,
    .build_sky = build_sky,
    .build_landmark = build_lighthouse,
    .site = &SITE,
    .live = live,
};
