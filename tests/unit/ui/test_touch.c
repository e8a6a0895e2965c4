/* Playing by touch, with injected events, on a phone of two pixels to a point. */
#include "pointing.h"
#include "view/corners/corners_view.h"

enum { WIDTH = 780, HEIGHT = 1688, FINGER = 2 * 44 };

static void tap(Point place)
{
    rig_finger(7, place, DEVICE_TOUCH, true);
    rig_wait(3);
    rig_finger(7, place, DEVICE_TOUCH, false);
    rig_wait(1);
}

static void stroke(Point from, Point to, int frames)
{
    rig_finger(7, from, DEVICE_TOUCH, true);
    for (int i = 1; i <= frames; i++, rig_wait(1)) {
        float share = (float)i / (float)frames;
        rig_finger(7, at(glm_lerp(from.x, to.x, share), glm_lerp(from.y, to.y, share)),
                   DEVICE_TOUCH_MOVE, true);
    }
    rig_finger(7, to, DEVICE_TOUCH, false);
}

static void play_on_a_phone(Mode mode)
{
    devices.scale = 2;
    rig_play_mode(mode, mode == MODE_VERSUS);
    settle(WIDTH, HEIGHT);
    tap(at(1, HEIGHT / 3.0F));
    settle(WIDTH, HEIGHT);
}

TEST(a_drag_aims_and_only_the_button_drops)
{
    play_on_a_phone(MODE_PRACTICE);
    use_piece("O");
    stroke(floor_of(4, 0, 0), floor_of(0, 0, 4), 30);
    assert_true(ghost_covers(0, 4));
    for (int taps = 0; taps < 2; taps++, rig_wait(30)) tap(floor_of(4, 0, 4));
    assert_true(ghost_covers(4, 4) && rig_game()->scoring.pieces == 0);
    tap(button_for(ACTION_HARD_DROP));
    assert_true(grid_filled(&rig_game()->grid, (Cell){4, 0, 4}));
}

TEST(in_a_lesson_a_tap_on_any_mark_takes_the_piece_to_them_all)
{
    play_on_a_phone(MODE_TUTORIAL);
    assert_true(match_view_send(screen_stack_match(&ui.screens), 0,
                                (MatchCommand){.verb = VERB_SKIP_LESSON}));
    settle(WIDTH, HEIGHT);
    Cells marks = rig_match()->players[0].marked;
    assert_int_equal(marks.count, 4);
    for (int i = 0; i < marks.count; i++) {
        tap(floor_of(0, 0, 3));
        Cells ghost = game_ghost(rig_game());
        assert_false(cells_equal(&ghost, &marks));
        tap(on_screen(v3((float)marks.at[i].x + 0.5F, 0.9F, (float)marks.at[i].z + 0.5F)));
        ghost = game_ghost(rig_game());
        assert_true(cells_equal(&ghost, &marks));
    }
}

TEST(however_brisk_a_drag_only_aims)
{
    play_on_a_phone(MODE_PRACTICE);
    for (int frames = 1; frames < 12; frames++) {
        use_piece("O");
        stroke(floor_of(2, 0, 2), floor_of(frames % 2 * 4, 0, 4), frames);
        assert_true(cell_equal(game_seat(rig_game())->piece.pose.orientation.y, CELL_UP));
        assert_true(ghost_covers(frames % 2 * 4, 4));
    }
}

TEST(drop_works_once_whatever_the_other_thumb_does_and_however_it_slides)
{
    play_on_a_phone(MODE_PRACTICE);
    Point drop = button_for(ACTION_HARD_DROP);
    float yaw = rig_slot()->view.camera.goal.yaw;
    use_piece("O");
    rig_finger(1, floor_of(0, 0, 4), DEVICE_TOUCH, true);
    rig_wait(10);
    stroke(drop, at(drop.x - 70, drop.y - 26), 4);
    assert_true(grid_filled(&rig_game()->grid, (Cell){0, 0, 4}));
    tap(drop); /* the second half of a double tap */
    assert_int_equal(rig_game()->scoring.pieces, 1);
    rig_wait(20);
    rig_finger(1, floor_of(3, 0, 1), DEVICE_TOUCH_MOVE, true);
    rig_finger(2, drop, DEVICE_TOUCH, true);
    rig_finger(1, floor_of(3, 0, 1), DEVICE_TOUCH, false);
    rig_finger(2, drop, DEVICE_TOUCH, false);
    assert_true(rig_game()->scoring.pieces == 2 && grid_filled(&rig_game()->grid, (Cell){3, 0, 1}));
    assert_true(rig_slot()->view.camera.goal.yaw == yaw);
}

TEST(a_finger_that_begins_on_the_scenery_orbits_even_over_the_well)
{
    play_on_a_phone(MODE_MARATHON);
    Pose before = game_seat(rig_game())->piece.pose;
    float yaw = rig_slot()->view.camera.goal.yaw;
    Rect well = services->frame.viewports[0];
    stroke(at(10, well.y + well.h - 20), floor_of(4, 0, 4), 10);
    assert_true(rig_slot()->view.camera.goal.yaw < yaw - 0.5F);
    assert_memory_equal(&game_seat(rig_game())->piece.pose, &before, sizeof before);
}

TEST(two_fingers_orbit_and_zoom_and_leave_the_piece_alone_until_both_are_up)
{
    play_on_a_phone(MODE_PRACTICE);
    Pose before = game_seat(rig_game())->piece.pose;
    CameraPose camera = rig_slot()->view.camera.goal;
    rig_finger(3, at(300, 900), DEVICE_TOUCH, true);
    rig_finger(9, at(400, 900), DEVICE_TOUCH, true);
    rig_finger(5, at(100, 900), DEVICE_TOUCH, true);
    for (int i = 1; i <= 30; i++, rig_wait(1))
        rig_finger(9, at(400 + 5 * (float)i, 900), DEVICE_TOUCH_MOVE, true);
    rig_finger(5, at(100, 900), DEVICE_TOUCH, false);
    rig_finger(9, at(550, 900), DEVICE_TOUCH, false);
    rig_finger(3, at(100, 1000), DEVICE_TOUCH_MOVE, true);
    rig_wait(30);
    rig_finger(3, at(100, 1000), DEVICE_TOUCH, false);
    assert_true(rig_slot()->view.camera.goal.yaw < camera.yaw - 0.1F);
    assert_float_equal(rig_slot()->view.camera.goal.zoom, 100.0 / 250, 0.03);
    assert_memory_equal(&game_seat(rig_game())->piece.pose, &before, sizeof before);
}

static void check_targets(int width, int height)
{
    settle(width, height);
    const UiFrame *frame = &services->frame;
    assert_true(frame->hotspot_count > 0);
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++) {
        /* No later target may take a part of it. A row with arrows in it is no target itself. */
        for (int i = 0; i < 4 && spot->action != ACTION_NONE; i++) {
            Point middle = middle_of(spot->rect);
            float reach = FINGER / 2.0F - 1;
            const Hotspot *found = frame_hotspot_at(frame, middle.x + (i & 1 ? reach : -reach),
                                                    middle.y + (i & 2 ? reach : -reach));
            if (found != spot)
                fail_msg("%s at %dx%d: the target at %.0f,%.0f is too small", ui_screen(&ui)->name,
                         width, height, middle.x, middle.y);
        }
    }
}

TEST(targets_are_44_points_and_the_well_has_a_phones_whole_width)
{
    static const Mode PLAYED[] = {MODE_MARATHON, MODE_PRACTICE, MODE_CLASSIC,
                                  MODE_TUTORIAL, MODE_VERSUS,   MODE_CORNERS};
    for (size_t i = 0; i < sizeof PLAYED / sizeof *PLAYED; i++) {
        play_on_a_phone(PLAYED[i]);
        if (i < 4) assert_float_equal(rig_slot()->viewport.shown.w, WIDTH, 0);
        check_targets(WIDTH, HEIGHT);
        check_targets(HEIGHT, WIDTH);
        check_targets(2048, 1536);
        tap(button_for(ACTION_PAUSE));
        assert_true(rig_on("pause"));
        check_targets(WIDTH, HEIGHT);
    }
    rig_go(GO(GO_TO_TITLE));
    check_targets(WIDTH, HEIGHT);
}

static Rect target_of(Action action, int item)
{
    const UiFrame *frame = &services->frame;
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++)
        if (spot->action == action && spot->item == item) return spot->rect;
    fail_msg("item %d has no action %d", item, action);
    return (Rect){0};
}

TEST(in_a_menu_a_finger_scrolls_and_only_a_tap_chooses)
{
    devices.scale = 2;
    rig_open(&CONTROLS_SCREEN);
    tap(at(WIDTH - 1, 1));
    settle(WIDTH, HEIGHT);
    Point row = middle_of(target_of(ACTION_MENU_ACCEPT, 5));
    rig_finger(7, row, DEVICE_TOUCH, true);
    rig_finger(7, at(row.x, row.y - 137), DEVICE_TOUCH_MOVE, true);
    rig_wait(20);
    rig_finger(7, at(row.x, row.y - 137), DEVICE_TOUCH, false);
    settle(WIDTH, HEIGHT);
    assert_float_equal(middle_of(target_of(ACTION_MENU_ACCEPT, 5)).y, row.y - 137, 1);

    stroke(row, at(row.x, row.y - 300),
           5); /* a fling goes on, and the tap that stops it is no press */
    rig_draw(&lists, WIDTH, HEIGHT);
    int released_at = rig_cursor()->scroll.row;
    rig_wait(10);
    rig_draw(&lists, WIDTH, HEIGHT);
    tap(row);
    assert_true(rig_on("controls") && rig_cursor()->scroll.row > released_at);
    tap(button_for(ACTION_MENU_BACK));
    assert_true(rig_on("title"));
}

TEST(a_slider_follows_a_finger_along_it_and_not_one_that_scrolls)
{
    const int *speed = &services->settings.view.camera.speed;
    devices.scale = 2;
    services->settings.view.ui_scale = 150;
    assert_true(rig_choose("settings") && rig_choose("camera"));
    tap(at(1, 1));
    settle(WIDTH, 1000);
    Rect slider = target_of(ACTION_SLIDE, 0);
    Point middle = middle_of(slider);
    stroke(middle, at(slider.x + slider.w + 50, middle.y + 30), 10);
    assert_int_equal(*speed, 300);
    stroke(middle, at(slider.x, middle.y), 10);
    assert_int_equal(*speed, 20);
    stroke(middle, at(middle.x + 20, middle.y - 200), 10);
    rig_draw(&lists, WIDTH, 1000);
    assert_true(*speed == 20 && rig_cursor()->scroll.more_above);
}

TEST(the_replays_knob_follows_a_finger)
{
    play_on_a_phone(MODE_MARATHON);
    rig_go(viewer_open_file(services, TESTS_FOLDER "/golden/standard.wfr"));
    rig_draw(&lists, WIDTH, HEIGHT);
    Rect bar = target_of(ACTION_SLIDE, -1);
    const Playback *playback = match_playback(rig_match());
    rig_finger(7, at(bar.x + 1, bar.y + 9), DEVICE_TOUCH, true);
    for (int quarter = 1; quarter < 4; quarter++) {
        rig_finger(7, at(bar.x + bar.w * (float)quarter / 4, bar.y - 90), DEVICE_TOUCH_MOVE, true);
        assert_float_equal(playback->now, (double)playback->length * quarter / 4, 2);
    }
}

TEST(a_press_that_began_on_one_screen_does_nothing_on_the_next)
{
    devices.scale = 2;
    tap(at(1, HEIGHT / 3.0F));
    settle(WIDTH, HEIGHT);
    Point play = middle_of(target_of(ACTION_MENU_ACCEPT, 0));
    rig_finger(1, play, DEVICE_TOUCH, true);
    tap(middle_of(target_of(ACTION_MENU_ACCEPT, 2)));
    rig_draw(&lists, WIDTH, HEIGHT);
    rig_finger(1, play, DEVICE_TOUCH, false);
    assert_true(rig_on("modes"));
}

TEST(in_corners_a_finger_carries_a_piece_from_the_tray)
{
    play_on_a_phone(MODE_CORNERS);
    settle(WIDTH, HEIGHT);
    const CornersGame *game = &rig_match()->corners->game;
    const Projection *projection = &lists.scenes[0].view.projection;
    Point from = at(0, HEIGHT);
    Shape shape = SHAPE_NONE;
    for (int y = HEIGHT - 10; shape == SHAPE_NONE || shape == game->cursor.shape; y -= 10) {
        from = at(WIDTH / 2.0F, (float)y);
        assert_true(from.y > 0);
        shape = corners_view_tray_at(projection, CORNERS_B, from.x, from.y);
    }
    Point to = at(WIDTH / 2.0F + 60, HEIGHT / 2.0F);
    Cell cell = corners_view_cell_at(projection, to.x, to.y);
    stroke(from, to, 20);
    Cells cells = piece_cells(&game->cursor);
    Box box = cells_box(&cells);
    assert_int_equal(game->cursor.shape, shape);
    assert_true(box.min.x <= cell.x && cell.x <= box.max.x && box.min.z <= cell.z &&
                cell.z <= box.max.z);
}

TEST(beside_a_rival_the_well_keeps_most_of_its_size_either_way_up)
{
    const int sizes[][2] = {{780, 1400}, {1688, 680}};
    for (int i = 0; i < 2; i++) {
        float sides[2];
        for (int rival = 0; rival < 2; rival++) {
            play_on_a_phone(rival ? MODE_VERSUS : MODE_MARATHON);
            rig_draw(&lists, sizes[i][0], sizes[i][1]);
            Rect well = services->frame.viewports[0];
            sides[rival] = fminf(well.w, well.h);
        }
        assert_true(sides[1] > 0.7F * sides[0]);
        assert_true(services->frame.viewports[1].w > 2 * FINGER);
    }
}

TEST(a_finger_can_leave_the_viewer_and_the_photo_view)
{
    play_on_a_phone(MODE_MARATHON);
    rig_go(viewer_open_file(services, TESTS_FOLDER "/golden/standard.wfr"));
    rig_draw(&lists, WIDTH, HEIGHT);
    assert_true(button_for(ACTION_MENU_BACK).x < WIDTH - FINGER / 2.0F);
    tap(button_for(ACTION_MENU_MORE));
    rig_go(photo_open(screen_stack_match(&ui.screens)));
    rig_wait(10 * TICKS_PER_SECOND);
    rig_draw(&lists, WIDTH, HEIGHT);
    tap(at(WIDTH / 2.0F, HEIGHT / 2.0F));
    const Action ways_back[] = {ACTION_PAUSE, ACTION_MENU_BACK, ACTION_MENU_BACK};
    for (int i = 0; i < 3; i++) {
        assert_false(rig_on("game"));
        rig_draw(&lists, WIDTH, HEIGHT);
        tap(button_for(ways_back[i]));
    }
    assert_true(rig_on("game"));
}

TEST(in_corners_a_tap_aims_and_the_button_places)
{
    play_on_a_phone(MODE_CORNERS);
    const CornersGame *game = &rig_match()->corners->game;
    rig_wait(1000);
    const PlayerSlot *slot = rig_slot();
    Projection projection = camera_projection(&slot->view.camera, slot->viewport.shown,
                                              services->settings.view.camera.field_of_view);
    /* The table is turned, so that the board is wide and the player's own tray is nearest. */
    assert_true(area_on_board(corners_view_cell_at(&projection, 0.15F * WIDTH, HEIGHT / 2.0F)));
    assert_int_not_equal(corners_view_tray_at(&projection, CORNERS_B, WIDTH / 2.0F, 0.72F * HEIGHT),
                         SHAPE_NONE);
    Piece start = game->cursor;
    Cells cells = piece_cells(&start);
    tap(at(WIDTH / 2.0F + 60, HEIGHT / 2.0F));
    Cells moved = piece_cells(&game->cursor);
    assert_false(cells_equal(&cells, &moved));
    assert_int_equal(game->laid_count, 0);
    rig_match()->corners->game.cursor = start;
    tap(button_for(ACTION_HARD_DROP));
    assert_int_equal(game->laid_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_drag_aims_and_only_the_button_drops),
        RIG_TEST(in_a_lesson_a_tap_on_any_mark_takes_the_piece_to_them_all),
        RIG_TEST(however_brisk_a_drag_only_aims),
        RIG_TEST(drop_works_once_whatever_the_other_thumb_does_and_however_it_slides),
        RIG_TEST(a_finger_that_begins_on_the_scenery_orbits_even_over_the_well),
        RIG_TEST(a_slider_follows_a_finger_along_it_and_not_one_that_scrolls),
        RIG_TEST(the_replays_knob_follows_a_finger),
        RIG_TEST(a_press_that_began_on_one_screen_does_nothing_on_the_next),
        RIG_TEST(in_corners_a_finger_carries_a_piece_from_the_tray),
        RIG_TEST(two_fingers_orbit_and_zoom_and_leave_the_piece_alone_until_both_are_up),
        RIG_TEST(targets_are_44_points_and_the_well_has_a_phones_whole_width),
        RIG_TEST(in_a_menu_a_finger_scrolls_and_only_a_tap_chooses),
        RIG_TEST(beside_a_rival_the_well_keeps_most_of_its_size_either_way_up),
        RIG_TEST(a_finger_can_leave_the_viewer_and_the_photo_view),
        RIG_TEST(in_corners_a_tap_aims_and_the_button_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
