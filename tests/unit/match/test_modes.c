#include "match/modes/modes.h"
#include "player.h"
#include "replay/playback.h"
#include "replay/splits.h"
#include "resumed.h"

TEST(every_mode_takes_its_choices_and_no_others)
{
    Rules usual = rules_preset(PRESET_STANDARD);
    for (uint64_t seed = 0; seed < 200; seed++) {
        Rules chosen = seed % 10 ? player_rules(seed) : rules_classic();
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            Setup setup = mode_setup(mode, &chosen, seed, DAY_MS);
            bool unsharable = mode == MODE_TOGETHER && chosen.set == SET_CLASSIC;
            assert_string_equal(
                summary_check_setup(&setup).cause,
                unsharable ? "this version cannot play its rules: only the 3D well can be shared"
                           : "");
            assert_int_equal(mode_named(setup.mode), mode);
            Rules own = mode_setup(mode, &usual, 0, DAY_MS).rules;
#define FROM(choice) (MODES[mode].choices & (choice) ? chosen : own)
            assert_true(cell_equal(setup.rules.well, FROM(CHOICE_WELL).well));
            assert_int_equal(setup.rules.set, FROM(CHOICE_WELL).set);
            assert_int_equal(setup.rules.start_level, FROM(CHOICE_LEVEL).start_level);
            assert_int_equal(setup.rules.preview, FROM(CHOICE_PREVIEW).preview);
            assert_int_equal(setup.rules.hold, FROM(CHOICE_HOLD).hold);
            assert_int_equal(setup.rules.randomizer, FROM(CHOICE_RANDOMIZER).randomizer);
        }
    }
    assert_int_equal(mode_named("chess"), MODE_COUNT);
}

TEST(the_daily_changes_at_midnight_utc_and_with_nothing_else)
{
    const int64_t midnight = INT64_C(1798675200000);
    Rules wild = rules_preset(PRESET_WILD), narrow = rules_preset(PRESET_NARROW);
    Setup early = mode_setup(MODE_DAILY, &wild, 1, midnight);
    Setup late = mode_setup(MODE_DAILY, &narrow, 2, midnight + DAY_MS - 1);
    assert_int_equal(late.started_ms - early.started_ms, DAY_MS - 1);
    late.started_ms = early.started_ms;
    assert_null(fields_difference(SETUP_FIELDS, &early, &late));
    assert_int_not_equal(mode_setup(MODE_DAILY, &wild, 1, midnight - 1).seed, early.seed);
    assert_true(early.rules.goal.kind == GOAL_LAYERS && early.rules.goal.amount == 10);
}

static Splits splits_of(RecordedGame *recorded)
{
    Bytes file = recorded_replay(recorded, 0);
    Replay replay;
    replay_open(&replay, file.at, file.size);
    Splits splits = splits_of_replay(&replay);
    bytes_free(&file);
    return splits;
}

TEST(a_finished_sprint_gives_its_splits)
{
    Rules chosen = rules_preset(PRESET_STARTER);
    Setup setup = mode_setup(MODE_SPRINT, &chosen, 1, 0);
    RecordedGame recorded;
    recorded_start(&recorded, &setup);
    Player player = player_new(1);
    player.care = 300;
    player_play(&player, &recorded, 20);
    assert_true(recorded.game.splits.count > 0);
    assert_int_equal(splits_of(&recorded).count, 0);

    /* Only the rules can say that it was won. */
    assert_false(recorded_act(&recorded, (Step){.kind = STEP_WIN}));
    recorded.ending = ENDING_GOAL;
    Playback playback;
    assert_int_equal(playback_open_recorded(&playback, &recorded).kind, ERROR_DAMAGED);
    recorded.ending = ENDING_NONE;

    player_play(&player, &recorded, 1000);
    assert_replays(&recorded, ENDING_GOAL);
    Splits splits = splits_of(&recorded);
    assert_int_equal(splits.count, 10);
    assert_memory_equal(splits.ticks, recorded.game.splits.ticks, sizeof splits.ticks);
    assert_int_equal(splits.ticks[9], recorded.game.tick);
    recorded_free(&recorded);
}

static int64_t gap_at(Game *game, int64_t tick)
{
    int64_t gap = 0;
    game->tick = tick;
    return splits_gap_ms(game, &(Splits){2, {600, 1200}}, &gap) ? gap : INT_MAX;
}

TEST(the_gap_is_that_of_the_last_layer_until_the_next_is_overdue)
{
    Game game = {0};
    assert_int_equal(gap_at(&game, 500), INT_MAX);
    assert_int_equal(gap_at(&game, 660), 1000);
    game.splits = (Splits){1, {480}};
    assert_int_equal(gap_at(&game, 900), -2000);
    assert_int_equal(gap_at(&game, 1140), -1000);
    game.splits = (Splits){2, {480, 1230}};
    assert_int_equal(gap_at(&game, 1230), 500);
    assert_false(splits_gap_ms(&game, &(Splits){0}, &(int64_t){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_takes_its_choices_and_no_others),
        cmocka_unit_test(the_daily_changes_at_midnight_utc_and_with_nothing_else),
        cmocka_unit_test(a_finished_sprint_gives_its_splits),
        cmocka_unit_test(the_gap_is_that_of_the_last_layer_until_the_next_is_overdue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
