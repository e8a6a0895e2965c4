#include "chance.h"
#include "check.h"
#include "view/draw/polycube.h"
#include "view/well/well_view.h"

static ViewOptions options;
static Game game;
static WellView view;

static void begin(uint64_t seed)
{
    options = VIEW_OPTIONS_DEFAULTS;
    game = chance_game((Cell){10, 12, 10}, seed);
    well_view_init(&view, &options, &game);
}

static bool press(Command command)
{
    Events events;
    bool taken = game_apply(&game, command, &events);
    well_view_handle_events(&view, &game, &events);
    return taken;
}

/* How far the drawn cube that is furthest from any cell of the piece is from one. */
static float drawn_error(void)
{
    PolycubeModel solid = polycube_of_shape(
        game_seat(&game)->piece.shape, motion_pivot(&view.motion), motion_rotation(&view.motion));
    Cells cells = piece_cells(&game_seat(&game)->piece);
    float worst = 0;
    for (int i = 0; i < cells.count; i++) {
        vec3s drawn = polycube_centre(&solid, solid.cells.at[i]);
        float nearest = INFINITY;
        for (int j = 0; j < cells.count; j++)
            nearest = fminf(nearest, glms_vec3_distance(drawn, space_centre(cells.at[j])));
        worst = fmaxf(worst, nearest);
    }
    return worst;
}

TEST(it_keeps_up_with_any_flurry_and_arrives_within_120_ms)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Rng rng = {seed};
        begin(seed);
        for (int presses = 1 + rng_below(&rng, 30); presses > 0; presses--) {
            if (rng_below(&rng, 2)) well_view_pass_time(&view, chance_between(&rng, 0, 0.04F));
            press(rng_below(&rng, 20) ? chance_step(&rng) : COMMAND_HOLD);
            vec3s pivot = space_doubled(game_seat(&game)->piece.pose.pivot);
            assert_true(glms_vec3_distance(motion_pivot(&view.motion), pivot) <= 1.5F);
            assert_float_equal(glms_quat_norm(motion_rotation(&view.motion)), 1, 1e-3);
        }
        well_view_pass_time(&view, 0.12F);
        assert_true(drawn_error() < 1e-3F);
    }
}

TEST(a_press_shows_before_any_time_passes_and_goes_the_short_way)
{
    Rng rng = {1};
    begin(1);
    for (int i = 0; i < 500; i++) {
        well_view_pass_time(&view, 0.12F);
        vec3s pivot = motion_pivot(&view.motion);
        versors rotation = motion_rotation(&view.motion);
        Command command = chance_step(&rng);
        if (!press(command)) continue;
        vec3s way = space_vector(command_vector(command));
        versors turn = glms_quat_mul(motion_rotation(&view.motion), glms_quat_inv(rotation));
        float shown = command_is_turn(command)
                          ? glms_vec3_dot(v3(turn.x, turn.y, turn.z), way) * copysignf(1, turn.w)
                          : glms_vec3_dot(glms_vec3_sub(motion_pivot(&view.motion), pivot), way);
        if (command_is_half_turn(command)) shown = fabsf(shown); /* both ways are as short */
        assert_true(shown > 0.05F && shown < 0.5F);
    }
}

TEST(a_refused_step_leans_that_way_and_comes_back)
{
    begin(1);
    while (press(COMMAND_MOVE_POS_X)) well_view_pass_time(&view, 0.12F);
    well_view_pass_time(&view, 0.05F);
    float lean = motion_pivot(&view.motion).x - space_doubled(game_seat(&game)->piece.pose.pivot).x;
    assert_true(lean > 0.05F && lean < 0.25F);
    well_view_pass_time(&view, 0.08F);
    assert_true(drawn_error() < 1e-3F);
}

TEST(a_new_piece_does_not_slide_in_from_the_last)
{
    begin(1);
    press(COMMAND_MOVE_POS_X);
    press(COMMAND_DROP);
    assert_true(drawn_error() < 1e-3F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_up_with_any_flurry_and_arrives_within_120_ms),
        cmocka_unit_test(a_press_shows_before_any_time_passes_and_goes_the_short_way),
        cmocka_unit_test(a_refused_step_leans_that_way_and_comes_back),
        cmocka_unit_test(a_new_piece_does_not_slide_in_from_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
