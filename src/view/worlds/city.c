/* Rooftops on a rainy night, with a railway round them. The well is on one, and a tower of neon
 * rises on the next. */
#include "view/worlds/kit.h"
#include "view/worlds/movers.h"
#include "view/worlds/sky.h"

/* clang-format off */
enum {
    STREET = 1, BEDROCK, SLATE, PLUM, STEEL, BRICK, ROOF, PALE, LAWN, LEAF, POOL, TAXI, WINDOW,
    COOL_WINDOW, DIM_WINDOW, DIM_BLUE, PINK, CYAN, AMBER, KERB, RAIN, PAINT_COUNT
};

static const Colour PALETTE[PAINT_COUNT] = {
    [STREET] = WET(0x504068), [BEDROCK] = HEX(0x443C64), [SLATE] = HEX(0x58649C), [PLUM] = HEX(0x7C5890),
    [STEEL] = HEX(0x487C98), [BRICK] = HEX(0x9C6470), [ROOF] = HEX(0x6C6C9C), [PALE] = HEX(0xC0C0E0),
    [LAWN] = HEX(0x509478), [LEAF] = HEX(0x68B880), [POOL] = LAMP(0x38B8D8), [TAXI] = HEX(0xFFD860),
    [WINDOW] = LAMP(0xF8CC80), [COOL_WINDOW] = LAMP(0x78B8E0), [DIM_WINDOW] = LAMP(0x8C6480), [DIM_BLUE] = LAMP(0x5078A8),
    [PINK] = LAMP(0xFF68C0), [CYAN] = LAMP(0x60F0F0), [AMBER] = LAMP(0xFFB850), [KERB] = LAMP(0xC07858), [RAIN] = LAMP(0x98A8E0),
};

/* A building stands on the street, and its `height` is that of its roof. */
typedef struct {
    int x, z, width, depth, height;
    Paint wall, windows, roof;
} Building;

static const Building BUILDINGS[] = {
    {-14, -14, 29, 29, 6, SLATE, COOL_WINDOW, ROOF}, {-41, -16, 18, 20, 0, PLUM, WINDOW, ROOF},
    {-42, 9, 17, 16, -3, BRICK, WINDOW, LAWN}, {-36, -38, 13, 16, -2, STEEL, COOL_WINDOW, ROOF},
    {-17, -42, 15, 17, 4, BRICK, WINDOW, ROOF}, {4, -42, 16, 17, 9, STEEL, WINDOW, ROOF},
    {25, -36, 14, 13, 3, PLUM, COOL_WINDOW, ROOF}, {25, -18, 17, 17, -1, SLATE, WINDOW, PALE},
    {25, 5, 16, 16, -4, STEEL, WINDOW, ROOF}, {24, 26, 12, 11, -7, BRICK, WINDOW, ROOF},
    {2, 25, 17, 16, -8, PLUM, COOL_WINDOW, LAWN}, {-19, 25, 15, 15, -2, SLATE, WINDOW, ROOF}};

static const Model STREETS = MODEL(
    {-46, -15, -46, 93, 1, 93, STREET}, {-46, -17, -46, 93, 2, 93, BEDROCK},
    {-34, -21, -34, 69, 4, 69, BEDROCK}, {-18, -24, -18, 37, 3, 37, BEDROCK},
    {-23, -15, -46, 1, 1, 93, KERB}, {22, -15, -46, 1, 1, 93, KERB},
    {-46, -15, -21, 93, 1, 1, KERB}, {-46, -15, 23, 93, 1, 1, KERB},
    {-34, -22, -27, 69, 1, 2, PINK}, {-34, -22, 26, 69, 1, 2, AMBER}, {-27, -22, -34, 2, 1, 69, CYAN},
    {26, -22, -34, 2, 1, 69, POOL},
    {-46, -20, 38, 93, 3, 4, STEEL}, {-46, -19, 38, 93, 1, 4, WINDOW},
    {-42, -20, -46, 4, 3, 93, BRICK}, {-42, -19, -46, 4, 1, 93, COOL_WINDOW});
static const Model RAILWAY = MODEL(
    {-20, -3, -20, 41, 1, 3, PALE}, {-20, -3, 18, 41, 1, 3, PALE},
    {-20, -3, -20, 3, 1, 41, PALE}, {18, -3, -20, 3, 1, 41, PALE},
    {-19, -14, -19, 1, 11, 1, PALE}, {19, -14, -19, 1, 11, 1, PALE},
    {-19, -14, 19, 1, 11, 1, PALE}, {19, -14, 19, 1, 11, 1, PALE},
    {-15, 4, -15, 31, 1, 31, CYAN}, {-15, 5, -15, 31, 1, 31, PALE});
static const Model LIDO = MODEL(
    {-6, -1, -5, 10, 1, 7, POOL}, {-5, 0, 4, 1, 1, 3, PLUM}, {-2, 0, 4, 1, 1, 3, PLUM},
    {5, 0, 4, 1, 3, 1, ROOF}, {4, 3, 3, 3, 1, 3, PINK});
static const Model HELIPAD = MODEL(
    {-5, 0, -5, 11, 1, 11, AMBER}, {-4, 0, -4, 9, 1, 9, BEDROCK}, {-2, 0, -2, 1, 1, 5, PALE},
    {2, 0, -2, 1, 1, 5, PALE}, {-1, 0, 0, 3, 1, 1, PALE});
static const Model SIGN = MODEL(
    {-4, 0, 0, 1, 2, 1, BEDROCK}, {4, 0, 0, 1, 2, 1, BEDROCK}, {-5, 2, 0, 11, 6, 1, OWN},
    {-3, 3, 0, 6, 2, 1, BEDROCK}, {-1, 5, 0, 2, 2, 1, BEDROCK});
static const Model TANK = MODEL({-1, 0, -1, 3, 2, 3, BEDROCK}, {-2, 2, -2, 5, 3, 5, BRICK}, {-1, 5, -1, 3, 1, 3, PALE});
static const Model VENTS = MODEL({0, 0, 0, 3, 2, 4, PALE}, {4, 0, 1, 2, 1, 2, STEEL});
static const Model TREE = MODEL({0, 0, 0, 1, 2, 1, BEDROCK}, {-1, 2, -1, 3, 3, 3, OWN});
static const Model KIOSK = MODEL({-2, 0, -1, 5, 2, 3, WINDOW}, {-3, 2, -2, 7, 1, 5, BRICK});
static const Model AERIAL = MODEL({0, 0, 0, 1, 8, 1, PALE}, {0, 8, 0, 1, 1, 1, PINK});
static const Model TRESTLE = MODEL({0, 0, -2, 1, 10, 1, PALE});

static const Furnishing FURNITURE[] = {
    {&LIDO, 33, -10, 0, 0}, {&HELIPAD, 33, 13, 0, 0}, {&SIGN, 12, -30, 0, PINK}, {&SIGN, -12, 32, 1, CYAN},
    {&TANK, 32, -30, 0, 0}, {&TANK, -29, -30, 0, 0}, {&VENTS, -13, -33, 0, 0}, {&VENTS, 27, 29, 0, 0},
    {&AERIAL, -6, -38, 0, 0}, {&KIOSK, -33, 13, 0, 0}, {&TREE, -39, 21, 0, LEAF},
    {&TREE, -29, 21, 0, LEAF}, {&TRESTLE, 10, 34, 0, 0}};

static const Model CARRIAGE = MODEL(
    {-2, 0, -5, 4, 2, 10, PALE}, {-2, 2, -5, 4, 1, 10, WINDOW}, {-2, 3, -5, 4, 1, 10, OWN});
static const Model CAR = MODEL({-1, 0, -2, 2, 1, 4, OWN}, {-1, 0, 2, 2, 1, 1, WINDOW});
static const Model SPOKE = MODEL({-14, 0, 0, 28, 1, 0, OWN});
static const Model HELICOPTER = MODEL(
    {-2, 0, -2, 4, 3, 4, TAXI}, {-2, 0, 2, 4, 2, 2, COOL_WINDOW}, {0, 2, -8, 1, 1, 6, TAXI});
static const Model ROTOR = MODEL({-7, 4, 0, 14, 0, 1, PALE});
static const Model AIRSHIP = MODEL(
    {-3, 2, -6, 6, 2, 12, PALE}, {-3, 4, -6, 6, 2, 12, PINK}, {-3, 6, -6, 6, 2, 12, PALE},
    {-2, 3, 6, 4, 4, 2, PALE}, {-2, 3, -9, 4, 4, 3, PALE}, {0, 1, -11, 1, 8, 2, PLUM},
    {-1, 1, -2, 2, 1, 4, WINDOW});
/* clang-format on */

static const Cell SITE = {-31, 0, -6};
enum { FLOOR = 6, STREET_LEVEL = -14 };

/* Each storey is lit from end to end or not at all, but for its corners. */
static void add_building(Voxels *voxels, const Building *b, int street, int storey)
{
    Cell corner = {b->x, 0, b->z};
    int rim = b->width > 4;
    voxels_block(voxels, corner,
                 (Block){0, street, 0, b->width, b->height - street, b->depth, b->wall});
    voxels_block(
        voxels, corner,
        (Block){rim, b->height - 1, rim, b->width - 2 * rim, 1, b->depth - 2 * rim, b->roof});
    for (int y = b->height - storey; y > street; y -= storey) {
        int dark = rim * kit_between(0, b->width / 2, y, b->x);
        int from = rim + y % 2 * y % 2 * dark;
        voxels_block(voxels, corner,
                     (Block){from, y, 0, b->width - 2 * rim - dark, 1, b->depth, b->windows});
        voxels_block(voxels, corner,
                     (Block){0, y, rim, b->width, 1, b->depth - 2 * rim - dark, b->windows});
    }
}

static void build_land(Voxels *voxels)
{
    voxels_model(voxels, &STREETS, (Cell){0, 0, 0}, 0, 0);
    for (int i = 0; i < COUNT_OF(BUILDINGS); i++)
        add_building(voxels, &BUILDINGS[i], STREET_LEVEL, 4);
    voxels_model(voxels, &RAILWAY, (Cell){0, 0, 0}, 0, 0);
    kit_furnish(voxels, FURNITURE, COUNT_OF(FURNITURE));
    kit_inlay(voxels, FLOOR, BEDROCK);
}

/* The far blocks grow taller, so that they make a skyline and leave the middle open. */
static void build_beyond(Voxels *voxels)
{
    static const Paint WALLS[] = {SLATE, PLUM, STEEL};
    enum { BLOCKS = 64, FOOT = STREET_LEVEL / BEYOND_SCALE - 2 };
    for (int i = 0; i < BLOCKS; i++) {
        Cell at = kit_strewn(i, BLOCKS, 15, 45);
        int height = kit_between(-2, i / 5, i, 3);
        Paint wall = WALLS[i % 3];
        add_building(voxels,
                     &(Building){at.x - 1, at.z - 1, kit_between(3, 4, i, 1),
                                 kit_between(3, 4, i, 2), height, wall,
                                 i % 4 ? DIM_WINDOW : DIM_BLUE, wall},
                     FOOT, 2);
    }
}

static int tower_height(int size)
{
    return 9 + 3 * size;
}

static void build_tower(Voxels *voxels, Cell foot, int size)
{
    int height = tower_height(size);
    for (int y = 0; y < height; y++) {
        int reach = y < 3 ? 4 : y < 2 + height / 3 ? 3 : y < 2 * height / 3 ? 2 : 1;
        int side = 2 * reach + 1;
        voxels_pillar(voxels, above(foot, y), reach, 1, y == 1 ? AMBER : PALE);
        if (y < 3) continue;
        voxels_block(voxels, foot, (Block){0, y, -reach, 1, 1, side, CYAN});
        voxels_block(voxels, foot, (Block){-reach, y, 0, side, 1, 1, CYAN});
    }
    int deck = 3 + size / 3;
    voxels_pillar(voxels, above(foot, height), deck - 1, 4, PLUM);
    voxels_pillar(voxels, above(foot, height + 1), deck, 1, PINK);
    voxels_pillar(voxels, above(foot, height + 2), deck, 1, PALE);
    voxels_pillar(voxels, above(foot, height + 4), 0, 4, PALE);
    voxels_put(voxels, above(foot, height + 8), PINK);
}

/* Towers too far away to be more than shapes. */
static void build_sky(SkyQuad **sky)
{
    sky_skyline(sky, 300, 4.5F, 1, (Colour)HEX(0x5C3878));
    sky_skyline(sky, 260, 2.4F, 2, (Colour)HEX(0x503070));
}

/* Round a square of that reach, with its corners a little rounded. */
static Stance on_square(float height, float reach, float phase)
{
    vec3s ends[2];
    for (int end = 0; end < 2; end++) {
        float sides = 4 * fmodf(phase + 1 + (end ? 0.25F : -0.25F) / reach, 1);
        ends[end] = glms_vec3_rotate(v3(reach * (2 * fmodf(sides, 1) - 1), 0, reach),
                                     GLM_PI_2f * floorf(sides), GLMS_YUP);
    }
    vec3s middle = glms_vec3_add(glms_vec3_center(ends[0], ends[1]), v3(0.5F, height, 0.5F));
    return (Stance){middle, .yaw = atan2f(ends[1].x - ends[0].x, ends[1].z - ends[0].z)};
}

static void add_wheel(Life *life, vec3s hub)
{
    for (int i = 0; i < 8; i++) {
        float angle = 2 * GLM_PIf * movers_phase(life, 26, (float)i / 8);
        if (i < 4) life_model(life, &SPOKE, (Stance){hub, .roll = angle}, 0.5F, CYAN);
        life_box(life, v3_along(hub, v3(cosf(angle), sinf(angle) - 0.1F, 0.12F), 7),
                 glms_vec3_fill(1.7F), i % 2 ? PINK : AMBER);
    }
}

/* Searchlights sweep, and rings of light climb the tower. */
static void add_finale(Life *life)
{
    static const Paint NEON[] = {PINK, CYAN, AMBER};
    vec3s foot = space_centre(SITE);
    vec3s deck = v3_along(foot, GLMS_YUP, (float)tower_height(life->size) + 1);
    float lit = progress(life->finale, 0.2F, 1.2F);
    life_glow(life, deck, 9 + 7 * lit, life_light(life, PINK, 0.25F + 0.1F * lit));
    for (int i = 0; i < 4 && lit > 0; i++) {
        vec3s lamp = movers_circling(foot, 9, 0.125F + 0.25F * (float)i).place;
        vec3s end =
            movers_circling(v3_along(lamp, GLMS_YUP, 70), 44, life->finale / 6 + 0.3F * (float)i)
                .place;
        life_beam(life, lamp, end, 1, 8, life_light(life, NEON[i % 2], 0.45F * lit));
    }
    for (int i = 0; i < 48 && lit > 0; i++) {
        int ring = i / 16;
        float age = fmodf(life->finale / 3 + (float)ring / 3, 1);
        vec3s at = movers_circling(glms_vec3_lerp(foot, deck, age), 9 - 3 * age,
                                   (float)i / 16 + 0.2F * age)
                       .place;
        life_box(life, at, glms_vec3_fill(0.8F * lit * sinf(GLM_PIf * age)), NEON[ring]);
    }
    movers_fireworks(life, deck, NEON);
}

static void live(Life *life)
{
    for (int i = 0; i < 4; i++)
        life_model(life, &CARRIAGE,
                   on_square(-2, 19, movers_phase(life, 20, 0.3F + 0.041F * (float)i)), 0.55F,
                   PINK);
    for (int i = 0; i < 14; i++) {
        float phase = movers_phase(life, i % 2 ? 34 : 21, kit_chance(i, 0, 1));
        life_model(life, &CAR, on_square(STREET_LEVEL, i % 2 ? 44 : 22.5F, phase), 0.7F,
                   i % 3 ? TAXI : PALE);
    }
    add_wheel(life, v3(10.5F, 1.5F, 33.2F));
    Stance hovering = {v3(33.5F, 1 + 3 * movers_swing(life, 12, 0), 13.5F),
                       .yaw = 2 + 0.4F * movers_swing(life, 17, 0)};
    life_model(life, &HELICOPTER, hovering, 0.6F, 0);
    hovering.yaw = 9 * life->seconds;
    life_model(life, &ROTOR, hovering, 0.6F, 0);
    life_model(life, &AIRSHIP, movers_circling(v3(0, 16, 0), 54, movers_phase(life, 180, 0.3F)),
               0.9F, 0);
    life_glow(life, v3(12.5F, 14, -29.5F), 10, life_light(life, PINK, 0.3F));
    life_glow(life, v3(-11.5F, 3, 32.5F), 10, life_light(life, CYAN, 0.25F));
    movers_weather(life, &(Weather){WEATHER_STREAKS, 36, RAIN, 4, {{4, -34, 0}}, 0});
    if (life->whole) add_finale(life);
}

const World CITY = {
    .landmark = "Neon tower",
    .look = {PALETTE,
             {HEX(0x0C0C2C), HEX(0x7C4488), HEX(0x34245C), HEX(0xC8D0FF), 1.8F, 0.7F},
             {HEX(0x5C6078), HEX(0x48405C), 0.8F, 330},
             {WET(0x302858), WET(0x403060), STREET_LEVEL, 0},
             .floor = FLOOR,
             .keel = STREET_LEVEL - 1,
             .water_level = STREET_LEVEL},
    .material = {.bevel = -0.02F, .seam = 1.9F, .inset = 0.1F},
    .build_land = build_land,
    .build_beyond = build_beyond,
    .build_sky = build_sky,
    .build_landmark = build_tower,
    .site = &SITE,
    .live = live,
};
