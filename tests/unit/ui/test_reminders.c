/* The reminders of the controls, the coach's mark, and what the camera does by itself. */
#include "rig.h"
#include "ui/players/learning.h"
#include "well/puzzle/bundled.h"

#include <string.h>

static int hud_quads(void)
{
    rig_draw(&lists, 1280, 720);
    return lists.still.quad_count + lists.live.quad_count;
}

static void hold_key(int key, bool down)
{
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = key, .down = down});
    rig_wait(1);
}

TEST(a_control_that_is_used_enough_is_outgrown_unless_the_player_says_not)
{
    services->settings.view.aids.turn_guide = true; /* which stands in for the turns' reminder */
    rig_play((Cell){5, 12, 5});
    for (int i = 0; i < CONTROL_GROUPS[GROUP_SPIN].uses_to_learn; i++) {
        assert_false(learning_outgrown(services, GROUP_SPIN));
        rig_key(i % 2 ? 'Q' : 'E');
    }
    assert_int_equal(services->settings.controls_learned, 1 << GROUP_SPIN);
    int before = hud_quads();
    services->settings.controls_learned = ~0;
    assert_true(hud_quads() < before);
    services->settings.view.aids.fade_outgrown = false;
    assert_int_equal(hud_quads(), before);
}

TEST(f1_lists_every_control_while_it_is_held)
{
    rig_play((Cell){5, 12, 5});
    hud_quads();
    int before = lists.live.quad_count;
    hold_key(KEY_F1, true);
    hud_quads();
    assert_true(lists.live.quad_count > before + 200);
    hold_key(KEY_F1, false);
    hud_quads();
    assert_int_equal(lists.live.quad_count, before);
}

static void assert_banner_says(const char *beginning)
{
    assert_memory_equal(match_status(rig_match()).text, beginning, strlen(beginning));
}

TEST(the_coach_marks_the_last_piece_differently_from_a_hint)
{
    rig_play_mode(MODE_PRACTICE, false);
    const WellView *view = &rig_slot()->view;
    while (view->hint.count == 0 && game_has_piece(rig_game())) rig_key(' ');
    assert_true(view->hint.count > 0 && view->hint_is_past);
    assert_banner_says("Your last piece ");
    assert_non_null(strstr(match_status(rig_match()).text, " at the grey marks."));
    rig_key('H');
    rig_wait(60);
    assert_true(view->hint.count > 0 && !view->hint_is_past);
    assert_banner_says("Your last piece could have");
    rig_key('H');
    rig_key(KEY_BACKSPACE);
    assert_true(view->hint.count > 0 && !view->hint_is_past);
    assert_banner_says("This piece");
}

TEST(each_lesson_begins_with_its_own_camera_and_leaves_the_remembered_view_alone)
{
    rig_play_mode(MODE_TUTORIAL, false);
    const Camera *camera = &rig_slot()->view.camera;
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++) {
        assert_float_equal(glm_deg(camera->goal.yaw), lesson->camera.yaw, 0.01);
        assert_float_equal(glm_deg(camera->goal.pitch), lesson->camera.pitch, 0.01);
        assert_int_equal(camera->view, VIEW_CLOSE);
        rig_key('X');
        rig_key('V');
        rig_key('V');
        rig_wait(60);
        rig_key('Y');
    }
    assert_int_equal(services->settings.last_view.kind, VIEW_CLOSE);
}

TEST(the_next_puzzle_keeps_the_view_whatever_its_size)
{
    rig_play((Cell){7, 9, 7});
    rig_key('V');
    rig_wait(60);
    Puzzle puzzle = bundled_puzzle(0);
    MatchPlan plan = play_plan_puzzle(&puzzle);
    rig_go(play_replace(screen_stack_top(&ui.screens)->state, &plan));
    assert_int_equal(rig_slot()->view.camera.view, VIEW_WHOLE);
}

/* Returns how far the camera turns after the button is let go. */
static float drag_and_let_go(int frames_still)
{
    const Camera *camera = &rig_slot()->view.camera;
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = 600, .y = 300});
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    for (int frame = 1; frame <= 6; frame++) {
        rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = 600 - 8 * (float)frame, .y = 300});
        rig_wait(1);
    }
    rig_wait(frames_still);
    float yaw = camera->now.yaw;
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT});
    rig_wait(90);
    assert_true(camera_at_rest(camera));
    return remainderf(camera->now.yaw - yaw, 2 * GLM_PIf);
}

TEST(a_drag_coasts_only_if_it_is_let_go_in_motion)
{
    rig_play((Cell){5, 12, 5});
    hud_quads();
    assert_true(drag_and_let_go(0) > 0.1F);
    assert_float_equal(drag_and_let_go(12), 0, 1e-5);
    services->settings.view.reduced_motion = true;
    assert_float_equal(drag_and_let_go(0), 0, 1e-5);
}

TEST(the_viewer_has_a_photo_view_with_no_hud)
{
    rig_feed(
        (DeviceEvent){.kind = DEVICE_FILE_DROPPED, .path = TESTS_FOLDER "/golden/standard.wfr"});
    rig_key(KEY_F1 + 1);
    assert_true(rig_choose("photo-view") && rig_on("photo") && hud_quads() > 0);
    rig_wait(6 * TICKS_PER_SECOND);
    assert_int_equal(hud_quads(), 0);
    rig_key(KEY_ESCAPE);
    rig_key(KEY_ESCAPE);
    assert_true(rig_on("replay") && hud_quads() > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_control_that_is_used_enough_is_outgrown_unless_the_player_says_not),
        RIG_TEST(f1_lists_every_control_while_it_is_held),
        RIG_TEST(the_coach_marks_the_last_piece_differently_from_a_hint),
        RIG_TEST(each_lesson_begins_with_its_own_camera_and_leaves_the_remembered_view_alone),
        RIG_TEST(the_next_puzzle_keeps_the_view_whatever_its_size),
        RIG_TEST(a_drag_coasts_only_if_it_is_let_go_in_motion),
        RIG_TEST(the_viewer_has_a_photo_view_with_no_hud),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
