/* What the screens say of a game agrees with what happened to it. */
#include "household.h"
#include "match/journey/stages.h"

static Setup marathon(void)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    return mode_setup(MODE_MARATHON, &rules, 1, 0);
}

static void race_friend(Setup setup, int pieces)
{
    put_game("friend.wfr", setup, "Friend", pieces, 1);
    rig_go(play_race_file(services, "friend.wfr"));
    rig_await("game");
}

static void reload_and_continue(void)
{
    rig_restart();
    assert_true(rig_choose("continue"));
    rig_await("game");
}

TEST(a_race_ends_on_both_final_results_and_the_winners_name)
{
    race_friend(marathon(), 40);
    rig_key(' ');
    store_finish(services->store);
    await_results();
    assert_string_equal(rig_menu()->title, "Friend wins");
    assert_int_equal(rig_match()->games[1]->scoring.pieces, 40);
}

TEST(a_race_goes_on_after_a_reload_and_its_copy_goes_with_its_end)
{
    race_friend(marathon(), 40);
    assert_int_equal(remove("friend.wfr"), 0);
    reload_and_continue();
    rig_key(' ');
    rig_wait(300);
    Game rival = *rig_match()->games[1];
    assert_true(rival.scoring.pieces > 3);
    rig_restart();
    assert_true(rig_choose("continue"));
    assert_int_equal(summary_hash(rig_match()->games[1]), summary_hash(&rival));

    rig_await("game");
    store_finish(services->store);
    await_results();
    assert_string_equal(rig_menu()->title, "Friend wins");
    assert_int_equal(read_scores()->games.count, 1);
    assert_int_equal(rmdir(in_data("raced")), 0);
}

TEST(a_continued_race_for_pieces_has_the_replay_at_the_same_piece)
{
    race_friend(stage_setup(1, 1), INT_MAX);
    for (int i = 0; i < 3; i++) rig_key(' ');
    reload_and_continue();
    assert_int_equal(rig_match()->games[1]->scoring.pieces, 3);
}

TEST(leaving_promises_continue_only_for_a_game_that_is_kept)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (mode == MODE_PUZZLE) continue;
        for (int pieces = 0; pieces < 2; pieces++) {
            int before = store_unfinished(services->store, INT_MAX)->count;
            rig_play_mode(mode, MODES[mode].group == WITH_FRIENDS);
            if (pieces) rig_key(' ');
            rig_key(KEY_ESCAPE);
            bool promised = rig_choose("save-and-leave");
            assert_true(promised || rig_choose("leave"));
            assert_int_equal(store_unfinished(services->store, INT_MAX)->count, before + promised);
            if (mode == MODE_MARATHON) assert_int_equal(promised, pieces);
        }
    }
}

TEST(the_history_lists_the_duel_by_its_time)
{
    rig_go(play_new(services, &(MatchPlan){.setup = stage_setup(20, 1), .same_seed = true}));
    char time[NUMBER_TEXT_SIZE];
    format_time(time, finish_game()->result.time_ms, true);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("scores"));
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    assert_true(rig_choose("history"));
    assert_non_null(strstr(rig_item()->value, "Rooftop Duel"));
    rig_key(KEY_DOWN);
    assert_string_equal(rig_item()->label, time);
}

TEST(continue_reads_older_games_as_the_list_is_gone_through)
{
    enum { GAMES = 150 };
    for (int i = 0; i < GAMES; i++) {
        char name[32];
        SET_TEXT(name, "unfinished/%d.wfr", i);
        put_game(in_data(name), marathon(), "", 1, 1);
    }
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("continue"));
    assert_in_range(rig_menu()->count, 1, GAMES / 2);
    for (int i = 1; i < GAMES; i++) rig_key(KEY_DOWN);
    assert_int_equal(rig_cursor()->focus, GAMES - 1);
    assert_int_equal(rig_menu()->count, GAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_race_ends_on_both_final_results_and_the_winners_name),
        RIG_TEST(a_race_goes_on_after_a_reload_and_its_copy_goes_with_its_end),
        RIG_TEST(a_continued_race_for_pieces_has_the_replay_at_the_same_piece),
        RIG_TEST(leaving_promises_continue_only_for_a_game_that_is_kept),
        RIG_TEST(the_history_lists_the_duel_by_its_time),
        RIG_TEST(continue_reads_older_games_as_the_list_is_gone_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
