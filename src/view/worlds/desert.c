/* A mesa in the afternoon sun, with an oasis and a caravan. The well is on top of a shrine, and a
 * temple rises beside it. */
#include "view/worlds/kit.h"
#include "view/worlds/movers.h"
#include "view/worlds/sky.h"

/* clang-format off */
enum {
    SAND = 1, DUNE, CLIFF, PALE_CLIFF, DEEP_ROCK, REEDS, WATER, FALL, STONE, IVORY, ADOBE, TURQUOISE,
    LAPIS, GOLD, CLOTH, TRUNK, PALM, CACTUS, CAMEL, DARK, FLAME, RAY, PAINT_COUNT
};

static const Colour PALETTE[PAINT_COUNT] = {
    [SAND] = HEX(0xDCBC8C), [DUNE] = HEX(0xE8CCA0), [CLIFF] = HEX(0xC47858), [PALE_CLIFF] = HEX(0xE0A478),
    [DEEP_ROCK] = HEX(0xA47070), [REEDS] = HEX(0x94AC68), [WATER] = WET(0x3CB4B8), [FALL] = HEX(0x80DCD8),
    [STONE] = HEX(0xE4D0B0), [IVORY] = HEX(0xF6EEDC), [ADOBE] = HEX(0xE8B898), [TURQUOISE] = HEX(0x40B0B0),
    [LAPIS] = HEX(0x4068B0), [GOLD] = HEX(0xF4C448), [CLOTH] = HEX(0xB04868), [TRUNK] = HEX(0x8C6448),
    [PALM] = HEX(0x48985C), [CACTUS] = HEX(0x64A078), [CAMEL] = HEX(0xA06C44), [DARK] = HEX(0x544048),
    [FLAME] = LAMP(0xFFC458), [RAY] = LAMP(0xFFF0B0),
};

static const Map MAP = {
    {"                        ",
     "          MMM  MMM      ",
     "      mmmmMMM  MMMm     ",
     "    ssmmmmmmm  mmmmmm   ",
     "   sssssdddss  ssmmmmm  ",
     "  ssssssssssssssssmmmm  ",
     "  sssssssssssssrrrrmmmm ",
     " sttttttssssssrrwwwrrsss",
     " sttttttssssssrwwwwwrsss",
     "sstttttts......rwwwwwwww",
     "sstttttts......rrwwwrsss",
     "sstttttts......ssrrrrss ",
     "sstttttts......ssssssss ",
     " ssssssss......ssssssss ",
     " ssssssss......ssssssss ",
     " dddsssssssssssssssssss ",
     " ddddssssssssssssssssm  ",
     "  dddsssssssssssssssmm  ",
     "  sdddsssssssssssssmmm  ",
     "   ssddssssssssdddmmm   ",
     "     ssssssssdddddss    ",
     "       sssssssdddss     ",
     "          ssssss        ",
     "                        "},
    {['s'] = {0, SAND, CLIFF}, ['.'] = {0, SAND, CLIFF}, ['d'] = {1, DUNE, CLIFF},
     ['t'] = {2, DUNE, CLIFF}, ['m'] = {5, PALE_CLIFF, CLIFF}, ['M'] = {13, PALE_CLIFF, CLIFF},
     ['r'] = {0, REEDS, CLIFF}, ['w'] = {-1, WATER, CLIFF}},
    -12, {DEEP_ROCK, DEEP_ROCK}, FLAME};

static const Model SHRINE = MODEL(
    {-16, 0, -16, 33, 2, 33, STONE}, {-13, 2, -13, 27, 2, 27, TURQUOISE}, {-14, 4, -14, 29, 2, 29, IVORY},
    {-3, 0, 15, 7, 4, 2, IVORY}, {-3, 0, 17, 7, 2, 2, IVORY}, {-3, 0, 19, 7, 1, 2, IVORY},
    {-16, 2, -16, 3, 3, 3, LAPIS}, {14, 2, -16, 3, 3, 3, LAPIS},
    {-16, 2, 14, 3, 3, 3, LAPIS}, {14, 2, 14, 3, 3, 3, LAPIS});
static const Model ARCH = MODEL({0, -3, -2, 14, 3, 5, CLIFF}, {0, -1, -2, 14, 1, 5, PALE_CLIFF});
static const Model PALM_TREE = MODEL(
    {0, 0, 0, 1, 7, 1, TRUNK}, {-3, 7, 0, 7, 1, 1, PALM}, {0, 7, -3, 1, 1, 7, PALM},
    {-1, 7, -1, 3, 1, 3, PALM}, {-4, 6, 0, 1, 1, 1, PALM}, {4, 6, 0, 1, 1, 1, PALM},
    {0, 6, -4, 1, 1, 1, PALM}, {0, 6, 4, 1, 1, 1, PALM});
static const Model SAGUARO = MODEL(
    {0, 0, 0, 1, 6, 1, CACTUS}, {-2, 2, 0, 5, 1, 1, CACTUS}, {-2, 3, 0, 1, 2, 1, CACTUS},
    {2, 3, 0, 1, 1, 1, CACTUS});
static const Model TENT = MODEL(
    {-3, 0, -3, 7, 2, 6, OWN}, {-2, 2, -3, 5, 1, 6, IVORY}, {-1, 3, -3, 3, 1, 6, OWN},
    {-1, 0, 2, 3, 2, 1, DARK}, {-2, -1, 4, 5, 1, 3, OWN});
static const Model DOMED_HOUSE = MODEL(
    {-3, 0, -3, 7, 5, 7, ADOBE}, {-2, 5, -2, 5, 2, 5, OWN}, {-1, 7, -1, 3, 1, 3, OWN},
    {0, 8, 0, 1, 1, 1, GOLD}, {-1, 0, 3, 2, 3, 1, DARK}, {4, 0, -3, 4, 3, 5, ADOBE});
static const Model SPHINX = MODEL(
    {-2, 0, -7, 5, 4, 9, STONE}, {-3, 0, 0, 2, 1, 7, STONE}, {2, 0, 0, 2, 1, 7, STONE},
    {-2, 4, -1, 5, 4, 3, LAPIS}, {-2, 5, -1, 5, 1, 3, GOLD}, {-2, 7, -1, 5, 1, 3, GOLD},
    {-1, 4, 2, 3, 3, 1, STONE});
static const Model RUIN = MODEL(
    {0, 0, 0, 2, 6, 2, IVORY}, {5, 0, 0, 2, 6, 2, IVORY}, {0, 6, 0, 7, 1, 2, STONE},
    {10, 0, 0, 2, 3, 2, IVORY}, {9, 0, 4, 4, 2, 2, IVORY});
static const Model OBELISK = MODEL(
    {-1, 0, -1, 4, 1, 4, LAPIS}, {0, 1, 0, 2, 7, 2, IVORY}, {0, 8, 0, 2, 1, 2, GOLD});
static const Model DIG = MODEL(
    {0, -2, 0, 8, 3, 6, AIR}, {0, -3, 0, 8, 1, 6, DEEP_ROCK}, {3, -2, 2, 3, 2, 2, GOLD},
    {-3, 0, 1, 2, 2, 3, DUNE});
static const Model BONES = MODEL(
    {0, 3, 0, 9, 1, 1, IVORY}, {1, 0, -1, 1, 3, 3, IVORY}, {3, 0, -1, 1, 3, 3, IVORY},
    {5, 0, -1, 1, 3, 3, IVORY}, {9, 0, -1, 4, 3, 3, IVORY}, {10, 2, -1, 1, 1, 3, DARK});

static const Furnishing FURNITURE[] = {
    {&SHRINE, 0, 0, 0, 0}, {&ARCH, 1, -40, 0, 0}, {&SPHINX, -30, 16, 0, 0}, {&RUIN, -14, -26, 0, 0},
    {&PALM_TREE, 17, -22, 0, 0}, {&PALM_TREE, 34, -18, 0, 0}, {&PALM_TREE, 34, -3, 0, 0},
    {&TENT, 28, 6, 0, CLOTH}, {&TENT, 37, 9, 3, LAPIS}, {&DOMED_HOUSE, 27, -31, 0, TURQUOISE},
    {&DOMED_HOUSE, -12, -36, 0, GOLD}, {&OBELISK, -7, 21, 0, 0}, {&OBELISK, 6, 21, 0, 0},
    {&DIG, -27, -29, 0, 0}, {&BONES, 8, 34, 0, 0}, {&SAGUARO, -38, 25, 0, 0},
    {&SAGUARO, 33, 24, 1, 0}, {&SAGUARO, -42, 2, 1, 0}, {&SAGUARO, 21, 20, 0, 0}};

static const Model CAMEL_BODY = MODEL(
    {-1, 0, -3, 2, 3, 1, CAMEL}, {-1, 0, 2, 2, 3, 1, CAMEL}, {-1, 3, -3, 2, 2, 6, CAMEL},
    {-2, 5, -2, 4, 2, 3, OWN}, {-1, 4, 3, 2, 3, 1, CAMEL}, {-1, 7, 3, 2, 1, 3, CAMEL});
static const Model CARPET = MODEL(
    {-3, 0, -4, 6, 0, 8, CLOTH}, {-3, 0, 4, 6, 0, 1, GOLD}, {-3, 0, -5, 6, 0, 1, GOLD},
    {-1, 0, -1, 2, 2, 2, TURQUOISE}, {-1, 2, -1, 2, 2, 2, IVORY});
/* clang-format on */

static const Cell SITE = {-28, 2, -8};
enum { FLOOR = 6, PLAIN = -12 };

/* Pale bands run through all the rock at the same heights. */
static void add_strata(Voxels *voxels)
{
    static const int HEIGHTS[] = {-9, -8, -4, 8};
    for (int x = -VOXEL_REACH; x < VOXEL_REACH; x++)
        for (int z = -VOXEL_REACH; z < VOXEL_REACH; z++)
            for (int i = 0; i < COUNT_OF(HEIGHTS); i++)
                if (voxels_at(voxels, (Cell){x, HEIGHTS[i], z}) == CLIFF)
                    voxels_put(voxels, (Cell){x, HEIGHTS[i], z}, PALE_CLIFF);
}

static void build_land(Voxels *voxels)
{
    kit_map(voxels, &MAP);
    add_strata(voxels);
    kit_furnish(voxels, FURNITURE, COUNT_OF(FURNITURE));
    voxels_block(voxels, (Cell){47, PLAIN, -12}, (Block){0, 0, 0, 1, -1 - PLAIN, 4, FALL});
    kit_inlay(voxels, FLOOR, STONE);
}

static void build_beyond(Voxels *voxels)
{
    enum { BUTTES = 20, FOOT = PLAIN / BEYOND_SCALE };
    for (int i = 0; i < BUTTES; i++) {
        Cell foot = above(kit_strewn(i, BUTTES, 20, 42), FOOT);
        int reach = kit_between(0, 1, i, 1) + i / 9;
        int height = 2 + reach + kit_between(0, 3, i, 2);
        if (i % 6 == 5) {
            for (int step = 0; step <= reach + 2; step++)
                voxels_pillar(voxels, above(foot, step), reach + 2 - step, 1,
                              step > reach + 1 ? GOLD : STONE);
            continue;
        }
        kit_mountain(voxels, foot, reach + 1, 1 + height / 3, i, (Tile){FOOT, PALE_CLIFF, CLIFF});
    }
    for (int bend = 0; bend < 12; bend++) { /* the river, from the falls */
        Cell at = {12 + 3 * bend, FOOT - 1, -4 + (int)(3 * sinf(0.9F * (float)bend))};
        voxels_block(voxels, at, (Block){0, 0, -1, 4, 1, 4, WATER});
    }
}

static void build_sky(SkyQuad **sky)
{
    sky_skyline(sky, 130, 2, 3, (Colour)HEX(0xDCBCA8));
}

static int temple_height(int size)
{
    return 3 * (size + 1) + 8;
}

static void build_temple(Voxels *voxels, Cell foot, int size)
{
    for (int tier = 0; tier <= size; tier++) {
        int reach =
            3 + 6 * (size - tier) / int_max(size, LANDMARK_SIZES); /* the largest are steeper */
        Cell level = above(foot, 3 * tier);
        voxels_pillar(voxels, level, reach, 3, STONE);
        voxels_pillar(voxels, above(level, 1), reach, 1, tier % 2 ? LAPIS : TURQUOISE);
        voxels_block(voxels, level, (Block){-1, 0, reach, 3, 3, 1, IVORY});
        voxels_block(voxels, level, (Block){-1, 0, reach + 1, 3, 1, 1, IVORY});
    }
    Cell top = above(foot, 3 * (size + 1));
    voxels_pillar(voxels, top, 2, 4, IVORY);
    voxels_block(voxels, top, (Block){-1, 0, -2, 3, 3, 5, FLAME});
    for (int step = 0; step < 4; step++)
        voxels_pillar(voxels, above(top, 4 + step), 3 - step, 1, GOLD);
}

/* A shaft of light stands on the temple, and a wheel of rays turns behind it. */
static void add_finale(Life *life)
{
    enum { RAYS = 14, STONES = 12 };
    vec3s tip = space_centre(above(SITE, temple_height(life->size)));
    float lit = glm_smooth(progress(life->finale, 0.2F, 2));
    life_glow(life, tip, 4 + 5 * lit, life_light(life, RAY, 0.3F + 0.1F * lit));
    if (lit == 0) return;
    life_beam(life, tip, v3_along(tip, GLMS_YUP, 90 * lit), 2.5F, 4, life_light(life, RAY, 0.6F));
    for (int i = 0; i < RAYS; i++) {
        float angle = 2 * GLM_PIf * (float)i / RAYS + 0.15F * life->finale;
        vec3s out = v3(0.85F * cosf(angle), sinf(angle), 0.53F * cosf(angle));
        life_beam(life, tip, v3_along(tip, out, (i % 2 ? 30 : 44) * lit), 0.5F, 5,
                  life_light(life, FLAME, 0.22F));
    }
    for (int i = 0; i < STONES; i++) {
        vec3s at =
            movers_circling(space_centre(SITE), 13, (float)i / STONES + life->finale / 14).place;
        at.y += lit * (13 + 2 * sinf(2 * life->finale + 2.1F * (float)i));
        life_box(life, at, glms_vec3_fill(1.6F * lit), i % 2 ? GOLD : TURQUOISE);
    }
}

static void live(Life *life)
{
    static const Paint LOADS[] = {CLOTH, LAPIS, TURQUOISE};
    for (int i = 0; i < COUNT_OF(LOADS); i++) {
        Stance stance =
            movers_circling(v3(-14, 0, 30), 6, movers_phase(life, 40, 0.13F * (float)i));
        stance.roll = 0.07F * movers_swing(life, 1.3F, 0.3F * (float)i);
        life_model(life, &CAMEL_BODY, stance, 0.6F, LOADS[i]);
    }
    Stance flying = movers_circling(v3(0, 14, 0), -40, movers_phase(life, 70, 0.5F));
    life_model(life, &CARPET, movers_afloat(life, flying, 0), 0.6F, 0);
    for (int i = 0; i < 4; i++) {
        float flicker = 1 + 0.2F * movers_swing(life, 0.9F, 0.37F * (float)i);
        life_box(life, v3(i % 2 ? 16.2F : -15.2F, 5.5F, i / 2 ? 16.2F : -15.2F),
                 v3(1.1F, 1.3F * flicker, 1.1F), FLAME);
    }
    movers_ripples(life, v3(24, -1, -12), (vec2s){{5, 5}}, 4, IVORY);
    movers_falls(life, v3(48.1F, -1, -10), v3(0, 0, 2), -1 - PLAIN, IVORY);
    movers_birds(life, v3(12, 20, -38), 8, 2, DARK);
    movers_weather(life, &(Weather){WEATHER_STREAKS, 10, IVORY, 5, {{14, -0.5F, 3}}, 1});
    if (life->whole) add_finale(life);
}

const World DESERT = {
    .landmark = "Temple",
    .look = {PALETTE,
             {HEX(0x2C88C8), HEX(0xF0E0D0), HEX(0xA87868), HEX(0xFFF0C8), 2.4F, 0},
             {HEX(0x847E76), HEX(0x605874), 0.75F, 700},
             {HEX(0xA46C58), HEX(0xCC9468), PLAIN, 0},
             .floor = FLOOR,
             .keel = PLAIN,
             .water_level = -1},
    .material = {.bevel = -0.04F, .seam = -0.15F, .gloss = -0.7F, .warmth = 0.22F},
    .build_land = build_land,
    .build_beyond = build_beyond,
    .build_sky = build_sky,
    .build_landmark = build_temple,
    .site = &SITE,
    .live = live,
};
