/* A sofa night: joining, targets, knockouts, the podium, and what interrupts them. */
#include "party_rig.h"
#include "view/camera/camera.h"

#include <string.h>

static const RoundTerms *terms(void)
{
    return &rig_match()->referee->terms;
}

static int target_of(int well)
{
    return rig_match()->referee->wells[well].target;
}

static void drop(int well)
{
    match_view_send(party_view(), well, well_command(COMMAND_DROP));
}

TEST(the_menu_offers_a_well_to_each_pad_and_any_mix_with_bots)
{
    for (int pad = 0; pad < 3; pad++) party_plug(pad);
    assert_true(rig_choose("choose-a-game") && rig_choose("versus") && rig_choose("players"));
    assert_string_equal(rig_item()->value, "4");
    assert_true(rig_choose("players") && rig_choose("player-4") && rig_choose("more-options"));
    assert_true(rig_choose("first-to") && rig_choose("handicap-2") && rig_choose("start"));
    party_join(3);
    rig_await("game");
    assert_memory_equal(terms()->teams, ((int[]){1, 1, 2, 2}), 4 * sizeof(int));
    assert_memory_equal(terms()->controllers, ((int[]){0, 0, 0, controller_of_skill(SKILL_RANDOM)}),
                        4 * sizeof(int));
    assert_true(terms()->wins_needed == 3 && rig_match()->games[1]->rules.well.y == 11);
    assert_true(party_view()->slots[3].view.unaided && !party_view()->slots[2].view.unaided);
}

TEST(a_tap_of_back_goes_round_the_rivals_and_only_where_there_is_a_choice)
{
    party_start(party_plan(4, 4));
    const int expected[] = {3, 0, 2};
    for (int i = 0; i < 3; i++) {
        rig_button(1, PAD_BACK);
        assert_int_equal(target_of(1), expected[i]);
    }
    party_overflow(2);
    assert_true(target_of(1) == 3 && target_of(0) == 1);
    party_start(party_plan(2, 2));
    rig_button(1, PAD_BACK);
    assert_true(input_asks_for_help(&services->input, 1, services->now));
}

TEST(a_press_on_a_rivals_well_aims_at_it)
{
    party_start(party_plan(4, 1));
    services->input.pointer = POINTER_MOUSE;
    rig_draw(&lists, 1280, 720);
    const UiFrame frame = services->frame;
    for (const Hotspot *spot = frame.hotspots; spot < frame.hotspots + frame.hotspot_count; spot++)
        if (spot->action == ACTION_TARGET && spot->column == 3)
            rig_click(rect_middle(spot->rect).x, rect_middle(spot->rect).y);
    assert_int_equal(target_of(0), 3);
}

/* A key has the time of its press, and a pad that of the frame. */
TEST(the_same_fatal_drop_in_one_frame_is_a_draw_whoever_has_the_keyboard)
{
    for (int keyboard = 0; keyboard < 2; keyboard++) {
        MatchPlan plan = party_plan(2, 2);
        rig_go(play_new(services, &plan));
        if (keyboard) party_join(1);
        rig_key(KEY_ENTER);
        if (!keyboard) party_join(1);
        rig_await("game");
        services->settings.bindings[CONTROLS_WELL].of[GAMEPAD][ACTION_HARD_DROP][0] = PAD_SOUTH;
        services->settings.bindings[CONTROLS_WELL].of[GAMEPAD][ACTION_TIP_NEARER][0] = CONTROL_NONE;
        for (Game next = *rig_game();
             game_apply(&next, COMMAND_DROP, NULL) && !game_is_over(&next);)
            for (int well = 0; well < 2; well++) drop(well);
        rig_wait(30);
        rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = ' ', .down = true});
        rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = ' '});
        rig_pass_in_frame(40000);
        rig_button(0, PAD_SOUTH);
        rig_await("over");
        assert_string_equal(rig_menu()->title, "A draw");
    }
}

TEST(a_profile_keeps_its_colour_and_mascot_and_nobody_shares_one)
{
    party_plug(0);
    services_add_player(services, 0, "Ann");
    MatchPlan plan = party_plan(3, 3);
    rig_go(play_new(services, &plan));
    rig_button(0, PAD_RIGHT_BUMPER);
    rig_button(0, PAD_UP);
    party_join(3);
    rig_await("game");
    assert_memory_equal(terms()->colours, ((int[]){1, 3, 2}), 3 * sizeof(int));
    assert_int_equal(terms()->mascots[0], MASCOT_COUNT - 1);

    rig_restart();
    rig_go(play_new(services, &plan));
    rig_key(KEY_ENTER);
    party_join(2);
    rig_await("game");
    assert_string_equal(summary_name(&rig_match()->wells[0].setup, 1), "Ann");
    assert_true(terms()->colours[1] == 1 && terms()->mascots[1] == MASCOT_COUNT - 1);
}

TEST(a_pad_that_drops_out_gets_its_well_back_even_from_a_bot)
{
    party_start(party_plan(4, 4));
    drop(0);
    rig_unplug(1);
    rig_unplug(2);
    assert_true(rig_on("pause"));
    party_plug(2);
    assert_true(rig_choose("resume") && rig_on("join"));
    assert_int_equal(party_view()->slots[2].device, 2);
    rig_button(0, PAD_NORTH);
    rig_await("game");
    rig_wait(300);
    assert_true(rig_match()->games[1]->scoring.pieces > 0);
    party_plug(1);
    assert_true(party_view()->slots[1].device == 1 && rig_match()->plan.players[1] == PERSON);

    party_overflow(3);
    rig_unplug(3);
    assert_true(rig_on("game"));
    party_let_win(0);
    assert_true(rig_choose("next-round") && rig_on("join"));
}

TEST(a_bot_stands_in_for_one_round_and_the_well_stays_its_players)
{
    party_start(party_plan(2, 2));
    drop(0);
    rig_unplug(1);
    assert_true(rig_choose("resume") && rig_on("join"));
    rig_button(0, PAD_NORTH);
    rig_await("game");
    party_let_win(1);
    assert_string_equal(rig_menu()->title, "Player 2 wins");
    assert_int_equal(rig_match()->wells[0].setup.round.controllers[1], PERSON);
    assert_true(rig_choose("next-round") && rig_on("join"));
    party_plug(1);
    rig_await("game");
    assert_true(party_view()->slots[1].device == 1 && !rig_match()->players[1].bot);
}

TEST(a_match_of_bots_alone_is_not_kept)
{
    party_start(party_plan(2, 0));
    party_let_win(0);
    assert_true(rig_choose("next-round"));
    rig_wait(300);
    rig_go(GO(GO_TO_TITLE));
    assert_false(store_has_games(services->store));
}

TEST(a_player_who_is_out_visits_the_others_and_changes_nothing)
{
    party_start(party_plan(4, 4));
    party_overflow(1);
    party_overflow(0);
    rig_wait(90);
    size_t size = rig_match()->wells[0].recording.committed;
    const int expected[] = {2, 3, 0};
    for (int i = 0; i < 3; i++) {
        rig_button(0, PAD_RIGHT);
        assert_int_equal(party_view()->party.seats[0].visiting, expected[i]);
    }
    rig_button(0, PAD_SOUTH);
    assert_int_equal(party_show_mascot(&party_view()->party, rig_match(), 0, false, false).mood,
                     MOOD_CHEERING);
    assert_int_equal(rig_match()->wells[0].recording.committed, size);
}

TEST(a_match_is_continued_with_its_first_player_out_and_each_name_at_its_own_well)
{
    const char *names[] = {"Ann", "Ben", "Cy"};
    for (int pad = 0; pad < 3; pad++) {
        party_plug(pad);
        services_add_player(services, pad, names[pad]);
    }
    party_start(party_plan(4, 3));
    party_let_win(2);
    rig_button(1, PAD_START);
    rig_await("game");
    party_overflow(0);
    drop(1);
    rig_restart();
    assert_true(rig_choose("continue"));
    if (rig_on("continue")) rig_key(KEY_ENTER);
    assert_true(rig_on("join"));
    for (int pad = 2; pad > 0; pad--) {
        party_plug(pad);
        rig_wait(20);
        rig_button(pad, PAD_SOUTH);
    }
    rig_await("game");
    assert_true(party_view()->slots[1].device == 1 && party_view()->slots[2].device == 2);
    assert_true(match_view_is_out(party_view(), 0) && rig_match()->games[1]->scoring.pieces == 1);
    party_let_win(2);
    assert_string_equal(rig_menu()->title, "Cy wins");
    assert_string_equal(rig_item()->id, "rematch");
}

TEST(guests_find_their_wells_again_and_keep_their_looks_in_the_rematch)
{
    MatchPlan plan = party_plan(3, 3);
    plan.setup.round.wins_needed = 1;
    rig_go(play_new(services, &plan));
    party_plug(0);
    rig_button(0, PAD_UP);
    party_join(3);
    rig_await("game");
    RoundTerms before = *terms();
    party_overflow(2);
    rig_restart();
    for (int pad = 0; pad < 3; pad++) party_plug(pad);
    assert_true(rig_choose("continue"));
    rig_button(1, PAD_SOUTH);
    rig_button(1, PAD_DOWN);
    rig_button(0, PAD_SOUTH);
    rig_button(0, PAD_EAST);
    assert_true(rig_on("join") && match_view_slot_of(party_view(), 0) < 0);
    party_join(2);
    rig_await("game");
    rig_button(2, PAD_LEFT);
    for (int pad = 0; pad < 3; pad++) assert_int_equal(match_view_slot_of(party_view(), pad), pad);
    party_let_win(1);
    rig_button(2, PAD_EAST);
    assert_true(rig_on("confirm"));
    rig_button(2, PAD_EAST);
    assert_true(rig_choose("rematch"));
    assert_memory_equal(terms()->mascots, before.mascots, sizeof before.mascots);
}

TEST(two_pads_that_start_as_one_profile_can_both_choose)
{
    party_plug(0);
    party_plug(1);
    services_add_player(services, 0, "Ann");
    profiles_choose(&services->profiles, 1, services->profiles.of_device[0]);
    MatchPlan plan = party_plan(3, 3);
    rig_go(play_new(services, &plan));
    for (int pad = 0; pad < 2; pad++) rig_button(pad, PAD_DOWN);
    party_join(3);
    rig_await("game");
    assert_int_not_equal(terms()->mascots[0], terms()->mascots[1]);
}

TEST(a_pad_with_no_well_leaves_the_joining_by_a_second_back)
{
    for (int wells = 2; wells <= 3; wells++) {
        MatchPlan plan = party_plan(wells, wells);
        rig_go(play_new(services, &plan));
        party_join(1);
        rig_button(0, PAD_LEFT); /* it is still choosing, so the round waits */
        party_plug(1);
        party_plug(2);
        rig_wait(20);
        rig_button(1, PAD_SOUTH);
        rig_button(2, PAD_SOUTH);
        assert_int_equal(match_view_slot_of(party_view(), 2), wells == 3 ? 2 : -1);
        rig_button(2, PAD_EAST);
        assert_true(rig_on("join") && match_view_slot_of(party_view(), 2) < 0);
        rig_button(2, PAD_EAST);
        assert_true(rig_on("title"));
        rig_restart();
    }
}

TEST(only_its_own_pad_types_a_new_name)
{
    MatchPlan plan = party_plan(3, 3);
    rig_go(play_new(services, &plan));
    party_join(2);
    rig_button(0, PAD_LEFT);
    rig_button(0, PAD_SOUTH);
    rig_button(1, PAD_SOUTH);
    rig_button(1, PAD_EAST);
    rig_button(0, PAD_SOUTH);
    rig_button(0, PAD_START);
    assert_string_equal(services_player_name(services, 0), "A");
}

TEST(the_evenings_wins_follow_the_players_through_rematches_and_the_title)
{
    MatchPlan plan = party_plan(3, 3);
    plan.setup.round.wins_needed = 1;
    party_start(plan);
    for (int match = 0; match < 2; match++) {
        party_let_win(1);
        assert_non_null(ui_screen(&ui)->scene);
        rig_button(2, PAD_SOUTH);
        rig_await("game");
    }
    assert_memory_equal(terms()->matches_won, ((int[]){0, 2, 0}), 3 * sizeof(int));
    rig_go(GO(GO_TO_TITLE));
    rig_go(play_new(services, &plan));
    const int order[] = {1, 2, 0};
    for (int i = 0; i < 3; i++) rig_button(order[i], PAD_SOUTH);
    rig_await("game");
    assert_memory_equal(terms()->matches_won, ((int[]){2, 0, 0}), 3 * sizeof(int));
}

TEST(an_older_match_adds_to_the_tally_even_if_its_winners_pad_is_gone)
{
    MatchPlan plan = party_plan(2, 2);
    plan.setup.round.wins_needed = 1;
    party_start(plan);
    drop(0);
    party_start(plan);
    party_let_win(1);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("continue") && rig_on("join"));
    party_join(2);
    rig_await("game");
    party_overflow(0);
    rig_unplug(1);
    rig_await("over");
    assert_string_equal(rig_menu()->text, "That wins the match. Player 2 has won 2 tonight.");
}

TEST(a_round_runs_ahead_once_only_bots_are_left)
{
    party_start(party_plan(3, 1));
    party_overflow(0);
    rig_wait(3 * TICKS_PER_SECOND);
    int64_t tick = rig_match()->tick;
    rig_wait(10);
    assert_true(rig_match()->tick - tick > 12);
    rig_key(' ');
    rig_await("over");
    assert_non_null(strstr(rig_menu()->title, " bot wins"));
}

/* The width of a cell at the middle of the first well's floor. */
static float cell_pixels(int wells, int width, int height)
{
    party_start(party_plan(wells, wells));
    rig_draw(&lists, width, height);
    return projection_scale(&lists.scenes[0].view.projection, v3(2.5F, 0, 2.5F));
}

TEST(four_wells_at_1080p_are_as_large_as_two_at_720p)
{
    float two = cell_pixels(2, 1280, 720);
    assert_true(two > 50 && cell_pixels(4, 1920, 1080) >= two);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_menu_offers_a_well_to_each_pad_and_any_mix_with_bots),
        RIG_TEST(a_tap_of_back_goes_round_the_rivals_and_only_where_there_is_a_choice),
        RIG_TEST(a_press_on_a_rivals_well_aims_at_it),
        RIG_TEST(the_same_fatal_drop_in_one_frame_is_a_draw_whoever_has_the_keyboard),
        RIG_TEST(a_profile_keeps_its_colour_and_mascot_and_nobody_shares_one),
        RIG_TEST(a_pad_that_drops_out_gets_its_well_back_even_from_a_bot),
        RIG_TEST(a_bot_stands_in_for_one_round_and_the_well_stays_its_players),
        RIG_TEST(a_match_of_bots_alone_is_not_kept),
        RIG_TEST(an_older_match_adds_to_the_tally_even_if_its_winners_pad_is_gone),
        RIG_TEST(a_player_who_is_out_visits_the_others_and_changes_nothing),
        RIG_TEST(a_match_is_continued_with_its_first_player_out_and_each_name_at_its_own_well),
        RIG_TEST(guests_find_their_wells_again_and_keep_their_looks_in_the_rematch),
        RIG_TEST(two_pads_that_start_as_one_profile_can_both_choose),
        RIG_TEST(a_pad_with_no_well_leaves_the_joining_by_a_second_back),
        RIG_TEST(only_its_own_pad_types_a_new_name),
        RIG_TEST(the_evenings_wins_follow_the_players_through_rematches_and_the_title),
        RIG_TEST(a_round_runs_ahead_once_only_bots_are_left),
        RIG_TEST(four_wells_at_1080p_are_as_large_as_two_at_720p),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
