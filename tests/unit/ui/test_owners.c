/* A game, and all that it earns, belongs to the player who played it. */
#include "household.h"
#include "match/journey/stages.h"
#include "ui/players/player_label.h"
#include "ui/screens/modes/mode_screens.h"
#include "well/puzzle/bundled.h"

static Medal medal(int stage)
{
    return journey_medal(&services_progress(services)->journey, stage);
}

static void win_stage(int stage)
{
    rig_go(play_new(services, &(MatchPlan){.setup = stage_setup(stage, 1), .same_seed = true}));
    finish_game();
    assert_true(medal(stage) > MEDAL_NONE);
}

static void rename_to(const char *name)
{
    services_rename_player(services, services->profiles.of_device[DEVICE_KEYBOARD], name);
}

/* Bit n is set if stage n + 1 has a medal. */
static int stages_won_by(const char *name)
{
    play_as(name);
    int won = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++) won |= (medal(stage) > 0) << (stage - 1);
    return won;
}

static const char *card_of(Mode mode)
{
    static Best best;
    services_read_shelf(services);
    best = best_of_mode(services, read_scores(), mode);
    return best.text;
}

TEST(a_friends_file_earns_me_nothing_and_mine_from_elsewhere_counts)
{
    play_as("Ann");
    put_game(in_data("replays/friend"), stage_setup(2, 1), "Friend", INT_MAX, 1);
    put_game(in_data("replays/mine"), stage_setup(1, 1), "ann", INT_MAX, 1);
    assert_true(rig_choose("journey"));
    read_scores();
    delete_folder("replays");
    rig_restart();
    assert_int_equal(stages_won_by("Ann"), 1);
    assert_int_equal(stages_won_by(""), 0);
}

TEST(progress_follows_a_rename_and_not_the_name)
{
    play_as("Ann");
    win_stage(1);
    rename_to("Bea");
    win_stage(2);
    play_as("Ann");
    assert_int_equal(medal(1), MEDAL_NONE);
    clock_sleep(2000);
    win_stage(3);
    play_as("Bea");
    rename_to("BEA");
    for (int round = 0; round < 3; round++) {
        if (round) delete_folder(round == 1 ? "progress" : "replays");
        rig_restart();
        read_scores();
        assert_int_equal(stages_won_by("BEA"), 1 | 2);
        assert_int_equal(stages_won_by("Ann"), 4);
    }
}

TEST(the_guests_games_can_be_taken_over)
{
    win_stage(1);
    assert_int_equal(stages_won_by("Ann"), 0);
    assert_true(rig_choose("profiles") && rig_choose("take-over-the-guests-games") &&
                rig_choose("yes"));
    assert_int_equal(medal(1), MEDAL_GOLD);
    assert_string_equal(read_scores()->games.at->setup.player, "Ann");
    assert_int_equal(stages_won_by(""), 0);
    win_stage(2);
    assert_int_equal(stages_won_by("Ann"), 1);
}

TEST(what_all_shared_in_2_0_0_stays_with_each_player_of_then)
{
    char path[PATH_SIZE];
    paths_config(path, "players/Old.ini");
    assert_int_equal(storage_replace(path, "", 0).kind, ERROR_NONE);
    assert_int_equal(storage_replace(in_data("progress/stage-1.gold"), "", 0).kind, ERROR_NONE);
    rig_restart();
    assert_int_equal(stages_won_by("Old"), 1);
    rename_to("Older");
    assert_int_equal(stages_won_by("New"), 0);
    rename_to("Newer");
    assert_int_equal(stages_won_by(""), 1);
    win_stage(2);
    assert_int_equal(stages_won_by("Older"), 1);
    assert_int_equal(stages_won_by("Newer"), 0);
    assert_int_equal(store_rename_player(services->store, "", "Newer").kind, ERROR_NONE);
    assert_int_equal(stages_won_by("Newer"), 1 | 2);
    assert_int_equal(stages_won_by(""), 0);
}

TEST(solved_puzzles_are_their_solvers_and_come_back_from_the_replays)
{
    play_as("Ann");
    Puzzle puzzle = bundled_puzzle(0);
    rig_play_puzzle(&puzzle);
    rig_key('H');
    while (!match_ended(rig_match())) {
        rig_wait(1);
        const Advice *advice = &rig_match()->players[0].advice;
        if (advice->state == HINT_READY) match_apply(rig_match(), 0, 0, well_command(advice->next));
    }
    await_results();
    delete_folder("progress");
    rig_restart();
    assert_true(rig_choose("puzzle"));
    assert_string_equal(rig_item()->value, "0 of 12 solved");
    while (strcmp(rig_item()->value, "1 of 12 solved") != 0 && !store_scores(services->store))
        rig_wait(1);
    assert_string_equal(rig_item()->value, "1 of 12 solved");
    play_as("");
    assert_string_equal(card_of(MODE_PUZZLE), "0 of 36 solved");
}

TEST(a_cards_best_is_the_players_own_and_had_no_help)
{
    Rules rules = rules_preset(PRESET_NARROW);
    rules.goal = (Goal){GOAL_LAYERS, 1};
    Setup setup = mode_setup(MODE_SPRINT, &rules, 1, 0);
    put_game(in_data("replays/friend"), setup, "Friend", INT_MAX, 1);
    assert_string_equal(card_of(MODE_SPRINT), "No best yet");
    put_game(in_data("replays/clean"), setup, "", INT_MAX, 200);
    char clean[ITEM_TEXT_SIZE];
    SET_TEXT(clean, "%s", card_of(MODE_SPRINT));
    assert_memory_equal(clean, "Best", 4);
    rig_go(play_new(services, &(MatchPlan){.setup = setup, .assisted = true}));
    finish_game();
    assert_string_equal(card_of(MODE_SPRINT), clean);
}

TEST(a_game_played_on_from_a_friends_replay_is_mine)
{
    play_as("Ann");
    put_game("friend.wfr", stage_setup(1, 1), "Friend", INT_MAX, 1);
    drop_on_window("friend.wfr");
    for (int i = 0; i < 5; i++) rig_key(KEY_RIGHT);
    assert_true(choose_in_viewer("play-on-from-here"));
    const StoredGame *game = finish_game();
    assert_string_equal(game->setup.player, "Ann");
    assert_int_equal(game->verdict.standing, STANDING_SET_UP);
}

static void assert_names(const char *first, const char *second)
{
    assert_string_equal(player_label(screen_stack_match(&ui.screens), 0), first);
    assert_string_equal(player_label(screen_stack_match(&ui.screens), 1), second);
}

TEST(each_round_of_versus_names_those_who_took_its_wells)
{
    play_as("Ann");
    rig_plug(0, true);
    services_add_player(services, 0, "Bob");
    for (int bot = 0; bot < 2; bot++) {
        rig_play_mode(MODE_VERSUS, bot);
        if (!bot) rig_button(0, PAD_SOUTH);
        if (!bot) rig_key('A');
        for (int round = 0; round < 2; round++) {
            rig_await("game");
            while (!match_ended(rig_match())) rig_key(' ');
            await_results();
            assert_true(rig_choose("watch-the-replay"));
            assert_names(bot ? "Ann" : "Bob", bot ? "Easy bot" : "Ann");
            rig_key(KEY_ESCAPE);
            assert_true(rig_choose(round ? "title" : "next-round"));
        }
    }
    assert_string_equal(card_of(MODE_VERSUS), "No wins yet");
    play_as("Bob");
    assert_string_equal(card_of(MODE_VERSUS), "Rounds won: 2");
}

TEST(continue_asks_before_it_plays_for_someone_else)
{
    play_as("Ann");
    rig_play_mode(MODE_MARATHON, false);
    rig_key(' ');
    play_as("Bob");
    assert_true(rig_choose("continue"));
    assert_string_equal(rig_item()->value, "Ann");
    rig_key(KEY_ENTER);
    assert_true(rig_choose("yes"));
    assert_string_equal(rig_match()->plan.setup.player, "Ann");
    play_as("Ann");
    rename_to("Bea");
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("continue") && rig_on("count-in"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_friends_file_earns_me_nothing_and_mine_from_elsewhere_counts),
        RIG_TEST(progress_follows_a_rename_and_not_the_name),
        RIG_TEST(the_guests_games_can_be_taken_over),
        RIG_TEST(what_all_shared_in_2_0_0_stays_with_each_player_of_then),
        RIG_TEST(solved_puzzles_are_their_solvers_and_come_back_from_the_replays),
        RIG_TEST(a_cards_best_is_the_players_own_and_had_no_help),
        RIG_TEST(a_game_played_on_from_a_friends_replay_is_mine),
        RIG_TEST(each_round_of_versus_names_those_who_took_its_wells),
        RIG_TEST(continue_asks_before_it_plays_for_someone_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
