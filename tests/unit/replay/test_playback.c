#include "check.h"
#include "player.h"
#include "replay/playback.h"

#include <stb_ds.h>

enum { MOST_TICKS = 20000 };

/* A live game, with its hash just before each tick: what the viewer must show at that tick. */
static uint32_t hashes[MOST_TICKS + 1];
static int clears;
static Playback playback;

static void count_clears(void *context, const Game *game, const Events *events)
{
    *(int *)context += step_event(events, EVENT_CLEARED) != NULL;
}

static int record(void **state)
{
    RecordedGame recorded;
    Rules rules = rules_preset(PRESET_FLAT);
    recorded_init(&recorded, &rules, 7);
    recorded.listener = (Listener){count_clears, &clears};
    Player player = {.care = 100, .pace = 16};
    for (int tick = 0; tick < MOST_TICKS; tick++) {
        player_steer(&player, &recorded);
        hashes[tick] = summary_hash(&recorded.game);
        recorded_tick(&recorded);
    }
    hashes[MOST_TICKS] = summary_hash(&recorded.game);
    ErrorKind fault = playback_open_recorded(&playback, &recorded).kind;
    recorded_free(&recorded);
    return fault || playback.length != MOST_TICKS;
}

static int release(void **state)
{
    playback_free(&playback);
    return 0;
}

TEST(a_seek_shows_what_the_player_saw)
{
    Rng rng = {1};
    for (int i = 0; i < 300; i++) {
        int tick = rng_below(&rng, MOST_TICKS + 200) - 100;
        playback_seek(&playback, tick);
        assert_int_equal(playback.now, int_clamp(tick, 0, MOST_TICKS));
        if (tick >= 0)
            assert_int_equal(summary_hash(&playback.cursor.wells[0].game), hashes[playback.now]);
    }
}

TEST(playing_keeps_its_speed_and_tells_the_listener)
{
    int told = 0;
    playback.listeners[0] = (Listener){count_clears, &told};
    playback_seek(&playback, MOST_TICKS);
    playback_seek(&playback, 0);
    assert_int_equal(told, 0);
    for (int frame = 0; frame < 60; frame++) playback_advance(&playback, 1);
    assert_int_equal(playback.now, 60);
    for (int frame = 0; frame < 60; frame++) playback_advance(&playback, 8);
    assert_int_equal(playback.now, 540);
    while (!playback_at_end(&playback)) {
        playback_advance(&playback, 8);
        assert_int_equal(summary_hash(&playback.cursor.wells[0].game), hashes[playback.now]);
    }
    assert_int_equal(told, clears);
    playback.listeners[0] = (Listener){0};
}

TEST(the_marks_on_the_seek_bar_are_the_clears)
{
    assert_true(clears > 20);
    assert_int_equal(arrlen(playback.clears), clears);
    for (const TimelineClear *clear = playback.clears; clear < playback.clears + clears; clear++) {
        playback_seek(&playback, clear->tick - 1);
        int before = playback.cursor.wells[0].game.scoring.layers;
        playback_seek(&playback, clear->tick);
        assert_int_equal(playback.cursor.wells[0].game.scoring.layers - before, clear->layers);
    }
}

static void assert_steps_by_piece(Playback *viewer)
{
    int last = viewer->replay.result.pieces - 1;
    for (int piece = 1; piece <= last; piece++) {
        playback_step(viewer, 1);
        assert_int_equal(viewer->cursor.wells[0].game.scoring.pieces, piece);
        assert_true(game_has_piece(&viewer->cursor.wells[0].game));
    }
    for (int piece = last - 1; piece >= -2; piece--) {
        playback_step(viewer, -1);
        assert_int_equal(viewer->cursor.wells[0].game.scoring.pieces, int_max(piece, 0));
    }
    assert_int_equal(viewer->now, 0);
    for (int piece = 0; piece < last + 4; piece++) playback_step(viewer, 1);
    assert_true(playback_at_end(viewer));
    assert_int_equal(viewer->now, viewer->length);
}

TEST(steps_go_by_piece_both_ways)
{
    playback_seek(&playback, 0);
    assert_steps_by_piece(&playback);
}

TEST(a_game_in_which_no_time_passed_can_be_watched)
{
    RecordedGame recorded;
    Rules rules = rules_preset(PRESET_STANDARD);
    recorded_init(&recorded, &rules, 1);
    while (recorded_apply(&recorded, COMMAND_DROP)) {
    }
    Playback viewer;
    assert_int_equal(playback_open_recorded(&viewer, &recorded).kind, ERROR_NONE);
    assert_int_equal(viewer.length, 6 * recorded.game.scoring.pieces);
    assert_steps_by_piece(&viewer);
    assert_false(playback_play_on(&viewer, &recorded));
    playback_seek(&viewer, 12);
    assert_int_equal(viewer.cursor.wells[0].game.scoring.pieces, 2);
    playback_free(&viewer);
    recorded_free(&recorded);
}

TEST(playing_on_makes_an_unranked_game_with_a_sound_replay)
{
    for (int tick = 0; tick <= MOST_TICKS; tick += tick < 80 ? 1 : 996) {
        playback_seek(&playback, tick);
        RecordedGame recorded;
        assert_true(playback_play_on(&playback, &recorded));
        assert_int_equal(summary_hash(&recorded.game), hashes[tick]);
        Player player = player_new(1);
        player_play(&player, &recorded, recorded.game.scoring.pieces + tick % 3);

        Playback again;
        assert_string_equal(playback_open_recorded(&again, &recorded).cause, "");
        assert_int_equal(again.replay.result.flags, FLAG_UNRANKED);
        assert_int_equal(again.replay.result.length, recorded.game.tick);
        assert_int_equal(recorded.stats.heights.locks, recorded.game.scoring.pieces);
        playback_free(&again);
        recorded_free(&recorded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seek_shows_what_the_player_saw),
        cmocka_unit_test(playing_keeps_its_speed_and_tells_the_listener),
        cmocka_unit_test(the_marks_on_the_seek_bar_are_the_clears),
        cmocka_unit_test(steps_go_by_piece_both_ways),
        cmocka_unit_test(a_game_in_which_no_time_passed_can_be_watched),
        cmocka_unit_test(playing_on_makes_an_unranked_game_with_a_sound_replay),
    };
    return cmocka_run_group_tests(tests, record, release);
}
