/* A race gives no free time, no list hides anything, and long work shows that it is going on. */
#include "household.h"
#include "well/puzzle/bundled.h"

#include <string.h>

enum { SECOND = 1000000 };

static int cubes_drawn(void)
{
    rig_draw(&lists, 1280, 720);
    const Scene *scene = &lists.scenes[0];
    int count = lists.still.cube_count + lists.live.cube_count + (int)arrlen(scene->live_cubes) +
                (int)arrlen(scene->glass);
    for (int i = 0; i < arrlen(scene->solid); i++)
        count += scene->solid[i].centre.y > 0; /* but the floor */
    return count;
}

TEST(a_race_shows_no_cube_while_its_clock_is_stopped)
{
    static const Mode MODES_TRIED[] = {MODE_SPRINT, MODE_DIG, MODE_DAILY, MODE_ULTRA,
                                       MODE_MARATHON};
    for (int i = 0; i < 5; i++) {
        bool race = MODES_TRIED[i] != MODE_MARATHON;
        rig_play_mode(MODES_TRIED[i], false);
        rig_key('C');
        rig_key(' ');
        rig_key('H');
        assert_true(cubes_drawn() > 8);
        rig_key('P');
        assert_int_equal(cubes_drawn() == 0, race);
        assert_true(rig_choose("settings"));
        assert_int_equal(cubes_drawn() == 0, race);
        rig_key(KEY_ESCAPE);
        rig_key('P');
        assert_true(rig_on("count-in"));
        assert_int_equal(cubes_drawn() == 0, race);
        rig_await("game");
        assert_true(cubes_drawn() > 8);
    }
}

static void restart(void)
{
    rig_key('P');
    assert_true(rig_choose("restart") && rig_choose("yes"));
    rig_await("game");
}

static void choose_the_daily(void)
{
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("choose-a-game") && rig_choose("daily") && rig_choose("play"));
    rig_await("game");
}

TEST(a_hint_and_a_restart_use_up_the_daily)
{
    choose_the_daily();
    rig_key('H');
    rig_key('H'); /* the first only says what it costs */
    while (!store_scores(services->store)) continue;
    restart();
    while (!store_scores(services->store)) continue;
    assert_non_null(scores_table(store_scores(services->store), &rig_match()->wells->setup,
                                 (Category){.assisted = true}));
    rig_wait(1);
    assert_true(was_told("first try"));
}

TEST(choosing_the_daily_goes_on_with_the_try_that_was_left)
{
    choose_the_daily();
    rig_key(' ');
    choose_the_daily();
    assert_int_equal(rig_game()->scoring.pieces, 1);
}

TEST(a_hint_outlasts_a_restart_only_on_the_same_pieces)
{
    for (int same = 0; same < 2; same++) {
        rig_play_mode(MODE_SPRINT, false);
        rig_match()->plan.same_seed = same;
        rig_key('H');
        rig_key('H');
        restart();
        assert_int_equal(rig_match()->wells->assisted, same);
    }
}

TEST(thirty_started_puzzles_are_named_and_hide_no_marathon)
{
    rig_play_mode(MODE_MARATHON, false);
    rig_key(' ');
    for (int i = 0; i < 30; i++) {
        Puzzle puzzle = bundled_puzzle(i);
        rig_play_puzzle(&puzzle);
        rig_match()->wells->carried = true;
    }
    rig_go(GO(GO_TO_TITLE));
    assert_string_equal(rig_item()->value, "31 games");
    assert_true(rig_choose("continue"));
    for (int i = 0; i < 30; i++) {
        char label[ITEM_TEXT_SIZE];
        SET_TEXT(label, "Puzzle · %s", bundled_puzzle(i).title);
        int presses = 0;
        for (; presses < 31 && strcmp(rig_item()->label, label) != 0; presses++) rig_key(KEY_DOWN);
        assert_in_range(presses, 0, 30);
    }
    assert_true(rig_choose("marathon"));
    assert_int_equal(rig_game()->scoring.pieces, 1);
}

static void put_file(const char *name, const char *text)
{
    char path[PATH_SIZE];
    paths_join(path, store_data_folder(services->store), name);
    storage_make_folders(path);
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

TEST(the_last_of_many_puzzles_and_corners_games_can_be_reached)
{
    for (int i = 0; i < 400; i++) {
        char name[64];
        SET_TEXT(name, "puzzles/%03d.txt", i);
        put_file(name, "idea: Why not?\nwell: 3x3x4\ngoal: empty\npieces: T");
        SET_TEXT(name, "corners/%03d.blksgf", i);
        put_file(name, "(;GM[Blokus Duo];B[e10])");
    }
    rig_open(&PUZZLES_SCREEN);
    assert_true(rig_choose("your-own"));
    for (int i = 0; i < 21; i++) rig_key(KEY_PAGE_DOWN);
    assert_string_equal(rig_item()->label, "399");
    assert_string_equal(rig_item()->help, "Empty the well. Why not?");
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("choose-a-game") && rig_choose("corners"));
    assert_int_equal(rig_menu()->count - rig_menu()->added, 400);
}

TEST(a_game_in_no_table_can_be_watched_from_the_scores)
{
    rig_play_mode(MODE_PRACTICE, false);
    rig_key(' ');
    store_finish(services->store);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("scores"));
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    assert_string_equal(rig_item()->value, "Other games");
    assert_true(rig_choose("game") && rig_on("replay"));
}

TEST(a_hard_hint_is_searched_for_between_frames)
{
    static const char TEXT[] =
        "well: 6x5x4\ngoal: empty\npieces: Z5 Y5 X5 W5 V5 U5 T5 P5 N5 L5 I5 F5";
    Puzzle puzzle;
    assert_false(puzzle_read(&puzzle, "hard", TEXT, strlen(TEXT)).kind);
    rig_play_puzzle(&puzzle);
    rig_key('H');
    rig_draw(&lists, 1280, 720);
    const MatchPlayer *player = &rig_match()->players[0];
    assert_true(player->hinting && !player->hint_failed && player->advice.state == HINT_NONE);

    /* Its card moves, so the player can tell that it is at work. */
    static Canvas before;
    canvas_copy(&before, &lists.live);
    services->now += 100000;
    rig_draw(&lists, 1280, 720);
    assert_memory_not_equal(before.vertices, lists.live.vertices,
                            (size_t)before.quad_count * 4 * sizeof(Vertex));
}

TEST(a_race_keeps_real_time_through_a_stall_and_pauses_after_a_sleep)
{
    rig_play_mode(MODE_SPRINT, false);
    int64_t start = rig_game()->tick;
    rig_stall(10 * SECOND);
    assert_int_equal(rig_game()->tick - start, 600);
    rig_stall(3600LL * SECOND);
    assert_true(rig_on("pause"));
    assert_int_equal(rig_game()->tick - start, 600);
}

TEST(the_time_until_the_focus_is_lost_counts)
{
    rig_play_mode(MODE_SPRINT, false);
    int64_t start = rig_game()->tick;
    ui_feed(&ui, &(DeviceEvent){.kind = DEVICE_FOCUS, .time = services->now + SECOND});
    rig_stall(2 * SECOND);
    assert_true(rig_on("pause"));
    assert_int_equal(rig_game()->tick - start, 60);
}

TEST(another_game_passes_a_quarter_second_of_a_stall_but_all_of_a_slow_frame)
{
    rig_play_mode(MODE_MARATHON, false);
    rig_stall(5 * SECOND);
    assert_int_equal(rig_game()->tick, 15);
    rig_wait(60);
    assert_int_equal(rig_game()->tick, 15 + 60);
    services->settings.display.frame_cap = 1;
    rig_stall(SECOND);
    assert_int_equal(rig_game()->tick, 15 + 60 + 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_race_shows_no_cube_while_its_clock_is_stopped),
        RIG_TEST(a_hint_and_a_restart_use_up_the_daily),
        RIG_TEST(choosing_the_daily_goes_on_with_the_try_that_was_left),
        RIG_TEST(a_hint_outlasts_a_restart_only_on_the_same_pieces),
        RIG_TEST(thirty_started_puzzles_are_named_and_hide_no_marathon),
        RIG_TEST(the_last_of_many_puzzles_and_corners_games_can_be_reached),
        RIG_TEST(a_game_in_no_table_can_be_watched_from_the_scores),
        RIG_TEST(a_hard_hint_is_searched_for_between_frames),
        RIG_TEST(a_race_keeps_real_time_through_a_stall_and_pauses_after_a_sleep),
        RIG_TEST(the_time_until_the_focus_is_lost_counts),
        RIG_TEST(another_game_passes_a_quarter_second_of_a_stall_but_all_of_a_slow_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
