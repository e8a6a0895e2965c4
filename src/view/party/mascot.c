#include "view/party/mascot.h"

#include "base/memory.h"
#include "view/draw/model.h"

enum { SHADE = 1, CREAM, INK, GOLD, TEAR };

/* Sizes are in half units, so that each part can be centred. Parts come from far to near. */
typedef struct {
    const char *bot_name;
    Model behind; /* the head */
    Model head;
    int eye_height, eye_spread; /* of their lower and inner edges */
} MascotKind;

/* clang-format off */
#define HEAD {-8, 12, -6, 16, 14, 12, OWN}
#define PAIR(x, y, z, width, height, depth, paint)                                                  \
    {-(x) - (width), y, z, width, height, depth, paint}, {x, y, z, width, height, depth, paint}

static const MascotKind KINDS[] = {
    {"Fox bot",
     MODEL({-13, 4, -9, 6, 9, 6, OWN}, {-13, 13, -9, 6, 4, 6, CREAM}),
     MODEL(HEAD, PAIR(2, 26, -2, 6, 4, 3, OWN), PAIR(5, 30, -2, 3, 3, 3, INK),
           {-8, 12, 6, 16, 4, 1, CREAM}, {-3, 13, 7, 6, 4, 4, CREAM}, {-1, 16, 10, 2, 2, 2, INK}), 19, 3},
    {"Frog bot",
     {0},
     MODEL({-10, 12, -6, 20, 10, 12, OWN}, PAIR(2, 22, -1, 7, 7, 6, OWN), PAIR(3, 23, 5, 5, 5, 1, CREAM),
           {-10, 12, 6, 20, 3, 1, CREAM}, {-7, 15, 6, 14, 1, 1, INK}), 24, 4},
    {"Robot bot",
     MODEL({-10, 16, -2, 2, 6, 4, SHADE}),
     MODEL(HEAD, {-1, 26, -1, 2, 5, 2, SHADE}, {-2, 31, -2, 4, 4, 4, GOLD}, {8, 16, -2, 2, 6, 4, SHADE},
           {-7, 17, 5, 14, 7, 1, CREAM}, {-4, 14, 6, 8, 1, 1, INK}), 19, 2},
    {"Rabbit bot",
     MODEL({-9, 4, -8, 5, 5, 5, CREAM}),
     MODEL(HEAD, PAIR(2, 26, -2, 5, 11, 3, OWN), PAIR(3, 27, 1, 3, 8, 1, CREAM),
           {-3, 14, 6, 6, 3, 2, CREAM}, {-1, 17, 6, 2, 1, 2, INK}, {-1, 12, 7, 2, 2, 1, CREAM}), 19, 3},
    {"Duck bot",
     MODEL({-3, 6, -9, 6, 5, 5, SHADE}),
     MODEL(HEAD, {-2, 26, -3, 2, 4, 4, OWN}, {0, 26, -1, 2, 6, 3, SHADE}, {-5, 14, 6, 10, 3, 6, GOLD}), 19, 4},
    {"Owl bot",
     {0},
     MODEL({-9, 12, -6, 18, 15, 12, OWN}, PAIR(5, 27, 0, 4, 4, 5, SHADE), PAIR(1, 17, 5, 7, 8, 1, CREAM),
           {-1, 15, 6, 2, 4, 3, GOLD}), 19, 3},
    {"Dragon bot",
     MODEL(PAIR(6, 9, -7, 9, 7, 1, SHADE), PAIR(11, 16, -7, 4, 4, 1, SHADE)),
     MODEL(HEAD, PAIR(4, 26, -3, 3, 6, 3, GOLD), {-1, 26, -4, 2, 3, 8, SHADE},
           {-5, 12, 6, 10, 6, 5, OWN}, PAIR(2, 15, 11, 1, 2, 1, INK)), 20, 3},
    {"Bear bot",
     {0},
     MODEL({-9, 12, -6, 18, 14, 12, OWN}, PAIR(5, 25, -2, 6, 6, 3, SHADE),
           {-4, 13, 6, 8, 5, 3, CREAM}, {-2, 16, 9, 4, 2, 1, INK}), 20, 4},
};

static const Model BODY = MODEL(PAIR(1, 0, -3, 5, 3, 8, SHADE), {-6, 3, -4, 12, 9, 8, OWN},
                                {-4, 4, 4, 8, 7, 1, CREAM});
/* clang-format on */

const char *mascot_bot_name(int kind)
{
    return KINDS[kind % COUNT_OF(KINDS)].bot_name;
}

typedef struct {
    float lift, lean; /* in half units, and radians to its right on the screen */
    bool arms_up[2];
    bool eyes_shut, tear;
} Posture;

static Posture posture_of(Mascot mascot)
{
    float t = fminf(mascot.seconds / MOOD_SECONDS, 1);
    float swing = sinf(GLM_PIf * fminf(2 * t, 1));
    switch (mascot.mood) {
    case MOOD_WORRIED: return (Posture){.lean = 0.08F, .tear = true};
    case MOOD_THROWING: return (Posture){5 * swing, 0.35F * swing, .arms_up[1] = true};
    case MOOD_HIT:
        return (Posture){.lean = -0.4F * (1 - t) * cosf(18 * t), .eyes_shut = true, .tear = true};
    case MOOD_CHEERING:
        return (Posture){t < 1 ? 9 * fabsf(sinf(3 * GLM_PIf * t)) : 0, .arms_up = {true, true}};
    case MOOD_SAD: return (Posture){.lean = -0.06F, .eyes_shut = true, .tear = true};
    case MOOD_OUT: {
        float fall = fminf(3 * t, 1);
        return (Posture){9 * fall + 8 * swing, GLM_PI_2f * fall * fall, .eyes_shut = true};
    }
    default: return (Posture){0};
    }
}

typedef struct {
    Cube *cubes;
    int count;
    vec3s foot;
    float scale;
    versors rotation;
    Colour own;
} Builder;

static void add_block(Builder *builder, Block block)
{
    static const Colour PAINTS[] = {[CREAM] = HEX(0xFFF6E4),
                                    [INK] = HEX(0x14162A),
                                    [GOLD] = HEX(0xFFB020),
                                    [TEAR] = HEX(0xA8ECFF)};
    vec3s size = space_vector((Cell){block.width, block.height, block.depth});
    vec3s centre = v3_along(space_vector((Cell){block.x, block.y, block.z}), size, 0.5F);
    Cube *cube = &builder->cubes[builder->count++];
    *cube = cube_at(
        v3_along(builder->foot, glms_quat_rotatev(builder->rotation, centre), builder->scale),
        block.paint == OWN     ? builder->own
        : block.paint == SHADE ? colour_mix(builder->own, PAINTS[INK], 0.3F)
                               : PAINTS[block.paint]);
    cube->size = glms_vec3_scale(size, builder->scale);
    cube->glow = 120;
    memcpy(cube->rotation, builder->rotation.raw, sizeof cube->rotation);
}

static void add_model(Builder *builder, Model model)
{
    for (int i = 0; i < model.count; i++) add_block(builder, model.blocks[i]);
}

static Block arm(int side, bool up)
{
    return up ? (Block){side ? 9 : -13, 10, -1, 4, 11, 5, SHADE}
              : (Block){side ? 6 : -9, 4, -2, 3, 7, 4, SHADE};
}

int mascot_cubes(Mascot mascot, vec3s foot, float scale, Cube cubes[MAX_MASCOT_CUBES])
{
    const MascotKind *kind = &KINDS[mascot.kind % COUNT_OF(KINDS)];
    Posture posture = posture_of(mascot);
    float half = scale / 2;
    float fallen = mascot.mood == MOOD_OUT ? sinf(posture.lean) : 0; /* it lies across its place */
    Builder builder = {cubes, .foot = v3_along(foot, v3(-15 * fallen, posture.lift, 0), half),
                       .scale = half, .rotation = glms_quatv(-posture.lean, GLMS_ZUP),
                       .own = player_colour(mascot.colour)};
    add_model(&builder, kind->behind);
    add_block(&builder, arm(0, posture.arms_up[0]));
    add_model(&builder, BODY);
    if (!posture.arms_up[1]) add_block(&builder, arm(1, false));
    add_model(&builder, kind->head);
    int width = posture.eyes_shut ? 4 : 3;
    for (int side = 0; side < 2; side++)
        add_block(&builder, (Block){side ? kind->eye_spread : -kind->eye_spread - width,
                                    kind->eye_height + posture.eyes_shut, 6, width,
                                    posture.eyes_shut ? 1 : 3, 1, INK});
    if (posture.tear) add_block(&builder, (Block){8, 21, 5, 3, 5, 3, TEAR});
    if (posture.arms_up[1]) add_block(&builder, arm(1, true));
    return builder.count;
}

Projection mascot_projection(void)
{
    Projection projection = projection_aimed(glm_rad(22), glm_rad(14));
    projection.parallel = true;
    return projection;
}

vec3s mascot_place(Point on_screen)
{
    Projection projection = mascot_projection();
    return v3_along(glms_vec3_scale(projection.right, on_screen.x), projection.up, -on_screen.y);
}

void mascot_draw(Canvas *canvas, Mascot mascot, Point foot, float height)
{
    Projection projection = mascot_projection();
    Cube cubes[MAX_MASCOT_CUBES];
    int count = mascot_cubes(mascot, mascot_place(foot), height / MASCOT_HEIGHT, cubes);
    for (int i = 0; i < count; i++) {
        cubes[i].edge = colour_faded(COLOUR_BLACK, 0.3F);
        canvas_cube(canvas, &projection, &cubes[i]);
    }
}
