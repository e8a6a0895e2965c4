/* What stands round the well, what stays put, and what help costs. */
#include "bot_player.h"
#include "match/journey/stages.h"
#include "pointing.h"
#include "ui/players/help_price.h"

#include <string.h>

static void play_stage(int stage)
{
    rig_go(play_new(services, &(MatchPlan){.setup = stage_setup(stage, 1)}));
    rig_await("game");
}

TEST(after_sixty_pieces_at_most_four_panels_stand_round_the_well)
{
    for (int pieces = 0; pieces < 60; pieces++) {
        if (pieces % 6 == 0) rig_play((Cell){7, 20, 7});
        rig_draw(&lists, 1280, 720);
        assert_int_equal(services->frame.panel_count, 5);
        rig_key(' ');
    }
    for (Mode mode = 0; mode < MODE_JOURNEY; mode++) {
        rig_play_mode(mode, false);
        rig_draw(&lists, 1280, 720);
        assert_int_equal(services->frame.panel_count, 4);
    }
}

TEST(the_largest_text_is_half_as_large_again_in_every_window)
{
    static const int WINDOWS[][3] = {{320, 480, 2}, {480, 320, 2},  {390, 720, 3},  {780, 340, 3},
                                     {640, 480, 1}, {1280, 720, 1}, {3840, 2160, 1}};
    for (size_t i = 0; i < sizeof WINDOWS / sizeof *WINDOWS; i++) {
        float sizes[2];
        int scale = WINDOWS[i][2];
        services->input.scale = (float)scale;
        for (int large = 0; large < 2; large++) {
            services->settings.view.ui_scale = large ? 150 : 100;
            rig_draw(&lists, scale * WINDOWS[i][0], scale * WINDOWS[i][1]);
            sizes[large] = layout_type(&services->frame.layout, TYPE_BODY, ALIGN_LEFT).size;
        }
        assert_float_equal(sizes[1] / sizes[0], 1.5, 0.001);
    }
}

TEST(when_a_stages_banner_goes_neither_the_well_nor_a_button_moves)
{
    static const int WINDOWS[][2] = {{1280, 720}, {390, 720}, {780, 340}, {480, 320}};
    for (size_t i = 0; i < sizeof WINDOWS / sizeof *WINDOWS; i++) {
        play_stage(6);
        services->input.pointer = POINTER_TOUCH;
        settle(WINDOWS[i][0], WINDOWS[i][1]);
        Rect well = services->frame.viewports[0];
        Point before[] = {button_for(ACTION_HARD_DROP), button_for(ACTION_HOLD),
                          button_for(ACTION_PAUSE)};
        for (int pieces = 1; pieces < 40 && match_status(rig_match()).title; pieces++)
            bot_plays_pieces(rig_match(), pieces);
        assert_null(match_status(rig_match()).title);
        assert_false(match_ended(rig_match()));
        rig_draw(&lists, WINDOWS[i][0], WINDOWS[i][1]);
        Point after[] = {button_for(ACTION_HARD_DROP), button_for(ACTION_HOLD),
                         button_for(ACTION_PAUSE)};
        assert_memory_equal(&well, &services->frame.viewports[0], sizeof well);
        assert_memory_equal(before, after, sizeof before);
    }
}

TEST(after_a_lessons_last_drop_no_piece_is_shown_until_the_next_try)
{
    rig_play_mode(MODE_TUTORIAL, false);
    for (int step = 0; step < 3; step++) {
        rig_draw(&lists, 1280, 720);
        WellDrawContext drawn =
            well_view_draw(&rig_slot()->view, rig_game(), &lists, services->frame.viewports[0]);
        assert_true(game_has_piece(rig_game()));
        assert_int_equal(drawn.shows_piece, step != 1);
        assert_int_equal(drawn.forecast.ghost.count, step == 1 ? 0 : 4);
        if (step == 0) rig_key(' ');
        rig_wait(45);
    }
}

static void assert_help_is_announced(bool costs)
{
    const MatchView *view = screen_stack_match(&ui.screens);
    Pose before = game_seat(rig_game())->piece.pose;
    for (const char *key = "FH"; *key && costs; key++) {
        rig_key(*key);
        assert_non_null(help_price_warning(view));
        assert_false(view->match.wells[0].assisted || view->match.players[0].hinting);
        assert_memory_equal(&before.orientation, &game_seat(rig_game())->piece.pose.orientation,
                            sizeof before.orientation);
        rig_stall(5100000);
        assert_null(help_price_warning(view));
    }
    if (costs) rig_key('H');
    rig_key('H');
    assert_true(view->match.players[0].hinting && !help_price_warning(view));
}

TEST(wherever_help_costs_a_medal_or_a_rank_its_first_press_only_says_so)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (mode == MODE_TUTORIAL || mode >= MODE_PUZZLE) continue;
        rig_go(GO(GO_TO_TITLE));
        if (mode == MODE_DAILY)
            rig_go(new_game_start(services, mode));
        else
            rig_play_mode(mode, MODES[mode].group == WITH_FRIENDS);
        rig_await("game");
        assert_help_is_announced(mode != MODE_PRACTICE && mode != MODE_VERSUS);
    }
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        play_stage(stage);
        rig_key('F');
        assert_non_null(strstr(help_price_warning(screen_stack_match(&ui.screens)), "bronze"));
        assert_false(rig_match()->wells->assisted);
    }
}

TEST(a_set_up_has_four_rows_at_most_until_it_is_unfolded)
{
    static const char *const LABELS[] = {"marathon", "ultra",  "sprint", "dig",
                                         "practice", "versus", "classic"};
    for (size_t i = 0; i < sizeof LABELS / sizeof *LABELS; i++) {
        rig_go(GO(GO_TO_TITLE));
        assert_true(rig_choose("choose-a-game") && rig_choose(LABELS[i]));
        assert_in_range(rig_menu()->count, 3, 4);
        assert_true(rig_choose("more-options"));
        assert_true(rig_menu()->count > 4 && rig_choose("seed"));
    }
}

static void click(Point place)
{
    rig_click(place.x, place.y);
    rig_wait(60);
    rig_draw(&lists, 1280, 720);
}

TEST(a_mouse_that_was_dropping_presses_nothing_on_the_results_until_it_moves)
{
    rig_play((Cell){3, 4, 3});
    while (!match_ended(rig_match())) {
        rig_key(' ');
        rig_wait(30);
    }
    rig_await("over");
    settle(1280, 720);
    Point again = button_for(ACTION_MENU_ACCEPT);
    rig_point(again);
    services->input.pointer = POINTER_MOUSE;
    input_await_rest(&services->input, services->now);
    for (int down = 1; down >= 0; down--)
        rig_feed((DeviceEvent){DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = down});
    assert_true(rig_on("over"));
    click(at(again.x + 3, again.y));
    assert_true(rig_on("game"));
}

TEST(switching_x_ray_on_moves_no_button)
{
    rig_play((Cell){5, 12, 5});
    services->input.pointer = POINTER_MOUSE;
    settle(1280, 720);
    click(button_for(ACTION_MENU_MORE));
    Point before[] = {button_for(ACTION_XRAY), button_for(ACTION_NEXT_VIEW)};
    click(before[0]);
    assert_true(rig_slot()->xray_on);
    Point after[] = {button_for(ACTION_XRAY), button_for(ACTION_NEXT_VIEW)};
    assert_memory_equal(before, after, sizeof before);
}

TEST(on_a_title_in_two_columns_the_arrows_go_where_they_point)
{
    services->settings.view.ui_scale = 150;
    settle(1280, 720);
    rig_key(KEY_RIGHT);
    assert_string_equal(rig_item()->id, "play-online");
    rig_key(KEY_LEFT);
    assert_string_equal(rig_item()->id, "play");
    for (int i = 0; i < 6; i++) rig_key(KEY_DOWN);
    assert_string_equal(rig_item()->id, "scores");
    rig_key(KEY_UP);
    assert_string_equal(rig_item()->id, "choose-a-game");
}

TEST(a_tap_on_back_lists_the_controls_for_a_moment)
{
    rig_plug(0, true);
    rig_play((Cell){5, 12, 5});
    rig_button(0, PAD_BACK);
    rig_wait(60);
    assert_true(input_asks_for_help(&services->input, 0, services->now));
    rig_wait(180);
    assert_false(input_asks_for_help(&services->input, 0, services->now));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(after_sixty_pieces_at_most_four_panels_stand_round_the_well),
        RIG_TEST(the_largest_text_is_half_as_large_again_in_every_window),
        RIG_TEST(when_a_stages_banner_goes_neither_the_well_nor_a_button_moves),
        RIG_TEST(after_a_lessons_last_drop_no_piece_is_shown_until_the_next_try),
        RIG_TEST(wherever_help_costs_a_medal_or_a_rank_its_first_press_only_says_so),
        RIG_TEST(a_set_up_has_four_rows_at_most_until_it_is_unfolded),
        RIG_TEST(a_mouse_that_was_dropping_presses_nothing_on_the_results_until_it_moves),
        RIG_TEST(switching_x_ray_on_moves_no_button),
        RIG_TEST(on_a_title_in_two_columns_the_arrows_go_where_they_point),
        RIG_TEST(a_tap_on_back_lists_the_controls_for_a_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
