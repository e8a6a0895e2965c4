#include "check.h"
#include "player.h"

#include <stdlib.h>
#include <string.h>

static Match played(uint64_t seed, int pieces)
{
    Match match;
    Rules rules = player_rules(seed);
    match_init(&match, &rules, seed);
    Player player = player_new(seed);
    player_play(&player, &match, pieces);
    return match;
}

static Diagnosis verify(const Bytes *file, size_t size, Reel *reel)
{
    Replay replay;
    Diagnosis diagnosis = replay_open(&replay, file->at, size);
    return diagnosis.fault ? diagnosis : reel_verify(reel, &replay);
}

static void assert_replays(Match *match)
{
    Bytes file = match_replay(match, 1);
    Reel reel = {0};
    assert_string_equal(verify(&file, file.size, &reel).cause, "");
    assert_int_equal(summary_hash(&reel.game), match_result(match).hash);
    assert_int_equal(reel.marks, match_result(match).marks);
    assert_memory_equal(&reel.heights, &match->heights, sizeof reel.heights);
    bytes_free(&file);
}

/* Seals with any result, and with good checksums. It frees the match. */
static void assert_refused(Match *match, Result result, Fault fault, const char *words)
{
    recording_commit(&match->recording);
    Bytes *file = &match->recording.bytes;
    recording_seal(file, &result);
    Reel reel;
    Diagnosis diagnosis = verify(file, file->size, &reel);
    assert_int_equal(diagnosis.fault, fault);
    assert_non_null(strstr(diagnosis.cause, words));
    match_free(match);
}

TEST(games_replay_to_the_same_state)
{
    int layers = 0;
    int over = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Match match = played(seed, (int)seed * 2);
        assert_replays(&match);
        layers += match.game.tally.layers;
        over += match.game.phase == PHASE_OVER;
        match_free(&match);
    }
    assert_true(layers > 100 && over > 5);
}

TEST(mashed_keys_set_up_steps_and_marks_replay_too)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Match match = played(seed, 5);
        Rng rng = {seed};
        for (int i = 0; i < 1500; i++) {
            int choice = rng_below(&rng, 400);
            if (choice < 100) match_apply(&match, (Command)rng_below(&rng, COMMAND_COUNT));
            if (choice == 100) match_fill(&match, (Cell){i % 12 - 1, i % 5, i % 7});
            if (choice == 101) match_replace_piece(&match, i % (SHAPE_COUNT + 2) - 1);
            if (choice == 102) match.assisted = !match.assisted;
            if (choice == 103) assert_replays(&match);
            if (choice > 200) match_tick(&match);
        }
        assert_replays(&match);
        match_free(&match);
    }
}

TEST(a_set_up_step_makes_a_game_unranked)
{
    Match match = played(1, 0);
    assert_false(match_fill(&match, (Cell){-1, 0, 0}));
    assert_int_equal(match_result(&match).marks, 0);
    assert_true(match_fill(&match, (Cell){0, 0, 0}));
    assert_int_equal(match_result(&match).marks, MARK_UNRANKED);
    match_free(&match);
}

TEST(every_cut_and_every_flipped_bit_is_found)
{
    Match match = played(3, 12);
    Bytes file = match_replay(&match, 1);
    Reel reel;
    for (size_t at = 0; at < file.size; at++) {
        assert_non_null(strstr(verify(&file, at, &reel).cause, at ? "cut short" : "empty"));
        for (int bit = 1; bit < 256; bit *= 2) {
            file.at[at] ^= bit;
            assert_int_not_equal(verify(&file, file.size, &reel).fault, FAULT_NONE);
            file.at[at] ^= bit;
        }
    }
    bytes_put(&file, "\n", 1);
    assert_int_equal(verify(&file, file.size, &reel).fault, FAULT_DAMAGED);
    bytes_free(&file);
    match_free(&match);
}

TEST(good_checksums_do_not_carry_a_false_game)
{
    Match match = played(3, 12);
    Result result = match_result(&match);
    result.score++;
    assert_refused(&match, result, FAULT_DAMAGED, "in 'score'");

    match = played(3, 12);
    result = match_result(&match);
    result.ending = ENDING_OVER;
    assert_refused(&match, result, FAULT_DAMAGED, "in 'ending'");

    match = played(3, 12);
    match.game.tally.score += 1000;
    player_play(&(Player){.care = 1, .pace = 5}, &match, 14);
    assert_refused(&match, match_result(&match), FAULT_DAMAGED, "at piece 13");

    match = played(3, 12);
    assert_refused(&match, (Result){.length = MAX_REPLAY_TICKS + 1}, FAULT_DAMAGED, "100 hours");
}

TEST(what_a_later_version_adds_is_called_newer)
{
    Match match = played(3, 2);
    recording_add(&match.recording, (Step){STEP_COMMAND, {63}});
    assert_refused(&match, match_result(&match), FAULT_NEWER, "newer");

    Setup setup = {0};
    const uint8_t field[] = {120, 1, 2};
    Reader reader = {field, field + sizeof field, false};
    assert_int_equal(fields_read(SETUP_FIELDS, reader, &setup).fault, FAULT_NEWER);
}

TEST(a_mode_is_only_ever_a_plain_word)
{
    const char *const labels[] = {"", "a\x1b[2J", "../up", "a\0b\0", "%s%n"};
    Setup setup = {.rules = rules_preset(PRESET_STANDARD)};
    for (int i = 0; i < 5; i++) {
        memcpy(setup.mode, labels[i], i ? 5 : 1);
        assert_int_equal(summary_check_setup(&setup).fault, FAULT_DAMAGED);
    }
    memset(setup.mode, 'a', MODE_SIZE);
    assert_int_equal(summary_check_setup(&setup).fault, FAULT_DAMAGED);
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
    Match match;
    Rules rules = rules_preset(PRESET_FLAT);
    rules.cubes_per_level = 10000;
    match_init(&match, &rules, 1);
    size_t capacity = match.recording.bytes.capacity;
    Player player = {.care = 150, .pace = 6};
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) player_tick(&player, &match);
    assert_int_not_equal(match.game.phase, PHASE_OVER);
    assert_true(stats_pieces_per_minute(match.game.tally.pieces, 600000) > 100);
    Bytes file = match_replay(&match, 1);
    assert_in_range(file.size, 1, 50000);
    assert_int_equal(match.recording.bytes.capacity, capacity);
    bytes_free(&file);
    match_free(&match);
}

TEST(a_recording_ends_soundly_at_its_limit_and_the_game_goes_on)
{
    Match match;
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.start_level = 0;
    match_init(&match, &rules, 1);
    for (int tick = 0; tick < MAX_REPLAY_TICKS; tick += LONGEST_WAIT) {
        assert_false(match_ended(&match));
        for (int i = 0; i < LONGEST_WAIT; i++) match_tick(&match);
    }
    assert_true(match_ended(&match));
    match_tick(&match);
    assert_true(match_apply(&match, COMMAND_MOVE_POS_X));
    assert_int_equal(match_result(&match).length, MAX_REPLAY_TICKS);
    assert_replays(&match);

    recording_add(&match.recording, (Step){STEP_WAIT, {1}});
    assert_refused(&match, match_result(&match), FAULT_DAMAGED, "100 hours");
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
    assert_true(stats_pieces_per_minute(45, 90000) == 30 && stats_pieces_per_minute(3, 0) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_replay_to_the_same_state),
        cmocka_unit_test(mashed_keys_set_up_steps_and_marks_replay_too),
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
