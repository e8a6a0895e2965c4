/* A team at one screen: joining and leaving, the camera, medals, and what interrupts them. */
#include "household.h"
#include "match/journey/stages.h"
#include "match/together/together.h"
#include "party_rig.h"
#include "store/scores/lifetime.h"
#include "ui/players/party.h"

#include <string.h>

static const Seat *seat(int index)
{
    return &rig_game()->seats[index];
}

static int x_of(int index)
{
    return seat(index)->piece.pose.pivot.x;
}

static void resume(void)
{
    assert_true(rig_choose("resume"));
    rig_await("game");
}

TEST(the_menu_seats_every_pad_or_gives_one_person_a_bot)
{
    assert_true(rig_choose("choose-a-game") && rig_choose("together") && rig_choose("endless"));
    rig_await("game");
    assert_true(match_count_people(rig_match()) == 1 && rig_match()->players[1].bot);
    rig_key(' ');
    assert_int_equal(seat(0)->pieces, 1);

    rig_restart();
    for (int pad = 0; pad < 3; pad++) party_plug(pad);
    assert_true(rig_choose("choose-a-game") && rig_choose("together") && rig_choose("campaign"));
    assert_true(rig_choose("stage-2") && rig_on("campaign") && rig_choose("stage-1"));
    party_join(3);
    rig_await("game");
    assert_true(cell_equal(rig_game()->rules.well, rules_shared_well(3)));
    rig_button(2, PAD_RIGHT_TRIGGER);
    assert_true(seat(0)->pieces == 0 && seat(2)->pieces == 1);
}

TEST(one_player_at_a_time_has_the_camera_and_everybodys_controls_follow_it)
{
    party_start(team_of(2, 2, 0));
    const Camera *camera = &party_view()->slots[0].view.camera;
    rig_button(1, PAD_RIGHT_CLICK);
    rig_button(0, PAD_RIGHT_CLICK);
    assert_int_equal(camera->view, VIEW_WHOLE);
    rig_wait(125);
    rig_button(0, PAD_RIGHT_CLICK);
    assert_int_equal(camera->view, VIEW_TOP_DOWN);

    camera_swing(&party_view()->slots[0].view.camera, 2);
    rig_wait(30);
    for (int pad = 0; pad < 2; pad++) {
        int before = x_of(pad);
        rig_button(pad, PAD_RIGHT);
        assert_int_equal(x_of(pad), before - 2);
    }
}

TEST(a_button_joins_in_mid_game_and_takes_a_bots_seat_once_none_is_empty)
{
    party_start(team_of(3, 1, 0));
    for (int pad = 0; pad < 4; pad++) party_plug(pad);
    rig_wait(20);
    rig_button(0, PAD_LEFT);
    assert_false(seat(3)->taken);
    const int expected[] = {3, 2, 1, -1};
    for (int pad = 0; pad < 4; pad++) {
        rig_button(pad, PAD_RIGHT_TRIGGER);
        rig_wait(20);
        assert_int_equal(match_view_slot_of(party_view(), pad), expected[pad]);
    }
    assert_true(match_count_people(rig_match()) == 4 && seat(3)->pieces == 0 && rig_on("game"));
    for (int i = 1; i < MAX_SEATS; i++)
        assert_int_not_equal(match_colour(rig_match(), i), match_colour(rig_match(), i - 1));
}

TEST(the_pause_menu_empties_a_seat_and_the_next_game_is_for_those_who_are_left)
{
    party_start(team_of(3, 3, 0));
    int colour = match_colour(rig_match(), 2);
    rig_key('P');
    assert_true(rig_choose("seats") && rig_choose("player-1") && rig_choose("gravity-3"));
    assert_true(seat(0)->taken);
    rig_key(KEY_ESCAPE);
    resume();
    assert_true(!seat(0)->taken && seat(2)->gravity == GRAVITY_FASTER);
    rig_button(1, PAD_RIGHT_TRIGGER);
    assert_int_equal(seat(1)->pieces, 1);

    team_overflow();
    assert_true(rig_choose("play-again"));
    rig_await("game");
    assert_true(rig_game()->rules.team.players == 2 && seat(1)->gravity == GRAVITY_FASTER);
    assert_true(match_view_slot_of(party_view(), 2) == 1 && match_colour(rig_match(), 1) == colour);
}

TEST(the_last_person_cannot_give_their_seat_away)
{
    party_start(team_of(2, 1, 0));
    rig_key('P');
    assert_true(rig_choose("seats") && rig_choose("player-1"));
    assert_true(was_told("At least one person"));
}

TEST(the_bot_stands_in_for_an_unplugged_pad_until_that_is_back)
{
    party_start(team_of(2, 2, 0));
    rig_button(1, PAD_RIGHT_TRIGGER);
    rig_unplug(1);
    assert_true(rig_choose("resume") && rig_on("join"));
    rig_button(0, PAD_NORTH);
    rig_await("game");
    rig_wait(300);
    assert_true(rig_match()->players[1].bot && seat(1)->pieces > 1);
    party_plug(1);
    rig_wait(5);
    assert_true(!rig_match()->players[1].bot && match_view_slot_of(party_view(), 1) == 1);
}

TEST(continue_brings_back_the_seats_and_asks_the_people_to_join)
{
    party_start(team_of(3, 2, 0));
    rig_button(1, PAD_RIGHT_TRIGGER);
    rig_key('P');
    uint32_t hash = summary_hash(rig_game());
    rig_restart();
    assert_true(rig_choose("continue") && rig_on("join"));
    assert_true(summary_hash(rig_game()) == hash && rig_match()->players[2].bot);
    party_join(2);
    rig_await("game");
    rig_button(1, PAD_RIGHT_TRIGGER);
    assert_int_equal(seat(1)->pieces, 2);
}

static void win_stage(void)
{
    Bot *people[] = {bot_new(SKILL_BEST, 1), bot_new(SKILL_BEST, 2)};
    for (; !match_ended(rig_match()); rig_wait(1)) {
        Command command;
        for (int i = 0; i < 2; i++)
            if (bot_next(people[i], rig_match()->games[i], &command))
                match_view_send(party_view(), i, well_command(command));
    }
    free(people[0]);
    free(people[1]);
    await_results();
}

TEST(each_player_with_a_name_gets_the_medal_and_the_team_goes_on_with_its_pads)
{
    for (int pad = 0; pad < 2; pad++) {
        party_plug(pad);
        services_add_player(services, pad, pad ? "Bo" : "Ann");
    }
    party_start(team_of(2, 2, STAGE_COUNT + 1));
    win_stage();
    assert_true(rig_choose("next-stage"));
    rig_await("game");
    assert_int_equal(rig_match()->plan.setup.stage.number, STAGE_COUNT + 2);
    assert_int_equal(match_view_slot_of(party_view(), 1), 1);
    rig_restart();
    const char *const names[] = {"Ann", "Bo", ""};
    for (int i = 0; i < 3; i++) {
        const Journey *journey = &store_progress(services->store, names[i])->journey;
        assert_int_equal(journey_team_stages_won(journey), i < 2);
        assert_int_equal(journey_stages_won(journey), 0);
    }
}

static int count_live_cubes(uint8_t pattern)
{
    rig_draw(&lists, 1280, 720);
    const Cube *cubes = lists.scenes->live_cubes;
    int count = 0;
    for (int i = 0; i < (int)arrlen(cubes); i++) count += cubes[i].pattern == pattern;
    return count;
}

TEST(each_piece_and_ghost_has_its_seats_pattern_and_a_contested_cell_is_marked)
{
    enum { SLASH = 6 };
    party_start(team_of(4, 4, 0));
    for (int i = 0; i < MAX_SEATS; i++) assert_int_equal(count_live_cubes(seat_pattern(i)), 8);
    assert_true(count_live_cubes(SLASH) == 0 && lists.has_patterns && lists.scene_count == 1);
    for (int step = 0; step < 3; step++)
        match_view_send(party_view(), 0, well_command(COMMAND_DOWN));
    for (int step = 0; step < 5; step++)
        match_view_send(party_view(), 0, well_command(COMMAND_MOVE_POS_X));
    assert_true(count_live_cubes(SLASH) > 0 && game_drop_is_blocked(rig_match()->games[3]));
}

TEST(a_place_that_is_pointed_out_stays_for_four_seconds)
{
    party_start(team_of(2, 2, 0));
    Cells ghost = game_ghost(rig_match()->games[1]);
    rig_button(1, PAD_BACK);
    rig_button(1, PAD_LEFT);
    rig_wait(200);
    assert_true(cells_equal(&party_view()->slots[1].view.pointed, &ghost));
    rig_wait(50);
    assert_int_equal(party_view()->slots[1].view.pointed.count, 0);
}

TEST(a_stand_in_steps_down_for_the_next_game_also_if_the_pad_comes_back_at_the_result)
{
    for (int comes_back = 0; comes_back < 2; comes_back++) {
        party_start(team_of(2, 2, 0));
        rig_button(1, PAD_RIGHT_TRIGGER);
        rig_unplug(1);
        assert_true(rig_choose("resume"));
        rig_button(0, PAD_NORTH);
        rig_await("game");
        team_overflow();
        if (comes_back) party_plug(1);
        assert_true(rig_choose("play-again"));
        assert_int_equal(rig_on("join"), !comes_back);
        assert_int_equal(match_count_people(rig_match()), 2);
    }
}

TEST(people_take_a_game_over_from_bots_with_a_device_each)
{
    party_start(team_of(2, 0, 0));
    rig_key('P');
    assert_true(rig_choose("seats") && rig_choose("player-1"));
    rig_key(KEY_ESCAPE);
    assert_true(party_view()->devices_apart &&
                match_view_slot_of(party_view(), DEVICE_KEYBOARD) >= 0);
}

TEST(a_game_belongs_to_the_people_who_began_it_and_not_to_a_bots_seat)
{
    Setup setup = team_of(3, 3, STAGE_COUNT + 1).setup;
    summary_set_name(&setup, 1, "Ann");
    summary_set_name(&setup, 2, "Bo");
    setup.round.controllers[0] = controller_of_skill(SKILL_HARD);
    assert_true(progress_owns(&(Progress){.player = "Bo"}, &setup));
    assert_false(progress_owns(&(Progress){.player = ""}, &setup));
    assert_string_equal(store_progress_of_game(services->store, &setup)->player, "Ann");
    summary_set_name(&setup, 2, "");
    assert_true(progress_owns(&(Progress){.player = ""}, &setup));
}

TEST(a_teams_score_is_each_persons_best_and_in_nobodys_lifetime_figures)
{
    for (int pad = 0; pad < 3; pad++) party_plug(pad);
    services_add_player(services, 0, "Ann");
    services_add_player(services, 1, "Bo");
    party_start(team_of(3, 3, 0));
    team_overflow();
    const Scores *scores = read_scores();
    char owners[OWNERS_TEXT_SIZE];
    assert_string_equal(summary_owners(&scores->games.at->setup, owners), "Ann, Bo");
    assert_true(scores_best(scores->tables, "Bo") && scores_best(scores->tables, ""));
    assert_null(scores_best(scores->tables, "Cy"));
    assert_null(lifetimes_of(scores));

    assert_int_equal(store_rename_player(services->store, "", "Cy").kind, ERROR_NONE);
    scores = read_scores();
    assert_string_equal(summary_owners(&scores->games.at->setup, owners), "Ann, Bo, Cy");
    assert_null(scores_best(scores->tables, ""));
}

TEST(whoever_joins_last_takes_nobodys_colour)
{
    party_look(services, 1)->colour = 1;
    MatchPlan plan = team_of(2, 2, 0);
    rig_go(play_new(services, &plan));
    party_join(1);
    int first = match_colour(rig_match(), 0);
    party_join(2);
    assert_int_equal(match_colour(rig_match(), 0), first);
}

TEST(each_player_has_a_hint_of_their_own)
{
    party_start(team_of(2, 2, 0));
    match_view_send(party_view(), 1, (MatchCommand){.verb = VERB_HINT});
    rig_wait(20);
    assert_true(party_view()->slots[1].view.hint.count == 4 &&
                party_view()->slots[0].view.hint.count == 0);
    rig_button(0, PAD_RIGHT_TRIGGER);
    assert_true(rig_match()->players[1].hinting && rig_match()->wells->assisted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_menu_seats_every_pad_or_gives_one_person_a_bot),
        RIG_TEST(one_player_at_a_time_has_the_camera_and_everybodys_controls_follow_it),
        RIG_TEST(a_button_joins_in_mid_game_and_takes_a_bots_seat_once_none_is_empty),
        RIG_TEST(the_pause_menu_empties_a_seat_and_the_next_game_is_for_those_who_are_left),
        RIG_TEST(the_last_person_cannot_give_their_seat_away),
        RIG_TEST(the_bot_stands_in_for_an_unplugged_pad_until_that_is_back),
        RIG_TEST(continue_brings_back_the_seats_and_asks_the_people_to_join),
        RIG_TEST(each_player_with_a_name_gets_the_medal_and_the_team_goes_on_with_its_pads),
        RIG_TEST(each_piece_and_ghost_has_its_seats_pattern_and_a_contested_cell_is_marked),
        RIG_TEST(a_place_that_is_pointed_out_stays_for_four_seconds),
        RIG_TEST(a_stand_in_steps_down_for_the_next_game_also_if_the_pad_comes_back_at_the_result),
        RIG_TEST(people_take_a_game_over_from_bots_with_a_device_each),
        RIG_TEST(a_game_belongs_to_the_people_who_began_it_and_not_to_a_bots_seat),
        RIG_TEST(a_teams_score_is_each_persons_best_and_in_nobodys_lifetime_figures),
        RIG_TEST(whoever_joins_last_takes_nobodys_colour),
        RIG_TEST(each_player_has_a_hint_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
