/* Ranked games, boards and short links through the screens, with a hub in this process. */
#include "ranked_play.h"
#include "ui/screens/game/match_options.h"

#include <glob.h>

static const DeskGame *const ranked = &ui.services.rankings.desk.game;

static const SharedRank *shown_rank(void)
{
    assert_true(rig_on("over"));
    return &((const PlayMenu *)ui.screens.at[ui.screens.depth - 1].state)->shared;
}

static int count_files(const char *pattern)
{
    glob_t found;
    store_wait(services->store);
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static int64_t count_in_database(const char *query)
{
    return sql_number(loopback_database, query, SQL_NO_VALUES);
}

/* With no files, at the same server. */
static void move_to_device(const char *folder, const char *name)
{
    char path[PATH_SIZE];
    rig_go(GO(GO_TO_TITLE));
    services_save(services);
    SET_TEXT(path, "%s/%s", folder, name);
    setenv("XDG_CONFIG_HOME", path, true);
    setenv("XDG_DATA_HOME", path, true);
    rig_restart();
    ranked_choose_server();
}

static void play_the_daily(void)
{
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("daily"));
    rig_await("game");
    ranked_finish();
}

/* A test that began just before midnight would see two Dailies. */
static int enter(void **state)
{
    while (clock_now_ms() % DAY_MS > DAY_MS - 60000) clock_sleep(1000000);
    return rig_enter(state);
}

TEST(no_game_is_sent_before_a_player_joins)
{
    ranked_choose_server();
    ranked_begin(BOARD_SPRINT);
    ranked_finish();
    assert_string_equal(shown_rank()->line, "");
    assert_int_equal(loopback_calls(), 0);
}

TEST(a_game_begins_in_the_same_frame_as_does_each_retry_and_the_last_ranks)
{
    ranked_join("Ann");
    rig_go(play_new(services, &(MatchPlan){.setup = board_setup(BOARD_SPRINT, 1, 0)}));
    for (int retry = 0; retry < 5; retry++) {
        assert_true(rig_match()->plan.setup.dealt && !rig_on("dealing"));
        uint64_t seed = rig_match()->plan.setup.seed;
        rig_await("game");
        ranked_play(3);
        rig_go(play_retry(ui.screens.at[0].state));
        assert_int_not_equal(rig_match()->plan.setup.seed, seed);
    }
    rig_await("game");
    ranked_finish();
    assert_string_equal(shown_rank()->line, "Online: No. 1 of 1");
    assert_int_equal(shown_rank()->page.rows[0].figure, game_time_ms(rig_game()));
    assert_int_equal(count_files("wellfall/replays/*_sprint.wfr"), 1);
}

TEST(a_dealt_game_is_raced_on_its_own_pieces_for_no_rank)
{
    ranked_join("Ann");
    ranked_begin(BOARD_SPRINT);
    ranked_finish();
    Game first = *rig_game();
    assert_true(rig_choose("race-your-best"));
    rig_await("game");
    ranked_finish();
    assert_memory_equal(&rig_game()->grid, &first.grid, sizeof first.grid);
    assert_string_equal(shown_rank()->line, "");
}

TEST(a_short_cut_costs_nothing_and_a_long_one_only_the_rank)
{
    ranked_join("Ann");
    ranked_begin(BOARD_SPRINT);
    loopback_set_down(true);
    ranked_play(10);
    assert_true(((const Play *)ui.screens.at[0].state)->told_of_cut);
    loopback_set_down(false);
    ranked_finish();
    assert_int_equal(ranked->status, DEAL_RANKED);

    ranked_begin(BOARD_MARATHON);
    loopback_set_down(true);
    ranked_play(2 * PIECES_AHEAD);
    assert_int_equal(rig_game()->scoring.pieces, 2 * PIECES_AHEAD);
    while (rig_on("game")) rig_key(' ');
    rig_await("over");
    rig_wait(1);
    assert_non_null(strstr(shown_rank()->line, "No online rank"));
    assert_int_equal(count_files("wellfall/replays/*_marathon.wfr"), 1);
    assert_int_equal(count_in_database("SELECT count(*) FROM entries WHERE board = 'marathon'"), 0);
}

TEST(with_the_server_away_a_game_begins_all_the_same_and_says_so)
{
    ranked_join("Ann");
    loopback_set_down(true);
    rig_wait(10);
    ranked_begin(BOARD_SPRINT);
    ranked_finish();
    assert_non_null(strstr(shown_rank()->line, "No online rank"));
}

TEST(a_restart_goes_on_with_the_ranked_game_whose_time_has_run_on)
{
    ranked_join("Ann");
    ranked_begin(BOARD_SPRINT);
    ranked_play(10);
    rig_restart();
    rig_wait(10 * TICKS_PER_SECOND);
    assert_true(rig_choose("continue"));
    rig_await("game");
    ranked_finish();
    assert_int_equal(ranked->status, DEAL_RANKED);
    assert_in_range(ranked->figure - game_time_ms(rig_game()), 8000, 14000);
    assert_non_null(strstr(shown_rank()->note, "With pauses"));
}

TEST(nothing_is_confirmed_while_the_database_is_down)
{
    ranked_join("Ann");
    ranked_begin(BOARD_SPRINT);
    loopback_database_down = true;
    ranked_finish();
    assert_int_not_equal(ranked->status, DEAL_RANKED);
    assert_null(strstr(shown_rank()->line, "No. 1"));
    assert_int_equal(count_files("wellfall/replays/*_sprint.wfr"), 1);
}

TEST(the_daily_offers_the_rankings_once_and_can_be_played_without)
{
    ranked_choose_server();
    assert_true(rig_choose("daily") && rig_on("joining") && rig_choose("not-now"));
    rig_await("game");
    assert_false(rig_match()->plan.setup.dealt);
    ranked_finish();
    play_the_daily();
    assert_int_equal(loopback_calls(), 0);
}

TEST(two_players_get_the_same_daily_once_and_then_race_each_other)
{
    ranked_join("Ann");
    play_the_daily();
    uint64_t seed = rig_match()->plan.setup.seed;
    assert_string_equal(shown_rank()->line, "Today: No. 1 of 1");
    int day = rig_match()->plan.setup.day;
    assert_int_equal(daily_record_streak(&services_progress(services)->daily, day), 1);
    play_the_daily();
    assert_true(ranked->practice && rig_match()->plan.setup.seed == seed);

    move_to_device(*state, "bo");
    ranked_join("Bo");
    assert_true(rig_choose("row"));
    rig_wait(10);
    assert_true(rig_on("asking") && strstr(rig_menu()->text, "try"));
    play_the_daily();
    assert_true(!ranked->practice && rig_match()->plan.setup.seed == seed);
    assert_int_equal(shown_rank()->page.players, 2);
    Game own = *rig_game();
    assert_true(rig_choose("rankings"));
    rig_wait(10);
    assert_true(rig_choose("row"));
    rig_await("challenge");
    assert_true(rig_choose("race-it"));
    rig_await("game");
    ranked_finish();
    assert_true(rig_game()->won);
    assert_string_equal(rig_match()->plan.against->replay.setup.player, "Ann");
    assert_memory_equal(&rig_game()->grid, &own.grid, sizeof own.grid);
    assert_int_equal(count_in_database("SELECT count(*) FROM entries WHERE board = 'daily'"), 2);
}

TEST(a_daily_with_no_connection_asks_before_it_takes_the_try)
{
    ranked_join("Ann");
    loopback_set_down(true);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("daily"));
    rig_wait(10 * TICKS_PER_SECOND);
    assert_string_equal(rig_menu()->title, "No Daily from the server");
    loopback_set_down(false);
    assert_true(rig_choose("try-again"));
    rig_await("game");
    assert_true(rig_match()->plan.setup.dealt && !ranked->practice);
}

TEST(a_daily_whose_deal_was_cut_off_is_still_the_try)
{
    ranked_join("Ann");
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("daily"));
    for (int frame = 0; frame < 9 && !count_in_database("SELECT count(*) FROM tries"); frame++) {
        ui_update(&ui, services->now);
        loopback_pass_time(services->now);
    }
    assert_true(ranked->status == DEAL_ASKED && count_in_database("SELECT count(*) FROM tries"));
    loopback_set_down(true);
    rig_wait(10 * TICKS_PER_SECOND);
    loopback_set_down(false);
    assert_true(rig_choose("try-again"));
    rig_await("game");
    assert_true(rig_match()->plan.setup.dealt && !ranked->practice);
}

TEST(a_code_makes_a_second_device_the_same_player_who_has_had_their_try)
{
    ranked_join("Ann");
    assert_true(rig_choose("you") && rig_choose("another-device"));
    rig_await("sign-in-code");
    char code[ITEM_TEXT_SIZE];
    SET_TEXT(code, "%s", rig_item()->value);
    play_the_daily();

    move_to_device(*state, "phone");
    ranked_open_boards();
    assert_true(rig_choose("join") && rig_choose("enter-a-code"));
    ranked_type("BBBB-BBBB");
    rig_wait(10);
    assert_true(rig_choose("back") && rig_on("rankings-entry"));
    ranked_type(code);
    rig_await("rankings");
    rig_wait(10);
    assert_string_equal(rig_menu()->text, "You are No. 1 of 1.");
    play_the_daily();
    assert_true(ranked->practice);
}

TEST(a_player_renames_and_then_deletes_themselves)
{
    ranked_join("Ann");
    play_the_daily();
    ranked_open_boards();
    assert_true(rig_choose("you") && rig_choose("rename"));
    ranked_type("Zoë 2");
    rig_await("rankings");
    rig_wait(10);
    assert_true(rig_choose("you"));
    assert_string_equal(rig_menu()->title, "Zoë 2");
    assert_true(rig_choose("delete") && rig_choose("yes"));
    rig_await("rankings");
    rig_wait(10);
    assert_string_equal(rig_menu()->text, "Nobody is on this board yet.");
    assert_int_equal(count_in_database("SELECT count(*) FROM replays"), 0);
    assert_int_equal(count_files("wellfall/replays/*_daily*.wfr"), 1);
    int calls = loopback_calls();
    rig_restart();
    ranked_begin(BOARD_SPRINT);
    assert_int_equal(loopback_calls(), calls);
}

TEST(a_shared_game_gets_a_short_link_and_no_rank)
{
    ranked_choose_server();
    ranked_begin(BOARD_SPRINT);
    ranked_finish();
    assert_true(rig_choose("challenge-a-friend"));
    rig_await("short-link");
    assert_true(rig_choose("copy-the-link"));
    assert_in_range(strlen(page.copied), 20, 45);
    assert_int_equal(count_in_database("SELECT count(*) FROM entries"), 0);

    move_to_device(*state, "friend");
    assert_true(rig_choose("play-online") && rig_choose("join-a-room"));
    ranked_type(page.copied);
    rig_await("challenge");
}

#define RANKED_TEST(test) cmocka_unit_test_setup_teardown(test, enter, rig_leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RANKED_TEST(no_game_is_sent_before_a_player_joins),
        RANKED_TEST(a_game_begins_in_the_same_frame_as_does_each_retry_and_the_last_ranks),
        RANKED_TEST(a_dealt_game_is_raced_on_its_own_pieces_for_no_rank),
        RANKED_TEST(a_short_cut_costs_nothing_and_a_long_one_only_the_rank),
        RANKED_TEST(with_the_server_away_a_game_begins_all_the_same_and_says_so),
        RANKED_TEST(a_restart_goes_on_with_the_ranked_game_whose_time_has_run_on),
        RANKED_TEST(nothing_is_confirmed_while_the_database_is_down),
        RANKED_TEST(the_daily_offers_the_rankings_once_and_can_be_played_without),
        RANKED_TEST(two_players_get_the_same_daily_once_and_then_race_each_other),
        RANKED_TEST(a_daily_with_no_connection_asks_before_it_takes_the_try),
        RANKED_TEST(a_daily_whose_deal_was_cut_off_is_still_the_try),
        RANKED_TEST(a_code_makes_a_second_device_the_same_player_who_has_had_their_try),
        RANKED_TEST(a_player_renames_and_then_deletes_themselves),
        RANKED_TEST(a_shared_game_gets_a_short_link_and_no_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
