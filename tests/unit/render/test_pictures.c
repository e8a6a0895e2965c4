/* Small scenes, drawn in a real window and read back. It needs a display. */
#include "base/memory.h"
#include "check.h"
#include "platform/main_loop.h"
#include "render/renderer.h"
#include "view/draw/draw2d.h"
#include "view/text/text.h"
#include "view/worlds/sky.h"
#include "view/worlds/world_view.h"
#include "well/rng.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 240 };

static const Colour RED = HEX(0xFF2020), GREEN = HEX(0x20FF20), GREY = HEX(0xB0B0B0);
static const Rect WHOLE = {0, 0, WIDTH, HEIGHT};

static Renderer *renderer;
static DrawLists lists;
static ViewOptions options;
static unsigned char pixels[HEIGHT][WIDTH][3];

static Scene *begin(float yaw, float pitch)
{
    draw_lists_begin(&lists, WIDTH, HEIGHT);
    lists.backdrop = (Backdrop){COLOUR_BLACK, COLOUR_BLACK, COLOUR_BLACK};
    Projection projection = projection_aimed(glm_rad(yaw), glm_rad(pitch));
    projection.eye = v3_along(v3(3, 1, 3), projection.back, 30);
    projection.focal = 900;
    projection.centre_x = WIDTH / 2.0F;
    projection.centre_y = HEIGHT / 2.0F;
    return draw_lists_add_scene(&lists, &projection, WHOLE);
}

/* Returns the number of draw calls. */
static int show(void)
{
    int calls = renderer_draw(renderer, &lists, &options, false);
    Picture picture = renderer_capture(renderer);
    memcpy(pixels, picture.pixels, sizeof pixels);
    free(picture.pixels);
    assert_null(renderer_problem(renderer));
    assert_true(renderer_finish());
    return calls;
}

static Colour pixel(Point point)
{
    const unsigned char *rgb = pixels[HEIGHT - 1 - (int)point.y][(int)point.x];
    return (Colour){rgb[0], rgb[1], rgb[2], 255};
}

static Colour seen_at(float x, float y, float z)
{
    return pixel(project_point(&lists.scenes[0].view.projection, v3(x, y, z)));
}

static int brightness(Colour colour)
{
    return colour.r + colour.g + colour.b;
}

static bool is_red(Colour colour)
{
    return colour.r > 60 && colour.r > 3 * colour.g;
}

static bool is_green(Colour colour)
{
    return colour.g > 60 && colour.g > 3 * colour.r;
}

static void add_ground(Scene *scene)
{
    for (int i = 0; i < 36; i++)
        arrput(scene->solid, cube_at(space_centre((Cell){i % 6, 0, i / 6}), GREY));
}

TEST(the_nearer_cube_hides_the_farther_from_any_side_and_in_any_order)
{
    for (int i = 0; i < 16; i++) {
        Scene *scene = begin(45.0F * (float)i, i < 8 ? 50.0F : -40.0F);
        vec3s near = v3_along(v3(3, 1, 3), scene->view.projection.back, 2);
        for (int order = 0; order < 2; order++)
            arrput(scene->solid, order == i % 2 ? cube_at(near, RED) : cube_at(v3(3, 1, 3), GREEN));
        show();
        assert_true(is_red(seen_at(3, 1, 3)));
        assert_int_equal(brightness(pixel(at(20, 20))), 0);
    }
}

TEST(a_see_through_cube_of_higher_order_is_drawn_over_a_nearer_one)
{
    for (int8_t order = -1; order <= 0; order++) {
        Scene *scene = begin(20, 50);
        Cube near = cube_at(v3_along(v3(3, 1, 3), scene->view.projection.back, 2), RED);
        near.order = order;
        arrput(scene->live_cubes, near);
        arrput(scene->live_cubes, cube_at(v3(3, 1, 3), GREEN));
        show();
        assert_true((order < 0 ? is_green : is_red)(seen_at(3, 1, 3)));
    }
}

TEST(a_top_and_two_sides_differ_in_grey)
{
    for (int side = 0; side < 4; side++) {
        Scene *scene = begin(22 + 90.0F * (float)side, 57);
        arrput(scene->solid, cube_at(v3(3, 1, 3), GREY));
        show();
        vec3s back = scene->view.projection.back;
        int top = brightness(seen_at(3, 1.5F, 3));
        int x = brightness(seen_at(3 + copysignf(0.5F, back.x), 1, 3));
        int z = brightness(seen_at(3, 1, 3 + copysignf(0.5F, back.z)));
        assert_true(top > int_max(x, z) + 45 && abs(x - z) > 20);
    }
}

/* The light falls from the side of -x and +z. */
TEST(a_cube_casts_a_shadow_even_from_out_of_sight)
{
    int lit = 0;
    for (int with_cube = 0; with_cube < 2; with_cube++) {
        Scene *scene = begin(180, 10);
        add_ground(scene);
        if (with_cube)
            arrput(scene->solid, cube_at(v3(3.5F - 0.36F * 9, 10, 1.5F + 0.36F * 9), GREY));
        show();
        if (!with_cube) lit = brightness(seen_at(3.5F, 1, 1.5F));
    }
    int shaded = brightness(seen_at(3.5F, 1, 1.5F));
    assert_true(options.quality == QUALITY_LOW ? shaded == lit : shaded < 0.8F * (float)lit);
    assert_in_range(brightness(seen_at(0.5F, 1, 1.5F)), lit - 20, lit + 20);
}

TEST(the_floor_of_a_pit_is_darker_than_open_ground)
{
    Scene *scene = begin(0, 90);
    arrput(scene->solid, cube_at(v3(1, 1, 3), GREY));
    arrput(scene->solid, cube_at(v3(5, 1, 3), GREY));
    scene->solid[1].neighbours =
        NEIGHBOUR(-1, 1, 0) | NEIGHBOUR(1, 1, 0) | NEIGHBOUR(0, 1, -1) | NEIGHBOUR(0, 1, 1);
    show();
    assert_true(brightness(seen_at(5, 1.5F, 3)) < 0.7F * (float)brightness(seen_at(1, 1.5F, 3)));
}

TEST(a_hidden_live_thing_shows_only_as_far_as_it_asks_to)
{
    for (int through = 0; through < 2; through++) {
        Scene *scene = begin(0, 90);
        add_ground(scene);
        Face tile = face_tile(v3(2.5F, -1, 2.5F), 0.6F, RED);
        tile.through = through ? 255 : 0;
        arrput(scene->live_faces, tile);
        arrput(scene->live_cubes, cube_at(v3(4.5F, -1, 4.5F), GREEN));
        arrput(scene->live_faces, face_tile(v3(0.5F, 1, 0.5F), 0.6F, GREEN));
        show();
        assert_int_equal(is_red(seen_at(2.5F, -1, 2.5F)), through);
        assert_false(is_green(seen_at(4.5F, -1, 4.5F)));
        assert_true(is_green(seen_at(0.5F, 1, 0.5F)));
    }
}

TEST(a_one_sided_face_has_no_back)
{
    for (int behind = 0; behind < 2; behind++) {
        Scene *scene = begin(behind ? 180.0F : 0.0F, 10);
        Face wall = face_filled(v3(2, 0, 3), v3(2, 0, 0), v3(0, 2, 0), RED);
        wall.flags = FACE_ONE_SIDED;
        arrput(scene->faces, wall);
        show();
        assert_int_equal(is_red(seen_at(3, 1, 3)), !behind);
    }
}

TEST(the_hud_is_over_everything_in_the_world_and_the_right_way_up)
{
    Scene *scene = begin(20, 50);
    add_ground(scene);
    arrput(scene->live_cubes, cube_at(v3(3, 2, 3), RED));
    draw2d_rect(&lists.still, (Rect){0, 0, WIDTH, HEIGHT / 2.0F + 10}, GREEN);
    show();
    assert_true(is_green(seen_at(3, 2, 3)) && is_green(pixel(at(5, 5))));
    assert_false(is_green(pixel(at(5, HEIGHT - 5))));
}

static Voxels voxels, no_voxels;
static SkyQuad *sky;
static WorldView world;

static const Colour PALETTE[] = {{0}, HEX(0x20FF20)};
static const SceneryLook LOOK = {PALETTE,
                                 {HEX(0x000020), HEX(0x000020), HEX(0x000020), HEX(0xFFFFFF), 1},
                                 {HEX(0x808080), HEX(0x606060), 1, 1e4F},
                                 .keel = -VOXEL_DEPTH};

/* Green ground, and with `pillar` a green pillar between the eye and the middle of the picture. A
 * voxel is a cell, and what is kept clear is far overhead. */
static void add_scenery(int reach, bool pillar)
{
    static const Life NO_LIFE;
    static int version;
    SceneView *view = &lists.scenes[0].view;
    voxels_clear(&voxels);
    for (int i = 0; i < 4 * reach * reach; i++)
        voxels_put(&voxels,
                   (Cell){i % (2 * reach) - reach, -2 - i % 3 % 2, i / (2 * reach) - reach}, 1);
    vec3s near = v3_along(v3(3, 1, 3), view->projection.back, 9);
    if (pillar) voxels_pillar(&voxels, (Cell){(int)near.x, 0, (int)near.z}, 1, 12, 1);
    sky_build(&sky, &LOOK);
    lists.scenery =
        (Scenery){&LOOK, &voxels, &no_voxels, &no_voxels, sky, ++version, .life = &NO_LIFE};
    view->anchor = (SceneryAnchor){
        .voxel = 1, .clear_low = v3(0, 900, 0), .clear_high = v3(1, 901, 1), .opaque_top = 900};
}

/* A real world, from that side, round a well of 5x5 that is kept clear up to a height of 6. */
static Scene *begin_scene(WorldId id, float yaw, float pitch)
{
    Scene *scene = begin(yaw, pitch);
    scene->view.projection.focal = 500;
    world_view_update(&world, (WorldWish){id, LANDMARK_SIZES, 1, .clear_age = INFINITY}, 1,
                      &options);
    world_view_draw(&world, &lists, &options);
    scene->view.anchor = scenery_anchor(&lists.scenery, (Cell){5, 12, 5}, 5, 6);
    return scene;
}

static int calls_for(int cubes, int reach)
{
    Scene *scene = begin(20, 50);
    add_scenery(reach, false);
    for (int i = 0; i < cubes; i++)
        arrput(scene->solid, cube_at(space_centre((Cell){i % 10, i / 100, i / 10 % 10}), RED));
    return show();
}

TEST(draw_calls_do_not_grow_with_the_stack_or_the_scenery)
{
    for (int i = 0; i < 2; i++) calls_for(2, 2);
    assert_int_equal(calls_for(2400, VOXEL_REACH), calls_for(1, 2));
    calls_for(1, VOXEL_REACH);
    assert_true(is_green(seen_at(5.5F, -1, 2.5F)) && is_red(seen_at(0.5F, 1, 0.5F)));
}

TEST(scenery_shares_the_depth_but_is_cut_away_before_the_well)
{
    for (int i = 0; i < 8; i++) {
        Scene *scene = begin(90.0F * (float)i + 20, 30);
        arrput(scene->live_cubes, cube_at(v3(3, 1, 3), RED));
        add_scenery(8, true);
        if (i < 4) scene->view.anchor.clear_low = v3(2, 0, 2);
        if (i < 4) scene->view.anchor.clear_high = v3(4, 2, 4);
        show();
        show();
        assert_true((i < 4 ? is_red : is_green)(seen_at(3, 1, 3)));
    }
}

TEST(the_sun_is_where_the_light_comes_from)
{
    vec3s sun = daylight_toward_sun(&LOOK.light);
    float yaw = glm_deg(atan2f(-sun.x, -sun.z));
    for (int aside = -1; aside <= 1; aside++) {
        Scene *scene =
            begin(yaw + 8.0F * (float)aside, 4.0F * (float)aside - glm_deg(asinf(sun.y)));
        add_scenery(0, false);
        show();
        vec3s far = v3_along(scene->view.projection.eye, sun, 100);
        assert_int_equal(brightness(seen_at(far.x, far.y, far.z)), 3 * 255);
    }
    begin(yaw + 180, 89);
    add_scenery(0, false);
    show();
    assert_int_equal(brightness(pixel(at(WIDTH / 2.0F, HEIGHT / 2.0F))), 0x20);
}

static int views_of_a_world(void)
{
    return options.quality == QUALITY_HIGH ? 2 : 16;
}

TEST(no_world_hides_anything_in_the_well_from_any_side)
{
    Rng rng = {5};
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        for (int i = 0; i < views_of_a_world(); i++) {
            Scene *scene =
                begin_scene(id, (float)rng_below(&rng, 360), (float)rng_below(&rng, 140) - 80);
            vec3s place =
                space_centre((Cell){rng_below(&rng, 5), rng_below(&rng, 2), rng_below(&rng, 5)});
            arrput(scene->live_cubes, cube_at(place, RED));
            show();
            show();
            assert_true(is_red(seen_at(place.x, place.y, place.z)));
        }
    }
}

static int pixels_unlike(unsigned char other[HEIGHT][WIDTH][3])
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += memcmp(other[i / WIDTH][i % WIDTH], pixels[i / WIDTH][i % WIDTH], 3) != 0;
    return count;
}

/* The same card hides the land in both pictures, but only the backing is taken for a cover. */
TEST(leaving_out_what_is_hidden_changes_no_pixel)
{
    static unsigned char culled[HEIGHT][WIDTH][3];
    Rng rng = {6};
    for (int i = 0; i < 3 * views_of_a_world() && options.quality == QUALITY_AUTO; i++) {
        float yaw = (float)rng_below(&rng, 360);
        float pitch = 20 + (float)rng_below(&rng, 70);
        for (int whole = 0; whole < 2; whole++) {
            Scene *scene = begin_scene(1 + i / 8, yaw, pitch);
            static SceneryLook keelless[WORLD_COUNT];
            SceneryLook *look = &keelless[world.wish.id];
            *look = *lists.scenery.look;
            look->keel = -2 * VOXEL_DEPTH;
            if (whole) lists.scenery.look = look;
            Cube block = cube_at(v3(2.5F, 0.8F, 2.5F), GREY);
            block.size = v3(5.05F, 2.4F, 5.05F);
            arrput(scene->solid, block);
            SceneryAnchor *anchor = &scene->view.anchor;
            anchor->opaque_top = whole ? 1e4F : anchor_to_voxels(anchor, v3(0, 2, 0)).y;
            draw2d_rect(whole ? &lists.still : &lists.backing, (Rect){20, 30, 70, 150}, GREY);
            show();
            show();
            if (!whole) memcpy(culled, pixels, sizeof pixels);
        }
        assert_int_equal(pixels_unlike(culled), 0);
    }
}

/* A frame of a quick orbit may be coarser, which changes only the pixels at edges. */
TEST(the_land_moves_in_the_same_frame_as_the_well)
{
    static unsigned char moving[HEIGHT][WIDTH][3];
    for (int i = 0; i < 3; i++) {
        begin(20 + 30.0F * (float)i, 30);
        add_scenery(0, true);
        voxels_pillar(&voxels, (Cell){5, -3, 1}, 0, 6, 1);
        show();
        memcpy(moving, pixels, sizeof pixels);
        assert_true(is_green(seen_at(5.5F, 0, 1.5F)));
        show();
        assert_in_range(pixels_unlike(moving), 0, WIDTH * HEIGHT / 40);
    }
}

static void add_anything(const int knobs[6])
{
    Scene *scene = begin(20.0F * (float)knobs[0], 50);
    add_ground(scene);
    if (knobs[0] % 2) {
        add_scenery(9, true);
        lists.scenery.land_version = -knobs[0];
    }
    if (knobs[1] % 3)
        draw2d_round_rect(&lists.backing, (Rect){5, 20, 90 + 20.0F * (float)knobs[2], 150}, 9,
                          GREY);
    arrput(scene->solid, cube_at(v3((float)knobs[1], 1.5F, 1), RED));
    Cube glass = cube_at(v3(2, 2, (float)knobs[2]), colour_faded(GREEN, 0.5F));
    glass.edge = COLOUR_WHITE;
    glass.through = 100;
    arrput(scene->live_cubes, glass);
    arrput(scene->live_faces, face_line(v3(0, 1, 0), v3((float)knobs[3], 3, 5), 3, RED));
    draw2d_round_rect(&lists.still, (Rect){10, 10, 120, 200}, 9, colour_faded(GREY, 0.4F));
    text_draw(&lists.still, at(20, 40), (TextStyle){20, COLOUR_WHITE}, &"1001010"[knobs[4]]);
    draw2d_disc(&lists.still, at(280, 200), 12, RED);
    for (int i = 0; i < knobs[5]; i++)
        draw2d_disc(&lists.live, at(30 + 45.0F * (float)i, 150), 20, colour_faded(GREEN, 0.5F));
}

TEST(redrawing_only_what_changed_gives_the_same_picture_as_redrawing_all)
{
    static unsigned char in_parts[HEIGHT][WIDTH][3];
    Rng rng = {1};
    int knobs[6] = {0};
    for (int frame = 0; frame < 60; frame++) {
        for (int turned = rng_below(&rng, 3); turned >= 0; turned--)
            knobs[rng_below(&rng, 6)] = rng_below(&rng, 7);
        float right = lists.scenes[0].view.projection.right.x;
        add_anything(knobs);
        if (right != lists.scenes[0].view.projection.right.x) show(); /* that may be coarse */
        show();
        assert_int_equal(renderer_draw(renderer, &lists, &options, true), -1);
        memcpy(in_parts, pixels, sizeof pixels);
        lists.backdrop.halo.a ^= 1; /* which changes no pixel, but redraws all */
        show();
        assert_memory_equal(in_parts, pixels, sizeof pixels);
        lists.backdrop.halo.a ^= 1;
        show();
    }
}

static bool draw_and_test(void *failures)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearer_cube_hides_the_farther_from_any_side_and_in_any_order),
        cmocka_unit_test(a_see_through_cube_of_higher_order_is_drawn_over_a_nearer_one),
        cmocka_unit_test(a_top_and_two_sides_differ_in_grey),
        cmocka_unit_test(a_cube_casts_a_shadow_even_from_out_of_sight),
        cmocka_unit_test(the_floor_of_a_pit_is_darker_than_open_ground),
        cmocka_unit_test(a_hidden_live_thing_shows_only_as_far_as_it_asks_to),
        cmocka_unit_test(a_one_sided_face_has_no_back),
        cmocka_unit_test(the_hud_is_over_everything_in_the_world_and_the_right_way_up),
        cmocka_unit_test(draw_calls_do_not_grow_with_the_stack_or_the_scenery),
        cmocka_unit_test(scenery_shares_the_depth_but_is_cut_away_before_the_well),
        cmocka_unit_test(the_sun_is_where_the_light_comes_from),
        cmocka_unit_test(no_world_hides_anything_in_the_well_from_any_side),
        cmocka_unit_test(leaving_out_what_is_hidden_changes_no_pixel),
        cmocka_unit_test(the_land_moves_in_the_same_frame_as_the_well),
        cmocka_unit_test(redrawing_only_what_changed_gives_the_same_picture_as_redrawing_all),
    };
    renderer = renderer_new(window_gl_function);
    draw_lists_init(&lists);
    for (options.quality = 0; options.quality < QUALITY_COUNT; options.quality++)
        *(int *)failures += cmocka_run_group_tests(tests, NULL, NULL);
    return false;
}

static void shut_down(void *unused)
{
    renderer_free(renderer);
    world_view_free(&world);
    arrfree(sky);
}

int main(void)
{
    int failures = 0;
    WindowDesc window = {"Pictures", {0, 0, WIDTH, HEIGHT}, .exact_size = true};
    const char *problem =
        main_loop_run(&window, &(AppHooks){draw_and_test, .shutdown = shut_down, .app = &failures});
    if (problem) print_error("%s\n", problem);
    return problem || failures;
}
