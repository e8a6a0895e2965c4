#include "chance.h"
#include "check.h"
#include "view/camera/camera.h"

static const Rect WINDOWS[] = {{0, 0, 640, 480},   {300, 40, 650, 720}, {0, 0, 2560, 1080},
                               {0, 0, 3840, 2160}, {150, 0, 300, 1000}, {0, 0, 1000, 200}};
enum { WINDOW_COUNT = sizeof WINDOWS / sizeof *WINDOWS };

static vec3s corner_of(vec3s low, vec3s high, int corner)
{
    return v3(corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y,
              corner & 4 ? high.z : low.z);
}

/* The share of the window's width or height that the box takes, having checked that it is in. */
static float framed_share(const Projection *projection, Rect window, vec3s low, vec3s high)
{
    Point least = at(INFINITY, INFINITY);
    Point most = at(-INFINITY, -INFINITY);
    for (int corner = 0; corner < 8; corner++) {
        Point point = project_point(projection, corner_of(low, high, corner));
        if (!rect_contains(window, point.x, point.y))
            fail_msg("a corner of the box to %g,%g,%g is at %g,%g in %gx%g, seen from %g,%g,%g",
                     high.x, high.y, high.z, point.x, point.y, window.w, window.h,
                     projection->back.x, projection->back.y, projection->back.z);
        least = at(fminf(least.x, point.x), fminf(least.y, point.y));
        most = at(fmaxf(most.x, point.x), fmaxf(most.y, point.y));
    }
    return fmaxf((most.x - least.x) / window.w, (most.y - least.y) / window.h);
}

static void check_well(const Camera *camera, Rect window, int field_of_view)
{
    Projection projection = camera_projection(camera, window, field_of_view);
    assert_true(framed_share(&projection, window, GLMS_VEC3_ZERO, space_vector(camera->well)) >
                0.25F);
}

static void check_new_pieces(const Camera *camera, Rect window, int field_of_view)
{
    Projection projection = camera_projection(camera, window, field_of_view);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        Rules rules = {.well = camera->well, .set = SET_EXTENDED};
        if (!rules_allow_shape(&rules, shape)) continue;
        Piece piece = piece_spawn(shape, camera->well);
        Cells cells = piece_cells(&piece);
        for (const Cell *cell = cells.at; cell < cells.at + cells.count; cell++)
            framed_share(&projection, window, space_vector(*cell),
                         glms_vec3_adds(space_vector(*cell), 1));
    }
}

static void check_everywhere(void (*check)(const Camera *camera, Rect window, int field_of_view))
{
    Rng rng = {1};
    for (int x = MIN_SIDE; x <= MAX_SIDE; x++)
        for (int z = MIN_SIDE; z <= MAX_SIDE; z++)
            for (int y = MIN_HEIGHT; y <= MAX_HEIGHT; y += 4)
                for (ViewKind view = VIEW_WHOLE; view < VIEW_COUNT; view++) {
                    Camera camera = camera_new((Cell){x, y, z}, SUBJECT_DEEP_WELL, view);
                    Rect window = WINDOWS[rng_below(&rng, WINDOW_COUNT)];
                    check(&camera, window, 30);
                    camera_orbit(&camera, chance_between(&rng, -4, 4), 0);
                    camera_orbit(&camera, 0, chance_between(&rng, -1, 1));
                    check(&camera, window, 20 + rng_below(&rng, 41));
                }
}

TEST(every_well_is_framed_in_every_window)
{
    check_everywhere(check_well);
}

TEST(so_is_every_new_piece)
{
    check_everywhere(check_new_pieces);
}

static void stir(Camera *camera, Rng *rng)
{
    float reach = rng_below(rng, 10) ? 1 : 300;
    float a = chance_between(rng, -reach, reach);
    float b = chance_between(rng, -reach, reach);
    switch (rng_below(rng, 6)) {
    case 0: camera_orbit(camera, a, b); break;
    case 1: camera_pan(camera, a, b); break;
    case 2: camera_zoom(camera, expf(a)); break;
    case 3: camera_swing(camera, a < 0 ? -1 : 1); break;
    case 4: camera_set_view(camera, (ViewKind)rng_below(rng, VIEW_COUNT)); break;
    default: camera_update(camera, chance_between(rng, 0, 0.25F));
    }
}

TEST(no_input_flips_it_or_loses_the_well)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rng rng = {seed};
        Cell well = {3 + rng_below(&rng, 8), 4 + rng_below(&rng, 21), 3 + rng_below(&rng, 8)};
        Camera camera = camera_new(well, SUBJECT_DEEP_WELL, VIEW_WHOLE);
        Rect window = WINDOWS[seed % WINDOW_COUNT];
        vec3s box[2] = {v3(-0.001F, -0.001F, -0.001F), glms_vec3_adds(space_vector(well), 0.001F)};
        for (int step = 0; step < 300; step++) {
            stir(&camera, &rng);
            Projection projection = camera_projection(&camera, window, 30);
            assert_true(projection.up.y > -1e-5F && projection.right.y == 0);
            assert_false(glms_aabb_point(box, projection.eye));
            Point target = project_point(&projection, camera_target(&camera));
            assert_true(rect_contains(window, target.x, target.y));
            Point landing = project_point(&projection, camera.now.landing);
            assert_true(rect_contains(window, landing.x, landing.y));
        }
        camera_set_view(&camera, VIEW_WHOLE);
        for (int frame = 0; frame < 60; frame++) camera_update(&camera, 1.0F / 60);
        assert_true(camera_at_rest(&camera));
        check_well(&camera, window, 30);
    }
}

static float scale_at_landing(const Camera *camera)
{
    Projection projection = camera_projection(camera, WINDOWS[1], 30);
    return projection_scale(&projection, camera->now.landing);
}

TEST(zoom_closes_on_the_landing_three_times_over_and_never_loses_it)
{
    Rng rng = {3};
    for (int i = 0; i < 300; i++) {
        Cell well = {3 + rng_below(&rng, 8), 4 + rng_below(&rng, 21), 3 + rng_below(&rng, 8)};
        Camera camera = camera_new(well, SUBJECT_DEEP_WELL, (ViewKind)(i % VIEW_COUNT));
        camera.goal.landing = space_centre(
            (Cell){rng_below(&rng, well.x), rng_below(&rng, well.y), rng_below(&rng, well.z)});
        camera_orbit(&camera, chance_between(&rng, -3, 3), chance_between(&rng, -2, 1));
        camera_settle(&camera);
        float before = scale_at_landing(&camera);
        camera_zoom(&camera, 0.01F);
        Point landing;
        do {
            camera_update(&camera, 1.0F / 60);
            Projection projection = camera_projection(&camera, WINDOWS[1], 30);
            landing = project_point(&projection, camera.now.landing);
            assert_true(rect_contains(WINDOWS[1], landing.x, landing.y));
        } while (!camera_at_rest(&camera));
        assert_float_equal(landing.x, WINDOWS[1].x + WINDOWS[1].w / 2, 0.5);
        assert_true(scale_at_landing(&camera) >= 3 * before);
    }
}

TEST(the_view_button_recentres_before_it_changes_the_view)
{
    Rng rng = {4};
    for (int i = 0; i < 4; i++) {
        Camera camera = camera_new((Cell){5, 12, 5}, SUBJECT_DEEP_WELL, VIEW_CLOSE);
        camera_swing(&camera, i);
        CameraPose centred = camera.goal;
        if (i == 0) camera_pan(&camera, 99, chance_between(&rng, -9, 9));
        if (i == 1) camera_zoom(&camera, 0.5F);
        if (i >= 2) camera_orbit(&camera, i == 2 ? 0.2F : 0, i == 3 ? -2 : 0);
        camera_next_view(&camera);
        assert_memory_equal(&camera.goal, &centred, sizeof centred);
        camera_next_view(&camera);
        assert_int_equal(camera.view, VIEW_WHOLE);
    }
}

TEST(a_flight_ends_where_it_began)
{
    Camera camera = camera_new((Cell){5, 12, 5}, SUBJECT_DEEP_WELL, VIEW_CLOSE);
    vec3s eye = camera_projection(&camera, WINDOWS[0], 30).eye;
    camera_take_off(&camera, eye);
    camera_fly(&camera, 0, 3, 0);
    camera_orbit(&camera, 9, -1);
    camera_settle(&camera);
    assert_true(glms_vec3_distance(camera_projection(&camera, WINDOWS[0], 30).eye,
                                   v3_along(eye, GLMS_YUP, 3)) < 0.01F);
    camera_land(&camera);
    camera_settle(&camera);
    assert_true(glms_vec3_distance(camera_projection(&camera, WINDOWS[0], 30).eye, eye) < 0.01F);
}

TEST(a_window_without_area_gives_a_finite_projection)
{
    Camera camera = camera_new((Cell){5, 12, 5}, SUBJECT_DEEP_WELL, VIEW_WHOLE);
    Projection projection = camera_projection(&camera, (Rect){0, 0, 0, 0}, 30);
    Point point = project_point(&projection, GLMS_VEC3_ZERO);
    assert_true(isfinite(point.x) && isfinite(point.y));
}

TEST(cubes_and_lines_land_on_the_same_pixels)
{
    Rng rng = {2};
    Camera camera = camera_new((Cell){5, 12, 5}, SUBJECT_DEEP_WELL, VIEW_WHOLE);
    for (int i = 0; i < 500; i++) {
        stir(&camera, &rng);
        Projection projection = camera_projection(&camera, WINDOWS[1], 20 + rng_below(&rng, 41));
        projection.parallel = i % 4 == 0;
        if (projection.parallel) projection.focal = 25;
        vec3s point = v3(chance_between(&rng, 0, 5), chance_between(&rng, 0, 12), 2);
        vec4s clip = glms_mat4_mulv(projection_matrix(&projection, 1280, 800), glms_vec4(point, 1));
        Point flat = project_point(&projection, point);
        assert_float_equal(flat.x, (1 + clip.x / clip.w) * 640, 0.1);
        assert_float_equal(flat.y, (1 - clip.y / clip.w) * 400, 0.1);
        float depth = (1 + clip.z / clip.w) / 2;
        assert_true(depth > 0 && depth < 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_well_is_framed_in_every_window),
        cmocka_unit_test(so_is_every_new_piece),
        cmocka_unit_test(no_input_flips_it_or_loses_the_well),
        cmocka_unit_test(zoom_closes_on_the_landing_three_times_over_and_never_loses_it),
        cmocka_unit_test(the_view_button_recentres_before_it_changes_the_view),
        cmocka_unit_test(a_flight_ends_where_it_began),
        cmocka_unit_test(a_window_without_area_gives_a_finite_projection),
        cmocka_unit_test(cubes_and_lines_land_on_the_same_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
