/* A notch of the wheel does the same, in however many parts it arrives. */
#include "rig.h"

#include <string.h>

static const float PARTS[] = {1, 2, 3, 4, 8, 10, 120};
enum { PART_COUNT = sizeof PARTS / sizeof *PARTS };

static void scroll(float notches, int times)
{
    for (int i = 0; i < times; i++) rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = notches});
}

static void point_at(float x, float y)
{
    rig_draw(&lists, 1280, 720);
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = x, .y = y});
}

static void point_at_the_first_item(void)
{
    const Hotspot *spot = services->frame.hotspots;
    while (spot->item != 0) spot++;
    point_at(spot->rect.x + 1, spot->rect.y + 1);
}

TEST(a_menu_moves_one_row_for_a_notch)
{
    point_at_the_first_item();
    for (int i = 0; i < PART_COUNT; i++) {
        scroll(-1 / PARTS[i], 2 * (int)PARTS[i]);
        assert_int_equal(rig_cursor()->focus, 2);
        scroll(1 / PARTS[i], (int)PARTS[i]);
        assert_int_equal(rig_cursor()->focus, 1);
        scroll(1, 1);
    }
}

TEST(turning_back_starts_afresh_and_scrolling_sideways_does_not)
{
    point_at_the_first_item();
    scroll(0.25F, 3);
    scroll(-0.25F, 3);
    scroll(0, 5);
    assert_int_equal(rig_cursor()->focus, 0);
    scroll(-0.25F, 1);
    assert_int_equal(rig_cursor()->focus, 1);
}

TEST(a_click_of_a_notch_and_a_half_is_always_one_row)
{
    point_at_the_first_item();
    for (int row = 1; row <= 3; row++) {
        scroll(-1.5F, 1);
        assert_int_equal(rig_cursor()->focus, row);
    }
}

TEST(in_corners_a_notch_is_one_turn_and_its_parts_do_not_zoom)
{
    rig_play_mode(MODE_CORNERS, false);
    point_at(640, 360);
    const Orientation *turned = &rig_match()->corners->game.cursor.pose.orientation;
    float zoom = rig_slot()->view.camera.goal.zoom;
    Orientation before = *turned;
    scroll(0.25F, 3);
    assert_memory_equal(&before, turned, sizeof before);
    scroll(0.25F, 1);
    assert_memory_not_equal(&before, turned, sizeof before);
    assert_true(rig_slot()->view.camera.goal.zoom == zoom);
}

TEST(the_camera_zooms_by_each_part)
{
    rig_play((Cell){4, 8, 4});
    point_at(640, 360);
    const float *zoom = &rig_slot()->view.camera.goal.zoom;
    float before = *zoom;
    scroll(0.25F, 1);
    assert_true(*zoom < before);
    scroll(0.25F, 3);
    scroll(-1, 1);
    assert_float_equal(*zoom, before, 1e-4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_menu_moves_one_row_for_a_notch),
        RIG_TEST(turning_back_starts_afresh_and_scrolling_sideways_does_not),
        RIG_TEST(a_click_of_a_notch_and_a_half_is_always_one_row),
        RIG_TEST(in_corners_a_notch_is_one_turn_and_its_parts_do_not_zoom),
        RIG_TEST(the_camera_zooms_by_each_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
