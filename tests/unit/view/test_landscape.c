/* The worlds' landmarks, and how a world answers the play. */
#include "base/memory.h"
#include "check.h"
#include "view/well/well_view.h"
#include "view/worlds/world_view.h"

static const float FRAME = 1.0F / 60, LONG_AGO = 1000;

static WorldView view;
static DrawLists lists;
static ViewOptions options;

static int reset(void **state)
{
    options = VIEW_OPTIONS_DEFAULTS;
    world_view_free(&view);
    memset(&view, 0, sizeof view);
    if (!lists.live.font) draw_lists_init(&lists);
    return 0;
}

static Scenery draw(WorldWish wish)
{
    world_view_update(&view, wish, FRAME, &options);
    draw_lists_begin(&lists, 1280, 720);
    world_view_draw(&view, &lists, &options);
    return lists.scenery;
}

static const Rect WINDOW = {0, 0, 1280, 720};

/* Of a new game in a well of that size, in the scenery that was last drawn. */
static SceneView view_for(int team, Cell well, Rect window)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    if (team) rules_add_team(&rules, team);
    Game game;
    game_init(&game, &rules, 1);
    WellView well_view;
    well_view_init(&well_view, &options, &game);
    lists.scene_count = 0;
    return well_view_draw(&well_view, &game, &lists, window).scene->view;
}

static SceneView view_of_well(Cell well, Rect window)
{
    return view_for(0, well, window);
}

static bool shows(const SceneView *seen, Rect window, vec3s voxel)
{
    Point point = project_point(&seen->projection, anchor_to_cells(&seen->anchor, voxel));
    return rect_contains(window, point.x, point.y);
}

static int count_cubes(const Voxels *voxels)
{
    int count = 0;
    for (int i = 0; i < VOXEL_SIDE * VOXEL_SIDE; i++)
        count += __builtin_popcountll(voxels->columns[i / VOXEL_SIDE][i % VOXEL_SIDE]);
    return count;
}

TEST(each_size_of_a_landmark_is_listed_whole_is_larger_and_is_in_the_window)
{
    static Voxels alone;
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        Landmark landmark = {0};
        for (int size = 1, smaller = 0; size <= LARGEST_LANDMARK; size++) {
            landmark_plan(&landmark, &alone, WORLDS[id], size);
            int count = LENGTH_OF(landmark.cubes);
            assert_int_equal(count, count_cubes(&alone));
            assert_true(count > smaller && count - landmark.standing >= 100);
            smaller = count;

            Scenery scenery = draw((WorldWish){id, size, 1, .clear_age = LONG_AGO});
            SceneView seen = size > LANDMARK_SIZES ? view_for(2, rules_shared_well(2), WINDOW)
                                                   : view_of_well((Cell){5, 12, 5}, WINDOW);
            for (const LandmarkCube *cube = landmark.cubes; cube < landmark.cubes + count; cube++) {
                assert_true(shows(&seen, (Rect){0, 8, 640, 700}, space_centre(cube->cell)));
                assert_int_equal(voxels_at(scenery.landmark, cube->cell), cube->paint);
                assert_int_equal(voxels_at(scenery.land, cube->cell), AIR);
                assert_true(cube->cell.x < -WELL_VOXELS / 2 - CLEAR_MARGIN);
            }
        }
        arrfree(landmark.cubes);
    }
}

TEST(a_clear_builds_once_its_cubes_arrive_and_then_the_picture_rests)
{
    WorldWish wish = {WORLD_HARBOUR, 2, 0, .clear_age = LONG_AGO, .clear_layers = 1};
    draw(wish);
    int before = view.built;
    wish.built = 0.5F;
    int steps = 0;
    for (int frame = 0; frame < 120; frame++) {
        int built = view.built;
        wish.clear_age = (float)frame * FRAME;
        Scenery scenery = draw(wish);
        steps += view.built > built;
        if (frame < 45) assert_int_equal(view.built, before);
        if (frame == 20) assert_true(scenery.wave_light.x > 0 && scenery.takes_cubes);
    }
    assert_in_range(steps, 4, 12);
    assert_int_equal(view.built, landmark_built(&view.landmark, 0.5F));
    Scenery first = draw(wish);
    Scenery second = draw(wish);
    assert_memory_equal(&first, &second, sizeof first);

    wish.built = 0;
    draw(wish);
    assert_int_equal(view.built, before);
}

TEST(with_reduced_motion_nothing_drifts_flashes_or_flies)
{
    options.reduced_motion = true;
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        WorldWish wish = {id, 1, 1, .showcase = true, .clear_layers = 4, .play_seconds = FRAME};
        for (int frame = 0; frame < 40; frame++) draw(wish);
        Scenery first = draw(wish);
        for (int frame = 0; frame < 60; frame++) {
            wish.clear_age = (float)frame * FRAME;
            Scenery now = draw(wish);
            assert_memory_equal(&first, &now, sizeof now);
            assert_true(!now.takes_cubes);
        }
    }
}

/* A clear stops the game for 18 ticks, and the next piece takes at least two. */
TEST(the_quickest_clears_and_swings_of_mood_flash_at_most_three_times_a_second)
{
    int peaks = 0;
    float last = 0;
    bool rising = false;
    for (int frame = 0; frame < 600; frame++) {
        Scenery scenery = draw((WorldWish){WORLD_CITY, 4, .clear_age = (float)(frame % 20) * FRAME,
                                           .clear_layers = 4, .chained = frame / 20 % 2,
                                           .danger = (float)(frame / 20 % 2)});
        float light = scenery.wave_light.x + 0.12F * scenery.lamp_glow;
        peaks += rising && light < last;
        rising = light > last;
        last = light;
    }
    assert_in_range(peaks, 10, 30);
}

TEST(each_world_lives_while_the_game_runs_and_stops_with_it)
{
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        WorldWish wish = {id, 4, 1, .clear_age = LONG_AGO, .play_seconds = 0.7F};
        int version = draw(wish).life_version;
        for (int frame = 0; frame < 200; frame++) {
            const Life *life = draw(wish).life;
            assert_int_equal(lists.scenery.life_version, ++version);
            assert_in_range(arrlen(life->props), 10, 200);
            for (int i = 0; i < arrlen(life->props); i++)
                assert_true(glms_vec3_norm(life->props[i].place) < 150);
        }
        wish.play_seconds = 0;
        assert_int_equal(draw(wish).life_version, version);
    }
}

TEST(every_well_stands_on_solid_ground_with_nothing_in_it)
{
    const Cell wells[] = {{3, 4, 3}, {5, 12, 5}, {10, 24, 10}, {3, 12, 10}, {10, 20, 4}};
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        const Voxels *land = draw((WorldWish){id, 4, 1, .clear_age = LONG_AGO}).land;
        for (const Cell *well = wells; well < wells + COUNT_OF(wells); well++) {
            SceneryAnchor anchor = view_of_well(*well, WINDOW).anchor;
            for (int i = 0; i < 41 * 41; i++) {
                int row = i / 41;
                vec3s share = v3((0.5F + (float)(i % 41)) / 41, 0, (0.5F + (float)row) / 41);
                vec3s foot =
                    v3_along(glms_vec3_mul(share, space_vector(*well)), GLMS_YUP, -FLOOR_DEPTH);
                vec3s at = anchor_to_voxels(&anchor, foot);
                assert_int_equal(voxels_top(land, (int)floorf(at.x), (int)floorf(at.z)),
                                 lrintf(at.y));
            }
        }
    }
}

TEST(a_win_frames_the_whole_landmark_in_any_window)
{
    const Rect windows[] = {WINDOW, {0, 0, 390, 400}, {0, 0, 390, 800}, {0, 0, 400, 340}};
    for (int i = 0; i < LARGEST_LANDMARK * (WORLD_COUNT - 1); i++) {
        WorldWish wish = world_showcase(1 + i / LARGEST_LANDMARK, 1 + i % LARGEST_LANDMARK, 1);
        for (int frame = 0; frame < 100; frame++) draw(wish);
        for (const Rect *window = windows; window < windows + COUNT_OF(windows); window++) {
            SceneView seen = view_of_well((Cell){3 + i % 8, 12, 5}, *window);
            for (int cube = 0; cube < arrlen(view.landmark.cubes); cube++)
                assert_true(shows(&seen, *window, space_centre(view.landmark.cubes[cube].cell)));
        }
    }
}

TEST(only_the_largest_landmark_has_a_finale_and_it_ends_with_the_showcase)
{
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        ptrdiff_t things[2];
        for (int largest = 0; largest < 2; largest++) {
            for (int frame = 0; frame < 300; frame++)
                draw(world_showcase(id, LANDMARK_SIZES - 1 + largest, 1));
            assert_int_equal(view.life.finale > 0, largest);
            things[largest] = arrlen(view.life.props) + arrlen(view.life.streaks);
        }
        assert_true(things[1] > things[0] + 15);
        Scenery after = draw((WorldWish){id, LANDMARK_SIZES, 1, .clear_age = LONG_AGO});
        assert_true(after.life->finale == 0 && after.landmark_offset.y == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            each_size_of_a_landmark_is_listed_whole_is_larger_and_is_in_the_window, reset),
        cmocka_unit_test_setup(a_clear_builds_once_its_cubes_arrive_and_then_the_picture_rests,
                               reset),
        cmocka_unit_test_setup(with_reduced_motion_nothing_drifts_flashes_or_flies, reset),
        cmocka_unit_test_setup(
            the_quickest_clears_and_swings_of_mood_flash_at_most_three_times_a_second, reset),
        cmocka_unit_test_setup(each_world_lives_while_the_game_runs_and_stops_with_it, reset),
        cmocka_unit_test_setup(every_well_stands_on_solid_ground_with_nothing_in_it, reset),
        cmocka_unit_test_setup(a_win_frames_the_whole_landmark_in_any_window, reset),
        cmocka_unit_test_setup(only_the_largest_landmark_has_a_finale_and_it_ends_with_the_showcase,
                               reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
