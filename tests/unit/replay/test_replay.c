#include "check.h"
#include "player.h"
#include "replay/round_cursor.h"

#include <stdlib.h>
#include <string.h>

static RecordedGame played(uint64_t seed, int pieces)
{
    RecordedGame recorded;
    Rules rules = player_rules(seed);
    recorded_init(&recorded, &rules, seed);
    Player player = player_new(seed);
    player_play(&player, &recorded, pieces);
    return recorded;
}

static Error verify(const Bytes *file, size_t size, ReplayCursor *cursor)
{
    Replay replay;
    Error error = replay_open(&replay, file->at, size);
    return error.kind ? error : replay_verify(cursor, &replay);
}

static void assert_replays(RecordedGame *recorded)
{
    Bytes file = recorded_replay(recorded, 1);
    ReplayCursor cursor = {0};
    assert_string_equal(verify(&file, file.size, &cursor).cause, "");
    assert_int_equal(summary_hash(&cursor.game), recorded_result(recorded).hash);
    assert_int_equal(cursor.flags, recorded_result(recorded).flags);
    assert_memory_equal(&cursor.stats.heights, &recorded->stats.heights, sizeof(Heights));
    assert_memory_equal(&cursor.stats.figures, &recorded->stats.figures, sizeof(Figures));
    bytes_free(&file);
}

/* Seals with any result, and with good checksums. It frees the match. */
static void assert_refused(RecordedGame *recorded, Result result, ErrorKind fault,
                           const char *words)
{
    recording_commit(&recorded->recording);
    Bytes *file = &recorded->recording.bytes;
    recording_seal(file, &result);
    ReplayCursor cursor;
    Error error = verify(file, file->size, &cursor);
    assert_int_equal(error.kind, fault);
    assert_non_null(strstr(error.cause, words));
    recorded_free(recorded);
}

TEST(games_replay_to_the_same_state)
{
    int layers = 0;
    int over = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        RecordedGame recorded = played(seed, (int)seed * 2);
        assert_replays(&recorded);
        layers += recorded.game.scoring.layers;
        over += game_is_over(&recorded.game);
        recorded_free(&recorded);
    }
    assert_true(layers > 100 && over > 5);
}

TEST(mashed_keys_set_up_steps_and_marks_replay_too)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        RecordedGame recorded = played(seed, 5);
        Rng rng = {seed};
        for (int i = 0; i < 1500; i++) {
            int choice = rng_below(&rng, 400);
            if (choice < 100) recorded_apply(&recorded, (Command)rng_below(&rng, COMMAND_COUNT));
            if (choice == 100) recorded_fill(&recorded, (Cell){i % 12 - 1, i % 5, i % 7});
            if (choice == 101) recorded_replace_piece(&recorded, i % (SHAPE_COUNT + 2) - 1);
            if (choice == 102) recorded.assisted = !recorded.assisted;
            if (choice == 103) assert_replays(&recorded);
            if (choice > 200) recorded_tick(&recorded);
        }
        assert_replays(&recorded);
        recorded_free(&recorded);
    }
}

TEST(a_step_that_the_mode_makes_leaves_a_game_ranked)
{
    RecordedGame recorded = played(1, 0);
    assert_true(recorded_act_by_rule(&recorded, (Step){STEP_FILL, {0, 0, 0}}));
    assert_int_equal(recorded_result(&recorded).flags, 0);
    assert_replays(&recorded);
    recorded_free(&recorded);
}

TEST(a_set_up_step_makes_a_game_unranked)
{
    RecordedGame recorded = played(1, 0);
    assert_false(recorded_fill(&recorded, (Cell){-1, 0, 0}));
    assert_int_equal(recorded_result(&recorded).flags, 0);
    assert_true(recorded_fill(&recorded, (Cell){0, 0, 0}));
    assert_int_equal(recorded_result(&recorded).flags, FLAG_UNRANKED);
    recorded_free(&recorded);
}

TEST(every_cut_and_every_flipped_bit_is_found)
{
    RecordedGame recorded = played(3, 12);
    Bytes file = recorded_replay(&recorded, 1);
    ReplayCursor cursor;
    for (size_t at = 0; at < file.size; at++) {
        assert_non_null(strstr(verify(&file, at, &cursor).cause, at ? "cut short" : "empty"));
        for (int bit = 1; bit < 256; bit *= 2) {
            file.at[at] ^= bit;
            assert_int_not_equal(verify(&file, file.size, &cursor).kind, ERROR_NONE);
            file.at[at] ^= bit;
        }
    }
    bytes_put(&file, "\n", 1);
    assert_int_equal(verify(&file, file.size, &cursor).kind, ERROR_DAMAGED);
    bytes_free(&file);
    recorded_free(&recorded);
}

TEST(good_checksums_do_not_carry_a_false_game)
{
    RecordedGame recorded = played(3, 12);
    Result result = recorded_result(&recorded);
    result.score++;
    assert_refused(&recorded, result, ERROR_DAMAGED, "in 'score'");

    recorded = played(3, 12);
    result = recorded_result(&recorded);
    result.ending = ENDING_OVER;
    assert_refused(&recorded, result, ERROR_DAMAGED, "in 'ending'");

    recorded = played(3, 12);
    recorded.game.scoring.score += 1000;
    player_play(&(Player){.care = 1, .pace = 5}, &recorded, 14);
    assert_refused(&recorded, recorded_result(&recorded), ERROR_DAMAGED, "at piece 13");

    recorded = played(3, 12);
    assert_refused(&recorded, (Result){.length = MAX_REPLAY_TICKS + 1}, ERROR_DAMAGED, "100 hours");
}

TEST(what_a_later_version_adds_is_called_newer)
{
    RecordedGame recorded = played(3, 2);
    recording_add(&recorded.recording, (Step){STEP_COMMAND, {63}});
    assert_refused(&recorded, recorded_result(&recorded), ERROR_NEWER, "newer");

    Setup setup = {0};
    const uint8_t field[] = {120, 1, 2};
    Reader reader = {field, field + sizeof field, false};
    assert_int_equal(fields_read(SETUP_FIELDS, reader, &setup).kind, ERROR_NEWER);
}

TEST(a_mode_is_only_ever_a_plain_word)
{
    const char *const labels[] = {"", "a\x1b[2J", "../up", "a\0b\0", "%s%n"};
    Setup setup = {.rules = rules_preset(PRESET_STANDARD)};
    for (int i = 0; i < 5; i++) {
        memcpy(setup.mode, labels[i], i ? 5 : 1);
        assert_int_equal(summary_check_setup(&setup).kind, ERROR_DAMAGED);
    }
    memset(setup.mode, 'a', MODE_SIZE);
    assert_int_equal(summary_check_setup(&setup).kind, ERROR_DAMAGED);
}

/* Fails when Rules gets a member that SETUP_FIELDS does not. */
TEST(every_word_of_the_rules_is_stored)
{
    for (size_t at = 0; at < sizeof(Rules); at += sizeof(int)) {
        Setup written = {.seed = UINT64_MAX - at};
        Setup read = {0};
        ((uint8_t *)&written.rules)[at] = 1;
        Bytes bytes = {0};
        fields_write(SETUP_FIELDS, &written, &bytes);
        fields_read(SETUP_FIELDS, (Reader){bytes.at, bytes.at + bytes.size, false}, &read);
        assert_int_equal(((uint8_t *)&read.rules)[at], 1);
        assert_int_equal(read.seed, written.seed);
        bytes_free(&bytes);
    }
}

TEST(ten_minutes_take_under_50_kb_and_no_new_memory)
{
    RecordedGame recorded;
    Rules rules = rules_preset(PRESET_FLAT);
    rules.cubes_per_level = 10000;
    recorded_init(&recorded, &rules, 1);
    size_t capacity = recorded.recording.bytes.capacity;
    Player player = {.care = 150, .pace = 6};
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) player_tick(&player, &recorded);
    assert_int_not_equal(game_seat(&recorded.game)->phase, PHASE_OVER);
    assert_true(recorded.game.scoring.pieces > 1000);
    Bytes file = recorded_replay(&recorded, 1);
    assert_in_range(file.size, 1, 50000);
    assert_int_equal(recorded.recording.bytes.capacity, capacity);
    bytes_free(&file);
    recorded_free(&recorded);
}

TEST(a_recording_ends_soundly_at_its_limit_and_the_game_goes_on)
{
    RecordedGame recorded;
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.start_level = 0;
    recorded_init(&recorded, &rules, 1);
    for (int tick = 0; tick < MAX_REPLAY_TICKS; tick += LONGEST_WAIT) {
        assert_false(recorded_ended(&recorded));
        for (int i = 0; i < LONGEST_WAIT; i++) recorded_tick(&recorded);
    }
    assert_true(recorded_ended(&recorded));
    recorded_tick(&recorded);
    assert_true(recorded_apply(&recorded, COMMAND_MOVE_POS_X));
    assert_int_equal(recorded_result(&recorded).length, MAX_REPLAY_TICKS);
    assert_replays(&recorded);

    recording_add(&recorded.recording, (Step){STEP_WAIT, {1}});
    assert_refused(&recorded, recorded_result(&recorded), ERROR_DAMAGED, "100 hours");
}

TEST(heights_span_the_whole_game_and_keep_its_peaks)
{
    Heights heights = {0};
    for (int lock = 0; lock < 10000; lock++) {
        heights_add(&heights, lock == 777 ? 20 : lock % 5);
        assert_in_range(heights.count, int_min(lock + 1, MAX_HEIGHTS / 2), MAX_HEIGHTS);
    }
    assert_int_equal(heights.count, 157); /* 64 locks a point */
    for (int i = 0; i < heights.count; i++) assert_int_equal(heights.at[i], i == 12 ? 20 : 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_replay_to_the_same_state),
        cmocka_unit_test(mashed_keys_set_up_steps_and_marks_replay_too),
        cmocka_unit_test(a_step_that_the_mode_makes_leaves_a_game_ranked),
        cmocka_unit_test(a_set_up_step_makes_a_game_unranked),
        cmocka_unit_test(every_cut_and_every_flipped_bit_is_found),
        cmocka_unit_test(good_checksums_do_not_carry_a_false_game),
        cmocka_unit_test(what_a_later_version_adds_is_called_newer),
        cmocka_unit_test(a_mode_is_only_ever_a_plain_word),
        cmocka_unit_test(every_word_of_the_rules_is_stored),
        cmocka_unit_test(ten_minutes_take_under_50_kb_and_no_new_memory),
        cmocka_unit_test(a_recording_ends_soundly_at_its_limit_and_the_game_goes_on),
        cmocka_unit_test(heights_span_the_whole_game_and_keep_its_peaks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
