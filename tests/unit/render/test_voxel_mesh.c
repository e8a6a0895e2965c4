/* From voxels to quads. */
#include "base/memory.h"
#include "check.h"
#include "render/voxel_mesh.h"
#include "view/worlds/world.h"
#include "well/rng.h"

static const Colour PALETTE[] = {{0}, HEX(0x20FF20)};
static const SceneryLook LOOK = {PALETTE, .light = {.slope = 1}};

static Voxels voxels;

static int open_faces(void)
{
    int open = 0;
    for (int i = 0; i < VOXEL_SIDE * VOXEL_SIDE * VOXEL_LAYERS; i++) {
        Cell cell = {i % VOXEL_SIDE - VOXEL_REACH, i / VOXEL_SIDE / VOXEL_SIDE - VOXEL_DEPTH,
                     i / VOXEL_SIDE % VOXEL_SIDE - VOXEL_REACH};
        for (int way = -1; way <= 1 && voxels_at(&voxels, cell); way += 2)
            open += !voxels_at(&voxels, cell_add(cell, (Cell){way, 0, 0})) +
                    !voxels_at(&voxels, cell_add(cell, (Cell){0, way, 0})) +
                    !voxels_at(&voxels, cell_add(cell, (Cell){0, 0, way}));
    }
    return open;
}

static int area_of(const SceneryVertex v[4])
{
    return (int)(lrintf(glms_vec3_distance(v[0].at, v[1].at)) *
                 lrintf(glms_vec3_distance(v[0].at, v[3].at)));
}

TEST(merged_quads_cover_exactly_the_open_faces)
{
    Rng rng = {3};
    voxels_clear(&voxels);
    for (int box = 0; box < 60; box++)
        voxels_pillar(
            &voxels,
            (Cell){rng_below(&rng, 100) - 50, rng_below(&rng, 66) - 26, rng_below(&rng, 100) - 50},
            rng_below(&rng, 14), 1 + rng_below(&rng, 14), box % 4 != 0);
    int open = open_faces();
    for (int detailed = 0; detailed < 2; detailed++) {
        SceneryMesh mesh = {0};
        voxel_mesh_add(&mesh, &(VoxelSource){&LOOK, &voxels, NULL, 1, detailed});
        int area = 0;
        for (int i = 0; i < arrlen(mesh.bounds); i++) area += area_of(&mesh.vertices[4 * i]);
        assert_int_equal(area, open);
        assert_true(arrlen(mesh.vertices) < open); /* at least four faces to a quad */
        scenery_mesh_free(&mesh);
    }
}

TEST(a_post_casts_a_shadow_of_its_own_height_away_from_the_sun)
{
    voxels_clear(&voxels);
    voxels_pillar(&voxels, (Cell){0, -1, 0}, 20, 1, 1);
    voxels_pillar(&voxels, (Cell){0, 0, 0}, 0, 7, 1);
    SceneryMesh mesh = {0};
    voxel_mesh_add(&mesh, &(VoxelSource){&LOOK, &voxels, NULL, 1, false});
    int shaded = 0;
    for (int i = 0; i < arrlen(mesh.bounds); i++) {
        if (mesh.bounds[i].way != WAY_UP || mesh.vertices[4 * i].sun) continue;
        shaded += area_of(&mesh.vertices[4 * i]);
        assert_true(mesh.bounds[i].centre.x > 1);
    }
    assert_in_range(shaded, 6, 7);
    scenery_mesh_free(&mesh);
}

/* A software renderer pays for each, so this is the budget of a new world. */
TEST(every_world_takes_few_quads)
{
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        const World *world = WORLDS[id];
        voxels_clear(&voxels);
        world->build_land(&voxels);
        world->build_landmark(&voxels, *world->site, LARGEST_LANDMARK);
        SceneryMesh mesh = {0};
        voxel_mesh_add(&mesh, &(VoxelSource){&world->look, &voxels, NULL, 1, false});
        assert_in_range(arrlen(mesh.bounds), 500, 2200);
        scenery_mesh_free(&mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merged_quads_cover_exactly_the_open_faces),
        cmocka_unit_test(a_post_casts_a_shadow_of_its_own_height_away_from_the_sun),
        cmocka_unit_test(every_world_takes_few_quads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
