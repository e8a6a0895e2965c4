#include "sitting.h"

#include <sched.h>
#include <string.h>

Sitting sitting_open(void)
{
    return (Sitting){.store = store_open("data", "cache")};
}

void sitting_close(Sitting *sitting)
{
    store_wait(sitting->store);
    const char *message = store_message(sitting->store);
    if (message) fail_msg("a message was not expected: %s", message);
    store_close(sitting->store);
    match_free(&sitting->match);
}

Setup sitting_setup(uint64_t seed)
{
    return (Setup){.mode = "marathon", .rules = rules_preset(PRESET_FLAT), .seed = seed};
}

void sitting_begin(Sitting *sitting, Setup setup)
{
    store_leave(sitting->store);
    match_start(&sitting->match, &(MatchPlan){.setup = setup});
    store_begin(sitting->store, &sitting->match);
    sitting->player = player_new(setup.seed);
}

void sitting_play(Sitting *sitting, int pieces)
{
    while (sitting->match.wells->game.scoring.pieces < pieces &&
           !recorded_ended(sitting->match.wells)) {
        player_tick(&sitting->player, sitting->match.wells);
        store_sync(sitting->store);
    }
    sitting_saved(sitting);
    store_sync(sitting->store);
}

SaveState sitting_saved(Sitting *sitting)
{
    while (store_saving(sitting->store) == SAVE_PENDING) sched_yield();
    return store_saving(sitting->store);
}

const Scores *sitting_scores(Sitting *sitting)
{
    while (!store_scores(sitting->store)) sched_yield();
    return store_scores(sitting->store);
}

void sitting_continue(Sitting *sitting, int listed)
{
    store_leave(sitting->store);
    match_free(&sitting->match);
    const GameList *games = store_unfinished(sitting->store, INT_MAX);
    assert_int_equal(games->count, listed);
    assert_true(store_continue(sitting->store, games->at[0].path, &sitting->match));
    assert_int_equal(sitting->match.wells->game.scoring.pieces, games->at[0].result.pieces);
    sitting->player = player_new(1);
}

void assert_message(Sitting *sitting, const char *text, const char *more)
{
    const char *message = store_message(sitting->store);
    if (!message || !strstr(message, text) || !strstr(message, more))
        fail_msg("expected '%s' and '%s' in: %s", text, more, message ? message : "no message");
}

PuzzleProgress saved_progress(const char *folder, const Rules *rules)
{
    Store *store = store_open(folder, "");
    PuzzleProgress saved =
        puzzle_progress_of(store_progress(store, "")->puzzles, puzzle_fingerprint(rules));
    store_close(store);
    return saved;
}

static void count_file(void *count, const char *path)
{
    ++*(int *)count;
}

int count_files(const char *folder)
{
    int count = 0;
    storage_list(folder, count_file, &count);
    return count;
}

void assert_verifies(const char *path, int pieces)
{
    Playback playback = {0};
    assert_string_equal(replay_file_watch(path, &playback).cause, "");
    assert_int_equal(playback.replay.result.pieces, pieces);
    playback_free(&playback);
}
