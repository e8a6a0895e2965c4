#include "household.h"
#include "match/journey/stages.h"
#include "match/tutorial/tutorial.h"
#include "ui/screens/modes/journey_play.h"
#include "ui/screens/modes/mode_screens.h"

#include <stdlib.h>

static const Journey *journey(void)
{
    return &services_progress(services)->journey;
}

static void await_result(void)
{
    rig_await("over");
    rig_wait(120); /* for the hands to rest */
}

static void lose(void)
{
    Match *match = rig_match();
    while (!match_ended(match)) {
        rig_wait(3);
        match_apply(match, match->tick, 0, well_command(COMMAND_DROP));
    }
    await_result();
}

static void win(void)
{
    bot_plays_to_the_end(rig_match());
    await_result();
}

static void play_stage(int stage)
{
    rig_go(play_new(services, &(MatchPlan){.setup = stage_setup(stage, 1), .same_seed = true}));
    rig_await("game");
}

/* Returns how many there were. */
static int skip_lessons(void)
{
    int count = 0;
    for (; match_tutorial(rig_match()) && !match_ended(rig_match()); count++)
        match_apply(rig_match(), rig_match()->tick, 0, (MatchCommand){.verb = VERB_SKIP_LESSON});
    rig_wait(1);
    return count;
}

TEST(play_starts_the_next_stage_and_only_a_clock_brings_a_count_in)
{
    assert_true(rig_choose("play"));
    assert_int_equal(skip_lessons(), 4);
    assert_int_equal(rig_match()->plan.setup.stage.number, 1);
    assert_true(rig_on("game"));
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("resume"));
    assert_true(rig_on("game"));
    rig_go(journey_play(services, 4));
    assert_true(rig_on("count-in"));
}

TEST(a_loss_offers_retry_first_and_the_second_a_skip)
{
    play_stage(1);
    lose();
    assert_string_equal(rig_item()->id, "retry");
    assert_string_equal(rig_menu()->items[1].id, "choose-a-stage");
    rig_key(KEY_ENTER);
    assert_true(rig_on("game"));
    lose();
    assert_true(rig_choose("skip"));
    assert_int_equal(rig_match()->plan.setup.stage.number, 2);
    rig_restart();
    assert_int_equal(journey_state(journey(), 1), STAGE_SKIPPED);
}

TEST(a_win_offers_the_next_stage_first_also_after_the_duel)
{
    play_stage(20);
    win();
    assert_string_equal(rig_item()->id, "next-stage");
    rig_key(KEY_ENTER);
    assert_int_equal(rig_match()->plan.setup.stage.number, 21);
}

static void note_wins(int last)
{
    for (int stage = 1; stage <= last; stage++) {
        char name[64];
        char path[PATH_SIZE];
        SET_TEXT(name, "progress/stage-%d.bronze", stage);
        paths_data(path, name);
        assert_int_equal(storage_replace(path, "", 0).kind, ERROR_NONE);
    }
}

/* Presses Play at the title, and returns the number of lessons before that stage. */
static int lessons_before(int stage)
{
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("play"));
    int count = skip_lessons();
    assert_int_equal(rig_match()->plan.setup.stage.number, stage);
    return count;
}

TEST(lessons_come_once_for_each_player_and_outlast_their_replays)
{
    assert_int_equal(lessons_before(1), 4);
    assert_int_equal(lessons_before(1), 0);
    play_as("Ann");
    assert_int_equal(lessons_before(1), 4);
    delete_folder("replays");
    rig_restart();
    assert_int_equal(lessons_before(1), 0);
}

TEST(next_stage_teaches_first_and_a_retry_or_a_stage_with_a_medal_does_not)
{
    play_stage(2);
    win();
    assert_true(rig_choose("next-stage"));
    assert_string_equal(match_status(rig_match()).title, "Tip over");
    assert_false(match_status(rig_match()).untaught & (TEACH_TIP | TEACH_SPIN));
    assert_true(match_status(rig_match()).untaught & TEACH_HOLD);
    assert_int_equal(skip_lessons(), 1);
    lose();
    assert_true(rig_choose("retry"));
    assert_int_equal(rig_match()->plan.setup.stage.number, 3);

    note_wins(5);
    rig_restart();
    rig_go(journey_play(services, 5));
    assert_int_equal(rig_match()->plan.setup.stage.number, 5);
    assert_int_equal(lessons_before(6), 1);
}

TEST(a_stage_that_was_lost_without_its_lessons_is_not_taught_afterwards)
{
    play_stage(1);
    lose();
    assert_int_equal(lessons_before(1), 0);
}

static void continue_lessons(void)
{
    assert_true(rig_choose("continue"));
    rig_await("game");
}

static void leave_lessons_of_stage_9_at_the_second(void)
{
    note_wins(8);
    rig_restart();
    assert_true(rig_choose("play"));
    match_apply(rig_match(), 0, 0, (MatchCommand){.verb = VERB_SKIP_LESSON});
    rig_restart();
}

TEST(continued_lessons_lead_into_their_stage)
{
    leave_lessons_of_stage_9_at_the_second();
    continue_lessons();
    assert_string_equal(match_status(rig_match()).note, "2 of 2");
    assert_int_equal(skip_lessons(), 1);
    assert_int_equal(rig_match()->plan.setup.stage.number, 9);
    assert_true(rig_on("count-in"));
}

TEST(another_players_lessons_do_not_open_a_locked_stage)
{
    leave_lessons_of_stage_9_at_the_second();
    play_as("Ann");
    continue_lessons();
    skip_lessons();
    await_result();
    assert_int_equal(lessons_before(1), 4);
}

TEST(lessons_that_are_left_come_again_and_those_that_are_ended_do_not)
{
    assert_true(rig_choose("play"));
    rig_restart();
    assert_true(rig_choose("play"));
    assert_non_null(match_tutorial(rig_match()));
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("end-game") && rig_choose("yes"));
    await_result();
    assert_true(rig_choose("play"));
    assert_int_equal(rig_match()->plan.setup.stage.number, 1);
}

TEST(the_whole_tutorial_takes_the_place_of_every_stages_lessons)
{
    rig_play_mode(MODE_TUTORIAL, false);
    assert_int_equal(skip_lessons(), LESSON_COUNT);
    await_result();
    assert_int_equal(lessons_before(1), 0);
    note_wins(2);
    rig_restart();
    assert_int_equal(lessons_before(3), 0);
}

static const WorldView *world(void)
{
    rig_wait(1);
    return ui.world.view;
}

TEST(a_stage_builds_its_own_worlds_landmark_which_is_whole_and_shown_at_the_win)
{
    play_stage(7);
    assert_true(world()->wish.id == WORLD_HARBOUR && world()->wish.size == 3);
    assert_int_equal(world()->built, ui.world.view->landmark.standing);
    assert_non_null(match_status(rig_match()).title);
    win();
    assert_null(match_status(rig_match()).title);
    assert_int_equal(ui.world.view->built, arrlen(ui.world.view->landmark.cubes));
    rig_wait(3 * TICKS_PER_SECOND);
    rig_draw(&lists, 1280, 720);
    assert_true(lists.scene_count == 1 && lists.scenes[0].view.anchor.shows_landmark);
    assert_true(lists.scenery.showcase.amount == 1 && lists.scenery.life->finale == 0);

    services->settings.view.theme = THEME_CONTRAST;
    assert_true(world()->wish.id == WORLD_PLAIN && ui.world.heard == WORLD_HARBOUR);
    rig_draw(&lists, 1280, 720);
    assert_true(lists.scene_count == 1 && !lists.scenery.look);
}

TEST(the_map_and_the_settings_show_only_worlds_that_are_reached)
{
    note_wins(6);
    assert_true(rig_choose("journey"));
    assert_true(world()->wish.id == WORLD_HARBOUR && world()->wish.size == 2);
    rig_key(KEY_PAGE_UP);
    assert_true(world()->wish.id == WORLD_MEADOW && world()->wish.size == 4);
    for (int i = 0; i < 4; i++) rig_key(KEY_PAGE_DOWN);
    assert_int_equal(world()->wish.id, WORLD_HARBOUR);
    rig_key(KEY_ESCAPE);

    assert_true(rig_choose("settings") && rig_choose("look") && rig_choose("world"));
    assert_int_equal(world()->wish.id, WORLD_HARBOUR);
    rig_key(KEY_RIGHT);
    assert_string_equal(rig_item()->value, "Plain");
    rig_key(KEY_LEFT);
    rig_play_mode(MODE_SPRINT, false);
    assert_int_equal(world()->wish.id, WORLD_HARBOUR);
}

TEST(the_last_win_leads_to_the_ending_and_then_play_is_a_marathon)
{
    note_wins(STAGE_COUNT - 1);
    play_stage(STAGE_COUNT);
    win();
    assert_true(journey_complete(journey()));
    rig_wait(5 * TICKS_PER_SECOND);
    rig_draw(&lists, 1280, 720);
    assert_true(lists.scenery.life->finale > 0 && lists.scenery.landmark_offset.y > 0);
    assert_string_equal(rig_item()->id, "the-ending");
    rig_key(KEY_ENTER);
    for (WorldId id = WORLD_MEADOW; id < WORLD_COUNT; id++) {
        rig_wait(5 * TICKS_PER_SECOND);
        assert_true(rig_on("ending") && world()->wish.id == id);
        assert_int_equal(ui.world.view->built, arrlen(ui.world.view->landmark.cubes));
        rig_key(KEY_ENTER);
    }
    rig_key(KEY_ENTER);
    assert_true(rig_on("journey"));
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("play"));
    assert_string_equal(rig_match()->plan.setup.mode, "marathon");
}

TEST(a_locked_stage_does_not_start_from_the_map)
{
    assert_true(rig_choose("journey"));
    rig_key(KEY_DOWN);
    rig_key(KEY_ENTER);
    assert_true(rig_on("journey"));
    assert_string_equal(rig_item()->value, "Locked");
}

static void store_daily(int day)
{
    int64_t noon = (int64_t)day * DAY_MS + DAY_MS / 2;
    static Match match;
    match_start(&match, &(MatchPlan){.setup = mode_setup(MODE_DAILY, NULL, 0, noon)});
    bot_plays_to_the_end(&match);
    Bytes file = recorded_replay(&match.wells[0], noon + 60000);
    char name[PATH_SIZE];
    char path[PATH_SIZE];
    SET_TEXT(name, "replays/%d.wfr", day);
    paths_data(path, name);
    assert_int_equal(storage_replace(path, file.at, file.size).kind, ERROR_NONE);
    bytes_free(&file);
    match_free(&match);
}

static void tap_month(Action way)
{
    rig_draw(&lists, 390, 844);
    const Hotspot *spot = services->frame.hotspots;
    while (spot->action != way) spot++;
    Point place = at(spot->rect.x + spot->rect.w / 2, spot->rect.y + spot->rect.h / 2);
    rig_finger(1, place, DEVICE_TOUCH, true);
    rig_finger(1, place, DEVICE_TOUCH, false);
    rig_wait(1);
}

TEST(the_calendar_goes_back_to_the_month_of_the_first_game_by_key_pad_or_finger)
{
    store_daily(18262); /* 1 January 2020 */
    rig_plug(0, true);
    rig_open(mode_screens(MODE_DAILY)->menu);
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    rig_key(KEY_DOWN);
    for (int i = 0; i < 1200; i++) rig_key(KEY_LEFT);
    assert_string_equal(rig_item()->value, "January 2020");
    rig_button(0, PAD_RIGHT);
    assert_string_equal(rig_item()->value, "February 2020");
    tap_month(ACTION_MENU_RIGHT);
    assert_string_equal(rig_item()->value, "March 2020");
    tap_month(ACTION_MENU_LEFT);
    assert_string_equal(rig_item()->value, "February 2020");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(play_starts_the_next_stage_and_only_a_clock_brings_a_count_in),
        RIG_TEST(a_loss_offers_retry_first_and_the_second_a_skip),
        RIG_TEST(a_win_offers_the_next_stage_first_also_after_the_duel),
        RIG_TEST(the_last_win_leads_to_the_ending_and_then_play_is_a_marathon),
        RIG_TEST(lessons_come_once_for_each_player_and_outlast_their_replays),
        RIG_TEST(next_stage_teaches_first_and_a_retry_or_a_stage_with_a_medal_does_not),
        RIG_TEST(a_stage_that_was_lost_without_its_lessons_is_not_taught_afterwards),
        RIG_TEST(continued_lessons_lead_into_their_stage),
        RIG_TEST(another_players_lessons_do_not_open_a_locked_stage),
        RIG_TEST(lessons_that_are_left_come_again_and_those_that_are_ended_do_not),
        RIG_TEST(the_whole_tutorial_takes_the_place_of_every_stages_lessons),
        RIG_TEST(a_stage_builds_its_own_worlds_landmark_which_is_whole_and_shown_at_the_win),
        RIG_TEST(the_map_and_the_settings_show_only_worlds_that_are_reached),
        RIG_TEST(a_locked_stage_does_not_start_from_the_map),
        RIG_TEST(the_calendar_goes_back_to_the_month_of_the_first_game_by_key_pad_or_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
