/* Snowy summits above the clouds, joined by rope bridges under an aurora. A pagoda rises. */
#include "view/landscape/kit.h"

enum {
    SNOW = 1,
    ROCK,
    DARK_ROCK,
    CLOUD,
    PAVING,
    PINE,
    WOOD,
    RED,
    ROOF,
    GOLD,
    ICE,
    PAPER,
    LANTERN,
    PAINT_COUNT
};

/* clang-format off */
static const Colour PALETTE[PAINT_COUNT] = {
    [SNOW] = HEX(0xB4C0DC), [ROCK] = HEX(0x5C6486), [DARK_ROCK] = HEX(0x464C70), [CLOUD] = HEX(0x6874A4),
    [PAVING] = HEX(0x4C5878), [PINE] = HEX(0x2C6060), [WOOD] = HEX(0x7A5850), [RED] = HEX(0xD8483C),
    [ROOF] = HEX(0x34485C), [GOLD] = HEX(0xF4C860), [ICE] = HEX(0x7CC4E4),
    [PAPER] = LAMP(0xF0B070), [LANTERN] = LAMP(0xFFC878),
};
/* clang-format on */

/* Each has a flat top of that radius, and falls away by so much for each step outward. */
static const struct {
    Cell top;
    float flat, slope;
} SUMMITS[] = {
    {{0, 0, 0}, 11, 3},       {{-25, 0, -7}, 7.5F, 2.6F}, {{6, 21, -31}, 0, 1.9F},
    {{-7, 12, -34}, 0, 1.9F}, {{22, 11, -25}, 0, 1.8F},   {{26, 0, 2}, 6, 2.4F},
    {{22, 13, 24}, 0, 2},     {{-3, -2, 27}, 6, 2.2F},    {{-27, 9, 19}, 0, 2},
};

static float height_at(int x, int z)
{
    float height = -100;
    for (int i = 0; i < COUNT_OF(SUMMITS); i++) {
        float out = fmaxf(kit_distance(x, z, SUMMITS[i].top) - SUMMITS[i].flat, 0);
        height = fmaxf(height, (float)SUMMITS[i].top.y -
                                   SUMMITS[i].slope * out * (0.75F + 0.5F * kit_noise(x, z, 5, 1)));
    }
    return height;
}

static void build_column(Voxels *voxels, int x, int z)
{
    int top = (int)floorf(height_at(x & ~1, z & ~1)) - 1;
    if (top < -14) return;
    if (top != -1) top = (top + 30) / 3 * 3 - 30; /* tall steps make crags, and fewer faces */
    int snow = top > 5 ? 3 : top > -7;
    voxels_box(voxels, (Cell){x, -VOXEL_DEPTH, z}, (Cell){x, top, z}, top > -3 ? ROCK : DARK_ROCK);
    if (snow) voxels_box(voxels, (Cell){x, top + 1 - snow, z}, (Cell){x, top, z}, SNOW);
}

static void add_pine(Voxels *voxels, Cell foot)
{
    voxels_put(voxels, foot, WOOD);
    voxels_pillar(voxels, above(foot, 1), 1, 2, PINE);
    voxels_cylinder(voxels, above(foot, 3), 1, 1, SNOW);
    voxels_pillar(voxels, above(foot, 4), 0, 2, PINE);
}

/* It runs along x or along z, and sags in the middle. */
static void add_bridge(Voxels *voxels, Cell from, Cell way, int length)
{
    Cell side = {way.z, 0, way.x};
    for (int i = 0; i <= length; i++) {
        Cell plank = above(cell_add(from, cell_scale(way, i)), i > 1 && i < length - 1 ? -2 : -1);
        voxels_box(voxels, cell_sub(plank, side), cell_add(plank, side), WOOD);
        for (int hand = -2; hand <= 2 && i % length == 0; hand += 4)
            kit_lamp_post(voxels, cell_add(plank, cell_scale(side, hand)), 3, RED, LANTERN);
    }
}

static void add_cloud(Voxels *voxels, Cell centre, int seed)
{
    for (int puff = 0; puff < 3; puff++) {
        Cell at = moved(centre, (int)(12 * kit_chance(puff, seed, 1)) - 6, puff,
                        (int)(12 * kit_chance(puff, seed, 2)) - 6);
        voxels_box(voxels, moved(at, puff - 6, -1, puff - 4), moved(at, 6 - puff, 0, 4 - puff),
                   CLOUD);
    }
}

static void build_land(Voxels *voxels)
{
    static const Cell PINES[] = {{28, 0, -2},  {30, 0, 4},   {-7, 0, 29}, {1, 0, 30},  {-27, 0, -3},
                                 {14, 0, -20}, {-3, 0, -22}, {16, 0, 18}, {-21, 0, 14}};
    for (int cloud = 0; cloud < 14; cloud++)
        add_cloud(voxels,
                  kit_round((Cell){0, -11 + cloud % 3, 0}, cloud % 2 ? 35 : 21, (float)cloud / 14),
                  cloud);
    kit_columns(voxels, VOXEL_REACH - 1, build_column);
    kit_plaza(voxels, PAVING, SNOW);
    for (int i = 0; i < COUNT_OF(PINES); i++)
        add_pine(voxels, kit_ground(voxels, PINES[i].x, PINES[i].z));
    add_bridge(voxels, (Cell){11, 0, 2}, (Cell){1, 0, 0}, 10);
    add_bridge(voxels, (Cell){-2, 0, 11}, (Cell){0, 0, 1}, 11);
    add_bridge(voxels, (Cell){-9, 0, -5}, (Cell){-1, 0, 0}, 9);
    kit_house(voxels, (Cell){25, 0, 3}, false, 3, WOOD, SNOW, LANTERN);
    voxels_cylinder(voxels, (Cell){-3, -3, 26}, 2.9F, 1, ICE);
}

static void build_pagoda(Voxels *voxels, Cell foot, int size)
{
    voxels_pillar(voxels, foot, 4, 1, ROCK);
    Cell floor = above(foot, 1);
    for (int storey = 0; storey <= size; storey++, floor = above(floor, 4)) {
        int reach = 3 - (storey + 1) / 2;
        voxels_pillar(voxels, floor, reach, 4, RED);
        voxels_box(voxels, moved(floor, 1 - reach, 1, -reach), moved(floor, reach - 1, 2, reach),
                   PAPER);
        voxels_box(voxels, moved(floor, -reach, 1, 1 - reach), moved(floor, reach, 2, reach - 1),
                   PAPER);
        voxels_pillar(voxels, above(floor, 3), reach + 2, 1, ROOF);
        voxels_pillar(voxels, above(floor, 4), reach + 1, 1, SNOW);
        for (int corner = 0; corner < 4; corner++)
            voxels_put(voxels,
                       moved(floor, (corner % 2 * 2 - 1) * (reach + 2), 4,
                             (corner / 2 * 2 - 1) * (reach + 2)),
                       RED);
    }
    voxels_pillar(voxels, above(floor, 1), 0, 4, GOLD);
}

const Landscape PEAK = {
    .landmark = "Pagoda",
    .sky = {HEX(0x070C28), HEX(0x2C4478), HEX(0x323C70), .sun = HEX(0xE4ECFF), 0.22F, 0.09F, 0.03F,
            .stars = 1, .aurora = 0.8F, .ridge = {0x60, 0x74, 0xAC, 150}, 0.16F, 0.014F},
    .light = {.sun = HEX(0x6C7480), .shade = HEX(0x40486C), .toward_sun = {1, 2, 1}, .haze = 0.45F},
    .material = {.bevel = 0.05F, .seam = 1.35F, .gloss = 0.5F, .warmth = -0.12F},
    .weather = {WEATHER_MOTES, 110, {0xF0, 0xF4, 0xFF, 190}, 0.22F, {{-0.8F, -2.6F, 0.3F}}, 0.8F},
    .palette = PALETTE,
    .build_land = build_land,
    .build_landmark = build_pagoda,
    .site = {-25, 0, -7},
};
