/* A fishing town round a bay at dusk, with boats on the water. A lighthouse rises on the skerry. */
#include "view/landscape/kit.h"

enum {
    SEA = 1,
    DEEP_SEA,
    SHALLOWS,
    FOAM,
    ROCK,
    QUAY,
    PAVING,
    TURF,
    WOOD,
    DARK_WOOD,
    WHITE,
    RED,
    OCHRE,
    BLUE,
    SLATE,
    WINDOW,
    BEAM,
    PAINT_COUNT
};

/* clang-format off */
static const Colour PALETTE[PAINT_COUNT] = {
    [SEA] = HEX(0x1F6C86), [DEEP_SEA] = HEX(0x1A5A78), [SHALLOWS] = HEX(0x2E8C98), [FOAM] = HEX(0x8FC4C8),
    [ROCK] = HEX(0x5A6070), [QUAY] = HEX(0x8C8A88), [PAVING] = HEX(0x4E5C70), [TURF] = HEX(0x5C8464),
    [WOOD] = HEX(0x9A7050), [DARK_WOOD] = HEX(0x5A4038), [WHITE] = HEX(0xE2DCD0), [RED] = HEX(0xC2504A),
    [OCHRE] = HEX(0xCFA04E), [BLUE] = HEX(0x5A86B0), [SLATE] = HEX(0x3C4660),
    [WINDOW] = LAMP(0xFFD27A), [BEAM] = LAMP(0xFFF2B8),
};
/* clang-format on */

extern const Landscape HARBOUR;
enum { SEA_LEVEL = -3 };

/* How far inland a column is, or out to sea if negative. The bay opens toward the first view. */
static float inland(int x, int z)
{
    return kit_distance(x, z, (Cell){-14, 0, 14}) - 41 + 3 * kit_noise(x, z, 9, 2);
}

static void build_column(Voxels *voxels, int x, int z)
{
    int bx = x & ~1;
    int bz = z & ~1;
    if (kit_distance(bx, bz, (Cell){0}) > 39) return;
    float land = inland(bx, bz);
    float shore = fminf(
        -land, fminf(kit_distance(bx, bz, HARBOUR.site) - 7, kit_distance(bx, bz, (Cell){0}) - 10));
    Paint sea = shore < 2.5F ? SHALLOWS : shore < 8 + 6 * kit_noise(bx, bz, 7, 3) ? SEA : DEEP_SEA;
    voxels_box(voxels, (Cell){x, -7, z}, (Cell){x, SEA_LEVEL, z}, land < 0 ? sea : ROCK);
    if (land >= 0)
        voxels_box(voxels, (Cell){x, SEA_LEVEL, z},
                   (Cell){x,
                          land < 8    ? -1
                          : land < 14 ? 2
                                      : 5,
                          z},
                   land < 8 ? QUAY : TURF);
    else if (kit_chance(x >> 2, z, 4) < 0.012F)
        voxels_put(voxels, (Cell){x, SEA_LEVEL, z}, FOAM);
}

/* Its bow points along x. */
static void add_boat(Voxels *voxels, int x, int z, int mast, Paint hull)
{
    Cell keel = {x, SEA_LEVEL + 1, z};
    voxels_box(voxels, moved(keel, -3, 0, -1), moved(keel, 2, 0, 1), hull);
    voxels_box(voxels, moved(keel, -2, 0, 0), moved(keel, 2, 0, 0), WOOD);
    voxels_box(voxels, moved(keel, 3, 0, 0), moved(keel, 3, 1, 0), hull);
    voxels_box(voxels, moved(keel, -7, -1, 0), moved(keel, -4, -1, 0), FOAM);
    if (mast == 0) {
        voxels_box(voxels, moved(keel, -2, 1, -1), moved(keel, -1, 2, 1), WHITE);
        voxels_put(voxels, moved(keel, -1, 3, 0), WINDOW);
        return;
    }
    voxels_pillar(voxels, moved(keel, 1, 1, 0), 0, mast + 1, DARK_WOOD);
    for (int y = 2; y <= mast; y++)
        voxels_box(voxels, moved(keel, 0, y, 0), moved(keel, -(mast - y) * 3 / 5, y, 0), WHITE);
}

static void add_pier(Voxels *voxels, Cell from, Cell to)
{
    voxels_box(voxels, from, to, WOOD);
    voxels_box(voxels, above(from, -1), above(from, -2), DARK_WOOD);
    kit_lamp_post(voxels, above(to, -2), 5, DARK_WOOD, WINDOW);
}

static void build_land(Voxels *voxels)
{
    static const Cell HOUSES[] = {{-7, 4, -31}, {0, 6, -28},  {7, 4, -25},  {13, 6, -21},
                                  {19, 4, -15}, {24, 6, -9},  {28, 4, -2},  {30, 6, 5},
                                  {32, 4, 12},  {13, 4, -30}, {27, 4, -20}, {32, 4, -12}};
    static const Paint WALLS[] = {WHITE, OCHRE, BLUE, RED, WHITE};
    kit_columns(voxels, 40, build_column);
    kit_plaza(voxels, PAVING, QUAY);
    for (int i = 0; i < COUNT_OF(HOUSES); i++)
        kit_house(voxels, kit_ground(voxels, HOUSES[i].x, HOUSES[i].z), i % 2, HOUSES[i].y,
                  WALLS[i % 5], i % 5 == 3 || i % 2 ? SLATE : RED, WINDOW);
    Cell chapel = kit_ground(voxels, 21, -26);
    voxels_pillar(voxels, above(chapel, -1), 1, 9, WHITE);
    voxels_pillar(voxels, above(chapel, 6), 1, 1, WINDOW);
    voxels_pillar(voxels, above(chapel, 8), 1, 1, SLATE);
    voxels_pillar(voxels, above(chapel, 9), 0, 3, SLATE);

    Cell site = HARBOUR.site;
    voxels_cylinder(voxels, (Cell){site.x, SEA_LEVEL, site.z}, 7.4F, 1, FOAM);
    voxels_cylinder(voxels, (Cell){site.x, SEA_LEVEL, site.z}, 6.4F, 2, ROCK);
    voxels_cylinder(voxels, (Cell){site.x, SEA_LEVEL, site.z}, 5.1F, site.y - SEA_LEVEL, ROCK);
    add_pier(voxels, (Cell){26, -1, 1}, (Cell){10, -1, 3});
    add_pier(voxels, (Cell){-3, -1, -10}, (Cell){-1, -1, -22});
    add_pier(voxels, (Cell){-10, -1, 3}, (Cell){-21, -1, 5});
    add_pier(voxels, (Cell){2, -1, 10}, (Cell){4, -1, 20});
    add_boat(voxels, -19, 12, 8, RED);
    add_boat(voxels, 17, 8, 0, BLUE);
    add_boat(voxels, 13, 22, 10, DARK_WOOD);
    add_boat(voxels, -7, 27, 7, OCHRE);
    add_boat(voxels, -10, -19, 6, WHITE);
    for (int buoy = 0; buoy < 3; buoy++)
        kit_lamp_post(voxels, (Cell){-32 + 5 * buoy, SEA_LEVEL + 1, 4 + 10 * buoy}, 1, RED, WINDOW);
}

static void build_lighthouse(Voxels *voxels, Cell foot, int size)
{
    int bands = 2 + size;
    voxels_cylinder(voxels, foot, 4.2F, 1, QUAY);
    for (int band = 0; band < bands; band++)
        voxels_cylinder(voxels, above(foot, 1 + 3 * band), band < 2 ? 3.2F : 2.3F, 3,
                        band % 2 ? RED : WHITE);
    for (int band = 0; band < bands; band += 2)
        voxels_box(voxels, moved(foot, 0, 2 + 3 * band, band < 2 ? 3 : 2),
                   moved(foot, 0, 2 + 3 * band, band < 2 ? -3 : -2), WINDOW);
    Cell gallery = above(foot, 1 + 3 * bands);
    voxels_cylinder(voxels, gallery, 3.2F, 1, SLATE);
    voxels_pillar(voxels, above(gallery, 1), 1, 3, BEAM);
    voxels_cylinder(voxels, above(gallery, 4), 2.3F, 1, RED);
    voxels_cylinder(voxels, above(gallery, 5), 1, 1, RED);
    voxels_put(voxels, above(gallery, 6), SLATE);
}

const Landscape HARBOUR = {
    .landmark = "Lighthouse",
    .sky = {HEX(0x0E2C4C), HEX(0x5F9A9C), HEX(0x0E3450), .sun = HEX(0xFFE6B0), 0.27F, 0.2F, 0.04F,
            .stars = 0.4F, .ridge = {0x18, 0x52, 0x70, 255}, 0, 1},
    .light = {.sun = HEX(0x807868), .shade = HEX(0x4C5C74), .toward_sun = {0, 1, 1}, .haze = 0.3F},
    .material = {.bevel = 0.08F, .seam = 0.25F, .gloss = 0.9F},
    .weather = {WEATHER_BIRDS, 16, {0xF0, 0xF4, 0xF4, 220}, 0.9F, {{3.2F, 0, -1.2F}}, 2},
    .palette = PALETTE,
    .build_land = build_land,
    .build_landmark = build_lighthouse,
    .site = {-25, 1, -7},
};
