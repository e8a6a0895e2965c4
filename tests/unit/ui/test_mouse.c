/* Playing by mouse. */
#include "pointing.h"
#include "ui/players/pointer_control.h"
#include "well/bot/help/aim.h"

#include <string.h>

static const Cell WELL = {5, 12, 5};

static void click(Point place)
{
    rig_click(place.x, place.y);
    rig_draw(&lists, 1280, 720);
}

static void button(MouseButton which, bool down)
{
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = (int)which, .down = down});
}

static void take_the_piece(void)
{
    settle(1280, 720);
    click(floor_of(2, 0, 2));
    settle(1280, 720);
}

static void fill(int x, int y, int z)
{
    assert_true(match_view_send(screen_stack_match(&ui.screens), 0,
                                (MatchCommand){VERB_FILL, .cell = {x, y, z}}));
}

static Pose pose(void)
{
    return game_seat(rig_game())->piece.pose;
}

static bool pose_is(Pose other)
{
    return memcmp(&game_seat(rig_game())->piece.pose, &other, sizeof other) == 0;
}

TEST(a_mouse_that_is_nudged_scrolled_or_dragged_leaves_the_piece_to_the_keys)
{
    rig_play(WELL);
    settle(1280, 720);
    Pose before = pose();
    rig_point(floor_of(0, 0, 0));
    rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = 1});
    for (MouseButton which = 0; which < MOUSE_BUTTON_COUNT; which++) {
        button(which, true);
        rig_point(floor_of(4 - (int)which, 0, 4));
        button(which, false);
    }
    assert_true(pose_is(before) && !services->input.pointer);
    assert_true(rig_slot()->view.camera.goal.zoom < 1);
}

TEST(the_first_click_takes_the_piece_the_next_drops_it_and_a_key_takes_it_back)
{
    rig_play(WELL);
    settle(1280, 720);
    click(floor_of(0, 0, 1));
    click(floor_of(0, 0, 1)); /* a double click is one */
    assert_true(ghost_covers(0, 1) || rig_slot()->view.aim_mark == AIM_OUT_OF_REACH);
    assert_int_equal(rig_game()->scoring.pieces, 0);
    settle(1280, 720);
    click(floor_of(3, 0, 3));
    assert_int_equal(rig_game()->scoring.pieces, 1);
    assert_true(grid_filled(&rig_game()->grid, (Cell){3, 0, 3}) && ghost_covers(3, 3));
    assert_false(rig_match()->wells[0].assisted);

    rig_key('Q'); /* the other hand may turn it */
    rig_point(floor_of(1, 0, 3));
    assert_true(ghost_covers(1, 3));
    rig_key(KEY_RIGHT);
    Pose before = pose();
    for (int i = 0; i < 6; i++) rig_point(at(floor_of(0, 0, 0).x + (float)i, floor_of(0, 0, 0).y));
    assert_true(pose_is(before));
    rig_point(floor_of(1, 0, 3));
    assert_true(ghost_covers(1, 3) && services->input.pointer == POINTER_MOUSE);
}

TEST(a_mouse_that_chose_the_game_steers_at_once_and_any_other_is_told_to_click)
{
    rig_play(WELL);
    settle(1280, 720);
    rig_point(floor_of(4, 0, 4));
    rig_point(floor_of(1, 0, 1));
    assert_true(pointer_control_is_waiting(screen_stack_match(&ui.screens), 0));
    assert_false(rig_slot()->aim.has_piece);
    rig_key('P');
    rig_draw(&lists, 1280, 720);
    click(button_for(ACTION_MENU_BACK));
    rig_await("game");
    settle(1280, 720);
    rig_point(floor_of(3, 0, 3));
    assert_true(rig_slot()->aim.has_piece && ghost_covers(3, 3));
}

TEST(zoomed_in_a_panel_takes_the_click_and_its_wheel_zooms_out)
{
    rig_play(WELL);
    take_the_piece();
    Camera *camera = &rig_slot()->view.camera;
    camera_zoom(camera, 0.01F);
    settle(1280, 720);
    Pose before = pose();
    for (int i = 0; i < services->frame.panel_count; i++) {
        Rect panel = services->frame.panels[i];
        if (frame_hotspot_at(&services->frame, panel.x + panel.w - 8, panel.y + 8)) continue;
        float zoom = camera->goal.zoom;
        click(at(panel.x + panel.w - 8, panel.y + 8));
        rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = -1});
        assert_true(camera->goal.zoom > zoom);
        rig_wait(30);
    }
    assert_true(camera->goal.zoom > 0.4F && pose_is(before) && rig_game()->scoring.pieces == 0);
}

TEST(a_pinch_zooms_as_far_as_the_fingers_spread_and_leaves_the_piece_alone)
{
    rig_play(WELL);
    take_the_piece();
    Pose before = pose();
    for (int i = 0; i < 20; i++) rig_feed((DeviceEvent){.kind = DEVICE_PINCH, .y = logf(2) / 20});
    assert_float_equal(rig_slot()->view.camera.goal.zoom, 0.5, 0.03);
    assert_true(pose_is(before));
}

TEST(right_clicks_go_through_every_lie_of_the_tray_in_its_order)
{
    static const char *const PIECES[] = {"I", "L", "T", "S", "tripod"};
    rig_play(WELL);
    take_the_piece();
    for (size_t name = 0; name < sizeof PIECES / sizeof *PIECES; name++) {
        use_piece(PIECES[name]);
        Orientation lies[MAX_LIES];
        int count = aim_lies(&game_seat(rig_game())->piece, lies);
        for (int i = 1; i <= count; i++) {
            button(MOUSE_RIGHT, true);
            button(MOUSE_RIGHT, false);
            Cells now = piece_cells(&game_seat(rig_game())->piece);
            Cells wanted = aim_cells(&game_seat(rig_game())->piece, &lies[i % count]);
            assert_true(aim_same_but_for_spin(&now, &wanted));
        }
    }
}

TEST(a_drag_never_drops_even_if_it_comes_back_and_a_shaky_click_does)
{
    rig_play(WELL);
    take_the_piece();
    Point place = floor_of(2, 0, 2);
    for (int drops = 0; drops < 2; drops++) {
        button(MOUSE_LEFT, true);
        rig_point(at(place.x + (drops ? 3.0F : 30.0F), place.y));
        rig_point(place);
        button(MOUSE_LEFT, false);
        assert_int_equal(rig_game()->scoring.pieces, drops);
    }
}

TEST(the_landing_covers_the_column_from_any_angle)
{
    rig_play(WELL);
    use_piece("O");
    take_the_piece();
    Camera *camera = &rig_slot()->view.camera;
    for (int angle = 0; angle < 12; angle++) {
        camera_orbit(camera, 0.7F, glm_rad(15 + 24 * (float)(angle % 4)) - camera->goal.pitch);
        settle(1280, 720);
        for (int i = 0; i < 25; i++) {
            rig_point(floor_of(i * 7 % 5, 0, i * 7 / 5 % 5));
            assert_true(ghost_covers(i * 7 % 5, i * 7 / 5 % 5));
        }
    }
}

TEST(neither_a_tremble_at_an_edge_nor_the_framing_moves_the_piece)
{
    rig_play(WELL);
    take_the_piece();
    Point edge = on_screen(v3(2, 0, 2.5F));
    rig_point(at(edge.x - 3, edge.y));
    Pose before = pose();
    for (int i = 0; i < 10; i++) {
        rig_point(at(edge.x + (i % 2 ? -3.0F : 3.0F), edge.y));
        assert_true(pose_is(before));
    }
    camera_set_framing(&rig_slot()->view.camera, (Framing){4, 11});
    settle(1280, 720);
    rig_point(at(edge.x - 2, edge.y + 1));
    assert_true(pose_is(before));
}

TEST(the_wheel_spins_and_a_right_click_tips_and_the_piece_stays_over_the_column)
{
    rig_play(WELL);
    use_piece("L");
    take_the_piece();
    Orientation expected = orientation_turned(&ORIENTATION_IDENTITY, CELL_UP);
    rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = 1});
    assert_memory_equal(&game_seat(rig_game())->piece.pose.orientation, &expected, sizeof expected);
    button(MOUSE_RIGHT, true);
    button(MOUSE_RIGHT, false);
    assert_memory_not_equal(&game_seat(rig_game())->piece.pose.orientation, &expected,
                            sizeof expected);
    assert_true(ghost_covers(2, 2) && rig_slot()->view.camera.goal.zoom == 1);

    rig_point(at(1275, 5));
    rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = 1});
    assert_true(rig_slot()->view.camera.goal.zoom < 1);
}

TEST(a_column_that_is_walled_off_is_marked)
{
    rig_play(WELL);
    use_piece("O");
    for (int i = 0; i < 10; i++) fill(3, i / 5, i % 5);
    rig_key(KEY_LEFT);
    while (!piece_grounded(&game_seat(rig_game())->piece, &rig_game()->grid)) rig_key('R');
    rig_key('V');
    rig_key('V'); /* from above */
    take_the_piece();
    assert_int_equal(rig_slot()->view.aim_mark, AIM_UNMARKED);
    rig_point(floor_of(4, 0, 2));
    assert_int_equal(rig_slot()->view.aim_mark, AIM_OUT_OF_REACH);
    assert_true(ghost_covers(2, 2));
}

TEST(resting_under_an_overhang_tucks_the_piece_in_and_passing_by_does_not)
{
    rig_play(WELL);
    use_piece("O");
    fill(0, 1, 4);
    fill(1, 1, 4);
    take_the_piece();
    Point space = on_screen(v3(0.5F, 0, 4.9F));
    int height = pose().pivot.y;
    rig_point(space);
    rig_wait(10);
    rig_point(floor_of(3, 0, 2));
    rig_wait(60);
    assert_int_equal(pose().pivot.y, height);
    rig_point(space);
    rig_wait(30);
    Cells ghost = game_ghost(rig_game());
    assert_true(cells_contain(&ghost, (Cell){0, 0, 4}));
}

/* Clicks the tray's first choice that is `same` as the goal, unless the piece is so already. */
static void choose(const Cells *goal, bool (*same)(const Cells *, const Cells *))
{
    Cells now = piece_cells(&game_seat(rig_game())->piece);
    for (int i = 0; i < services->frame.hotspot_count && !same(&now, goal); i++) {
        const Hotspot *spot = &services->frame.hotspots[i];
        if (spot->action != ACTION_CHOOSE_LIE) continue;
        Orientation orientation = orientation_from_index(spot->column);
        Cells cells = aim_cells(&game_seat(rig_game())->piece, &orientation);
        if (!same(&cells, goal)) continue;
        click(middle_of(spot->rect));
        return;
    }
}

/* Every orientation in every place, in an empty well: a click for its lie, one for its spin,
 * pointing at one of its columns, and a click. */
TEST(every_straight_drop_of_every_tetra_piece_takes_four_gestures_at_most)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rig_play(rules.well);
    rig_match()->wells[0].bot = true; /* so that the game, which is rewound by hand, is not kept */
    take_the_piece();
    Game *game = &rig_match()->wells[0].game;
    const Game empty = *game;
    int drops = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (!rules_allow_shape(&rules, shape)) continue;
        Game start = empty;
        game_replace_piece(&start, shape, NULL);
        VisibleState visible = visible_state_of(&start);
        Placements all;
        placements_find(&all, &visible, NULL);
        for (const Placement *goal = all.at; goal < all.at + all.count; goal++, drops++) {
            *game = start;
            rig_draw(&lists, 1280, 720);
            choose(&goal->cells, aim_same_but_for_spin);
            choose(&goal->cells, aim_same_lie);
            Point place = at(0, 0);
            bool there = false;
            for (int i = 0; i < goal->cells.count && !there; i++) {
                rig_point(at(1270, 10));
                rig_point(place = floor_of(goal->cells.at[i].x, 0, goal->cells.at[i].z));
                Cells ghost = game_ghost(game);
                there = cells_equal(&ghost, &goal->cells);
            }
            rig_click(place.x, place.y);
            assert_true(there && game->scoring.pieces == 1);
            *game = start;
            well_view_reset(&rig_slot()->view, game);
            camera_settle(&rig_slot()->view.camera);
        }
        placements_free(&all);
    }
    assert_true(drops > 1000);
}

TEST(hold_undo_hint_xray_and_pause_can_be_clicked_and_none_drops)
{
    rig_play_mode(MODE_PRACTICE, false);
    take_the_piece();
    click(floor_of(1, 0, 1));
    click(button_for(ACTION_UNDO));
    click(button_for(ACTION_HOLD));
    click(button_for(ACTION_MENU_MORE));
    click(button_for(ACTION_HINT));
    click(button_for(ACTION_XRAY));
    assert_true(game_seat(rig_game())->hold.used && rig_match()->players[0].hinting &&
                rig_slot()->view.xray);
    click(button_for(ACTION_PAUSE));
    click(button_for(ACTION_MENU_ACCEPT));
    rig_await("game");
    assert_int_equal(rig_game()->scoring.pieces, 0);
}

TEST(clicks_that_go_on_after_the_end_do_not_leave_the_result)
{
    rig_play((Cell){3, 4, 3});
    while (!game_is_over(rig_game())) rig_key(' ');
    for (int clicks = 0; clicks < 12; clicks++) {
        store_wait(services->store);
        rig_wait(20);
        rig_draw(&lists, 1280, 720);
        click(rig_on("over") ? button_for(ACTION_MENU_ACCEPT) : at(640, 400));
    }
    assert_true(rig_on("over"));
}

TEST(on_the_way_to_a_button_the_piece_returns_to_where_the_pointer_rested)
{
    rig_play(WELL);
    use_piece("O");
    take_the_piece();
    rig_point(floor_of(4, 0, 0));
    rig_wait(20);
    for (int x = 3; x >= 0; x--, rig_wait(2)) rig_point(floor_of(x, 0, 3));
    assert_true(ghost_covers(0, 3));
    rig_point(at(280, 500));
    assert_true(ghost_covers(4, 0));
}

static void leave_a_square_gap(void)
{
    rig_play(WELL);
    use_piece("O");
    for (int i = 0; i < 25; i++)
        if (i % 5 < 1 || i % 5 > 2 || i / 5 < 3) fill(i % 5, 0, i / 5);
    take_the_piece();
}

static bool is_in_the_gap(void)
{
    Cells ghost = game_ghost(rig_game());
    return cells_box(&ghost).max.y == 0;
}

TEST(any_cell_of_a_gap_that_fits_takes_the_piece)
{
    leave_a_square_gap();
    for (int i = 0; i < 4; i++) {
        rig_point(floor_of(4, 1, 0));
        assert_false(is_in_the_gap());
        rig_point(floor_of(1 + i % 2, 0, 3 + i / 2));
        assert_true(is_in_the_gap());
    }
}

TEST(the_piece_stays_where_fit_put_it_while_the_pointer_comes_back)
{
    leave_a_square_gap();
    rig_point(floor_of(2, 0, 3));
    button(MOUSE_RIGHT, true);
    button(MOUSE_RIGHT, false);
    rig_wait(20);
    assert_false(is_in_the_gap());
    rig_draw(&lists, 1280, 720);
    click(button_for(ACTION_MENU_MORE));
    click(button_for(ACTION_FIT));
    assert_true(is_in_the_gap());
    rig_point(floor_of(0, 1, 2));
    rig_wait(5);
    assert_true(is_in_the_gap());
    rig_wait(30);
    assert_true(ghost_covers(0, 2));
}

TEST(a_right_click_stands_a_bar_up_whichever_way_it_lies)
{
    rig_play(WELL);
    take_the_piece();
    for (int spins = 0; spins < 2; spins++) {
        use_piece("I");
        if (spins) rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = 1});
        button(MOUSE_RIGHT, true);
        button(MOUSE_RIGHT, false);
        Cells ghost = game_ghost(rig_game());
        assert_int_equal(cells_box(&ghost).max.y, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_mouse_that_is_nudged_scrolled_or_dragged_leaves_the_piece_to_the_keys),
        RIG_TEST(the_first_click_takes_the_piece_the_next_drops_it_and_a_key_takes_it_back),
        RIG_TEST(a_mouse_that_chose_the_game_steers_at_once_and_any_other_is_told_to_click),
        RIG_TEST(zoomed_in_a_panel_takes_the_click_and_its_wheel_zooms_out),
        RIG_TEST(a_pinch_zooms_as_far_as_the_fingers_spread_and_leaves_the_piece_alone),
        RIG_TEST(right_clicks_go_through_every_lie_of_the_tray_in_its_order),
        RIG_TEST(a_drag_never_drops_even_if_it_comes_back_and_a_shaky_click_does),
        RIG_TEST(the_landing_covers_the_column_from_any_angle),
        RIG_TEST(neither_a_tremble_at_an_edge_nor_the_framing_moves_the_piece),
        RIG_TEST(the_wheel_spins_and_a_right_click_tips_and_the_piece_stays_over_the_column),
        RIG_TEST(a_column_that_is_walled_off_is_marked),
        RIG_TEST(resting_under_an_overhang_tucks_the_piece_in_and_passing_by_does_not),
        RIG_TEST(every_straight_drop_of_every_tetra_piece_takes_four_gestures_at_most),
        RIG_TEST(hold_undo_hint_xray_and_pause_can_be_clicked_and_none_drops),
        RIG_TEST(clicks_that_go_on_after_the_end_do_not_leave_the_result),
        RIG_TEST(on_the_way_to_a_button_the_piece_returns_to_where_the_pointer_rested),
        RIG_TEST(any_cell_of_a_gap_that_fits_takes_the_piece),
        RIG_TEST(the_piece_stays_where_fit_put_it_while_the_pointer_comes_back),
        RIG_TEST(a_right_click_stands_a_bar_up_whichever_way_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
