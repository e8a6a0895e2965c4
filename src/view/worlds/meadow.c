/* A farm that floats in the morning sky, round a stone tower. A great tree grows and blossoms. */
#include "view/worlds/kit.h"
#include "view/worlds/movers.h"
#include "view/worlds/sky.h"

/* clang-format off */
enum {
    GRASS = 1, LAWN, MOOR, EARTH, PATH, ROCK, DEEP_ROCK, WATER, FALL, WHITE, STONE, PAVING, BARK,
    LEAF, PINE, LIME, BLOSSOM, PALE_BLOSSOM, DEEP_BLOSSOM, PLASTER, ROOF, SLATE, WHEAT, LAVENDER,
    DARK, LANTERN, PETAL, CRYSTAL, PAINT_COUNT
};

static const Colour PALETTE[PAINT_COUNT] = {
    [GRASS] = HEX(0x7DB06A), [LAWN] = HEX(0x8DBA70), [MOOR] = HEX(0xA0C27C), [EARTH] = HEX(0xB08A68),
    [PATH] = HEX(0xDCC79C), [ROCK] = HEX(0xA8928A), [DEEP_ROCK] = HEX(0x8E8294), [WATER] = WET(0x5CB4D8),
    [FALL] = HEX(0x8CD4F0), [WHITE] = HEX(0xF8F6F0), [STONE] = HEX(0xBDB6AC), [PAVING] = HEX(0xD6CFC0),
    [BARK] = HEX(0x86584A), [LEAF] = HEX(0x559C5C), [PINE] = HEX(0x3C8468), [LIME] = HEX(0xA8C858),
    [BLOSSOM] = HEX(0xF4A6BE), [PALE_BLOSSOM] = HEX(0xFCD0DA), [DEEP_BLOSSOM] = HEX(0xE282A8),
    [PLASTER] = HEX(0xF4E8D0), [ROOF] = HEX(0xD4705A), [SLATE] = HEX(0x5C82B0), [WHEAT] = HEX(0xE8C668),
    [LAVENDER] = HEX(0xA48CD8), [DARK] = HEX(0x4C4454),
    [LANTERN] = LAMP(0xFFE2A0), [PETAL] = LAMP(0xFFD4E2), [CRYSTAL] = LAMP(0x9CF0E8),
};

static const Map MAP = {
    {"                        ",
     "         mmmmmm         ",
     "       mmmmmmmmmmMM     ",
     "     llmmmmmmmmmMMMMM   ",
     "   llllmmmmmmmlmMMWWMM  ",
     "  lllllllllllllmMMWWMM  ",
     "  llllllllplllllmmWMMm  ",
     " lllllllggpggggggwwwlll ",
     " llmmmmllgppppppgwwwgll ",
     "lllmmmmml......pgwwgggg ",
     "lllmmmmml......pgwwgggg ",
     "lllmmmmml......pggwggggg",
     "gllmmmmll......pppwppppg",
     "gglllllpp......pggwggggg",
     "ggggllgpp......pggwwgggg",
     " gggggggpppppppppggwwwww",
     " gggggggggggpgggggggggg ",
     " gggggggggggpgggeeeeeg  ",
     "  gggggeeeegpgggeeeeeg  ",
     "  gggggeeeegpgggeeeeg   ",
     "    gggeeeegppggggggg   ",
     "      ggggggggggggg     ",
     "         gggggg         ",
     "                        "},
    {['g'] = {0, GRASS, EARTH}, ['l'] = {2, LAWN, EARTH}, ['m'] = {5, MOOR, EARTH},
     ['M'] = {9, LAWN, ROCK}, ['p'] = {0, PATH, EARTH}, ['.'] = {0, PATH, EARTH},
     ['e'] = {0, EARTH, EARTH}, ['w'] = {-1, WATER, EARTH}, ['W'] = {8, WATER, ROCK}},
    -6, {ROCK, DEEP_ROCK}, CRYSTAL};

static const Model TOWER = MODEL(
    {-13, 0, -13, 27, 5, 27, STONE}, {-14, 4, -14, 29, 2, 29, PAVING},
    {-16, 0, -16, 5, 6, 5, STONE}, {12, 0, -16, 5, 6, 5, STONE},
    {-16, 0, 12, 5, 6, 5, STONE}, {12, 0, 12, 5, 6, 5, STONE},
    {0, 0, 13, 3, 3, 1, DARK}, {13, 0, 1, 1, 3, 3, DARK},
    {-7, 1, 14, 2, 3, 1, SLATE}, {7, 1, 14, 2, 3, 1, SLATE},
    {14, 1, -7, 1, 3, 2, SLATE}, {14, 1, 7, 1, 3, 2, SLATE},
    {-7, 1, -14, 2, 3, 1, SLATE}, {6, 1, -14, 2, 3, 1, SLATE});
static const Model TREE = MODEL(
    {0, 0, 0, 1, 2, 1, BARK}, {-2, 2, -2, 5, 4, 5, OWN}, {-1, 6, -1, 3, 1, 3, OWN});
static const Model POPLAR = MODEL({0, 0, 0, 1, 1, 1, BARK}, {-1, 1, -1, 3, 7, 3, OWN});
static const Model BUSH = MODEL({0, 0, 0, 2, 2, 2, OWN});
static const Model WINDMILL = MODEL(
    {-3, 0, -3, 7, 4, 7, STONE}, {-2, 4, -2, 5, 7, 5, PLASTER}, {-3, 11, -3, 7, 2, 7, ROOF},
    {-2, 13, -2, 5, 1, 5, ROOF}, {0, 0, 3, 1, 3, 1, DARK});
static const Model COTTAGE = MODEL(
    {-4, 0, -3, 9, 4, 7, PLASTER}, {-5, 4, -4, 11, 1, 9, OWN}, {-5, 5, -3, 11, 1, 7, OWN},
    {-5, 6, -1, 11, 1, 3, OWN}, {2, 6, -2, 2, 3, 2, STONE},
    {-2, 0, 3, 2, 3, 1, BARK}, {1, 1, 3, 2, 2, 1, SLATE}, {4, 1, -1, 1, 2, 3, SLATE});
static const Model BRIDGE = MODEL({-4, 1, -2, 8, 1, 4, BARK});
static const Model CROP = MODEL(
    {0, 0, 0, 14, 1, 2, OWN}, {0, 0, 4, 14, 1, 2, OWN}, {0, 0, 8, 14, 1, 2, OWN});
static const Model HIVE = MODEL({0, 0, 0, 2, 2, 2, WHEAT}, {0, 2, 0, 2, 1, 2, WHITE});
static const Model DOLMEN = MODEL(
    {-3, 0, -1, 2, 4, 2, STONE}, {2, 0, -1, 2, 4, 2, STONE}, {-3, 4, -1, 7, 1, 2, PAVING});
static const Model FENCE = MODEL({0, 0, 0, 14, 1, 1, PLASTER}, {13, 0, 0, 1, 1, 10, PLASTER});
static const Model FLOWERS = MODEL({0, -1, 0, 1, 1, 1, OWN}, {2, -1, 1, 1, 1, 1, OWN});

static const Furnishing FURNITURE[] = {
    {&TOWER, 0, 0, 0, 0}, {&WINDMILL, 9, -37, 0, 0}, {&COTTAGE, 37, -7, 0, ROOF},
    {&COTTAGE, 11, 33, 3, SLATE}, {&BRIDGE, 26, 2, 0, 0},
    {&CROP, 18, 21, 0, WHEAT}, {&CROP, -19, 25, 0, LAVENDER}, {&HIVE, -24, 32, 0, 0},
    {&HIVE, -24, 28, 0, 0}, {&FENCE, -36, 13, 0, 0},
    {&DOLMEN, -12, -36, 0, 0}, {&DOLMEN, -5, -31, 1, 0},
    {&TREE, -28, -27, 0, LEAF}, {&TREE, -20, -30, 0, LIME}, {&POPLAR, -36, -22, 0, PINE},
    {&POPLAR, 22, -36, 0, PINE}, {&POPLAR, 34, -33, 0, PINE}, {&TREE, 40, -20, 0, LIME},
    {&TREE, 38, 18, 0, LEAF}, {&POPLAR, 40, 7, 0, LEAF}, {&TREE, -43, 6, 0, LEAF},
    {&TREE, -8, 39, 0, LIME}, {&POPLAR, -33, 29, 0, PINE}, {&BUSH, 18, -24, 0, LEAF},
    {&BUSH, 30, -3, 0, LEAF}, {&BUSH, -19, 17, 0, LEAF},
    {&FLOWERS, -28, 9, 0, WHITE}, {&FLOWERS, 18, -4, 0, WHEAT}, {&FLOWERS, 7, 21, 0, WHITE},
    {&FLOWERS, -10, -22, 0, BLOSSOM}};

static const Model SAILS = MODEL(
    {-1, -1, -2, 2, 2, 3, BARK}, {1, -1, 0, 13, 1, 1, BARK}, {3, 0, 0, 11, 3, 1, WHITE},
    {-14, 0, 0, 13, 1, 1, BARK}, {-14, -3, 0, 11, 3, 1, WHITE}, {0, 1, 0, 1, 13, 1, BARK},
    {-3, 3, 0, 3, 11, 1, WHITE}, {-1, -14, 0, 1, 13, 1, BARK}, {0, -14, 0, 3, 11, 1, WHITE});
static const Model SHEEP = MODEL(
    {-1, 0, -2, 2, 1, 4, DARK}, {-2, 1, -3, 4, 3, 6, WHITE}, {-1, 2, 3, 2, 2, 2, DARK});
static const Model DUCK = MODEL({-1, 0, -2, 2, 1, 3, WHITE}, {-1, 1, 0, 2, 2, 2, WHEAT});
static const Model BALLOON = MODEL(
    {-1, 0, -1, 2, 1, 2, BARK}, {-1, 1, 0, 2, 1, 0, DARK}, {-1, 2, -1, 2, 1, 2, OWN}, {-2, 3, -2, 4, 1, 4, OWN},
    {-3, 4, -3, 6, 2, 6, WHITE}, {-3, 6, -3, 6, 2, 6, OWN}, {-2, 8, -2, 4, 1, 4, WHITE});
/* clang-format on */

static const Cell SITE = {-27, 5, -6};
enum { FLOOR = 6 };

static void build_land(Voxels *voxels)
{
    kit_map(voxels, &MAP);
    kit_furnish(voxels, FURNITURE, COUNT_OF(FURNITURE));
    kit_inlay(voxels, FLOOR, STONE);
    voxels_block(voxels, (Cell){24, -1, -21}, (Block){0, 0, 0, 4, 9, 1, FALL});
    voxels_block(voxels, (Cell){47, -6, 12}, (Block){0, 0, 0, 1, 5, 4, FALL});
}

static void add_cloud(Voxels *voxels, Cell foot, int reach, int seed, Paint paint)
{
    int lean = kit_between(-1, 1, seed, 1);
    int half = (reach + 1) / 2;
    voxels_block(voxels, foot, (Block){-reach, 0, -half, 2 * reach, 1, 2 * half, paint});
    voxels_block(voxels, foot,
                 (Block){lean - half, 0, lean - half - 1, 2 * half, 2, 2 * half, paint});
    voxels_block(voxels, foot, (Block){-lean * half, 0, 0, half + 1, 1, half + 1, paint});
}

static void build_beyond(Voxels *voxels)
{
    enum { CLOUDS = 34, ISLES = 9 };
    for (int i = 0; i < CLOUDS; i++)
        add_cloud(voxels, above(kit_strewn(i, CLOUDS, 17, 44), kit_between(-12, -7, i, 3)),
                  2 + i % 3 + i / 20, i, WHITE);
    for (int i = 0; i < ISLES; i++) {
        Cell top = above(kit_strewn(i + 2, ISLES + 2, 18, 44), kit_between(-6, -3, i, 4));
        int reach = 1 + i % 3;
        for (int down = 0; down <= reach; down++)
            voxels_pillar(voxels, above(top, -1 - 2 * down + (down > 0)), reach - down, 2,
                          down ? ROCK : EARTH);
        voxels_pillar(voxels, top, reach, 1, LAWN);
        voxels_pillar(voxels, moved(top, reach - 1, 1, 0), 0, 2, i % 2 ? PINE : BLOSSOM);
    }
}

/* Two rings of blossom and a crown, each puff on its own bough. */
static void build_tree(Voxels *voxels, Cell foot, int size)
{
    static const Paint TINTS[] = {DEEP_BLOSSOM, BLOSSOM, BLOSSOM, PALE_BLOSSOM};
    enum { LOWER = 7, UPPER = 5 };
    int trunk = 4 + 2 * size;
    int stout = size > 2;
    int spread = int_min(size, LANDMARK_SIZES); /* any wider, and it would reach the well */
    voxels_block(voxels, foot, (Block){-2 - stout, 0, 0, 5 + 2 * stout, 1, 1, BARK});
    voxels_block(voxels, foot, (Block){0, 0, -2 - stout, 1, 1, 5 + 2 * stout, BARK});
    voxels_pillar(voxels, foot, stout, trunk + 4 + size, BARK);
    for (int i = 0; i < LOWER + UPPER; i++) {
        bool upper = i >= LOWER;
        float radius = upper ? 1.6F + 0.7F * (float)size : 3.4F + 1.3F * (float)spread;
        vec3s out =
            movers_circling(GLMS_VEC3_ZERO, radius, (float)i / (upper ? UPPER : LOWER)).place;
        Cell end = {(int)lrintf(out.x), trunk + (upper ? 2 + size / 2 + i % 2 : i % 3 - 1),
                    (int)lrintf(out.z)};
        if (!upper) {
            voxels_block(voxels, foot,
                         (Block){int_min(end.x, 0), end.y, 0, abs(end.x) + 1, 1, 1, BARK});
            voxels_block(voxels, foot,
                         (Block){end.x, end.y, int_min(end.z, 0), 1, 1, abs(end.z) + 1, BARK});
        }
        kit_puff(voxels, cell_add(foot, end), 2 + stout, 4 + stout + size - spread,
                 TINTS[2 * upper + i % 2]);
    }
    kit_puff(voxels, above(foot, trunk + 4 + size), 2, 3 + stout, PALE_BLOSSOM);
}

/* The tree sheds a whirl of petals, which widens as it rises. */
static void add_finale(Life *life)
{
    enum { PETALS = 150 };
    vec3s foot = space_centre(SITE);
    for (int i = 0; i < PETALS; i++) {
        float flown = life->finale / 6 - (float)i / PETALS;
        if (flown <= 0) break;
        float age = fmodf(flown, 1);
        float radius = 9 + 12 * age + 2 * kit_chance(i, 0, 1);
        vec3s at = movers_circling(foot, radius, 1.6F * age + (float)(i % 3) / 3).place;
        at.y += 34 * age + 2 * kit_chance(i, 1, 1);
        life_box(life, at, glms_vec3_fill(0.9F * sinf(GLM_PIf * age)), i % 4 ? PETAL : LANTERN);
    }
    life_glow(life, v3_along(foot, GLMS_YUP, 17), 26,
              life_light(life, PETAL, 0.12F * progress(life->finale, 0, 2)));
}

static void live(Life *life)
{
    static const vec3s PASTURES[] = {{{-37, 0, 19}}, {{-28, 0, 18.5F}}, {{-29, 0, 26}}};
    life_model(life, &SAILS, (Stance){v3(9.5F, 15, -32), .roll = -0.7F * life->seconds}, 0.6F, 0);
    for (int i = 0; i < COUNT_OF(PASTURES); i++) {
        float ambled = movers_phase(life, 50, 0.3F * (float)i);
        ambled += 0.025F * movers_swing(life, 8, 0.3F * (float)i); /* so that it stops to graze */
        life_model(life, &SHEEP, movers_circling(PASTURES[i], i % 2 ? 2 : -2, ambled), 0.5F, 0);
    }
    for (int i = 0; i < 2; i++)
        life_model(life, &DUCK,
                   movers_circling(v3(25, -1, -15), 2.6F, movers_phase(life, 22, 0.15F * (float)i)),
                   0.45F - 0.12F * (float)i, 0);
    for (int i = 0; i < 2; i++) {
        vec3s level = v3(0, (i ? 16 : -8) + 2 * movers_swing(life, 17, 0), 0);
        life_model(life, &BALLOON,
                   movers_circling(level, i ? 62 : 56, movers_phase(life, 260, i ? 0.4F : 0.72F)),
                   1.1F, i ? SLATE : ROOF);
    }
    movers_falls(life, v3(26, 8, -19.9F), v3(2, 0, 0), 9, WHITE);
    life_box(life, v3(47.5F, -16, 14), v3(1, 20, 4), FALL);
    movers_falls(life, v3(48.6F, -1, 14), v3(0, 0, 2), 28, WHITE);
    movers_smoke(life, v3(40, 9, -8), 1.2F, WHITE);
    movers_birds(life, v3(-4, 14, -40), 12, 3, WHITE);
    movers_weather(life, &(Weather){WEATHER_MOTES, 14, PETAL, 0.4F, {{2, -1, 0.6F}}, 1.4F});
    add_finale(life);
}

/* Heaps of cloud on the horizon, and a few overhead. */
static void build_sky(SkyQuad **sky)
{
    for (int i = 0; i < 44; i++)
        sky_cloud(
            sky, 360 * kit_chance(i, 0, 2), 46 * kit_chance(i, 1, 2) * kit_chance(i, 2, 2) - 1,
            (vec2s){{5 + 5 * kit_chance(i, 3, 2), 0.8F}}, (Colour)HEX(0xDCEAF8), COLOUR_WHITE);
}

const World MEADOW = {
    .landmark = "Great tree",
    .look = {PALETTE,
             {HEX(0x3F7FD0), HEX(0xCFE4F2), HEX(0x62A0DC), HEX(0xFFF4D8), 2, 0},
             {HEX(0x807E7A), HEX(0x585E70), 1, 420},
             {.level = -84, .mist = 84},
             .floor = FLOOR,
             .keel = -6,
             .water_level = -1},
    .material = {.bevel = 0.03F, .warmth = 0.1F},
    .build_land = build_land,
    .build_beyond = build_beyond,
    .build_sky = build_sky,
    .build_landmark = build_tree,
    .site = &SITE,
    .live = live,
};
