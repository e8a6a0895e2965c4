/* The count-in, retrying, and the choice of goal and seed. */
#include "rig.h"

#include <limits.h>

static uint64_t seed(void)
{
    return rig_match()->wells->setup.seed;
}

static void hold_enter(int frames)
{
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = KEY_ENTER, .down = true});
    rig_wait(frames);
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = KEY_ENTER});
}

TEST(races_and_versus_count_in_with_the_clock_stopped)
{
    for (Mode mode = 0; mode < MODE_PUZZLE; mode++) {
        MatchPlan plan = play_plan(services, mode);
        plan.players[1] = controller_of_skill(SKILL_EASY);
        rig_go(play_chosen(services, &plan));
        rig_wait(50);
        bool counts = (mode >= MODE_SPRINT && mode <= MODE_DAILY) || mode == MODE_MASTER ||
                      mode == MODE_VERSUS || mode == MODE_TOGETHER;
        assert_int_equal(rig_on("count-in"), counts);
        assert_int_equal(rig_game()->tick == 0, counts);
    }
}

TEST(enter_must_be_held_and_the_next_race_runs_within_90_ticks_of_the_press)
{
    rig_play_mode(MODE_SPRINT, false);
    rig_key(' ');
    hold_enter(15);
    rig_wait(30);
    assert_true(rig_on("game") && rig_game()->scoring.pieces == 1);
    hold_enter(89); /* a key that stays down retries once */
    assert_true(rig_on("game") && rig_game()->scoring.pieces == 0 && seed() != 1);
    store_wait(services->store);
    rig_go(GO(GO_TO_TITLE));
    assert_int_equal(store_unfinished(services->store, INT_MAX)->count, 0);
}

TEST(a_retried_marathon_can_be_continued_and_a_daily_only_pauses)
{
    rig_play_mode(MODE_MARATHON, false);
    rig_key(' ');
    hold_enter(20);
    assert_true(rig_on("game") && rig_game()->scoring.pieces == 0);
    rig_go(GO(GO_TO_TITLE));
    assert_int_equal(store_unfinished(services->store, INT_MAX)->count, 1);

    rig_go(new_game_start(services, MODE_DAILY));
    rig_await("game");
    rig_key(' ');
    hold_enter(20);
    assert_true(rig_on("pause") && rig_game()->scoring.pieces == 1);
}

TEST(the_menu_chooses_the_goal_and_a_seed_that_retries_keep)
{
    assert_true(rig_choose("choose-a-game") && rig_choose("sprint") &&
                rig_choose("sprint_layers") && rig_choose("more-options") && rig_choose("seed"));
    for (const char *digit = "4x29"; *digit; digit++)
        rig_feed((DeviceEvent){.kind = DEVICE_CHARACTER, .code = *digit});
    rig_key(KEY_BACKSPACE);
    rig_key(KEY_PAGE_DOWN);
    rig_key(KEY_RIGHT);
    assert_string_equal(rig_item()->value, "421");
    assert_true(rig_choose("start"));
    rig_await("game");
    rig_key(' ');
    hold_enter(89);
    assert_true(seed() == 421 && rig_game()->scoring.pieces == 0);
    assert_int_equal(rig_game()->rules.goal.amount, 20);
}

TEST(a_result_offers_the_same_pieces_and_then_new_ones)
{
    rig_play_mode(MODE_SPRINT, false);
    for (int again = 0; again < 2; again++) {
        while (!game_is_over(rig_game())) rig_key(' ');
        rig_await("over");
        rig_wait(60);
        assert_true(rig_choose(again ? "new-pieces" : "same-pieces"));
        rig_await("game");
        assert_int_equal(seed() == 1, !again);
    }
}

static void lose(void)
{
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_await("over");
    while (!store_scores(services->store)) continue;
    rig_wait(60);
}

TEST(the_best_game_is_raced_on_its_pieces_with_one_camera_and_hidden_in_a_pause)
{
    rig_play_mode(MODE_ULTRA, false);
    lose();
    int64_t best = rig_game()->scoring.score;
    assert_true(best > 0 && rig_choose("play-again"));
    rig_await("game");
    rig_key(' ');
    store_finish(services->store);
    rig_await("over");
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    assert_true(rig_choose("race-your-best") && rig_on("count-in"));
    rig_await("game");
    assert_true(seed() == 1 && rig_match()->plan.against->replay.result.score == best);
    rig_key('X');
    rig_wait(40);
    const Camera *camera = &rig_slot()->view.camera;
    assert_true(camera->now.yaw > 1 && rig_slot()[1].view.camera.now.yaw == camera->now.yaw);
    assert_true(rig_match()->games[1]->scoring.pieces > 3);

    rig_key('P');
    rig_draw(&lists, 1280, 720);
    assert_int_equal(lists.scene_count, 2);
    assert_int_equal(arrlen(lists.scenes[1].solid), arrlen(lists.scenes[0].solid));
}

TEST(between_rounds_the_replay_is_of_the_round_just_played_with_both_wells)
{
    rig_play_mode(MODE_VERSUS, true);
    rig_wait(600);
    lose();
    uint32_t hash = summary_hash(rig_game());
    Grid rival_stack = rig_match()->games[1]->grid;
    assert_true(rig_match()->figures[1]->pieces > 1 && rig_choose("watch-the-replay"));
    rig_key(KEY_PAGE_DOWN);
    rig_key(KEY_PAGE_DOWN);
    assert_int_equal(summary_hash(rig_game()), hash);
    assert_memory_equal(&rig_match()->games[1]->grid, &rival_stack, sizeof(Grid));
    assert_int_equal(series_score(rig_match()->referee).wins[1], 1);
    assert_int_equal(rig_match()->plan.players[1], controller_of_skill(SKILL_EASY));
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("next-round"));
    rig_await("game");
    assert_int_equal(rig_match()->figures[1]->pieces, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(races_and_versus_count_in_with_the_clock_stopped),
        RIG_TEST(enter_must_be_held_and_the_next_race_runs_within_90_ticks_of_the_press),
        RIG_TEST(a_retried_marathon_can_be_continued_and_a_daily_only_pauses),
        RIG_TEST(the_menu_chooses_the_goal_and_a_seed_that_retries_keep),
        RIG_TEST(a_result_offers_the_same_pieces_and_then_new_ones),
        RIG_TEST(the_best_game_is_raced_on_its_pieces_with_one_camera_and_hidden_in_a_pause),
        RIG_TEST(between_rounds_the_replay_is_of_the_round_just_played_with_both_wells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
