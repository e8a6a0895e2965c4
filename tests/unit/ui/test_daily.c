/* The first Daily that a player begins on its day is their try, and nothing takes it unasked. */
#include "household.h"
#include "ui/players/help_price.h"

enum { HOUR_MS = 3600000 };

static int today(void)
{
    return (int)(clock_now_ms() / DAY_MS);
}

/* Today's, begun so long after midnight. */
static Setup daily_at(int64_t ms)
{
    return mode_setup(MODE_DAILY, NULL, 0, (int64_t)today() * DAY_MS + ms);
}

/* A test that began just before midnight would see two Dailies. */
static int enter(void **state)
{
    while (clock_now_ms() % DAY_MS > DAY_MS - 60000) clock_sleep(1000000);
    return rig_enter(state);
}

static void choose_the_daily(void)
{
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("daily"));
    rig_await("game");
}

static void play_and_leave(int pieces)
{
    bot_plays_pieces(rig_match(), pieces);
    rig_wait(1);
    rig_go(GO(GO_TO_TITLE));
}

static void assert_ranked(const StoredGame *game)
{
    assert_int_equal(game->verdict.standing, STANDING_RANKED);
    assert_false(game->verdict.category.assisted);
}

static Standing standing_of(const char *name)
{
    const ScoreTable *table = NULL;
    return scores_find(read_scores(), in_data(name), &table)->verdict.standing;
}

static int streak(void)
{
    return daily_record_streak(&services_progress(services)->daily, today());
}

TEST(a_friends_file_takes_neither_my_rank_nor_feeds_my_streak)
{
    put_game(in_data("replays/friend"), daily_at(1), "Friend", INT_MAX, 1);
    assert_int_equal(standing_of("replays/friend"), STANDING_RANKED);
    assert_int_equal(streak(), 0);
    put_game(in_data("replays/mine"), daily_at(2), "", INT_MAX, 2);
    assert_int_equal(standing_of("replays/mine"), STANDING_RANKED);
    assert_int_equal(streak(), 1);
}

TEST(each_player_has_a_try_and_goes_on_with_their_own)
{
    play_as("Ann");
    choose_the_daily();
    play_and_leave(3);
    play_as("Bob");
    choose_the_daily();
    assert_int_equal(rig_game()->scoring.pieces, 0);
    const StoredGame *game = finish_game();
    assert_ranked(game);
    assert_string_equal(game->setup.player, "Bob");

    play_as("Ann");
    assert_int_equal(streak(), 0);
    choose_the_daily();
    assert_int_equal(rig_game()->scoring.pieces, 3);
    bot_plays_pieces(rig_match(), 4);
    for (int i = 0; i < 30; i++) match_tick(rig_match()); /* or it would be a copy of Bob's */
    assert_ranked(finish_game());
    assert_int_equal(streak(), 1);
}

TEST(racing_or_playing_on_asks_first_and_a_no_keeps_the_try)
{
    put_game("friend.wfr", daily_at(1), "Friend", INT_MAX, 1);
    drop_on_window("friend.wfr");
    for (int i = 0; i < 2; i++) {
        assert_true(choose_in_viewer(i ? "play-on-from-here" : "race-it") && rig_on("confirm"));
        assert_true(rig_choose("cancel"));
        rig_key(KEY_ESCAPE);
    }
    choose_the_daily();
    assert_ranked(finish_game());
}

TEST(playing_on_from_a_friends_daily_uses_up_the_try)
{
    put_game("friend.wfr", daily_at(1), "Friend", INT_MAX, 1);
    drop_on_window("friend.wfr");
    for (int i = 0; i < 5; i++) rig_key(KEY_RIGHT);
    assert_true(choose_in_viewer("play-on-from-here") && rig_choose("yes"));
    rig_await("game");
    read_scores();
    rig_key('P');
    assert_true(rig_choose("restart") && rig_choose("yes"));
    rig_await("game");
    services->toasts.count = 0;
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    assert_true(was_told("practice"));
    assert_int_equal(finish_game()->verdict.standing, STANDING_LATER_TRY);
}

TEST(a_try_that_is_left_stays_the_try_through_a_race)
{
    put_game("friend.wfr", daily_at(1), "Friend", INT_MAX, 1);
    choose_the_daily();
    read_scores();
    play_and_leave(20);
    drop_on_window("friend.wfr");
    assert_true(choose_in_viewer("race-it") && rig_on("count-in"));
    rig_await("game");
    play_and_leave(1);
    choose_the_daily();
    assert_int_equal(rig_game()->scoring.pieces, 20);
    assert_ranked(finish_game());
}

TEST(a_second_copy_plays_practice_and_leaves_the_first_its_try)
{
    choose_the_daily();
    bot_plays_pieces(rig_match(), 2);
    rig_key('P');

    static Match second;
    Store *other = store_open(in_data(""), "");
    Setup setup = mode_setup(MODE_DAILY, NULL, 0, rig_match()->plan.setup.started_ms + 1);
    match_start(&second, &(MatchPlan){.setup = setup});
    store_begin(other, &second);
    while (!store_scores(other)) continue;
    assert_false(store_is_daily_try(other, &setup));
    bot_plays_pieces(&second, 1);
    store_close(other);
    match_free(&second);

    rig_key('P');
    assert_ranked(finish_game());
}

TEST(a_try_stays_the_try_when_the_clock_is_set_back_or_its_replay_deleted)
{
    put_game(in_data("replays/first"), daily_at(14 * HOUR_MS), "", INT_MAX, 900);
    read_scores();
    store_wait(services->store);
    put_game(in_data("replays/second"), daily_at(13 * HOUR_MS), "", INT_MAX, 1);
    assert_int_equal(standing_of("replays/first"), STANDING_RANKED);
    assert_int_equal(standing_of("replays/second"), STANDING_LATER_TRY);
    assert_int_equal(remove(in_data("replays/first")), 0);
    assert_int_equal(standing_of("replays/second"), STANDING_LATER_TRY);
}

TEST(playing_again_asks_if_that_would_be_another_days_or_players_try)
{
    rig_go(play_new(services, &(MatchPlan){.setup = daily_at(-HOUR_MS)}));
    assert_int_equal(finish_game()->verdict.standing, STANDING_OTHER_DAY);
    assert_true(rig_choose("play-again") && rig_on("confirm") && rig_choose("yes"));
    assert_ranked(finish_game());
    assert_int_equal(rig_match()->plan.setup.day, today());

    services_add_player(services, DEVICE_KEYBOARD, "Bob");
    assert_true(rig_choose("play-again") && rig_on("confirm") && rig_choose("cancel"));
    profiles_choose(&services->profiles, DEVICE_KEYBOARD, GUEST);
    assert_true(rig_choose("play-again") && rig_on("count-in"));
}

TEST(help_in_the_try_takes_a_second_press)
{
    choose_the_daily();
    for (const char *key = "FH"; *key; key++) {
        rig_key(*key);
        assert_true(strstr(help_price_warning(screen_stack_match(&ui.screens)), "assisted") &&
                    !rig_match()->wells->assisted);
        rig_wait(6 * TICKS_PER_SECOND);
    }
    rig_key('F');
    bot_plays_pieces(rig_match(), 1);
    rig_key('H');
    assert_false(rig_match()->wells->assisted);
    rig_key('H');
    assert_true(rig_match()->wells->assisted);
}

TEST(ending_anothers_try_says_whose_and_what_it_is)
{
    choose_the_daily();
    play_and_leave(3);
    play_as("Ann");
    assert_true(rig_choose("continue"));
    assert_string_equal(rig_item()->value, "Guest");
    rig_key(KEY_DELETE);
    assert_non_null(strstr(rig_menu()->text, "begun by the guest"));
    assert_non_null(strstr(rig_menu()->text, "ranked try"));
}

TEST(a_race_from_the_command_line_asks_over_the_title)
{
    put_game("friend.wfr", daily_at(1), "Friend", INT_MAX, 1);
    screen_stack_close_to(&ui.screens, 0);
    rig_go(play_race_file(services, "friend.wfr"));
    assert_true(rig_on("confirm"));
    rig_draw(&lists, 1280, 720);
    assert_true(rig_choose("cancel") && rig_on("title"));
}

#define DAILY_TEST(test) cmocka_unit_test_setup_teardown(test, enter, rig_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAILY_TEST(a_friends_file_takes_neither_my_rank_nor_feeds_my_streak),
        DAILY_TEST(each_player_has_a_try_and_goes_on_with_their_own),
        DAILY_TEST(racing_or_playing_on_asks_first_and_a_no_keeps_the_try),
        DAILY_TEST(playing_on_from_a_friends_daily_uses_up_the_try),
        DAILY_TEST(a_try_that_is_left_stays_the_try_through_a_race),
        DAILY_TEST(a_second_copy_plays_practice_and_leaves_the_first_its_try),
        DAILY_TEST(a_try_stays_the_try_when_the_clock_is_set_back_or_its_replay_deleted),
        DAILY_TEST(playing_again_asks_if_that_would_be_another_days_or_players_try),
        DAILY_TEST(help_in_the_try_takes_a_second_press),
        DAILY_TEST(ending_anothers_try_says_whose_and_what_it_is),
        DAILY_TEST(a_race_from_the_command_line_asks_over_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
