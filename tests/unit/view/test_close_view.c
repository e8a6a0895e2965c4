/* The close view, over random play in wells of every size. */
#include "chance.h"
#include "check.h"
#include "view/well/cutaway.h"
#include "view/well/well_view.h"

static const Rect WINDOWS[] = {
    {0, 0, 380, 480}, {265, 0, 720, 720}, {0, 0, 440, 900}, {0, 0, 2560, 1080}};

static DrawLists lists;
static ViewOptions options;
static WellView view;
static Game game;

static void apply(Command command)
{
    Events events;
    game_apply(&game, command, &events);
    well_view_handle_events(&view, &game, &events);
    while (game_is_busy(&game)) {
        game_tick(&game, &events);
        well_view_handle_events(&view, &game, &events);
    }
}

static WellDrawContext draw_at_rest(Rect window)
{
    well_view_pass_time(&view, 2);
    draw_lists_begin(&lists, 2560, 1080);
    return well_view_draw(&view, &game, &lists, window);
}

/* Calls `check` after each command of some careless games, from a new direction for each piece. */
static void play(void (*check)(const WellDrawContext *context))
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rng rng = {seed};
        game = chance_game(
            (Cell){3 + rng_below(&rng, 8), 4 + rng_below(&rng, 21), 3 + rng_below(&rng, 8)}, seed);
        options = VIEW_OPTIONS_DEFAULTS;
        options.reduced_motion = seed % 5 == 0;
        options.camera.field_of_view = 20 + rng_below(&rng, 41);
        well_view_init(&view, &options, &game);
        for (int step = 0; step < 300 && game_has_piece(&game); step++) {
            WellDrawContext context = draw_at_rest(WINDOWS[seed % 4]);
            check(&context);
            int choice = rng_below(&rng, 10);
            apply(choice == 0 ? COMMAND_DROP : choice < 4 ? COMMAND_DOWN : chance_step(&rng));
            if (choice == 0)
                camera_orbit(&view.camera, chance_between(&rng, -3, 3),
                             chance_between(&rng, -0.6F, 0.6F));
        }
    }
}

static void assert_in_window(const WellDrawContext *context, vec3s centre, float half_height)
{
    for (int i = 0; i < 8; i++) {
        vec3s corner =
            v3(i & 1 ? 0.5F : -0.5F, i & 2 ? half_height : -half_height, i & 4 ? 0.5F : -0.5F);
        Point point = project_point(&context->projection, glms_vec3_add(centre, corner));
        assert_true(rect_contains(context->viewport, point.x, point.y));
    }
}

static void check_in_window(const WellDrawContext *context)
{
    for (int i = 0; i < context->piece.cells.count; i++) {
        assert_in_window(context, polycube_centre(&context->piece, context->piece.cells.at[i]),
                         0.5F);
        assert_in_window(context, space_centre(context->forecast.ghost.at[i]), 0.5F);
    }
    for (int i = 0; i < game.grid.size.x * game.grid.size.z; i++) {
        Cell top = {i % game.grid.size.x, GRID_LAYERS, i / game.grid.size.x};
        while (top.y >= 0 && !grid_filled(&game.grid, top)) top.y--;
        assert_in_window(context, v3_along(space_centre(top), GLMS_YUP, 0.5F), 0);
    }
}

TEST(the_piece_its_landing_and_every_column_top_are_in_the_window)
{
    play(check_in_window);
}

static int cubes_cut;

static void check_in_sight(const WellDrawContext *context)
{
    const Cells *ghost = &context->forecast.ghost;
    for (const Cell *cell = ghost->at; cell < ghost->at + ghost->count; cell++) {
        vec3s way =
            glms_vec3_normalize(glms_vec3_sub(context->projection.eye, space_centre(*cell)));
        for (int step = 0; step < 200; step++) {
            vec3s point = v3_along(space_centre(*cell), way, 0.11F * (float)step);
            Cell here = {(int)floorf(point.x), (int)floorf(point.y), (int)floorf(point.z)};
            assert_true(!grid_filled(&game.grid, here) || grid_filled(&context->cut, here));
        }
    }
    cubes_cut += grid_count_cubes(&context->cut);
}

TEST(whatever_hides_the_landing_is_cut_away)
{
    play(check_in_sight);
    assert_true(cubes_cut > 0);
}

static bool can_be_tucked(void)
{
    Cells cells = piece_cells(&game_seat(&game)->piece);
    Grid holes = grid_holes(&game.grid);
    for (Command move = 0; command_is_move(move); move++)
        for (int i = 0; i < cells.count; i++)
            if (grid_fits(&game.grid, &cells, command_vector(move)) &&
                grid_filled(&holes, cell_add(cells.at[i], command_vector(move))))
                return true;
    return false;
}

static void check_height(const WellDrawContext *context)
{
    Cells cells = piece_cells(&game_seat(&game)->piece);
    float fall = (float)grid_drop_distance(&game.grid, &cells);
    float lowered = well_view_piece_lowering(&view, &game);
    assert_true(fall == 0 || can_be_tucked() ? lowered == 0 : lowered >= 0 && fall - lowered > 0);
    assert_float_equal(polycube_centre(&context->piece, context->piece.cells.at[0]).y,
                       space_centre(cells.at[0]).y - lowered, 0.001);
}

TEST(the_piece_is_never_drawn_into_the_stack_and_is_true_where_it_lands_or_can_be_tucked)
{
    play(check_height);
}

static float drawn_height(void)
{
    return (float)piece_layer(&game_seat(&game)->piece) - well_view_piece_lowering(&view, &game);
}

/* With a block of that height along the wall at -x. */
static void begin_beside_block(int well_height, int block_height)
{
    game = chance_game((Cell){7, well_height, 5}, 1);
    game_replace_piece(&game, rules_shape_named(&game.rules, "O"), NULL);
    for (int i = 0; i < 5 * block_height; i++) game_fill(&game, (Cell){0, i / 5, i % 5}, NULL);
    options = VIEW_OPTIONS_DEFAULTS;
    well_view_init(&view, &options, &game);
}

static void check_even_fall(void)
{
    Cells ghost = game_ghost(&game);
    int landing = cells_box(&ghost).min.y;
    float step = (drawn_height() - (float)landing) /
                 (float)(piece_layer(&game_seat(&game)->piece) - landing);
    assert_true(step > 0.1F && step <= 1);
    while (game_seat(&game)->phase == PHASE_FALLING) {
        float before = drawn_height();
        apply(COMMAND_DOWN);
        assert_float_equal(before - drawn_height(), step, 0.001);
    }
    assert_float_equal(drawn_height(), landing, 0);
}

TEST(every_step_of_a_fall_is_drawn_as_long_as_the_last)
{
    for (int height = 6; height <= MAX_HEIGHT; height += 6)
        for (int block = 0; block <= 4; block++) {
            begin_beside_block(height, block);
            check_even_fall();
        }
}

TEST(a_piece_that_leaves_a_ledge_does_not_dip_and_then_falls_evenly)
{
    begin_beside_block(12, 4);
    for (int i = 0; i < 3; i++) apply(COMMAND_MOVE_NEG_X);
    for (int i = 0; i < 6; i++) apply(COMMAND_DOWN);
    float over_ledge = drawn_height();
    apply(COMMAND_MOVE_POS_X);
    assert_true(over_ledge > 4 && drawn_height() >= over_ledge - 0.001F);
    check_even_fall();
}

TEST(only_a_lock_moves_the_framing_and_nothing_turns_the_camera)
{
    game = chance_game((Cell){5, 24, 5}, 2);
    options = VIEW_OPTIONS_DEFAULTS;
    well_view_init(&view, &options, &game);
    Rng rng = {2};
    Projection first = draw_at_rest(WINDOWS[1]).projection;
    Projection last = first;
    for (int step = 1; step < 100; step++) {
        apply(step % 10 ? chance_step(&rng) : COMMAND_DROP);
        Projection now = draw_at_rest(WINDOWS[1]).projection;
        assert_memory_equal(&now.back, &first.back, sizeof now.back);
        if (step % 10) assert_memory_equal(&now, &last, sizeof now);
        last = now;
    }
    assert_true(glms_vec3_distance(last.eye, first.eye) > 1);
}

/* The eye is in front, and a little to the right. */
TEST(a_leg_in_a_pit_is_laid_open_unless_that_would_take_the_support_of_the_piece)
{
    const vec3s eye = v3(10, 35, 22);
    Grid stack = grid_empty((Cell){5, 12, 5});
    for (int i = 0; i < 25; i++)
        if (i != 12) grid_fill(&stack, (Cell){i % 5, 0, i / 5});

    Grid cut = grid_empty(stack.size);
    cutaway_add(&cut, &stack, &(Cells){1, {{2, 0, 2}}}, eye);
    assert_int_equal(grid_count_cubes(&cut), 0); /* its top shows */
    cutaway_add(&cut, &stack, &(Cells){3, {{2, 0, 2}, {2, 1, 2}, {2, 1, 3}}}, eye);
    assert_int_equal(grid_count_cubes(&cut), 0);
    cutaway_add(&cut, &stack, &(Cells){3, {{2, 0, 2}, {2, 1, 2}, {2, 1, 1}}}, eye);
    assert_int_equal(grid_count_cubes(&cut), 1);
    assert_true(grid_filled(&cut, (Cell){2, 0, 3}));
}

int main(void)
{
    draw_lists_init(&lists);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_piece_its_landing_and_every_column_top_are_in_the_window),
        cmocka_unit_test(whatever_hides_the_landing_is_cut_away),
        cmocka_unit_test(
            the_piece_is_never_drawn_into_the_stack_and_is_true_where_it_lands_or_can_be_tucked),
        cmocka_unit_test(every_step_of_a_fall_is_drawn_as_long_as_the_last),
        cmocka_unit_test(a_piece_that_leaves_a_ledge_does_not_dip_and_then_falls_evenly),
        cmocka_unit_test(only_a_lock_moves_the_framing_and_nothing_turns_the_camera),
        cmocka_unit_test(
            a_leg_in_a_pit_is_laid_open_unless_that_would_take_the_support_of_the_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
