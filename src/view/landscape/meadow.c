/* A floating meadow at dawn, with a stream, a mill and a farm. A great tree grows and blossoms. */
#include "view/landscape/kit.h"

enum {
    GRASS = 1,
    LUSH,
    EARTH,
    ROCK,
    DEEP_ROCK,
    WATER,
    FOAM,
    PAVING,
    KERB,
    BARK,
    LEAF,
    DARK_LEAF,
    BLOSSOM,
    PALE_BLOSSOM,
    DEEP_BLOSSOM,
    PLASTER,
    ROOF,
    WHEAT,
    LAVENDER,
    LANTERN,
    PAINT_COUNT
};

/* clang-format off */
static const Colour PALETTE[PAINT_COUNT] = {
    [GRASS] = HEX(0x5E8F5A), [LUSH] = HEX(0x4C8058), [EARTH] = HEX(0x7A5A4C), [ROCK] = HEX(0x6C5A68),
    [DEEP_ROCK] = HEX(0x554A62), [WATER] = HEX(0x5A8FC0), [FOAM] = HEX(0xA9C6E4),
    [PAVING] = HEX(0x55607A), [KERB] = HEX(0x8A8794), [BARK] = HEX(0x6B4840), [LEAF] = HEX(0x5F9A52),
    [DARK_LEAF] = HEX(0x3C7255), [BLOSSOM] = HEX(0xE391A8), [PALE_BLOSSOM] = HEX(0xF2BCC4),
    [DEEP_BLOSSOM] = HEX(0xC26C92), [PLASTER] = HEX(0xD8CCB8), [ROOF] = HEX(0xA8564C),
    [WHEAT] = HEX(0xBDA258), [LAVENDER] = HEX(0x8C74B8), [LANTERN] = LAMP(0xFFD98A),
};
/* clang-format on */

extern const Landscape MEADOW;

static float hill(int x, int z, Cell top, float radius)
{
    return (float)top.y * glm_smooth(progress(kit_distance(x, z, top), radius, 0.25F * radius));
}

/* Columns go in twos each way, which gives the terraces clean edges. */
static void build_column(Voxels *voxels, int x, int z)
{
    int bx = x & ~1;
    int bz = z & ~1;
    if (kit_distance(bx, bz, (Cell){0}) > 33 + 6 * kit_noise(bx, bz, 11, 1)) return;
    int height =
        (int)(hill(bx, bz, MEADOW.site, 14) + hill(bx, bz, (Cell){4, 5, -28}, 16) +
              hill(bx, bz, (Cell){28, 3, 12}, 13) + hill(bx, bz, (Cell){-12, 2, 27}, 11) + 0.5F) -
        1;
    voxels_box(voxels, (Cell){x, -4, z}, (Cell){x, -3, z}, EARTH);
    voxels_box(voxels, (Cell){x, -2, z}, (Cell){x, height, z}, height % 2 ? GRASS : LUSH);
}

/* It rises behind the plaza, rounds it, and falls off the island's edge. */
static void add_stream(Voxels *voxels)
{
    static const Cell BENDS[] = {{22, 0, -22}, {17, 0, -11}, {15, 0, 2},
                                 {13, 0, 13},  {7, 0, 22},   {10, 0, 40}};
    for (int i = 0; i < 12 * (COUNT_OF(BENDS) - 1); i++) {
        const Cell *bend = &BENDS[i / 12];
        Cell span = cell_sub(bend[1], bend[0]);
        Cell at = moved(bend[0], span.x * (i % 12) / 12, -1, span.z * (i % 12) / 12);
        if (!voxels_at(voxels, above(at, -3))) {
            voxels_box(voxels, moved(at, -1, -1, 0), moved(at, 1, -22, 0), FOAM);
            return;
        }
        voxels_cylinder(voxels, at, i ? 1.9F : 4.6F, 12, AIR);
        voxels_cylinder(voxels, above(at, -1), i ? 1.9F : 4.6F, 1, WATER);
    }
}

static void add_tree(Voxels *voxels, Cell foot, int size, Paint leaf)
{
    voxels_pillar(voxels, foot, 0, 2, BARK);
    voxels_pillar(voxels, above(foot, 2), size, 2 * size, leaf);
    voxels_pillar(voxels, above(foot, 2 + 2 * size), size - 1, 1, leaf);
}

static void add_windmill(Voxels *voxels, Cell foot)
{
    voxels_pillar(voxels, above(foot, -1), 2, 5, PLASTER);
    voxels_pillar(voxels, above(foot, 4), 1, 5, PLASTER);
    voxels_pillar(voxels, above(foot, 9), 1, 1, ROOF);
    voxels_put(voxels, above(foot, 10), ROOF);
    voxels_box(voxels, moved(foot, 0, 0, 2), moved(foot, 0, 1, 2), LANTERN);
    Cell hub = moved(foot, 0, 8, 3);
    voxels_box(voxels, moved(hub, 0, 0, -1), hub, BARK);
    for (int arm = 0; arm < 4; arm++) {
        Cell out = {(arm == 0) - (arm == 2), (arm == 1) - (arm == 3), 0};
        Cell side = {-out.y, out.x, 0};
        voxels_box(voxels, hub, cell_add(hub, cell_scale(out, 5)), BARK);
        voxels_box(voxels, cell_add(cell_add(hub, side), cell_scale(out, 2)),
                   cell_add(cell_add(hub, side), cell_scale(out, 5)), PLASTER);
    }
}

static void add_field(Voxels *voxels, Cell corner, int rows, int length, Paint crop)
{
    for (int i = 0; i < rows * length; i++)
        voxels_put(voxels, kit_ground(voxels, corner.x + i % length, corner.z + 2 * (i / length)),
                   crop);
}

static void build_land(Voxels *voxels)
{
    static const Cell TREES[] = {{-12, 2, -27}, {-6, 1, -20}, {-18, 1, -27}, {14, 1, -29},
                                 {29, 2, -12},  {31, 1, -4},  {-30, 2, 8},   {-25, 1, 14},
                                 {-20, 2, 24},  {-2, 1, 31},  {20, 2, 25},   {-26, 1, -21}};
    static const Cell SHEEP[] = {{-16, 0, 7}, {-19, 0, 11}, {-13, 0, 13}, {-8, 0, 19}};
    kit_columns(voxels, 40, build_column);
    kit_underside(voxels, 33, ROCK, DEEP_ROCK);
    add_stream(voxels);
    kit_plaza(voxels, PAVING, KERB);
    for (int i = 0; i < COUNT_OF(TREES); i++)
        add_tree(voxels, kit_ground(voxels, TREES[i].x, TREES[i].z), TREES[i].y,
                 i % 2 ? LEAF : DARK_LEAF);
    for (int i = 0; i < COUNT_OF(SHEEP); i++) {
        Cell foot = kit_ground(voxels, SHEEP[i].x, SHEEP[i].z);
        voxels_box(voxels, foot, moved(foot, 1, 0, 0), PLASTER);
        voxels_put(voxels, moved(foot, i % 2 ? -1 : 2, 0, 0), DEEP_ROCK);
    }
    add_windmill(voxels, kit_ground(voxels, 5, -28));
    kit_house(voxels, kit_ground(voxels, 27, 11), true, 3, PLASTER, ROOF, LANTERN);
    add_field(voxels, (Cell){20, 0, -6}, 4, 7, WHEAT);
    add_field(voxels, (Cell){-6, 0, 15}, 4, 8, LAVENDER);
    voxels_box(voxels, (Cell){11, 0, 3}, (Cell){18, 0, 5}, BARK);
    for (int stone = 0; stone < 6; stone++) {
        Cell at = kit_round((Cell){-12, 0, 27}, 4, (float)stone / 6);
        voxels_pillar(voxels, kit_ground(voxels, at.x, at.z), 0, 2 + stone % 2, KERB);
    }
    for (int post = 0; post < 4; post++)
        kit_lamp_post(voxels, above(kit_round((Cell){0}, 12.5F, 0.125F + 0.25F * (float)post), -1),
                      3, BARK, LANTERN);
}

static void build_tree(Voxels *voxels, Cell foot, int size)
{
    int trunk = 5 + size + size / 2;
    float spread = 2.8F + 0.8F * (float)size;
    Cell fork = above(foot, trunk);
    voxels_cylinder(voxels, above(foot, -1), 1 + 0.5F * (float)size, 2, BARK);
    voxels_cylinder(voxels, foot, size > 2 ? 1.5F : 1, trunk + 2, BARK);
    for (int bough = 0; bough < 5; bough++) {
        Cell end = above(kit_round(fork, spread, 0.1F + 0.2F * (float)bough), 1 + bough * 2 % 3);
        voxels_line(voxels, above(fork, -size), end, BARK);
        voxels_ball(voxels, end, 2.3F + 0.4F * (float)size, 1.7F + 0.2F * (float)size,
                    bough % 2 ? DEEP_BLOSSOM : BLOSSOM);
        if (size > 1) voxels_put(voxels, above(end, -2 - size / 3), LANTERN);
    }
    voxels_ball(voxels, above(fork, 3 + size / 2), 3 + 0.5F * (float)size,
                2.2F + 0.3F * (float)size, PALE_BLOSSOM);
}

const Landscape MEADOW = {
    .landmark = "Great tree",
    .sky = {HEX(0x1B2150), HEX(0xC07A78), HEX(0x33305E), .sun = HEX(0xFFD9A8), 0.36F, 0.2F, 0.05F,
            .stars = 0.7F, .ridge = {0x54, 0x44, 0x7C, 190}, 0.1F, 0.022F},
    .light = {.sun = HEX(0x86786E), .shade = HEX(0x585874), .toward_sun = {1, 1, 0}, .haze = 0.4F},
    .material = {.bevel = 0.03F, .warmth = 0.1F},
    .weather = {WEATHER_MOTES, 50, {0xF6, 0xC0, 0xCC, 200}, 0.32F, {{2.2F, -1.1F, 0.6F}}, 1.4F},
    .palette = PALETTE,
    .build_land = build_land,
    .build_landmark = build_tree,
    .site = {-25, 3, -7},
};
