/* A rank is earned: by a real game, once, under its mode's rules. */
#include "base/memory.h"
#include "match/modes/modes.h"
#include "match/results/titles.h"
#include "sitting.h"
#include "store/scores/lifetime.h"
#include "well/bot/bot.h"

#include <stdlib.h>
#include <string.h>

enum { DAY = 20818, MINUTE = 60000 };
#define NOON ((int64_t)DAY * DAY_MS + DAY_MS / 2)

static Setup setup_of(Mode mode, uint64_t seed, int64_t date_ms)
{
    Rules chosen = rules_preset(PRESET_NARROW);
    return mode_setup(mode, &chosen, seed, date_ms);
}

/* The bot plays unmarked, as a person might. It first waits so many ticks. */
static void play(RecordedGame *match, Setup setup, int pieces, int ticks)
{
    recorded_start(match, &setup);
    Bot *bot = bot_new(SKILL_BEST, 1);
    for (int i = 0; i < ticks; i++) recorded_tick(match);
    while (match->game.scoring.pieces < pieces && !recorded_ended(match)) {
        for (Command command; bot_next(bot, &match->game, &command);)
            recorded_apply(match, command);
        recorded_tick(match);
    }
    free(bot);
    if (!recorded_ended(match)) match->ending = ENDING_QUIT;
}

static void write_file(const char *folder, const char *name, Bytes file)
{
    char path[PATH_SIZE];
    paths_join(path, folder, name);
    assert_int_equal(storage_replace(path, file.at, file.size).kind, ERROR_NONE);
    bytes_free(&file);
}

static void put(const char *name, Setup setup, int pieces, int ticks, int64_t date_ms)
{
    RecordedGame match;
    play(&match, setup, pieces, ticks);
    write_file("data/replays", name, recorded_replay(&match, date_ms));
    recorded_free(&match);
}

/* The same steps under another result, with sound checksums. */
static Bytes resealed(RecordedGame *match, Result result)
{
    Bytes file = {0};
    recorded_commit(match);
    bytes_put(&file, match->recording.bytes.at, match->recording.committed);
    recording_seal(&file, &result);
    return file;
}

static Scores load(void)
{
    SaveFolders folders;
    save_folders_init(&folders, "data", "cache");
    Scores scores;
    ScoresReader *reader = scores_begin(&scores, &folders);
    while (scores_read_next(reader)) continue;
    scores_end(reader);
    return scores;
}

/* Each game's name is one letter. A bar parts those with a rank from the rest, and a space one
 * table from the next. The second reading comes from the cache. */
static void assert_tables(const char *expected)
{
    for (int reading = 0; reading < 2; reading++) {
        Scores scores = load();
        char names[64] = "";
        char *end = names;
        for (int index = 0; index < scores.count; index++) {
            const ScoreTable *table = &scores.tables[index];
            if (index) *end++ = ' ';
            for (int i = 0; i < table->count; i++) {
                if (i == table->ranked) *end++ = '|';
                *end++ = *paths_name(table->games[i].path);
            }
        }
        assert_string_equal(names, expected);
        scores_free(&scores);
    }
}

static Standing standing_of(const char *name)
{
    Scores scores = load();
    Standing standing = STANDING_COUNT;
    for (int i = 0; i < scores.games.count; i++)
        if (strcmp(paths_name(scores.games.at[i].path), name) == 0)
            standing = scores.games.at[i].verdict.standing;
    scores_free(&scores);
    return standing;
}

TEST(a_table_is_ranked_by_score_and_its_history_by_date)
{
    Setup setup = setup_of(MODE_MARATHON, 1, 0);
    put("a", setup, 5, 1, 4);
    put("b", setup, 9, 1, 3);
    put("c", setup, 5, 2, 2);
    put("d", setup, 1, 1, 1);
    assert_tables("bcad");
    Scores scores = load();
    const ScoreTable *table = NULL;
    const StoredGame *game = scores_find(&scores, "data/replays/a", &table);
    assert_int_equal(scores_rank(table, game), 3);
    assert_ptr_equal(table, scores_table(&scores, &setup, (Category){0}));
    for (int i = 0; i < 4; i++) assert_int_equal(*paths_name(table->history[i]->path), "dcba"[i]);
    assert_null(scores_table(&scores, &setup, (Category){.assisted = true}));
    scores_free(&scores);
}

TEST(where_time_ranks_only_a_finished_game_has_a_rank)
{
    Setup setup = setup_of(MODE_SPRINT, 1, 0);
    put("a", setup, INT_MAX, 9, 1);
    put("b", setup, INT_MAX, 1, 2);
    put("c", setup, 3, 1, 3);
    assert_tables("ba|c");
    assert_int_equal(standing_of("c"), STANDING_GOAL_MISSED);
}

TEST(copies_are_one_game_whatever_their_date_or_marks)
{
    RecordedGame match;
    play(&match, setup_of(MODE_MARATHON, 1, 0), 5, 1);
    write_file("data/replays", "a", recorded_replay(&match, 2));
    write_file("data/replays", "b", recorded_replay(&match, 2));
    write_file("data/replays", "c", recorded_replay(&match, 1));
    write_file("data/unfinished", "d", recorded_replay(&match, 3));
    assert_tables("c");
    match.assisted = true;
    write_file("data/replays", "e", recorded_replay(&match, 4));
    assert_tables("e");
    recorded_free(&match);
}

TEST(an_edited_result_is_named_and_left_out_even_after_its_file_was_checked)
{
    RecordedGame match;
    play(&match, setup_of(MODE_SPRINT, 1, 0), 5, 1);
    match.assisted = true;
    Result results[4];
    for (int i = 0; i < 4; i++) results[i] = recorded_result(&match);
    results[1].score++;
    results[2].flags = 0;
    results[3].ending = ENDING_GOAL;
    for (int i = 0; i < 4; i++) {
        write_file("data/replays", "a", resealed(&match, results[i]));
        assert_tables(i ? "" : "|a");
        Scores scores = load();
        const char *problem = messages_take(&scores.problems);
        assert_true(i ? problem && strstr(problem, "stated result") : !problem);
        scores_free(&scores);
    }
    recorded_free(&match);
}

TEST(rules_must_be_those_of_the_mode)
{
    Setup setups[] = {setup_of(MODE_SPRINT, 1, 0),   setup_of(MODE_MARATHON, 1, 0),
                      setup_of(MODE_DAILY, 1, NOON), setup_of(MODE_MARATHON, 1, 0),
                      setup_of(MODE_MARATHON, 1, 0), setup_of(MODE_MARATHON, 1, 0)};
    setups[0].rules.goal.kind = GOAL_TICKS;
    setups[1].rules.awards.layers[1] = 9999;
    setups[2].seed++;
    setups[3].rules.undo = true;
    setups[4].mode[0] = 'n';
    setups[5].ranking = RANK_BY_TIME;
    for (int i = 0; i < 6; i++) {
        put("a", setups[i], 8, 1, NOON);
        assert_int_equal(standing_of("a"), STANDING_OTHER_RULES);
    }
    setups[0] = setup_of(MODE_PRACTICE, 1, 0);
    setups[0].ranking = RANK_BY_SCORE;
    put("a", setups[0], 8, 1, NOON);
    assert_int_equal(standing_of("a"), STANDING_NO_TABLE);
}

TEST(old_scoring_has_score_tables_of_its_own_and_shares_those_by_time)
{
    static const Mode PLAYED[] = {MODE_MARATHON, MODE_ULTRA, MODE_SPRINT, MODE_DIG, MODE_DAILY};
    for (int i = 0; i < 5; i++) {
        Setup today = setup_of(PLAYED[i], 1, NOON);
        Setup old = today;
        old.rules.awards = PLAIN_AWARDS;
        char titles[2][TITLE_SIZE];
        assert_true(mode_allows(&old));
        assert_int_equal(ranking_table(&old, (Category){0}) == ranking_table(&today, (Category){0}),
                         i >= 2);
        assert_int_equal(strcmp(title_of_table(titles[0], &old, (Category){0}),
                                title_of_table(titles[1], &today, (Category){0})) == 0,
                         i >= 2);
        Setup renewed = mode_renewed(&old);
        assert_null(fields_difference(SETUP_FIELDS, &renewed, &today));
    }
}

TEST(set_up_steps_count_even_without_their_mark)
{
    const Step steps[] = {{STEP_FILL, {0, 0, 0}}, {.kind = STEP_WIN}, {STEP_LESSON, {0}}};
    for (int i = 0; i < 3; i++) {
        RecordedGame match;
        play(&match, setup_of(MODE_MARATHON, 1, 0), 0, 1);
        Events events;
        assert_true(step_apply(&steps[i], &match.game, &match.history, &events));
        recording_add(&match.recording, steps[i]);
        write_file("data/replays", "a", recorded_replay(&match, 1));
        recorded_free(&match);
        assert_int_equal(standing_of("a"), STANDING_SET_UP);
    }
}

static void put_instant_drops(const char *name, Mode mode, int ticks_after)
{
    RecordedGame match;
    play(&match, setup_of(mode, 1, 0), 0, 0);
    for (int i = 0; i < 3; i++) recorded_apply(&match, COMMAND_DROP);
    for (int i = 0; i < ticks_after; i++) recorded_tick(&match);
    write_file("data/replays", name, recorded_replay(&match, 9));
    recorded_free(&match);
}

TEST(a_game_with_the_clock_stopped_is_no_race_and_has_a_table_of_its_own)
{
    put_instant_drops("a", MODE_ULTRA, 600);
    assert_int_equal(standing_of("a"), STANDING_UNTIMED);
    put_instant_drops("a", MODE_MARATHON, 0);
    put("b", setup_of(MODE_MARATHON, 1, 0), 2, 1, 1);
    assert_tables("a b");
}

TEST(the_daily_is_its_first_try)
{
    put("b", setup_of(MODE_DAILY, 0, NOON + 9 * MINUTE), INT_MAX, 1, NOON + 10 * MINUTE);
    assert_tables("b");
    put("a", setup_of(MODE_DAILY, 0, NOON), INT_MAX, 50, NOON + MINUTE);
    assert_tables("a|b");
    assert_int_equal(standing_of("b"), STANDING_LATER_TRY);
    put("a", setup_of(MODE_DAILY, 0, NOON), 1, 1, NOON + MINUTE);
    assert_tables("|ba");
    put("c", setup_of(MODE_DAILY, 0, NOON + DAY_MS), INT_MAX, 1, NOON + DAY_MS + MINUTE);
    assert_tables("c |ba");
}

TEST(a_daily_that_is_left_is_a_try_and_stays_the_try_whatever_is_played_meanwhile)
{
    RecordedGame first;
    play(&first, setup_of(MODE_DAILY, 0, NOON), 1, 1);
    first.ending = ENDING_NONE;
    write_file("data/unfinished", "a", recorded_replay(&first, NOON));
    recorded_free(&first);
    put("b", setup_of(MODE_DAILY, 0, NOON + MINUTE), INT_MAX, 1, NOON + 2 * MINUTE);
    assert_tables("|b");
    assert_int_equal(remove("data/unfinished/a"), 0);
    put("a", setup_of(MODE_DAILY, 0, NOON), INT_MAX, 2, NOON + 9 * MINUTE);
    assert_tables("a|b");
}

TEST(the_daily_counts_for_the_day_on_which_it_began)
{
    int64_t midnight = (int64_t)(DAY + 1) * DAY_MS;
    put("a", setup_of(MODE_DAILY, 0, midnight - 12000), INT_MAX, 1, midnight + 60 * MINUTE);
    assert_tables("a");
    Setup setup = setup_of(MODE_DAILY, 0, NOON);
    for (int days = -1; days <= 1; days += 2) {
        setup.started_ms = NOON + (int64_t)days * DAY_MS;
        put("a", setup, INT_MAX, 1, setup.started_ms + MINUTE);
        assert_int_equal(standing_of("a"), STANDING_OTHER_DAY);
    }
    setup.started_ms = 0; /* as in a file from 1.0.0 */
    put("a", setup, INT_MAX, 1, midnight + 9000);
    assert_tables("a");
    put("a", setup, INT_MAX, 1, NOON + DAY_MS);
    assert_int_equal(standing_of("a"), STANDING_OTHER_DAY);
}

TEST(a_damaged_or_deleted_cache_changes_nothing)
{
    put("a", setup_of(MODE_SPRINT, 1, 0), INT_MAX, 1, 1);
    put("b", setup_of(MODE_SPRINT, 1, 0), 2, 1, 2);
    assert_tables("a|b");
    FileData cache;
    assert_int_equal(storage_read("cache/verdicts", 999, &cache).kind, ERROR_NONE);
    for (size_t at = 0; at < cache.size; at += 3) {
        cache.bytes[at] ^= 1;
        storage_replace("cache/verdicts", cache.bytes, at % 2 ? at : cache.size);
        cache.bytes[at] ^= 1;
        assert_tables("a|b");
    }
    free(cache.bytes);
    assert_int_equal(remove("cache/verdicts"), 0);
    assert_tables("a|b");
}

TEST(a_first_check_reports_progress_and_keeps_what_it_did_if_stopped)
{
    for (int i = 0; i < 3; i++)
        put((char[]){(char)('a' + i), '\0'}, setup_of(MODE_MARATHON, 1, 0), 3 - i, 1, 1);
    SaveFolders folders;
    save_folders_init(&folders, "data", "cache");
    Scores scores;
    int total = 0;
    int done = 0;
    ScoresReader *reader = scores_begin(&scores, &folders);
    assert_true(scores_read_next(reader));
    scores_progress(reader, &done, &total);
    scores_end(reader);
    assert_true(done == 1 && total == 3 && scores.games.count == 1 &&
                storage_changed_ms("cache/verdicts"));
    scores_free(&scores);
    assert_tables("abc");
}

static Setup any_choice(Rng *rng)
{
    Rules chosen = rng_below(rng, 4) ? rules_preset(PRESET_STANDARD) : rules_classic();
    if (rng_below(rng, 4) == 0) {
        chosen.well = rules_classic().well;
        chosen.set = SET_CLASSIC;
    } else if (chosen.set != SET_CLASSIC) {
        chosen.set = (PieceSet)rng_below(rng, 2);
        chosen.well.z += rng_below(rng, 2);
    }
    chosen.start_level = rng_below(rng, 2) ? 1 : 15;
    chosen.preview = rng_below(rng, 4);
    chosen.hold = rng_below(rng, 2);
    chosen.randomizer = (Randomizer)rng_below(rng, RANDOMIZER_COUNT);
    Mode mode = (Mode[]){MODE_MARATHON, MODE_DIG, MODE_DAILY, MODE_CLASSIC}[rng_below(rng, 4)];
    return mode_setup(mode, &chosen, rng_next(rng), NOON + (int64_t)rng_below(rng, 2) * DAY_MS);
}

TEST(titles_differ_exactly_where_tables_do)
{
    enum { COUNT = 600 };
    static char titles[COUNT][TITLE_SIZE];
    uint64_t tables[COUNT];
    Rng rng = {1};
    for (int i = 0; i < COUNT; i++) {
        Setup setup = any_choice(&rng);
        assert_true(mode_allows(&setup));
        Category category = {rng_below(&rng, 4) == 0, rng_below(&rng, 4) == 0};
        title_of_table(titles[i], &setup, category);
        tables[i] = ranking_table(&setup, category);
        for (int j = 0; j < i; j++)
            assert_int_equal(strcmp(titles[i], titles[j]) == 0, tables[i] == tables[j]);
    }
    Rules usual = rules_preset(PRESET_STANDARD);
    Setup classic = mode_setup(MODE_CLASSIC, &usual, 1, 0);
    assert_string_equal(title_of_table(titles[0], &classic, (Category){0}), "Classic · level 1");
}

TEST(the_tables_take_in_each_game_and_name_a_bad_file_once)
{
    storage_replace("data/replays/bad.wfr", "", 0);
    Sitting sitting = sitting_open();
    for (int games = 1; games <= 3; games++) {
        store_scores(sitting.store); /* a reading that the game will overtake */
        sitting_begin(&sitting, sitting_setup(1));
        sitting_play(&sitting, games);
        store_finish(sitting.store);
        const ScoreTable *table = sitting_scores(&sitting)->tables;
        assert_int_equal(table->ranked, games);
        assert_string_equal(table->games->path, store_saved_path(sitting.store));
    }
    assert_message(&sitting, "data/replays/bad.wfr", "empty");
    assert_int_equal(count_files("data/replays"), 4);
    sitting_close(&sitting);
}

TEST(lifetime_figures_add_up_each_players_games_from_the_cache_too)
{
    Setup named = setup_of(MODE_MARATHON, 99, 0);
    strcpy(named.player, "Ada");
    put("named.wfr", named, 7, 0, NOON);
    put("practice.wfr", setup_of(MODE_PRACTICE, 1, 0), 9, 0, NOON);
    put("classic.wfr", setup_of(MODE_CLASSIC, 1, 0), 4, 0, NOON - MINUTE);
    for (int i = 1; i <= 12; i++)
        put((char[]){(char)('a' + i), '.', 'w', 'f', 'r', 0},
            setup_of(MODE_MARATHON, (uint64_t)i, 0), i, 0, NOON + i * MINUTE);
    for (int reading = 0; reading < 2; reading++) {
        Scores scores = load();
        Lifetime *lifetimes = lifetimes_of(&scores);
        assert_int_equal(LENGTH_OF(lifetimes), 3);
        assert_true(lifetimes[0].all.games == 12 && lifetimes[0].all.figures.pieces == 78);
        assert_true(lifetimes[0].recent.games == 10 && lifetimes[0].recent.figures.pieces == 75);
        assert_true(lifetimes[0].all.figures.keys > 78 && lifetimes[0].all.figures.ticks > 78);
        assert_true(strcmp(lifetimes[1].player, "Ada") == 0 &&
                    lifetimes[1].all.figures.pieces == 7);
        assert_true(lifetimes[2].well == WELL_FLAT && lifetimes[2].all.figures.pieces == 4);
        arrfree(lifetimes);
        scores_free(&scores);
    }
}

TEST(a_race_for_points_that_is_given_up_has_no_rank)
{
    put("a", setup_of(MODE_ULTRA, 1, 0), 1, 9, 1);
    assert_int_equal(standing_of("a"), STANDING_GOAL_MISSED);
    put("a", setup_of(MODE_MASTER, 1, 0), 1, 9, 1);
    assert_int_equal(standing_of("a"), STANDING_GOAL_MISSED);
    put("a", setup_of(MODE_MARATHON, 1, 0), 1, 9, 1);
    assert_int_equal(standing_of("a"), STANDING_RANKED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_table_is_ranked_by_score_and_its_history_by_date),
        SCRATCH_TEST(where_time_ranks_only_a_finished_game_has_a_rank),
        SCRATCH_TEST(copies_are_one_game_whatever_their_date_or_marks),
        SCRATCH_TEST(an_edited_result_is_named_and_left_out_even_after_its_file_was_checked),
        SCRATCH_TEST(rules_must_be_those_of_the_mode),
        SCRATCH_TEST(old_scoring_has_score_tables_of_its_own_and_shares_those_by_time),
        SCRATCH_TEST(set_up_steps_count_even_without_their_mark),
        SCRATCH_TEST(a_game_with_the_clock_stopped_is_no_race_and_has_a_table_of_its_own),
        SCRATCH_TEST(the_daily_is_its_first_try),
        SCRATCH_TEST(a_daily_that_is_left_is_a_try_and_stays_the_try_whatever_is_played_meanwhile),
        SCRATCH_TEST(the_daily_counts_for_the_day_on_which_it_began),
        SCRATCH_TEST(a_damaged_or_deleted_cache_changes_nothing),
        SCRATCH_TEST(a_first_check_reports_progress_and_keeps_what_it_did_if_stopped),
        SCRATCH_TEST(lifetime_figures_add_up_each_players_games_from_the_cache_too),
        SCRATCH_TEST(titles_differ_exactly_where_tables_do),
        SCRATCH_TEST(the_tables_take_in_each_game_and_name_a_bad_file_once),
        SCRATCH_TEST(a_race_for_points_that_is_given_up_has_no_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
