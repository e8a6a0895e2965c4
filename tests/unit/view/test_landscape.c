/* The worlds' landmarks, and how a landscape answers the play. */
#include "base/memory.h"
#include "check.h"
#include "view/landscape/landscape_view.h"

static const float FRAME = 1.0F / 60, LONG_AGO = 1000;

static LandscapeView view;
static DrawLists lists;
static ViewOptions options;

static int reset(void **state)
{
    options = VIEW_OPTIONS_DEFAULTS;
    landscape_view_free(&view);
    memset(&view, 0, sizeof view);
    if (!lists.live.font) draw_lists_init(&lists);
    return 0;
}

static Scenery draw(LandscapeWish wish)
{
    Camera camera = camera_new((Cell){5, 12, 5}, SUBJECT_DEEP_WELL, VIEW_CLOSE);
    landscape_view_update(&view, wish, FRAME, &options);
    draw_lists_begin(&lists, 1280, 720);
    landscape_view_draw(&view, &lists, &camera.now, (Rect){0, 0, 1280, 720}, &options);
    return lists.scenery;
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
    for (LandscapeId id = LANDSCAPE_MEADOW; id < LANDSCAPE_COUNT; id++) {
        Landmark landmark = {0};
        for (int size = 1, smaller = 0; size <= LANDMARK_SIZES; size++) {
            landmark_plan(&landmark, &alone, LANDSCAPES[id], size);
            int count = LENGTH_OF(landmark.cubes);
            assert_int_equal(count, count_cubes(&alone));
            assert_true(count > smaller && count - landmark.standing >= 100);
            smaller = count;

            Scenery scenery = draw((LandscapeWish){id, size, 1, .clear_age = LONG_AGO});
            for (const LandmarkCube *cube = landmark.cubes; cube < landmark.cubes + count; cube++) {
                Point seen = project_point(&scenery.projection, space_centre(cube->cell));
                assert_true(rect_contains((Rect){0, 8, 640, 700}, seen.x, seen.y));
                assert_int_equal(voxels_at(scenery.voxels, cube->cell), cube->paint);
            }
        }
        arrfree(landmark.cubes);
    }
}

TEST(a_clear_builds_once_its_cubes_arrive_and_then_the_picture_rests)
{
    LandscapeWish wish = {LANDSCAPE_HARBOUR, 2, 0, .clear_age = LONG_AGO, .clear_layers = 1};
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
        if (frame == 20) assert_true(scenery.wave_light > 0 && lists.landmark.voxel_pixels > 0);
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
    for (LandscapeId id = LANDSCAPE_MEADOW; id < LANDSCAPE_COUNT; id++) {
        LandscapeWish wish = {id, 1, 1, .showcase = true, .clear_layers = 4, .play_seconds = FRAME};
        for (int frame = 0; frame < 40; frame++) draw(wish);
        Scenery first = draw(wish);
        for (int frame = 0; frame < 60; frame++) {
            wish.clear_age = (float)frame * FRAME;
            Scenery now = draw(wish);
            assert_memory_equal(&first, &now, sizeof now);
            assert_true(arrlen(lists.weather.live_faces) == 0 && lists.landmark.voxel_pixels == 0);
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
        Scenery scenery = draw((LandscapeWish){
            LANDSCAPE_CITY, 4, .clear_age = (float)(frame % 20) * FRAME, .clear_layers = 4,
            .chained = frame / 20 % 2, .danger = (float)(frame / 20 % 2)});
        float light = scenery.wave_light + 0.12F * scenery.lamp_glow;
        peaks += rising && light < last;
        rising = light > last;
        last = light;
    }
    assert_in_range(peaks, 10, 30);
}

TEST(weather_keeps_clear_of_the_well_and_stops_with_the_game)
{
    for (LandscapeId id = LANDSCAPE_MEADOW; id < LANDSCAPE_COUNT; id++) {
        int seen = 0;
        for (int frame = 0; frame < 200; frame++) {
            Scenery scenery =
                draw((LandscapeWish){id, 4, .clear_age = LONG_AGO, .play_seconds = 0.2F});
            for (int i = 0; i < arrlen(lists.weather.live_faces); i++, seen++)
                assert_true(
                    fabsf(project_point(&scenery.projection, lists.weather.live_faces[i].corner).x -
                          640) > 130);
        }
        assert_true(seen > 1000);
        float clock = view.weather_clock;
        draw((LandscapeWish){id, 4, .clear_age = LONG_AGO});
        assert_true(view.weather_clock == clock);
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
        cmocka_unit_test_setup(weather_keeps_clear_of_the_well_and_stops_with_the_game, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
