/* A table of dunes under a low sun, with an oasis, ruins and a stone arch. A temple rises in steps.
 */
#include "view/landscape/kit.h"

#include <stdlib.h>

enum {
    SAND = 1,
    PALE_SAND,
    CLIFF,
    DARK_CLIFF,
    PAVING,
    STONE,
    DARK_STONE,
    TILE,
    WATER,
    REED,
    PALM,
    TRUNK,
    CLOTH,
    GOLD,
    FIRE,
    PAINT_COUNT
};

/* clang-format off */
static const Colour PALETTE[PAINT_COUNT] = {
    [SAND] = HEX(0xB0805C), [PALE_SAND] = HEX(0xBC9064), [CLIFF] = HEX(0xA05A44), [DARK_CLIFF] = HEX(0x7E4440),
    [PAVING] = HEX(0x66505C), [STONE] = HEX(0xE0BC8C), [DARK_STONE] = HEX(0xB88E6C), [TILE] = HEX(0x2E9CA4),
    [WATER] = HEX(0x2C94B4), [REED] = HEX(0x7C8C48), [PALM] = HEX(0x4A8450), [TRUNK] = HEX(0x70503C),
    [CLOTH] = HEX(0xB8404C), [GOLD] = HEX(0xF4C454), [FIRE] = LAMP(0xFFB852),
};
/* clang-format on */

extern const Landscape DESERT;

/* Each dune climbs slowly and drops steeply. */
static void build_column(Voxels *voxels, int x, int z)
{
    int bx = x & ~1;
    int bz = z & ~1;
    if (abs(bx) + abs(bz) > 54 + (int)(6 * kit_noise(bx, bz, 8, 1))) return;
    float along = (0.8F * (float)bx + 0.6F * (float)bz + 14 * kit_noise(bx, bz, 17, 5)) / 19;
    float phase = along - floorf(along);
    float dune = fminf(phase / 0.72F, (1 - phase) / 0.28F);
    int height = (int)(4.4F * dune * progress(kit_distance(bx, bz, (Cell){0}), 12, 24)) - 1;
    for (int y = -10; y < -2; y++) voxels_put(voxels, (Cell){x, y, z}, y < -6 ? DARK_CLIFF : CLIFF);
    voxels_box(voxels, (Cell){x, -2, z}, (Cell){x, height, z}, height > 0 ? PALE_SAND : SAND);
}

static void add_palm(Voxels *voxels, Cell foot, int height, int lean)
{
    voxels_pillar(voxels, foot, 0, height / 2 + 1, TRUNK);
    Cell crown = moved(foot, lean, height, 0);
    voxels_box(voxels, moved(foot, lean, height / 2, 0), crown, TRUNK);
    voxels_box(voxels, moved(crown, -2, 0, 0), moved(crown, 2, 0, 0), PALM);
    voxels_box(voxels, moved(crown, 0, 0, -2), moved(crown, 0, 0, 2), PALM);
    for (int frond = 0; frond < 4; frond++)
        voxels_put(voxels, above(kit_round(crown, 3, (float)frond / 4), -1), PALM);
}

static void add_oasis(Voxels *voxels, Cell centre)
{
    kit_level(voxels, centre, 8.2F, REED);
    voxels_cylinder(voxels, above(centre, -1), 5.2F, 1, AIR);
    voxels_cylinder(voxels, above(centre, -2), 5.2F, 1, WATER);
    for (int palm = 0; palm < 4; palm++)
        add_palm(voxels, kit_round(centre, 7, 0.58F + 0.17F * (float)palm), 6 + palm * 3 % 4,
                 palm % 2 ? 1 : -1);
    Cell tent = kit_round(centre, 10, 0.2F);
    kit_level(voxels, tent, 4, SAND);
    for (int y = 0; y < 3; y++)
        voxels_box(voxels, moved(tent, y - 2, y, -2), moved(tent, 2 - y, y, 2),
                   y == 1 ? STONE : CLOTH);
    voxels_box(voxels, moved(tent, 0, 0, -2), moved(tent, 0, 0, 2), FIRE);
}

static void add_arch(Voxels *voxels, Cell foot)
{
    for (int y = 0; y < 15; y++) {
        int gap = y < 8 ? 3 : 11 - y;
        int reach = 8 - y / 5;
        voxels_box(voxels, moved(foot, -reach, y, -2 + y / 9), moved(foot, reach, y, 1),
                   y / 3 % 2 ? DARK_CLIFF : CLIFF);
        if (gap > 0) voxels_box(voxels, moved(foot, -gap, y, -2), moved(foot, gap, y, 1), AIR);
    }
}

static void add_colonnade(Voxels *voxels, Cell first)
{
    static const int HEIGHTS[] = {7, 7, 7, 3, 5};
    voxels_box(voxels, moved(first, -2, 0, -2), moved(first, 14, 9, 2), AIR);
    voxels_box(voxels, moved(first, -1, -1, -1), moved(first, 13, 0, 1), DARK_STONE);
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++)
        voxels_pillar(voxels, moved(first, 3 * i, 1, 0), 0, HEIGHTS[i] - 1, STONE);
    voxels_box(voxels, moved(first, -1, 7, 0), moved(first, 7, 7, 0), STONE);
}

static void build_land(Voxels *voxels)
{
    Cell site = DESERT.site;
    kit_columns(voxels, 37, build_column);
    kit_plaza(voxels, PAVING, DARK_STONE);
    voxels_box(voxels, moved(site, -10, 0, -10), moved(site, 10, 9, 10), AIR);
    voxels_box(voxels, moved(site, -10, -1, -10), moved(site, 10, -1, 10), DARK_STONE);
    add_oasis(voxels, (Cell){22, 0, -4});
    add_arch(voxels, (Cell){9, 0, -29});
    add_colonnade(voxels, (Cell){-24, 0, 17});
    Cell obelisk = kit_ground(voxels, 14, 24);
    voxels_pillar(voxels, above(obelisk, -1), 1, 3, DARK_STONE);
    kit_lamp_post(voxels, obelisk, 10, STONE, GOLD);
    for (int fire = 0; fire < 4; fire++)
        kit_lamp_post(voxels, kit_round((Cell){0}, 12.5F, 0.125F + 0.25F * (float)fire), 2,
                      DARK_STONE, FIRE);
}

static void build_temple(Voxels *voxels, Cell foot, int size)
{
    for (int tier = 0; tier < size; tier++) {
        int reach = 2 * (size - tier) + 1;
        Cell floor = above(foot, 3 * tier);
        voxels_pillar(voxels, floor, reach, 3, STONE);
        voxels_pillar(voxels, above(floor, 1), reach, 1, tier % 2 ? DARK_STONE : TILE);
        for (int step = 0; step < 3; step++) {
            int out = reach + (step == 0);
            voxels_box(voxels, moved(floor, -1, step, -out), moved(floor, 1, step, out), CLIFF);
            voxels_box(voxels, moved(floor, -out, step, -1), moved(floor, out, step, 1), CLIFF);
        }
    }
    Cell top = above(foot, 3 * size);
    for (int post = 0; post < 4; post++)
        voxels_pillar(voxels, kit_round(top, 2.83F, 0.125F + 0.25F * (float)post), 0, 4, STONE);
    voxels_pillar(voxels, top, 1, 3, FIRE);
    voxels_pillar(voxels, above(top, 4), 3, 1, STONE);
    voxels_cylinder(voxels, above(top, 5), 2.3F, 2, GOLD);
    voxels_cylinder(voxels, above(top, 7), 1, 1, GOLD);
    voxels_pillar(voxels, above(top, 8), 0, 2, GOLD);
}

const Landscape DESERT = {
    .landmark = "Temple",
    .sky = {HEX(0x3A1844), HEX(0xC8663E), HEX(0x4A2038), .sun = HEX(0xFFB068), 0.3F, 0.27F, 0.13F,
            .ridge = {0x7A, 0x30, 0x44, 200}, 0.05F, 0.06F, 0.35F},
    .light = {.sun = HEX(0x7C6C60), .shade = HEX(0x50405C), .toward_sun = {1, 1, 0}, .haze = 0.35F},
    .material = {.bevel = -0.04F, .seam = -0.15F, .gloss = -0.7F, .warmth = 0.22F},
    .weather = {WEATHER_STREAKS, 44, {0xF4, 0xC8, 0x90, 90}, 3.2F, {{-13, -0.4F, 4}}, 0.6F},
    .palette = PALETTE,
    .build_land = build_land,
    .build_landmark = build_temple,
    .site = {-25, 0, -9},
};
