/* What is drawn in and on the well: what stands out, and what keeps out of the way. */
#include "chance.h"
#include "check.h"
#include "view/well/well_view.h"

#include <string.h>

static DrawLists lists;
static ViewOptions options;
static WellView view;
static Game game;
static Rect window;

static void begin(Cell well, int level)
{
    Rules rules = chance_game(well, 1).rules;
    rules.start_level = level;
    rules.rubble = (RubbleRules){.most_at_once = 4, .warning_ticks = 100};
    game_init(&game, &rules, 1);
    game_replace_piece(&game, rules_shape_named(&rules, "O"), NULL);
    options = VIEW_OPTIONS_DEFAULTS;
    window = (Rect){0, 0, 720, 720};
    view = (WellView){0};
    well_view_init(&view, &options, &game);
}

static void apply(Command command)
{
    Events events;
    game_apply(&game, command, &events);
    well_view_handle_events(&view, &game, &events);
}

static void tick(void)
{
    Events events;
    game_tick(&game, &events);
    well_view_handle_events(&view, &game, &events);
    well_view_pass_time(&view, 1.0F / TICKS_PER_SECOND);
}

static WellDrawContext draw(void)
{
    draw_lists_begin(&lists, (int)window.w, (int)window.h);
    return well_view_draw(&view, &game, &lists, window);
}

static bool same_hue(Colour a, Colour b)
{
    return memcmp(&a, &b, 3) == 0;
}

/* The live cube of that size there that is drawn last. */
static Cube cube_found(const WellDrawContext *context, vec3s centre, float size)
{
    Cube found = {.order = INT8_MIN};
    const Cube *cubes = context->scene->live_cubes;
    for (const Cube *cube = cubes; cube < cubes + arrlen(cubes); cube++)
        if (glms_vec3_distance(cube->centre, centre) < 0.01F && fabsf(cube->size.x - size) < 0.1F &&
            cube->order > found.order)
            found = *cube;
    assert_true(found.size.x > 0);
    return found;
}

static Cube piece_cube(const WellDrawContext *context)
{
    return cube_found(context, polycube_centre(&context->piece, context->piece.cells.at[0]), 1);
}

TEST(all_the_way_down_the_piece_is_solid_and_over_a_faint_ghost)
{
    begin((Cell){5, 12, 5}, 0);
    for (; game_seat(&game)->phase == PHASE_FALLING; apply(COMMAND_DOWN)) {
        well_view_pass_time(&view, 1);
        WellDrawContext context = draw();
        Cube ghost = cube_found(&context, space_centre(context.forecast.ghost.at[0]), 1);
        assert_int_equal(piece_cube(&context).colour.a, 255);
        assert_true(ghost.colour.a < 128 && ghost.order < piece_cube(&context).order);
    }
}

TEST(a_hint_is_drawn_over_the_ghost)
{
    begin((Cell){5, 12, 5}, 0);
    view.hint = game_ghost(&game);
    WellDrawContext context = draw();
    vec3s centre = space_centre(view.hint.at[0]);
    assert_true(same_hue(cube_found(&context, centre, 1).edge, context.theme->hint));
    assert_true(same_hue(cube_found(&context, centre, 0.34F).colour, context.theme->hint));
}

/* Of the badge, in square pixels. */
static float area_in(Colour colour)
{
    float area = 0;
    for (const Vertex *v = lists.still.vertices;
         v < lists.still.vertices + 4 * lists.still.quad_count; v += 4)
        if (same_hue(v->colour, colour))
            area += fabsf((v[2].at.x - v[0].at.x) * (v[3].at.y - v[1].at.y) -
                          (v[2].at.y - v[0].at.y) * (v[3].at.x - v[1].at.x)) /
                    2;
    return area;
}

TEST(the_piece_is_red_and_has_a_sign_only_while_its_drop_is_fatal)
{
    begin((Cell){5, 6, 5}, 0);
    Cell under = game_ghost(&game).at[0];
    for (under.y = 0; under.y < 6; under.y++) game_fill(&game, under, NULL);
    well_view_reset(&view, &game);
    for (int fatal = 1; fatal >= 0; fatal--) {
        well_view_pass_time(&view, 1);
        WellDrawContext context = draw();
        assert_int_equal(context.forecast.fatal, fatal);
        assert_int_equal(same_hue(piece_cube(&context).colour, context.theme->warning), fatal);
        assert_int_equal(area_in(context.theme->warning) > 0, fatal);
        for (int i = 0; i < 2; i++) apply(COMMAND_MOVE_POS_X);
    }
}

static float dial_area(void)
{
    return area_in(theme_piece(draw().theme, game_seat(&game)->piece.shape));
}

TEST(the_dial_runs_down_to_the_landing_and_again_to_the_lock)
{
    begin((Cell){5, 12, 5}, 8);
    for (Phase phase = PHASE_FALLING; phase <= PHASE_GROUNDED; phase++) {
        float full = dial_area();
        float left = full;
        for (; game_seat(&game)->phase == phase; tick()) {
            assert_true(dial_area() <= left + 0.03F * full);
            left = dial_area();
        }
        assert_true(left > 0 && left < 0.15F * full);
    }
    begin((Cell){5, 12, 5}, 0);
    assert_float_equal(dial_area(), 0, 0);
}

/* Whether the eye sees the point in front of the floor, or of the air up to that height. */
static bool is_over_surface(const WellDrawContext *context, vec3s point, int height)
{
    vec3s eye = context->projection.eye;
    for (int quarters = 0; quarters <= 4 * height; quarters++) {
        float y = (float)quarters / 4;
        vec3s hit = glms_vec3_lerp(eye, point, (y - eye.y) / (point.y - eye.y));
        Rect floor = {0, 0, (float)game.rules.well.x, (float)game.rules.well.z};
        if (rect_contains(rect_inset(floor, 0.01F), hit.x, hit.z)) return true;
    }
    return false;
}

static void assert_cube_clear(const WellDrawContext *context, const Cube *cube)
{
    for (int i = 0; i < 8; i++) {
        vec3s corner = v3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
        assert_false(is_over_surface(context, v3_along(cube->centre, corner, cube->size.x / 2), 1));
    }
}

/* Returns how many shards and lines there are. */
static int check_effects_clear(const WellDrawContext *context)
{
    const Scene *scene = context->scene;
    int count = 0;
    for (const Cube *cube = scene->live_cubes; cube < scene->live_cubes + arrlen(scene->live_cubes);
         cube++) {
        if (cube->size.x >= 1) continue;
        assert_cube_clear(context, cube);
        count++;
    }
    for (const Face *face = scene->live_faces; face < scene->live_faces + arrlen(scene->live_faces);
         face++) {
        for (int i = 0; i <= 20; i++) {
            vec3s point = v3_along(v3_along(face->corner, face->a, (float)i / 20), face->b, 0.2F);
            assert_false(is_over_surface(context, point, 3));
        }
        count++;
    }
    return count;
}

TEST(a_celebration_stays_off_the_surface_while_a_piece_is_live)
{
    for (int side = 3; side <= MAX_SIDE; side++) {
        begin((Cell){side, 16, side}, 0);
        options.aids = (Aids){0};
        camera_orbit(&view.camera, (float)side, 0);
        for (int i = 0; i < side * side; i++) game_fill(&game, (Cell){i % side, 0, i / side}, NULL);
        apply(COMMAND_DROP);
        well_view_celebrate(&view);
        int seen = 0;
        for (int frame = 0; frame < 2 * TICKS_PER_SECOND; frame++, tick()) {
            WellDrawContext context = draw();
            if (game_has_piece(&game)) seen += check_effects_clear(&context);
        }
        assert_true(seen > 100);
    }
}

TEST(incoming_rubble_is_a_block_a_layer_in_the_window_and_off_the_surface)
{
    for (int i = 0; i < 32; i++) {
        begin((Cell){3 + i % 8, 12, 3 + i % 8}, 0);
        window.w = i < 16 ? 460 : 720;
        camera_swing(&view.camera, i / 8);
        camera_settle(&view.camera);
        game_receive_rubble(&game, 8, game.tick, NULL);
        WellDrawContext context = draw();
        assert_int_equal(arrlen(context.scene->glass), 8);
        for (const Cube *cube = context.scene->glass; cube < context.scene->glass + 8; cube++) {
            Point point = project_point(&context.projection, cube->centre);
            assert_true(rect_contains(window, point.x, point.y));
            assert_cube_clear(&context, cube);
        }
    }
}

int main(void)
{
    draw_lists_init(&lists);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_the_way_down_the_piece_is_solid_and_over_a_faint_ghost),
        cmocka_unit_test(a_hint_is_drawn_over_the_ghost),
        cmocka_unit_test(the_piece_is_red_and_has_a_sign_only_while_its_drop_is_fatal),
        cmocka_unit_test(the_dial_runs_down_to_the_landing_and_again_to_the_lock),
        cmocka_unit_test(a_celebration_stays_off_the_surface_while_a_piece_is_live),
        cmocka_unit_test(incoming_rubble_is_a_block_a_layer_in_the_window_and_off_the_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
