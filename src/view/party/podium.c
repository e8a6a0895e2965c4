#include "view/party/podium.h"

#include "view/camera/camera.h"
#include "well/rng.h"

/* It takes the room of a well of this size. */
static const Cell SIZE = {8, 6, 8};

static const float LAYER = 0.6F, STEP_DEPTH = 2.2F;

enum { CONFETTI = 90, STEP_CUBES = 3 };

static Projection podium_projection(Rect viewport, float yaw)
{
    static const float DISTANCE = 24;
    Projection projection = projection_aimed(yaw, glm_rad(13));
    projection.eye =
        v3_along(v3((float)SIZE.x / 2, 2.1F, (float)SIZE.z / 2), projection.back, DISTANCE);
    projection.focal = DISTANCE * fminf(viewport.w / 9.4F, viewport.h / 8.6F);
    projection.centre_x = rect_middle(viewport).x;
    projection.centre_y = rect_middle(viewport).y;
    return projection;
}

static void add_confetti(Scene *scene, Colour colour, uint64_t seed, float seconds)
{
    Rng rng = {seed};
    for (int i = 0; i < CONFETTI; i++) {
        float x = (float)rng_below(&rng, 100 * SIZE.x) / 100;
        float z = (float)rng_below(&rng, 100 * SIZE.z) / 100;
        float t = progress(seconds - (float)rng_below(&rng, 400) / 100, 0, 3);
        if (t <= 0 || t >= 1) continue;
        Cube cube = cube_at(v3(x + 0.3F * sinf(9 * t + z), 8 * (1 - t), z),
                            i % 3 ? colour : player_colour(i / 3));
        cube.size = v3(0.2F, 0.2F, 0.05F);
        cube.glow = 160;
        glm_quatv(cube.rotation, 14 * t + x, (vec3){1, z - 4, 1});
        arrput(scene->live_cubes, cube);
    }
}

static void add_step(Scene *scene, vec3s foot, float width, int layers, Colour colour)
{
    vec3s size = v3(width / STEP_CUBES, LAYER, STEP_DEPTH / STEP_CUBES);
    vec3s corner = glms_vec3_sub(foot, v3(width / 2, 0, STEP_DEPTH / 2));
    for (int i = 0; i < STEP_CUBES * STEP_CUBES * layers; i++) {
        Cell cell = {i % STEP_CUBES, i / (STEP_CUBES * STEP_CUBES), i / STEP_CUBES % STEP_CUBES};
        Cube cube = cube_at(glms_vec3_add(corner, glms_vec3_mul(space_centre(cell), size)), colour);
        cube.size = size;
        cube.glow = 60;
        arrput(scene->solid, cube);
    }
}

void podium_draw(DrawLists *lists, const ViewOptions *options, Rect viewport, float yaw,
                 float seconds, const PodiumStep *steps, int count, Rect *labels)
{
    static const Colour METALS[] = {HEX(0xFFCE3A), HEX(0xC9D3E2), HEX(0xCE8A52), HEX(0x5A678C)};
    Projection projection = podium_projection(viewport, yaw);
    Scene *scene = draw_lists_add_scene(lists, &projection, viewport);
    scene->view.anchor = scenery_anchor(&lists->scenery, SIZE, SIZE.x, (float)SIZE.y);
    Cube floor = cube_at(v3((float)SIZE.x / 2, -FLOOR_DEPTH - 0.2F, (float)SIZE.z / 2),
                         (Colour)HEX(0x2A3558));
    floor.size = v3((float)SIZE.x + 0.4F, 0.4F, (float)SIZE.z + 0.4F);
    arrput(scene->solid, floor);
    float width = fminf((float)SIZE.x / (float)count, 2.6F);
    for (int i = 0; i < count; i++) {
        int rank = steps[i].place ? int_min(steps[i].place, 4) - 1 : 3;
        vec3s foot = v3((float)SIZE.x / 2 + width * ((float)i + 0.5F - (float)count / 2),
                        -FLOOR_DEPTH, (float)SIZE.z / 2 + 1);
        float height = (float)(4 - rank) * LAYER;
        add_step(scene, foot, width, 4 - rank,
                 steps[i].place ? METALS[rank] : player_colour(steps[i].mascot.colour));

        Cube cubes[MAX_MASCOT_CUBES];
        int parts = mascot_cubes(steps[i].mascot, v3_along(foot, GLMS_YUP, height),
                                 (rank ? 0.125F : 0.15F) * fminf(width / 2, 1.15F), cubes);
        for (int part = 0; part < parts; part++) arrput(scene->solid, cubes[part]);
        if (rank == 0 && !options->reduced_motion)
            add_confetti(scene, player_colour(steps[i].mascot.colour), (uint64_t)i, seconds);

        vec3s front = v3_along(foot, GLMS_ZUP, STEP_DEPTH / 2);
        Point under = project_point(&projection, front);
        float across = fabsf(project_point(&projection, v3_along(front, GLMS_XUP, width / 2)).x -
                             project_point(&projection, v3_along(front, GLMS_XUP, -width / 2)).x);
        labels[i] =
            (Rect){under.x - across / 2, under.y, across, viewport.y + viewport.h - under.y};
    }
}
