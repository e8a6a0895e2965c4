/* A square of city blocks on a rainy night, with a railway round it. A neon tower rises. */
#include "view/landscape/kit.h"

#include <stdlib.h>

enum {
    ROAD = 1,
    PAVEMENT,
    BASE,
    PAVING,
    BRICK,
    GLASS,
    CONCRETE,
    ROOF,
    TREE,
    STEEL,
    MARKING,
    WARM,
    COOL,
    PINK,
    CYAN,
    RED,
    PAINT_COUNT
};

/* clang-format off */
static const Colour PALETTE[PAINT_COUNT] = {
    [ROAD] = HEX(0x24243C), [PAVEMENT] = HEX(0x46446A), [BASE] = HEX(0x302C50), [PAVING] = HEX(0x34365A),
    [BRICK] = HEX(0x5C4068), [GLASS] = HEX(0x34507C), [CONCRETE] = HEX(0x585880), [ROOF] = HEX(0x3A3858),
    [TREE] = HEX(0x2C6468), [STEEL] = HEX(0xA8A8D0), [MARKING] = HEX(0x8C8468),
    [WARM] = LAMP(0xC8A060), [COOL] = LAMP(0x5C94B8), [PINK] = LAMP(0xD058A0), [CYAN] = LAMP(0x4CB8CC),
    [RED] = LAMP(0xC04450),
};
/* clang-format on */

extern const Landscape CITY;
enum { BLOCK = 12 };

/* A window band on every other floor, lit in runs. */
static void add_building(Voxels *voxels, Cell foot, int reach, int height, int seed)
{
    static const Paint WALLS[] = {BRICK, GLASS, CONCRETE};
    voxels_pillar(voxels, foot, reach, height, WALLS[seed % 3]);
    for (int i = 0; i < 4 * ((height - 1) / 2); i++) {
        Cell out = kit_round((Cell){0}, 1, (float)(i % 4) / 4);
        Cell along = {out.z, 0, out.x};
        Cell middle = cell_add(above(foot, 1 + i / 4 * 2), cell_scale(out, reach));
        int from = (int)(kit_chance(i, seed, 1) * (float)(reach + 1)) + 1 - reach;
        int to = reach - 1 - (int)(kit_chance(i, seed, 2) * (float)(reach + 1));
        if (from <= to)
            voxels_box(voxels, cell_add(middle, cell_scale(along, from)),
                       cell_add(middle, cell_scale(along, to)), seed % 3 == 1 ? COOL : WARM);
    }
    voxels_pillar(voxels, above(foot, height - 1), reach - 1, 1, ROOF);
}

static void add_park(Voxels *voxels, Cell middle)
{
    voxels_pillar(voxels, above(middle, -1), 3, 1, TREE);
    for (int tree = 0; tree < 2; tree++) {
        Cell foot = moved(middle, 4 * tree - 2, 0, 3 * tree - 2);
        voxels_put(voxels, foot, ROOF);
        voxels_pillar(voxels, above(foot, 1), 1, 2, TREE);
    }
    kit_lamp_post(voxels, moved(middle, 2, 0, -2), 3, ROOF, WARM);
}

/* Buildings are taller the farther they are from the well. */
static void add_block(Voxels *voxels, int column, int row)
{
    Cell middle = {BLOCK * column, 0, BLOCK * row};
    int ring = int_max(abs(column), abs(row));
    int seed = (int)(100 * kit_chance(column, row, 3));
    voxels_pillar(voxels, above(middle, -1), 4, 1, PAVEMENT);
    voxels_box(voxels, moved(middle, BLOCK / 2, -2, -1), moved(middle, BLOCK / 2, -2, 1), MARKING);
    voxels_box(voxels, moved(middle, -1, -2, BLOCK / 2), moved(middle, 1, -2, BLOCK / 2), MARKING);
    if (seed % 3 == 0)
        voxels_box(voxels, moved(middle, 5, -1, 2), moved(middle, 5, -1, 3), seed % 2 ? RED : WARM);
    if (abs(column) + abs(row) < 2 || cell_equal(middle, CITY.site)) return;
    if (ring == 1) {
        add_park(voxels, middle);
        return;
    }
    int height = (ring == 2 ? 4 : 7) + seed % (ring == 2 ? 3 : 5) * 2;
    add_building(voxels, middle, 3, height, seed);
    Cell roof = above(middle, height);
    if (seed % 4 == 0) add_building(voxels, roof, 2, 4, seed);
    if (seed % 4 == 1) kit_lamp_post(voxels, roof, 3, CONCRETE, RED);
    if (seed % 4 == 2)
        voxels_box(voxels, moved(roof, -2, 0, 0), moved(roof, 2, 1, 0),
                   seed % 8 == 2 ? PINK : CYAN);
}

static void add_railway(Voxels *voxels)
{
    enum { OUT = BLOCK + BLOCK / 2, HIGH = 3 };
    for (int side = 0; side < 4; side++) {
        Cell from = kit_round((Cell){0, HIGH, 0}, OUT * GLM_SQRT2f, 0.125F + 0.25F * (float)side);
        Cell to = kit_round((Cell){0, HIGH, 0}, OUT * GLM_SQRT2f, 0.375F + 0.25F * (float)side);
        voxels_box(voxels, from, to, CONCRETE);
        for (int pier = 0; pier < 3; pier++) {
            Cell top = {from.x + (to.x - from.x) * pier / 3, HIGH,
                        from.z + (to.z - from.z) * pier / 3};
            voxels_box(voxels, top, above(top, -HIGH - 1), CONCRETE);
        }
    }
    voxels_box(voxels, (Cell){OUT, HIGH + 1, -14}, (Cell){OUT, HIGH + 2, 1}, STEEL);
    for (int z = -13; z < 1; z += 5)
        voxels_box(voxels, (Cell){OUT, HIGH + 2, z}, (Cell){OUT, HIGH + 2, z + 3}, CYAN);
}

static void build_land(Voxels *voxels)
{
    for (int column = -3; column <= 3; column++) {
        for (int row = -3; row <= 3; row++) {
            if (abs(column) + abs(row) > 4) continue;
            voxels_pillar(voxels, (Cell){BLOCK * column, -9, BLOCK * row}, BLOCK / 2, 7, BASE);
            voxels_pillar(voxels, (Cell){BLOCK * column, -2, BLOCK * row}, BLOCK / 2, 1, ROAD);
        }
    }
    for (int column = -3; column <= 3; column++)
        for (int row = -3; row <= 3; row++)
            if (abs(column) + abs(row) <= 4) add_block(voxels, column, row);
    kit_plaza(voxels, PAVING, PAVEMENT);
    add_railway(voxels);
}

static void build_tower(Voxels *voxels, Cell foot, int size)
{
    for (int leg = 0; leg < 4; leg++)
        voxels_line(voxels, kit_round(foot, 5.6F, 0.125F + 0.25F * (float)leg), above(foot, 6),
                    STEEL);
    int shaft = 4 + 4 * size;
    voxels_cylinder(voxels, foot, 1.5F, shaft, STEEL);
    for (int y = 1; y < shaft; y += 2) voxels_cylinder(voxels, above(foot, y), 1, 1, PINK);
    if (size > 2) {
        voxels_cylinder(voxels, above(foot, 10), 3.2F, 1, CYAN);
        voxels_cylinder(voxels, above(foot, 11), 2.3F, 1, STEEL);
    }
    Cell pod = above(foot, shaft - 2);
    voxels_cylinder(voxels, pod, 3.2F, 1, STEEL);
    voxels_cylinder(voxels, above(pod, 1), 4.6F, 1, PINK);
    voxels_cylinder(voxels, above(pod, 2), 4.2F, 1, STEEL);
    voxels_cylinder(voxels, above(pod, 3), 2.9F, 1, CYAN);
    voxels_cylinder(voxels, above(pod, 4), 1.5F, 1, STEEL);
    kit_lamp_post(voxels, above(pod, 5), 3, STEEL, RED);
}

const Landscape CITY = {
    .landmark = "Neon tower",
    .sky = {HEX(0x0A0820), HEX(0x5A2468), HEX(0x120E2C), .sun = HEX(0x40204C), 0, 0.6F, 0.01F,
            .ridge = {0x1C, 0x14, 0x40, 235}, 0.2F, 0.04F, 1},
    .light = {.sun = HEX(0x6C6884), .shade = HEX(0x585074), .toward_sun = {0, 2, 1}, .haze = 0.5F},
    .material = {.bevel = -0.02F, .seam = 1.9F, .inset = 0.1F},
    .weather = {WEATHER_STREAKS, 90, {0xA8, 0xB8, 0xF0, 80}, 2, {{-3, -26, 0}}, 0},
    .palette = PALETTE,
    .build_land = build_land,
    .build_landmark = build_tower,
    .site = {-24, 0, -12},
};
