/* A wheel of a station over a banded planet, among asteroids. A ship is built on its pad. */
#include "view/landscape/kit.h"

enum {
    HULL = 1,
    GREY,
    DARK,
    PAVING,
    PANEL,
    PALE_PANEL,
    ORANGE,
    ROCK,
    GARDEN,
    WHITE,
    PORT,
    BLUE_LIGHT,
    FLAME,
    PAINT_COUNT
};

/* clang-format off */
static const Colour PALETTE[PAINT_COUNT] = {
    [HULL] = HEX(0x9AA2B4), [GREY] = HEX(0x646C84), [DARK] = HEX(0x363C54), [PAVING] = HEX(0x3C4460),
    [PANEL] = HEX(0x24408C), [PALE_PANEL] = HEX(0x3458A8), [ORANGE] = HEX(0xE0783C), [ROCK] = HEX(0x6C6068),
    [GARDEN] = HEX(0x4C9C6C), [WHITE] = HEX(0xE8ECF4),
    [PORT] = LAMP(0xE8C880), [BLUE_LIGHT] = LAMP(0x60C8F0), [FLAME] = LAMP(0xFF9C48),
};
/* clang-format on */

extern const Landscape ORBIT;
static const float WHEEL = 24.5F;

static void build_wheel(Voxels *voxels, int x, int z)
{
    float off = fabsf(kit_distance(x, z, (Cell){0}) - WHEEL);
    float sector = 24 * (atan2f((float)z, (float)x) / (2 * GLM_PIf) + 1);
    if (off < 1.6F)
        voxels_box(voxels, (Cell){x, -5, z}, (Cell){x, -1, z}, (int)sector % 6 ? HULL : ORANGE);
    if (off >= 1.6F && off < 2.6F) {
        voxels_box(voxels, (Cell){x, -4, z}, (Cell){x, -2, z}, GREY);
        if ((int)sector % 2) voxels_put(voxels, (Cell){x, -3, z}, PORT);
    }
}

/* Two rows of panels on a boom, which points along `way`. */
static void add_wings(Voxels *voxels, Cell root, Cell way)
{
    Cell side = {way.z, 0, way.x};
    voxels_box(voxels, root, cell_add(root, cell_scale(way, 19)), GREY);
    voxels_put(voxels, cell_add(root, cell_scale(way, 20)), BLUE_LIGHT);
    for (int i = 0; i < 8; i++) {
        Cell start = cell_add(cell_add(root, cell_scale(way, 4 + i / 2 * 4)),
                              cell_scale(side, i % 2 ? 1 : -1));
        voxels_box(voxels, start,
                   cell_add(cell_add(start, cell_scale(way, 2)), cell_scale(side, i % 2 ? 7 : -7)),
                   i / 2 % 2 ? PANEL : PALE_PANEL);
    }
}

static void add_dish(Voxels *voxels, Cell foot)
{
    voxels_pillar(voxels, foot, 0, 5, GREY);
    for (int ring = 0; ring < 3; ring++) {
        voxels_cylinder(voxels, above(foot, 5 + ring), 2 + 1.3F * (float)ring, 1, HULL);
        if (ring) voxels_cylinder(voxels, above(foot, 5 + ring), 0.6F + 1.3F * (float)ring, 1, AIR);
    }
    kit_lamp_post(voxels, above(foot, 6), 4, GREY, FLAME);
}

static void add_garden(Voxels *voxels, Cell foot)
{
    voxels_cylinder(voxels, above(foot, -2), 5.2F, 2, GREY);
    voxels_cylinder(voxels, foot, 4.2F, 1, GARDEN);
    voxels_ball(voxels, above(foot, 2), 1.6F, 1.6F, GARDEN);
    for (int step = 0; step <= 16; step++) {
        Cell arc = kit_round((Cell){0}, 5, (float)step / 32);
        voxels_put(voxels, moved(foot, arc.x, arc.z, 0), GREY);
        voxels_put(voxels, moved(foot, 0, arc.z, arc.x), GREY);
    }
}

static void build_land(Voxels *voxels)
{
    static const Cell ASTEROIDS[] = {{-8, 15, -38}, {33, 9, -27},  {-36, -6, 22},
                                     {24, -9, 35},  {-39, 7, -30}, {-20, 12, 38}};
    Cell site = ORBIT.site;
    kit_columns(voxels, 28, build_wheel);
    for (int spoke = 0; spoke < 4; spoke++) {
        Cell way = kit_round((Cell){0}, 1, (float)spoke / 4);
        Cell side = {way.z, 0, way.x};
        Cell from = above(cell_scale(way, 9), -3);
        voxels_box(voxels, cell_sub(above(from, -1), side),
                   cell_add(above(cell_scale(way, 23), -2), side), GREY);
        voxels_box(voxels, above(from, 1), above(cell_scale(way, 21), -2), BLUE_LIGHT);
        if (spoke != 2) add_wings(voxels, above(cell_scale(way, 26), -3), way);
    }
    kit_plaza(voxels, PAVING, HULL);
    for (int deck = 1; deck < 5; deck++)
        voxels_pillar(voxels, (Cell){0, -3 - 3 * deck, 0}, 8 - 2 * deck, 3, deck % 2 ? DARK : GREY);
    voxels_cylinder(voxels, above(site, -4), 6.4F, 3, GREY);
    voxels_cylinder(voxels, above(site, -1), 6.4F, 1, ORANGE);
    voxels_cylinder(voxels, above(site, -1), 5.2F, 1, DARK);
    add_dish(voxels, (Cell){14, 0, -20});
    add_garden(voxels, (Cell){18, 0, 17});
    kit_house(voxels, (Cell){-17, 0, 18}, true, 3, HULL, GREY, BLUE_LIGHT);
    for (int i = 0; i < COUNT_OF(ASTEROIDS); i++) {
        voxels_ball(voxels, ASTEROIDS[i], 1.8F + (float)(i % 3) * 0.6F, 1.9F, ROCK);
        voxels_pillar(voxels, moved(ASTEROIDS[i], 1, 0, 1), 1, 2, ROCK);
    }
}

static void build_ship(Voxels *voxels, Cell foot, int size)
{
    int body = 2 + 4 * size;
    voxels_cylinder(voxels, foot, 1.5F, 2, FLAME);
    for (int y = 0; y < body; y++)
        voxels_cylinder(voxels, above(foot, 2 + y), 2.3F, 1, y % 8 == 5 ? DARK : WHITE);
    for (int fin = 0; fin < 4; fin++) {
        Cell out = kit_round((Cell){0}, 1, (float)fin / 4);
        if (size > 2 && fin % 2 == 0) {
            Cell booster = cell_add(foot, cell_scale(out, 4));
            voxels_cylinder(voxels, booster, 1, 1, FLAME);
            voxels_cylinder(voxels, above(booster, 1), 1.5F, 2 * size, WHITE);
            voxels_cylinder(voxels, above(booster, 1 + 2 * size), 1, 2, ORANGE);
            continue;
        }
        for (int reach = 3; reach <= 5; reach++)
            voxels_pillar(voxels, above(cell_add(foot, cell_scale(out, reach)), reach < 5), 0,
                          8 - reach, ORANGE);
    }
    Cell nose = above(foot, 2 + body);
    voxels_box(voxels, moved(nose, 0, -3, -2), moved(nose, 0, -2, 2), BLUE_LIGHT);
    voxels_box(voxels, moved(nose, -2, -3, 0), moved(nose, 2, -2, 0), BLUE_LIGHT);
    voxels_cylinder(voxels, nose, 1.5F, 2, ORANGE);
    voxels_cylinder(voxels, above(nose, 2), 1, 2, ORANGE);
    voxels_pillar(voxels, above(nose, 4), 0, 1, WHITE);
}

const Landscape ORBIT = {
    .landmark = "Starship",
    .sky = {HEX(0x02030C), HEX(0x080C22), HEX(0x0A0C24), .sun = HEX(0x5C8CD0), 0.62F, 0.5F, 0.46F,
            .planet = 1, .stars = 1.3F, .ridge_step = 1},
    .light = {.sun = HEX(0x78767A), .shade = HEX(0x4C5474), .toward_sun = {0, 1, 1}, .haze = 0.2F},
    .material = {.bevel = -0.03F, .gloss = 0.7F, .inset = -0.13F, .warmth = -0.08F},
    .weather = {WEATHER_STREAKS, 14, {0xC8, 0xDC, 0xFF, 120}, 4, {{-17, -7, 6}}, 0},
    .palette = PALETTE,
    .build_land = build_land,
    .build_landmark = build_ship,
    .site = {-24, 1, -7},
};
